package dev.lifekit.internal.engine.kernel;

import java.io.ByteArrayOutputStream;

/**
 * Just enough of the class-file format for one kind of class: it implements one interface, and a method has at most one
 * loop, which ends it. Core may not depend on a bytecode library.
 */
final class ClassFile {
    static final int NO_LOOP = -1;

    private static final int JAVA_17 = 61;
    private static final int PUBLIC = 1;
    private static final int FINAL_SUPER = 0x30;
    private static final int MAX_STACK = 64;
    private static final int ALOAD_0 = 0x2A;
    private static final int INVOKESPECIAL = 0xB7;
    private static final int SAME_FRAME_EXTENDED = 251;
    private static final int RETURN = 0xB1;

    /** Big-endian bytes. */
    static final class Bytes extends ByteArrayOutputStream {
        Bytes u1(int... values) {
            for (int value : values) {
                write(value);
            }
            return this;
        }

        Bytes u2(int... values) {
            for (int value : values) {
                u1(value >> 8, value);
            }
            return this;
        }

        Bytes then(Bytes other) {
            writeBytes(other.toByteArray());
            return this;
        }

        /** The other bytes, after their length. */
        Bytes block(Bytes other) {
            return u2(other.size() >> 16, other.size()).then(other);
        }
    }

    private final Bytes constants = new Bytes();
    private final Bytes methods = new Bytes();
    private int constantCount;
    private int methodCount;
    private final int self;
    private final int parent = type("java.lang.Object");
    private final int contract;

    ClassFile(String name, Class<?> implemented) {
        self = type(name);
        contract = type(implemented.getName());
        method(
                "<init>",
                "()V",
                1,
                new Bytes().u1(ALOAD_0, INVOKESPECIAL).u2(methodOf(parent, "<init>", "()V")),
                NO_LOOP);
    }

    private int constant(Bytes entry) {
        constants.then(entry);
        return ++constantCount;
    }

    private int text(String ascii) {
        return constant(new Bytes().u1(1).u2(ascii.length()).u1(ascii.chars().toArray()));
    }

    private int type(String name) {
        return constant(new Bytes().u1(7).u2(text(name.replace('.', '/'))));
    }

    private int methodOf(int type, String name, String signature) {
        return constant(new Bytes().u1(10).u2(type, constant(new Bytes().u1(12).u2(text(name), text(signature)))));
    }

    /** The constant by which code calls another method of this class. */
    int ownMethod(String name, String signature) {
        return methodOf(self, name, signature);
    }

    /** Adds a method, and the return that ends its code. */
    void method(String name, String signature, int locals, Bytes code, int loopStart) {
        Bytes body = new Bytes().u2(MAX_STACK, locals).block(code.u1(RETURN)).u2(0, loopStart == NO_LOOP ? 0 : 1);
        if (loopStart != NO_LOOP) {
            // Two frames, both as on entry: at the start of the loop, and at the return.
            body.u2(text("StackMapTable"))
                    .block(new Bytes()
                            .u2(2)
                            .u1(SAME_FRAME_EXTENDED)
                            .u2(loopStart)
                            .u1(SAME_FRAME_EXTENDED)
                            .u2(code.size() - 2 - loopStart));
        }
        methods.u2(PUBLIC, text(name), text(signature), 1, text("Code")).block(body);
        methodCount++;
    }

    byte[] toBytes() {
        return new Bytes()
                .u2(0xCAFE, 0xBABE, 0, JAVA_17, constantCount + 1)
                .then(constants)
                .u2(FINAL_SUPER, self, parent, 1, contract, 0, methodCount)
                .then(methods)
                .u2(0)
                .toByteArray();
    }
}

package dev.lifekit.internal.engine.kernel;

import java.io.ByteArrayOutputStream;

/**
 * Writes just enough of the class-file format for one kind of class: it implements one interface, has no fields, and
 * each method has at most one loop, which ends it. Core may not depend on a bytecode library.
 *
 * <p>The layout is that of chapter 4 of the JVM specification, as are the names {@code u1} and {@code u2} for numbers
 * of one and two bytes. Names and types go into a pool of constants, and the rest of the file refers to them by number.
 */
final class ClassFile {
    static final int NO_LOOP = -1;

    private static final int JAVA_17 = 61;
    private static final int PUBLIC = 1;
    private static final int FINAL_SUPER = 0x30;
    private static final int MAX_STACK = 64;

    // These are the tags of the kinds of constant.
    private static final int CONSTANT_UTF8 = 1;
    private static final int CONSTANT_CLASS = 7;
    private static final int CONSTANT_METHOD = 10;
    private static final int CONSTANT_NAME_AND_TYPE = 12;

    // These are the counts and the version that never vary.
    private static final int MINOR_VERSION = 0;
    private static final int ONE_INTERFACE = 1;
    private static final int NO_FIELDS = 0;
    private static final int NO_HANDLERS = 0;
    private static final int NO_ATTRIBUTES = 0;
    private static final int ONE_ATTRIBUTE = 1;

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
        return constant(new Bytes()
                .u1(CONSTANT_UTF8)
                .u2(ascii.length())
                .u1(ascii.chars().toArray()));
    }

    private int type(String name) {
        return constant(new Bytes().u1(CONSTANT_CLASS).u2(text(name.replace('.', '/'))));
    }

    private int methodOf(int type, String name, String signature) {
        return constant(new Bytes()
                .u1(CONSTANT_METHOD)
                .u2(type, constant(new Bytes().u1(CONSTANT_NAME_AND_TYPE).u2(text(name), text(signature)))));
    }

    /** The constant by which code calls another method of this class. */
    int ownMethod(String name, String signature) {
        return methodOf(self, name, signature);
    }

    /** Adds a method, and the return that ends its code. */
    void method(String name, String signature, int locals, Bytes code, int loopStart) {
        Bytes body = new Bytes()
                .u2(MAX_STACK, locals)
                .block(code.u1(RETURN))
                .u2(NO_HANDLERS, loopStart == NO_LOOP ? NO_ATTRIBUTES : ONE_ATTRIBUTE);
        if (loopStart != NO_LOOP) {
            // The verifier needs the types of the locals wherever a jump lands: at the start of the loop, and at the
            // return. Both are as on entry. The second place is given as its distance from the first, less one.
            body.u2(text("StackMapTable"))
                    .block(new Bytes()
                            .u2(2)
                            .u1(SAME_FRAME_EXTENDED)
                            .u2(loopStart)
                            .u1(SAME_FRAME_EXTENDED)
                            .u2(code.size() - 2 - loopStart));
        }
        methods.u2(PUBLIC, text(name), text(signature), ONE_ATTRIBUTE, text("Code"))
                .block(body);
        methodCount++;
    }

    byte[] toBytes() {
        return new Bytes()
                .u2(0xCAFE, 0xBABE, MINOR_VERSION, JAVA_17, constantCount + 1)
                .then(constants)
                .u2(FINAL_SUPER, self, parent, ONE_INTERFACE, contract, NO_FIELDS, methodCount)
                .then(methods)
                .u2(NO_ATTRIBUTES)
                .toByteArray();
    }
}

package dev.lifekit.internal.engine.kernel;

import dev.lifekit.internal.engine.kernel.ClassFile.Bytes;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Turns a circuit into a class, so that any rule runs as straight-line code that the JIT can vectorise. Each
 * {@link Stage} becomes a method, as if this had been written:
 *
 * <pre>{@code
 * void inStages7(int row, int end, int zero, long[] above, long[] below, long[] out) {
 *     for (; row < end; row++) {
 *         long s0 = above[row];        // the stage's loads
 *         long s2 = below[row];
 *         long s7 = s0 ^ s2;           // its gates
 *         out[row] = s7;               // its one store
 *     }
 * }
 * }</pre>
 *
 * <p>The two methods of {@link Loops} call those in order. The class is a hidden one, so it is unloaded when the last
 * rule that needs it has gone. For the parameter {@code zero}, see {@link Stage#hasLookalikeOperands}.
 */
final class CircuitCompiler {
    private static final String SIGNATURE = "([[JII)V";

    /** A loop's locals are this, the row, the end, a zero, its arrays, and then two for each signal. */
    private static final int ZERO = 3;

    private static final int FIRST_ARRAY = 4;

    private static final int MAX_ARRAYS = 28;
    private static final int FIRST_SIGNAL = FIRST_ARRAY + MAX_ARRAYS;

    /** The JIT does not inline a method of this many bytes. A shorter loop is filled up with no-ops. */
    private static final int TOO_LONG_TO_INLINE = 330;

    /** The length of a jump. The test at the top of a loop is two one-byte loads and a jump. */
    private static final int JUMP_BYTES = 3;

    private static final int LOOP_TEST_BYTES = 2 + JUMP_BYTES;

    // These are opcodes, under the names that the JVM specification gives them.
    private static final int ICONST_M1 = 0x02;
    private static final int ICONST_1 = 0x04;
    private static final int BIPUSH = 0x10;
    private static final int SIPUSH = 0x11;
    private static final int ILOAD = 0x15;
    private static final int LLOAD = 0x16;
    private static final int ALOAD = 0x19;
    private static final int ILOAD_1 = 0x1B;
    private static final int ILOAD_2 = 0x1C;
    private static final int ILOAD_3 = 0x1D;
    private static final int ALOAD_0 = 0x2A;
    private static final int ALOAD_1 = 0x2B;
    private static final int LALOAD = 0x2F;
    private static final int AALOAD = 0x32;
    private static final int LSTORE = 0x37;
    private static final int LASTORE = 0x50;
    private static final int LSHL = 0x79;
    private static final int IUSHR = 0x7C;
    private static final int LUSHR = 0x7D;
    private static final int LAND = 0x7F;
    private static final int LOR = 0x81;
    private static final int LXOR = 0x83;
    private static final int IINC = 0x84;
    private static final int I2L = 0x85;
    private static final int IF_ICMPGE = 0xA2;
    private static final int GOTO = 0xA7;
    private static final int INVOKEVIRTUAL = 0xB6;
    private static final int WIDE = 0xC4;

    /** Both methods set {@code arrays[0][i]} from the first three arrays. They keep no state. */
    interface Loops {
        void inOneLoop(long[][] arrays, int from, int to);

        void inStages(long[][] arrays, int from, int to);
    }

    /** The loops, and how many arrays they need. */
    record Compiled(Loops loops, int arrays, int gates) {}

    private final Circuit circuit;
    private final ClassFile file = new ClassFile(CircuitCompiler.class.getPackageName() + ".CompiledRule", Loops.class);

    /** The signal that each array holds. */
    private final List<Integer> arrays = new ArrayList<>(List.of(Circuit.ABOVE, Circuit.MIDDLE, Circuit.BELOW));

    private CircuitCompiler(Circuit circuit) {
        this.circuit = circuit;
    }

    static Compiled compile(Circuit circuit) {
        CircuitCompiler compiler = new CircuitCompiler(circuit);
        compiler.addMethod("inOneLoop", List.of(Stage.making(circuit.output(), circuit, Set.of())));
        compiler.addMethod("inStages", Stage.cut(circuit));
        try {
            Class<?> loops = MethodHandles.lookup()
                    .defineHiddenClass(compiler.file.toBytes(), true)
                    .lookupClass();
            return new Compiled(
                    (Loops) loops.getConstructor().newInstance(),
                    compiler.arrays.size(),
                    circuit.gates().size());
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("cannot load a compiled rule", e);
        }
    }

    private void addMethod(String name, List<Stage> stages) {
        Bytes calls = new Bytes();
        stages.forEach(stage -> calls.then(addLoop(name + stage.result(), stage)));
        file.method(name, SIGNATURE, FIRST_SIGNAL, calls, ClassFile.NO_LOOP);
    }

    /** Adds a method that runs a stage, with each array as a parameter, and returns the code that calls it. */
    private Bytes addLoop(String name, Stage stage) {
        List<Integer> parameters = new ArrayList<>();
        Bytes body = new Bytes();
        for (int signal : stage.loads()) {
            local(element(body, arrays.indexOf(signal), parameters).u1(LALOAD), LSTORE, signal);
        }
        for (int signal : stage.gates()) {
            local(compute(body, circuit.gate(signal), stage), LSTORE, signal);
        }
        if (stage.result() != circuit.output()) {
            arrays.add(stage.result());
        }
        local(
                        element(body, stage.result() == circuit.output() ? 0 : arrays.size() - 1, parameters),
                        LLOAD,
                        stage.result())
                .u1(LASTORE);
        body.u1(IINC, 1, 1);
        // for (; from < to; from++) body. Each jump counts from its own first byte.
        // No-ops come first: they make the method too long to inline, after which the loop would not be vectorised.
        Bytes loop = new Bytes().u1(new int[Math.max(0, TOO_LONG_TO_INLINE - body.size())]);
        int start = loop.size();
        loop.u1(ILOAD_1, ILOAD_2, IF_ICMPGE)
                .u2(body.size() + 2 * JUMP_BYTES)
                .then(body)
                .u1(GOTO)
                .u2(-body.size() - LOOP_TEST_BYTES);
        String signature = "(III" + "[J".repeat(parameters.size()) + ")V";
        file.method(name, signature, FIRST_SIGNAL + 2 * stage.result() + 2, loop, start);
        // The zero is the sign bit of the first row's index. Inside the loop's method, the JIT cannot know its value.
        Bytes call = new Bytes().u1(ALOAD_0, ILOAD_2, ILOAD_3, ILOAD_2, BIPUSH, 31, IUSHR);
        parameters.forEach(array -> call.u1(ALOAD_1, SIPUSH).u2(array).u1(AALOAD));
        return call.u1(INVOKEVIRTUAL).u2(file.ownMethod(name, signature));
    }

    private Bytes compute(Bytes code, Circuit.Gate gate, Stage stage) {
        local(code, LLOAD, gate.first());
        if (stage.hasLookalikeOperands(gate)) {
            code.u1(ILOAD, ZERO, I2L, instruction(gate.first()) == LOR ? LXOR : LOR);
        }
        return switch (gate.operation()) {
            case AND, OR, XOR -> local(code, LLOAD, gate.second()).u1(instruction(gate));
            case AND_NOT -> local(code, LLOAD, gate.second()).u1(ICONST_M1, I2L, LXOR, LAND);
            case NOT -> code.u1(ICONST_M1, I2L, LXOR);
            case FROM_WEST, FROM_EAST -> code.u1(ICONST_1, instruction(gate));
        };
    }

    private int instruction(int signal) {
        return instruction(circuit.gate(signal));
    }

    private static int instruction(Circuit.Gate gate) {
        return switch (gate.operation()) {
            case AND, AND_NOT -> LAND;
            case OR -> LOR;
            case XOR, NOT -> LXOR;
            case FROM_WEST -> LSHL;
            case FROM_EAST -> LUSHR;
        };
    }

    /** Pushes an array and the row's index, and makes the array a parameter if it is not one yet. */
    private static Bytes element(Bytes code, int array, List<Integer> parameters) {
        if (!parameters.contains(array)) {
            parameters.add(array);
        }
        return code.u1(ALOAD, FIRST_ARRAY + parameters.indexOf(array), ILOAD_1);
    }

    /** Loads or stores a signal's local variable. A long takes two slots, and a slot above 255 takes the wide form. */
    private static Bytes local(Bytes code, int instruction, int signal) {
        int slot = FIRST_SIGNAL + 2 * signal;
        return slot < 256
                ? code.u1(instruction, slot)
                : code.u1(WIDE, instruction).u2(slot);
    }
}

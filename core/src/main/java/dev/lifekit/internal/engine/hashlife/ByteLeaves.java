package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.internal.engine.kernel.ByteKernel;
import dev.lifekit.internal.engine.kernel.ByteKernels;
import dev.lifekit.internal.rule.BlockRule;
import dev.lifekit.internal.tree.JointTree;
import dev.lifekit.internal.tree.Leaf;
import dev.lifekit.internal.tree.Node;
import dev.lifekit.internal.tree.NodePool;
import dev.lifekit.internal.tree.Planes;
import dev.lifekit.internal.tree.StateLeaf;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.math.BigInteger;
import java.nio.ByteOrder;
import java.util.function.IntUnaryOperator;

/**
 * Leaves with a byte for each cell, and so a word for each eight cells of a row. They are 8 x 8 cells, since squares in many states repeat less often than those in
 * two. A long range needs larger ones, so that four of them settle their centre for two generations.
 */
final class ByteLeaves implements Leaves {
    /** Beyond this range a leaf would be too large ever to come twice. */
    static final int MAX_RANGE = 8;

    private static final int SMALLEST_LEVEL = 3;
    private static final VarHandle EIGHT_CELLS =
            MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private final ByteKernels kernels;
    private final int range;
    private final int side;

    ByteLeaves(ByteKernels kernels) {
        this.kernels = kernels;
        range = kernels.rule().range();
        side = 1 << level();
    }

    @Override
    public int slowdown() {
        return Integer.SIZE - Integer.numberOfLeadingZeros(range - 1);
    }

    @Override
    public int level() {
        return Math.max(SMALLEST_LEVEL, slowdown() + 2);
    }

    @Override
    public int words() {
        return side * side / Long.BYTES;
    }

    @Override
    public int planes() {
        return Planes.neededFor(kernels.rule().states());
    }

    @Override
    public boolean alternate() {
        return kernels.rule().strobes();
    }

    @Override
    public BaseCase newBaseCase(NodeStore store, NodeMaker maker) {
        if (kernels.rule() instanceof BlockRule) {
            return new BlockBaseCase(store, maker, kernels.createTable());
        }
        ByteKernel[] own = kernels.create();
        int stride = 2 * side;
        byte[][] buffers = new byte[2][stride * stride + Long.BYTES];
        long[] words = new long[words()];
        return (node, generations, parity) -> {
            unpackQuarters(node, store, buffers[0]);
            for (int done = 0; done < generations; done++) {
                // Only the cells that can still reach the centre are stepped.
                int inset = side / 2 - (generations - 1 - done) * range;
                own[(parity + done) & 1].step(
                        buffers[done & 1],
                        buffers[~done & 1],
                        inset * stride + inset,
                        stride,
                        stride - 2 * inset,
                        stride - 2 * inset,
                        0);
            }
            return maker.leaf(pack(buffers[generations & 1], side / 2 * (stride + 1), stride, words));
        };
    }

    @Override
    public Node window(Planes cells, BigInteger left, BigInteger top, int level) {
        return JointTree.of(cells, left, top, level).root();
    }

    @Override
    public int copyIn(Node square, NodeMaker maker) {
        int stride = 1 << copiedLevel();
        byte[] cells = new byte[stride * stride];
        for (int i = 0; i < (stride == Leaf.SIDE ? 1 : 4); i++) {
            if ((stride == Leaf.SIDE ? square : square.child(i & 1, i >> 1)) instanceof StateLeaf leaf) {
                leaf.copyTo(cells, cornerOf(i, Leaf.SIDE), stride);
            }
        }
        IntUnaryOperator leafAt =
                quarter -> maker.leaf(pack(cells, cornerOf(quarter, side), stride, new long[words()]));
        return stride == side
                ? leafAt.applyAsInt(0)
                : maker.branch(leafAt.applyAsInt(0), leafAt.applyAsInt(1), leafAt.applyAsInt(2), leafAt.applyAsInt(3));
    }

    @Override
    public Node copyOut(int square, int plane, NodeStore store, NodePool pool) {
        int stride = 1 << copiedLevel();
        byte[] cells = new byte[stride * stride];
        if (stride == side) {
            unpack(square, store, cells, 0, stride);
        } else {
            unpackQuarters(square, store, cells);
        }
        return stride == Leaf.SIDE
                ? pool.leaf(cells, 0, stride, plane)
                : pool.branch((x, y) -> pool.leaf(cells, cornerOf(x + 2 * y, Leaf.SIDE), stride, plane));
    }

    /** Where a quarter starts in a square whose quarters have this side. */
    private static int cornerOf(int quarter, int half) {
        return (quarter & 1) * half + (quarter >> 1) * 2 * half * half;
    }

    private void unpackQuarters(int node, NodeStore store, byte[] cells) {
        for (int quarter = 0; quarter < 4; quarter++) {
            unpack(store.field(node, quarter), store, cells, cornerOf(quarter, side), 2 * side);
        }
    }

    private void unpack(int leaf, NodeStore store, byte[] cells, int corner, int stride) {
        long[] page = store.leaves[leaf >>> NodeStore.PAGE_BITS];
        int word = store.leafOffset(leaf);
        for (int x = 0; x < side; x += Long.BYTES) {
            for (int y = 0; y < side; y++) {
                EIGHT_CELLS.set(cells, corner + y * stride + x, page[word++]);
            }
        }
    }

    private long[] pack(byte[] cells, int corner, int stride, long[] words) {
        int word = 0;
        for (int x = 0; x < side; x += Long.BYTES) {
            for (int y = 0; y < side; y++) {
                words[word++] = (long) EIGHT_CELLS.get(cells, corner + y * stride + x);
            }
        }
        return words;
    }
}

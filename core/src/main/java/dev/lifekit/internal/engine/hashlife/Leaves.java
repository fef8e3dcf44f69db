package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.internal.tree.Leaf;
import dev.lifekit.internal.tree.Node;
import dev.lifekit.internal.tree.NodePool;
import dev.lifekit.internal.tree.Planes;
import java.math.BigInteger;

/** All that {@link HashLife} knows about cells and the rule: what a leaf holds, how four of them are stepped, and how they are copied in and out. */
interface Leaves {
    /** The bottom of the recursion, for one thread. */
    interface BaseCase {
        /** The leaf at the centre of a node of four leaves, after at most {@link #baseGenerations}. */
        int centreAfter(int node, int generations, int parity);

        /** The same for the nodes of a batch. */
        default void replaceByCentres(int[] nodes, int count, int generations, int parity) {
            for (int i = 0; i < count; i++) {
                nodes[i] = centreAfter(nodes[i], generations, parity);
            }
        }

        /** How often it has looked in vain in a table of its own. */
        default long misses() {
            return 0;
        }
    }

    /** The level of a leaf. */
    int level();

    /** How many words a leaf takes. The number is even. */
    int words();

    int planes();

    /** A long range makes each node's result cover fewer generations. It is halved this many times. */
    default int slowdown() {
        return 0;
    }

    default int baseLevel() {
        return level() + 1;
    }

    default int baseGenerations() {
        return 1 << (baseLevel() - 2 - slowdown());
    }

    /** Whether odd and even generations step differently. */
    boolean alternate();

    BaseCase newBaseCase(NodeStore store, NodeMaker maker);

    /** The level of the squares that are copied whole. */
    default int copiedLevel() {
        return Math.max(level(), Leaf.LEVEL);
    }

    /** A square of some cells, as a tree from which {@link #copyIn} can copy. */
    Node window(Planes cells, BigInteger left, BigInteger top, int level);

    int copyIn(Node square, NodeMaker maker);

    Node copyOut(int square, int plane, NodeStore store, NodePool pool);
}

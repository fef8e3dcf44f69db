package dev.lifekit.internal.tree;

/** Four squares of the level below. */
final class Branch extends Node {
    private final Node nw;
    private final Node ne;
    private final Node sw;
    private final Node se;

    Branch(int hash, Node nw, Node ne, Node sw, Node se) {
        super(hash, sum(sum(nw.population, ne.population), sum(sw.population, se.population)));
        this.nw = nw;
        this.ne = ne;
        this.sw = sw;
        this.se = se;
    }

    private static long sum(long a, long b) {
        return (a | b | (a + b)) < 0 ? UNCOUNTED : a + b;
    }

    boolean holds(Node a, Node b, Node c, Node d) {
        return nw.equals(a) && ne.equals(b) && sw.equals(c) && se.equals(d);
    }

    @Override
    public Node child(int x, int y) {
        return y == 0 ? (x == 0 ? nw : ne) : (x == 0 ? sw : se);
    }

    @Override
    public int row(int y) {
        throw new IllegalStateException("a branch has no rows");
    }
}

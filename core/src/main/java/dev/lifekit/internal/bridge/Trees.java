package dev.lifekit.internal.bridge;

import dev.lifekit.Cells;
import dev.lifekit.internal.tree.Tree;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;

/**
 * Converts between {@link Cells} and the tree inside. Java has no visibility between package and public, and the tree
 * must not appear in an exported signature, so this one class reaches in by reflection.
 */
public final class Trees {
    private static final Field TREE;
    private static final Constructor<Cells> CELLS;

    static {
        try {
            TREE = Cells.class.getDeclaredField("tree");
            CELLS = Cells.class.getDeclaredConstructor(Tree.class);
            TREE.setAccessible(true);
            CELLS.setAccessible(true);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }

    private Trees() {}

    public static Tree of(Cells cells) {
        try {
            return (Tree) TREE.get(cells);
        } catch (IllegalAccessException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }

    /** The tree must fit the 64-bit range. */
    public static Cells toCells(Tree tree) {
        try {
            return CELLS.newInstance(tree);
        } catch (ReflectiveOperationException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw new IllegalArgumentException("the cells do not fit the 64-bit range", e);
        }
    }
}

package dev.lifekit.internal.bridge;

import dev.lifekit.Cells;
import dev.lifekit.States;
import dev.lifekit.internal.tree.Planes;
import dev.lifekit.internal.tree.Tree;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Converts between {@link Cells} and the tree inside, and between {@link States} and its planes.
 *
 * <p>Java has no visibility between package and public, and the tree must not appear in an exported signature. So
 * {@code Cells} hands this class an {@link Access} as it is loaded, and the other internal packages go through that.
 */
public final class Trees {
    /** What only the exported package can do. */
    public interface Access {
        Tree treeOf(Cells cells);

        Cells cellsOf(Tree tree);

        Planes planesOf(States states);

        States statesOf(Planes planes);
    }

    private static @Nullable Access access;

    private Trees() {}

    /** For {@link Cells} alone to call. */
    public static void install(Access installed) {
        access = installed;
    }

    public static Tree of(Cells cells) {
        return access().treeOf(cells);
    }

    public static Planes of(States states) {
        return access().planesOf(states);
    }

    /** The tree must fit the 64-bit range. */
    public static Cells toCells(Tree tree) {
        return access().cellsOf(tree);
    }

    /** The planes must fit the 64-bit range. */
    public static States toStates(Planes planes) {
        return access().statesOf(planes);
    }

    private static Access access() {
        Objects.requireNonNull(Cells.empty()); // Loading the class installs the access.
        return Objects.requireNonNull(access);
    }
}

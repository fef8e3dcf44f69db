package dev.lifekit.internal.bridge;

import dev.lifekit.Cells;
import dev.lifekit.internal.tree.Tree;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Converts between {@link Cells} and the tree inside.
 *
 * <p>Java has no visibility between package and public, and the tree must not appear in an exported signature. So
 * {@code Cells} hands this class an {@link Access} as it is loaded, and the other internal packages go through that.
 */
public final class Trees {
    /** What only the exported package can do. */
    public interface Access {
        Tree treeOf(Cells cells);

        Cells cellsOf(Tree tree);
    }

    private static @Nullable Access access;

    private Trees() {}

    /** For {@link Cells} alone to call. */
    public static void install(Access installed) {
        access = installed;
    }

    public static Tree of(Cells cells) {
        return Objects.requireNonNull(access).treeOf(cells);
    }

    /** The tree must fit the 64-bit range. */
    public static Cells toCells(Tree tree) {
        Cells none = Cells.empty(); // Loading the class installs the access.
        return tree.isEmpty() ? none : Objects.requireNonNull(access).cellsOf(tree);
    }
}

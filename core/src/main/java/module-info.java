import org.jspecify.annotations.NullMarked;

/** Cells, rules, grids, stepping and identifying. It does no input or output. */
@NullMarked
@SuppressWarnings("module") // The formats module is built after this one.
module dev.lifekit.core {
    requires static org.jspecify;

    exports dev.lifekit;
    exports dev.lifekit.internal.bridge to
            dev.lifekit.formats;
    exports dev.lifekit.internal.compare to
            dev.lifekit.formats;
    exports dev.lifekit.internal.analysis to
            dev.lifekit.formats;
    exports dev.lifekit.internal.analysis.fate to
            dev.lifekit.formats;
    exports dev.lifekit.internal.rule to
            dev.lifekit.formats;
    exports dev.lifekit.internal.limits to
            dev.lifekit.formats;
    exports dev.lifekit.internal.tree to
            dev.lifekit.formats;
}

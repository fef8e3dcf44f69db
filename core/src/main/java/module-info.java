import org.jspecify.annotations.NullMarked;

/** Cells, rules, grids, stepping and identifying. It does no input or output. */
@NullMarked
@SuppressWarnings("module") // The formats module is built after this one.
module dev.lifekit.core {
    requires static org.jspecify;

    exports dev.lifekit;
    exports dev.lifekit.bridge to
            dev.lifekit.formats;
    exports dev.lifekit.compare to
            dev.lifekit.formats;
    exports dev.lifekit.identify to
            dev.lifekit.formats;
    exports dev.lifekit.rules to
            dev.lifekit.formats;
    exports dev.lifekit.threads to
            dev.lifekit.formats;
    exports dev.lifekit.tree to
            dev.lifekit.formats;
}

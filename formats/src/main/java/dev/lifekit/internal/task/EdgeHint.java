package dev.lifekit.internal.task;

import dev.lifekit.Bounds;
import dev.lifekit.internal.io.ParsedPattern;
import dev.lifekit.internal.io.ReadOptions;

/**
 * Notices when edges that nobody asked for may decide what a pattern is. A board has dead edges unless something says
 * otherwise, so a blinker that was saved with no margin dies at generation 2.
 */
final class EdgeHint {
    private EdgeHint() {}

    static boolean applies(ParsedPattern file, ReadOptions options) {
        Bounds board = file.pattern().rule().board().orElse(null);
        Bounds live = file.pattern().cells().bounds().orElse(null);
        return file.hasAssumedEdges(options)
                && board != null
                && live != null
                && (live.minX() == board.minX()
                        || live.minY() == board.minY()
                        || live.maxX() == board.maxX()
                        || live.maxY() == board.maxY());
    }
}

package dev.lifekit.internal.io.life;

import dev.lifekit.internal.io.Columns;
import dev.lifekit.internal.io.Draft;
import dev.lifekit.internal.io.Frames;
import dev.lifekit.internal.io.LineShapes;
import dev.lifekit.internal.io.ParsedPattern;
import dev.lifekit.internal.io.text.Lines;
import dev.lifekit.internal.io.text.SyntaxError;
import dev.lifekit.internal.io.text.Text;
import java.io.IOException;
import java.util.List;

/** Reads coordinates under a header that names further {@link Columns}. */
final class CoordinateTable {
    private CoordinateTable() {}

    static void read(Lines lines, Draft draft) throws IOException {
        draft.setFraming(ParsedPattern.Framing.COORDINATES);
        draft.setPosition(Frames.Corner.ORIGIN);
        draft.noteUnread("its columns");
        Columns columns = null;
        while (lines.next()) {
            Text line = new Text(lines.line(), lines.column(), lines.head());
            if (line.value().isEmpty()) {
                continue;
            }
            if (columns != null) {
                readRow(line, columns, draft);
            } else {
                columns = Columns.of(line.value()).orElse(null);
                if (columns == null) {
                    draft.addProse(
                            lines.rest(), !LineShapes.isProse(line.value()) && !LineShapes.isComment(line.value()));
                }
            }
        }
    }

    private static void readRow(Text line, Columns columns, Draft draft) throws SyntaxError {
        List<Text> fields = Columns.fields(line.value()).stream()
                .map(field -> new Text(line.line(), line.column(), field))
                .toList();
        if (fields.size() != columns.count()) {
            throw line.expected(columns.count() + " fields, as in the header");
        }
        Text state = columns.state() < 0 ? new Text(line.line(), line.column(), "1") : fields.get(columns.state());
        boolean isAlive = state.value().matches("(?i)1(?:\\.0*+)?|true");
        if (!isAlive && !state.value().matches("(?i)0(?:\\.0*+)?|false")) {
            throw state.expected("0, 1, true or false");
        }
        draft.cells()
                .cell(
                        CoordinateReader.whole(fields.get(columns.x())),
                        CoordinateReader.whole(fields.get(columns.y())),
                        isAlive ? 1 : 0);
    }
}

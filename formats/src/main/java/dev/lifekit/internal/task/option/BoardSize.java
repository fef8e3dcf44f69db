package dev.lifekit.internal.task.option;

import dev.lifekit.Edges;
import dev.lifekit.Rule;
import dev.lifekit.internal.message.Escapes;
import dev.lifekit.internal.support.Refusal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The size of a board, which users write as ROWSxCOLUMNS. */
public record BoardSize(long rows, long columns) {
    static BoardSize parse(String text) {
        Matcher sides = Pattern.compile("(\\d{1,10})[xX](\\d{1,10})").matcher(text);
        if (!sides.matches()) {
            throw new Refusal("expected ROWSxCOLUMNS such as 8x10, found " + Escapes.quote(text));
        }
        BoardSize size = new BoardSize(Long.parseLong(sides.group(1)), Long.parseLong(sides.group(2)));
        size.applyTo(Rule.LIFE, Edges.DEAD);
        return size;
    }

    /** The rule on a board of this size. It is refused if no board can have it. */
    public Rule applyTo(Rule rule, Edges edges) {
        return rule.onBoard(columns, rows, edges);
    }

    @Override
    public String toString() {
        return rows + "x" + columns;
    }
}

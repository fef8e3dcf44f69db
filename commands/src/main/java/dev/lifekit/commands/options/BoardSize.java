package dev.lifekit.commands.options;

import dev.lifekit.Edges;
import dev.lifekit.Rule;
import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.rule.Grid;
import dev.lifekit.internal.wording.BadRequest;
import dev.lifekit.internal.wording.Escapes;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The size of a board, which users write as ROWSxCOLUMNS. Neither is 0, and each command has its own upper limit. */
public record BoardSize(long rows, long columns) {
    static BoardSize parse(String text) {
        Matcher sides = Pattern.compile("0*+(\\d{1,10})[xX]0*+(\\d{1,10})").matcher(text);
        if (!sides.matches()) {
            throw new Refusal("expected ROWSxCOLUMNS such as 8x10, found " + Escapes.quote(text));
        }
        return new BoardSize(Long.parseLong(sides.group(1)), Long.parseLong(sides.group(2)));
    }

    /** The rule on a board of this size. It is refused if no board can have it. */
    public Rule applyTo(Rule rule, Edges edges) {
        if (Math.max(rows, columns) > Grid.MAX_SIDE) {
            throw new BadRequest("--size: expected at most " + Grid.MAX_SIDE + " rows and columns, found " + this);
        }
        return rule.onBoard(columns, rows, edges);
    }

    @Override
    public String toString() {
        return rows + "x" + columns;
    }
}

package dev.lifekit.commands.output;

import dev.lifekit.Bounds;
import dev.lifekit.Cells;
import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import dev.lifekit.commands.options.Axis;
import dev.lifekit.commands.options.Offset;
import dev.lifekit.commands.options.OptionValues;
import dev.lifekit.commands.options.Options;
import dev.lifekit.internal.bridge.Rules;
import dev.lifekit.internal.formats.read.ParsedPattern;
import dev.lifekit.internal.rule.Automaton;
import dev.lifekit.internal.rule.GridMoves;
import dev.lifekit.internal.rule.RuleFile;
import dev.lifekit.internal.tree.Symmetry;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What is done to a pattern after any stepping. It is cropped, flipped, turned and moved, in that order. */
public record Transform(@Nullable Bounds crop, @Nullable Axis flip, int degrees, Offset move) {
    public static Transform of(OptionValues options) {
        return new Transform(
                options.get(Options.CROP).orElse(null),
                options.get(Options.FLIP).orElse(null),
                options.get(Options.ROTATE).orElse(0),
                options.get(Options.MOVE).orElse(Offset.NONE));
    }

    public boolean changesNothing() {
        return crop == null && flip == null && degrees == 0 && move.x() == 0 && move.y() == 0;
    }

    public LifePattern apply(LifePattern pattern) {
        if (changesNothing()) {
            return pattern;
        }
        LifePattern cropped = crop == null ? pattern : pattern.crop(crop);
        LifePattern flipped = flip == null ? cropped : flip == Axis.X ? cropped.flipX() : cropped.flipY();
        return flipped.rotate(degrees).translate(move.x(), move.y());
    }

    /** A file as it would be with its margins turned and moved too, so that rewriting it can keep them. */
    public ParsedPattern apply(ParsedPattern file) {
        Bounds rectangle = file.rectangle().orElse(null);
        if (changesNothing()
                || rectangle == null
                || !file.hasMargins()
                || file.pattern().rule().board().isPresent()) {
            return file;
        }
        Cells corners = Cells.empty().with(rectangle.minX(), rectangle.minY()).with(rectangle.maxX(), rectangle.maxY());
        return file.withContent(
                apply(file.pattern()),
                new Transform(null, flip, degrees, move)
                        .apply(LifePattern.of(corners))
                        .cells()
                        .bounds());
    }

    /** Whether the results at two generations are still the same pattern, so many generations apart. */
    public boolean commutesWithStepping(Rule rule) {
        return changesNothing()
                || (crop == null
                        && GridMoves.commutes(Rules.of(rule), Rules.gridOf(rule), symmetry(), move.x(), move.y()));
    }

    /** The warning for a rule that can tell the result from the original. That a crop or an edge matters needs no saying. */
    public Optional<String> asymmetry(Rule rule) {
        Automaton automaton = Rules.of(rule);
        Offset shift = automaton.isTriangular() && rule.topology() != Rule.Topology.BOUNDED_PLANE ? move : Offset.NONE;
        if (changesNothing() || GridMoves.commutes(automaton, Rules.gridOf(rule), symmetry(), shift.x(), shift.y())) {
            return Optional.empty();
        }
        boolean isCertain = rule.canStep() && !(automaton instanceof RuleFile);
        return Optional.of("the rule " + rule + (isCertain ? " is not" : " may not be") + " symmetric under this "
                + (symmetry() == Symmetry.IDENTITY ? "move" : "turn") + ", so the pattern may evolve differently");
    }

    private Symmetry symmetry() {
        Symmetry mirror = flip == null ? Symmetry.IDENTITY : flip == Axis.X ? Symmetry.MIRROR_X : Symmetry.MIRROR_Y;
        return mirror.then(Symmetry.rotation(degrees));
    }
}

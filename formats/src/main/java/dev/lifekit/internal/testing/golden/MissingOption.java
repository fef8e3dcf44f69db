package dev.lifekit.internal.testing.golden;

import dev.lifekit.Edges;
import dev.lifekit.LifePattern;
import dev.lifekit.LimitException;
import dev.lifekit.Match;
import dev.lifekit.Rule;
import dev.lifekit.formats.PatternFormatException;
import dev.lifekit.internal.batch.Settings;
import dev.lifekit.internal.formats.Frames;
import dev.lifekit.internal.formats.Trait;
import dev.lifekit.internal.formats.World;
import dev.lifekit.internal.formats.input.Input;
import dev.lifekit.internal.formats.read.ParsedPattern;
import dev.lifekit.internal.formats.read.ReadOptions;
import dev.lifekit.internal.limits.Deadline;
import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.testing.compare.Comparison;
import dev.lifekit.internal.wording.Escapes;
import dev.lifekit.internal.wording.Words;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * Notices a golden that differs only because an option was forgotten.
 *
 * <p>A suite that is verified with {@code --edges wrap} or {@code --rule} has inputs that do not say so. Updating it
 * without the option would overwrite right goldens with the cells of another world, and they would then pass.
 */
record MissingOption(Input source, ParsedPattern input, Settings settings, Match match, Updater.Labels labels) {
    private static final Duration FOR_EACH_TRIAL = Duration.ofSeconds(5);

    /** Refuses a golden that states, or shows, a rule or a grid that neither the input nor the options give. */
    void check(ParsedPattern golden, long generations) throws IOException {
        ReadOptions options = settings.reading();
        Rule override = options.rule();
        Rule used = input.pattern().rule();
        Rule stated = golden.pattern().rule();
        if (override == null
                && !input.states(Trait.RULE)
                && golden.states(Trait.RULE)
                && !stated.onPlane().equals(used.onPlane())) {
            throw refusal("it states the rule " + stated.onPlane(), rule(stated.onPlane()), rule(used.onPlane()));
        }
        if (options.edges() != null
                || input.states(Trait.GRID)
                || (override != null && override.board().isPresent())) {
            return;
        }
        Edges assumed = used.board().isPresent() ? Edges.DEAD : Edges.NONE;
        if (golden.states(Trait.GRID) && !stated.onGridOf(used).equals(stated)) {
            Edges edges = edgesThatGive(stated).orElse(null);
            String fact = "it states the grid of " + stated;
            throw edges == null
                    ? refusal(fact, rule(used.onGridOf(stated)), edges(assumed))
                    : refusal(fact, edges(edges), edges(assumed));
        }
        boolean isWholeBoard = Frames.haveSameSize(golden.rectangle(), input.rectangle())
                && (golden.hasMargins() || golden.framing() == ParsedPattern.Framing.BOARD);
        // Beside a board, one with no live cell is more likely a blank that
        // waits to be filled than another world's result.
        boolean isBlank = assumed == Edges.DEAD && golden.pattern().cells().isEmpty();
        for (Edges edges : isBlank ? List.<Edges>of() : List.of(Edges.values())) {
            boolean isPlausible = edges == Edges.NONE ? golden.framing() != ParsedPattern.Framing.BOARD : isWholeBoard;
            if (edges != assumed && isPlausible && isRightWith(edges, golden, generations)) {
                throw refusal("it is right under other edges", edges(edges), edges(assumed));
            }
        }
        if (assumed == Edges.NONE
                && isWholeBoard
                && golden.framing() == ParsedPattern.Framing.BOARD
                && golden.hasMargins()) {
            throw refusal("it is a board with edges", edges(Edges.DEAD), edges(assumed));
        }
    }

    /** The edges that make the input's own rectangle into the grid of a rule, if any do. */
    private Optional<Edges> edgesThatGive(Rule rule) {
        return rule.board().isEmpty() || Frames.haveSameSize(rule.board(), input.rectangle())
                ? World.edgesOf(rule)
                : Optional.empty();
    }

    private boolean isRightWith(Edges edges, ParsedPattern golden, long generations) throws IOException {
        ReadOptions options = settings.reading();
        try {
            LifePattern start = source.read(options.withOverrides(options.format(), options.rule(), edges))
                    .pattern();
            LifePattern result = settings.stepper().withTimeout(FOR_EACH_TRIAL).evolve(start, generations);
            return Comparison.isRight(golden, result, match);
        } catch (LimitException | PatternFormatException cannotTell) {
            // If it is the time of the whole case that has run out, the golden must not be rewritten in doubt.
            Deadline.check();
            return false;
        }
    }

    private String rule(Rule rule) {
        return labels.rule() + " " + Escapes.shell(rule.toString());
    }

    private String edges(Edges edges) {
        return labels.edges() + " " + Words.lower(edges);
    }

    private static Refusal refusal(String fact, String keeping, String dropping) {
        return new Refusal("left as it is, since " + fact + ", which the input does not give; say " + keeping
                + " to keep that, or " + dropping + " to drop it");
    }
}

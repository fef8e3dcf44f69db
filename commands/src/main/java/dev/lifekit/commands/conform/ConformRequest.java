package dev.lifekit.commands.conform;

import dev.lifekit.Edges;
import dev.lifekit.Rule;
import dev.lifekit.commands.options.Option;
import dev.lifekit.commands.options.OptionValues;
import dev.lifekit.commands.options.Options;
import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.testing.conform.Advice;
import dev.lifekit.internal.testing.conform.Limits;
import dev.lifekit.internal.testing.conform.ProgramSpec;
import dev.lifekit.internal.testing.program.Dialect;
import dev.lifekit.internal.wording.BadRequest;
import dev.lifekit.internal.wording.Escapes;
import java.time.Duration;
import java.util.function.Function;

/**
 * By what to judge a program.
 *
 * @param timeout for each run of the program; zero is none
 * @param spelling gives an option that would suit the program better as the user would write it
 */
public record ConformRequest(ProgramSpec spec, long seed, Duration timeout, Function<Advice, String> spelling) {

    /** A format of rows is taken for a board with dead edges, and any other for the plane. */
    public static ConformRequest of(OptionValues options, Function<Advice, String> spelling) {
        Dialect dialect = options.dialect();
        try {
            ProgramSpec spec = ProgramSpec.of(
                    options.get(Options.RULE).orElse(Rule.LIFE),
                    options.get(Options.EDGES).orElse(dialect.format().spellsOutRows() ? Edges.DEAD : Edges.NONE),
                    options.require(Options.PROGRAM_GENERATIONS),
                    dialect,
                    limits(options));
            return new ConformRequest(spec, options.require(Options.SEED), options.require(Options.TIMEOUT), spelling);
        } catch (Refusal e) {
            throw new BadRequest(String.valueOf(e.getMessage()));
        }
    }

    private static Limits limits(OptionValues options) {
        Limits limits;
        try {
            limits = options.get(Options.SIZE)
                    .map(size -> Limits.NONE.withSize(size.rows(), size.columns()))
                    .orElse(Limits.NONE);
        } catch (Refusal e) {
            throw new BadRequest(options.label(Options.SIZE) + ": " + e.getMessage());
        }
        limits = options.get(Options.MAX_SIZE).map(limits::withMaxSide).orElse(limits);
        limits = options.isOn(Options.SQUARE) ? limits.withSquareOnly() : limits;
        return options.require(Options.COORDINATES) == Integer.SIZE ? limits.with32BitCoordinates() : limits;
    }

    /** Advice as a flag, ready to paste. */
    public static String asFlag(Advice advice) {
        Option<?> option = Options.of(advice.setting());
        return "--" + option.name() + (option.isSwitch() ? "" : " " + Escapes.shell(advice.value()));
    }
}

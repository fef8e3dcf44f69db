package dev.lifekit.internal.task.conform;

import dev.lifekit.Edges;
import dev.lifekit.Rule;
import dev.lifekit.internal.check.conform.ProcessUnderTest;
import dev.lifekit.internal.check.conform.ProgramDialect;
import dev.lifekit.internal.check.conform.ProgramSpec;
import dev.lifekit.internal.io.WritableFormat;
import dev.lifekit.internal.message.BadRequest;
import dev.lifekit.internal.support.Refusal;
import dev.lifekit.internal.task.option.OptionValues;
import dev.lifekit.internal.task.option.Options;
import java.time.Duration;
import java.util.List;

/**
 * Which program to judge, and by what.
 *
 * @param command the program and its arguments, or nothing if the cases are only to be saved
 * @param timeout for each run of the program; zero is none
 */
public record ConformRequest(List<String> command, ProgramDialect dialect, long seed, Duration timeout) {

    /** A format of rows is taken for a board with dead edges, and any other for the plane. */
    public static ConformRequest of(OptionValues options, List<String> command) {
        WritableFormat format = options.require(Options.FORMAT);
        try {
            ProgramSpec spec = new ProgramSpec(
                    options.get(Options.RULE).orElse(Rule.LIFE),
                    options.get(Options.EDGES).orElse(format.spellsOutRows() ? Edges.DEAD : Edges.NONE),
                    options.require(Options.GENERATIONS),
                    command.stream().anyMatch(word -> word.contains(ProcessUnderTest.GENERATIONS)),
                    !format.spellsOutRows());
            return new ConformRequest(
                    command,
                    new ProgramDialect(format, spec),
                    options.require(Options.SEED),
                    options.require(Options.TIMEOUT));
        } catch (Refusal e) {
            throw new BadRequest(String.valueOf(e.getMessage()));
        }
    }
}

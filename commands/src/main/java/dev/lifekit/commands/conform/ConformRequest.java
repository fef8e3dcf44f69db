package dev.lifekit.commands.conform;

import dev.lifekit.Edges;
import dev.lifekit.Rule;
import dev.lifekit.commands.options.Option;
import dev.lifekit.commands.options.OptionValues;
import dev.lifekit.commands.options.Options;
import dev.lifekit.commands.options.UserCode;
import dev.lifekit.internal.batch.Problem;
import dev.lifekit.internal.formats.input.InputFilter;
import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.testing.conform.Advice;
import dev.lifekit.internal.testing.conform.ProgramSpec;
import dev.lifekit.internal.testing.conform.Ruling;
import dev.lifekit.internal.testing.program.Build;
import dev.lifekit.internal.testing.program.Dialect;
import dev.lifekit.internal.testing.program.Job;
import dev.lifekit.internal.wording.BadRequest;
import dev.lifekit.internal.wording.Escapes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * By what to judge a program.
 *
 * @param picks which cases to run, by their names
 * @param spelling gives an option that would suit the program better as the user would write it
 */
public record ConformRequest(
        OptionValues options, ProgramSpec spec, Predicate<String> picks, Function<Advice, String> spelling) {
    /** A format of rows is taken for a board with dead edges, and any other for the plane. */
    public static ConformRequest of(OptionValues options, InputFilter cases, Function<Advice, String> spelling) {
        Dialect dialect = options.dialect();
        try {
            ProgramSpec spec = ProgramSpec.of(
                    options.get(Options.RULE).orElse(Rule.LIFE),
                    options.get(Options.EDGES).orElse(dialect.format().spellsOutRows() ? Edges.DEAD : Edges.NONE),
                    options.require(Options.PROGRAM_GENERATIONS),
                    dialect,
                    UserCode.limits(options));
            return new ConformRequest(options, spec, name -> cases.test(Path.of(name)), spelling);
        } catch (Refusal e) {
            throw new BadRequest(String.valueOf(e.getMessage()));
        }
    }

    public Job job() {
        return UserCode.job(options);
    }

    /** The ruling on a program that never ran. */
    public Ruling notRun(String name, Problem problem, String fault, List<String> details) {
        return Ruling.notRun(job(), name, problem, fault, details);
    }

    /** Runs the command that compiles a program, if there is one, and gives the ruling if that fails. */
    public Optional<Ruling> build(String name, Path folder) throws IOException {
        Optional<String> command = options.get(Options.BUILD);
        Optional<List<String>> said = command.isEmpty() ? Optional.empty() : Build.failure(command.get(), folder);
        return said.map(lines -> {
            String gist = lines.stream()
                    .filter(line -> line.toLowerCase(Locale.ROOT).contains("error"))
                    .findFirst()
                    .orElse(lines.get(0));
            return notRun(name, Problem.badInput("it does not compile: " + gist), "does-not-compile", lines);
        });
    }

    /** Advice as a flag, ready to paste. */
    public static String asFlag(Advice advice) {
        Option<?> option = Options.of(advice.setting());
        return "--" + option.name() + (option.isSwitch() ? "" : " " + Escapes.shell(advice.value()));
    }
}

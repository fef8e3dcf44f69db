package dev.lifekit.commands.conform;

import dev.lifekit.LifePattern;
import dev.lifekit.internal.batch.Progress;
import dev.lifekit.internal.formats.NamedWorld;
import dev.lifekit.internal.formats.read.ReadOptions;
import dev.lifekit.internal.formats.save.OwnFiles;
import dev.lifekit.internal.formats.save.PatternOutput;
import dev.lifekit.internal.formats.write.WritableFormat;
import dev.lifekit.internal.formats.write.WriteOptions;
import dev.lifekit.internal.testing.conform.Judge;
import dev.lifekit.internal.testing.conform.ProgramSpec;
import dev.lifekit.internal.testing.conform.Ruling;
import dev.lifekit.internal.testing.conform.Trial;
import dev.lifekit.internal.testing.conform.Trials;
import dev.lifekit.internal.testing.golden.Golden;
import dev.lifekit.internal.testing.golden.SuiteFiles;
import dev.lifekit.internal.testing.program.ProgramUnderTest;
import dev.lifekit.internal.wording.BadRequest;
import dev.lifekit.internal.wording.Words;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Judges one program, and saves the cases as a golden suite if asked. Closing it ends whatever the program has left running. */
public final class ConformTask implements Closeable {
    private final ConformRequest request;
    private final @Nullable ProgramUnderTest program;
    private final ProgramSpec spec;
    private final Trials.Plan plan;

    /** With no program, the cases can only be saved. */
    public ConformTask(ConformRequest request, ProgramUnderTest.@Nullable Opener opener) throws IOException {
        this.request = request;
        program = opener == null ? null : opener.open(request.timeout());
        try {
            spec = program == null ? request.spec() : request.spec().forProgram(program);
            plan = Trials.generate(spec, request.seed());
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    /** What is being checked, with all that is needed to repeat it, and what is not. */
    public List<String> description() {
        boolean hasFormat = program == null || program.takesText();
        String cases = Words.count(plan.trials().size(), "case") + ": "
                + (hasFormat ? "format " + spec.dialect().format().name() + ", " : "") + "rule " + spec.rule()
                + ", edges " + Words.lower(spec.edges()) + ", seed " + request.seed();
        return plan.untested().isEmpty()
                ? List.of(cases)
                : List.of(cases, "Untested: " + String.join("; ", plan.untested()) + ".");
    }

    /** Writes a suite that verifies with no options. Where the format cannot say what world they are in, the inputs are RLE. */
    public void save(Path folder) throws IOException {
        WriteOptions options = WriteOptions.STANDARD.withPositionStated(true).withNamed(NamedWorld.WHOLE);
        WritableFormat format = spec.dialect().format();
        for (Trial trial : plan.trials()) {
            LifePattern input = spec.pattern(trial.input());
            WritableFormat faithful = SuiteFiles.formatOfInput(input, format);
            Path file = folder.resolve(trial.name() + "." + faithful.extension());
            List<Path> rivals = SuiteFiles.rivalsOf(file);
            if (!rivals.isEmpty()) {
                throw new BadRequest(rivals.get(0) + " is in the way, as a second input; save into an empty folder");
            }
            Path golden = folder.resolve(Golden.fileName(trial.name(), trial.generations(), format));
            OwnFiles.requireReplaceable(file, ReadOptions.STANDARD);
            OwnFiles.requireReplaceable(golden, ReadOptions.STANDARD);
            PatternOutput.write(input, faithful, options, file);
            PatternOutput.write(spec.pattern(spec.expected(trial)), format, options, golden);
        }
    }

    /** Throws if the program cannot be started. */
    public Ruling run(Progress progress) throws IOException {
        return new Judge(spec, Objects.requireNonNull(program), request.spelling()).judge(plan, progress);
    }

    @Override
    public void close() throws IOException {
        if (program != null) {
            program.close();
        }
    }
}

package dev.lifekit.commands.conform;

import dev.lifekit.LifePattern;
import dev.lifekit.commands.options.Options;
import dev.lifekit.internal.batch.Progress;
import dev.lifekit.internal.formats.NamedWorld;
import dev.lifekit.internal.formats.read.ReadOptions;
import dev.lifekit.internal.formats.save.OwnFiles;
import dev.lifekit.internal.formats.save.PatternOutput;
import dev.lifekit.internal.formats.write.WritableFormat;
import dev.lifekit.internal.formats.write.WriteOptions;
import dev.lifekit.internal.testing.conform.Exam;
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
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The cases for a program that steps. */
final class SteppingExam implements Exam {
    private final ConformRequest request;
    private final ProgramSpec spec;
    private final Trials.Plan plan;
    private final boolean hasFormat;

    /** With no program, the cases can only be described and saved. */
    SteppingExam(ConformRequest request, @Nullable ProgramUnderTest program) {
        this.request = request;
        spec = program == null
                ? request.spec()
                : request.spec()
                        .forProgram(
                                program, request.options().given(Options.EDGES).isPresent());
        Trials.Plan all = Trials.generate(spec, seed());
        plan = new Trials.Plan(all.trials(), all.untested(), request.picks());
        hasFormat = program == null || program.takesText();
    }

    private long seed() {
        return request.options().require(Options.SEED);
    }

    @Override
    public List<String> description() {
        String cases = Words.count(
                        Exam.picked(plan.trials(), Trial::name, plan.picks()).size(), "case") + ": "
                + (hasFormat ? "format " + spec.dialect().format().name() + ", " : "")
                + "rule " + spec.rule() + ", edges " + Words.lower(spec.edges()) + ", seed " + seed();
        return plan.untested().isEmpty()
                ? List.of(cases)
                : List.of(cases, "Untested: " + String.join("; ", plan.untested()) + ".");
    }

    /** Writes a suite that verifies with no options. Where the format cannot say what world they are in, the inputs are RLE. */
    @Override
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

    @Override
    public Ruling judge(ProgramUnderTest program, Progress progress) throws IOException {
        return new Judge(spec, program, request.spelling()).judge(plan, progress);
    }
}

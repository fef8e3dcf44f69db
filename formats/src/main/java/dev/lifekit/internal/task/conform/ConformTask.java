package dev.lifekit.internal.task.conform;

import dev.lifekit.LifePattern;
import dev.lifekit.internal.check.JUnitReport;
import dev.lifekit.internal.check.conform.Judge;
import dev.lifekit.internal.check.conform.ProcessUnderTest;
import dev.lifekit.internal.check.conform.ProgramDialect;
import dev.lifekit.internal.check.conform.ProgramSpec;
import dev.lifekit.internal.check.conform.Trial;
import dev.lifekit.internal.check.conform.Trials;
import dev.lifekit.internal.check.golden.Golden;
import dev.lifekit.internal.check.golden.SuiteFiles;
import dev.lifekit.internal.io.PatternOutput;
import dev.lifekit.internal.io.WritableFormat;
import dev.lifekit.internal.io.WriteOptions;
import dev.lifekit.internal.io.files.ExactNames;
import dev.lifekit.internal.message.BadRequest;
import dev.lifekit.internal.message.Words;
import dev.lifekit.internal.work.Progress;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;

/** Judges a program that is run as a process, and saves the cases as a golden suite if asked. */
public final class ConformTask {

    private final List<String> command;
    private final Duration timeout;
    private final long seed;
    private final ProgramDialect dialect;
    private final List<Trial> trials;

    public ConformTask(ConformRequest request) {
        command = request.command();
        timeout = request.timeout();
        seed = request.seed();
        dialect = request.dialect();
        trials = Trials.generate(dialect.spec(), seed);
    }

    /** To be called before the run, if a report is to be written after it. Any word of the command may be a file. */
    public void checkReportFile(Path report) {
        JUnitReport.refuseToOverwrite(
                report, command.stream().map(File::new).filter(File::isFile).map(File::toPath));
    }

    /** What is being checked, with all that is needed to repeat it. */
    public String description() {
        ProgramSpec spec = dialect.spec();
        return Words.count(trials.size(), "case") + ": format "
                + dialect.format().name() + ", rule " + spec.rule() + ", edges "
                + spec.edges().name().toLowerCase(Locale.ROOT) + ", seed " + seed;
    }

    /** Writes a suite that verifies with no options. Where the format cannot say what world they are in, the inputs are RLE. */
    public void save(Path folder) throws IOException {
        ProgramSpec spec = dialect.spec();
        WriteOptions options = WriteOptions.STANDARD.withPositionStated(true);
        WritableFormat format = dialect.format();
        for (Trial trial : trials) {
            LifePattern input = spec.pattern(trial.input());
            WritableFormat faithful = SuiteFiles.formatOfInput(input, format);
            Path file = folder.resolve(trial.name() + "." + faithful.extension());
            List<Path> rivals = SuiteFiles.rivalsOf(file);
            if (!rivals.isEmpty()) {
                throw new BadRequest(
                        ExactNames.of(rivals.get(0)) + " is in the way, as a second input; save into an empty folder");
            }
            PatternOutput.write(input, faithful, options, file);
            PatternOutput.write(
                    spec.pattern(spec.expected(trial)),
                    format,
                    options,
                    folder.resolve(Golden.fileName(trial.name(), trial.generations(), format)));
        }
    }

    /** Throws if the program cannot be started. */
    public Judge.Ruling run(Progress progress) throws IOException {
        try (ProcessUnderTest program = new ProcessUnderTest(command, dialect, timeout)) {
            return Judge.judge(dialect.spec(), trials, program, progress);
        }
    }
}

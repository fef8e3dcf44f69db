package dev.lifekit.commands.conform;

import dev.lifekit.commands.options.OptionValues;
import dev.lifekit.commands.options.Options;
import dev.lifekit.internal.batch.Progress;
import dev.lifekit.internal.testing.conform.Exam;
import dev.lifekit.internal.testing.conform.ProgramSpec;
import dev.lifekit.internal.testing.conform.Ruling;
import dev.lifekit.internal.testing.files.ReadingExam;
import dev.lifekit.internal.testing.files.WritingExam;
import dev.lifekit.internal.testing.program.ProgramUnderTest;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Judges one program, and saves the cases if asked. Closing it ends whatever the program has left running. */
public final class ConformTask implements Closeable {
    private final @Nullable ProgramUnderTest program;
    private final Exam exam;

    /** With no program, the cases can only be saved. */
    public ConformTask(ConformRequest request, ProgramUnderTest.@Nullable Opener opener) throws IOException {
        OptionValues options = request.options();
        program = opener == null ? null : opener.open(options.require(Options.TIMEOUT));
        ProgramSpec spec = request.spec();
        try {
            exam = switch (request.job()) {
                case STEP -> new SteppingExam(request, program);
                case READ ->
                    new ReadingExam(
                            options.require(Options.READS),
                            options.require(Options.LEVEL),
                            spec.dialect(),
                            request.picks());
                case WRITE ->
                    new WritingExam(
                            options.require(Options.WRITES),
                            spec.dialect(),
                            program == null
                                    ? spec.limits()
                                    : program.traits().limits().and(spec.limits()),
                            request.picks());
            };
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    /** What is being checked, and how a method was wired. */
    public List<String> description() {
        String wiring = program == null ? "" : program.traits().wiring();
        return Stream.concat(
                        wiring.isEmpty() ? Stream.of() : Stream.of("Testing " + wiring), exam.description().stream())
                .toList();
    }

    public void save(Path folder) throws IOException {
        exam.save(folder);
    }

    /** Throws if the program cannot be started. */
    public Ruling run(Progress progress) throws IOException {
        return exam.judge(Objects.requireNonNull(program), progress);
    }

    @Override
    public void close() throws IOException {
        if (program != null) {
            program.close();
        }
    }
}

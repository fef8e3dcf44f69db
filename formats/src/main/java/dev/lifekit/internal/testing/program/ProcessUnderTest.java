package dev.lifekit.internal.testing.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.LifePattern;
import dev.lifekit.internal.formats.FileFormat;
import dev.lifekit.internal.formats.text.Decoder;
import dev.lifekit.internal.formats.write.WritableFormat;
import dev.lifekit.internal.testing.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A program that is started anew for each run. The words of its command may hold placeholders. */
public final class ProcessUnderTest implements ProgramUnderTest {
    private static final String INPUT = "{input}";
    private static final String OUTPUT = "{output}";

    /** Makes an answer of what the program printed. */
    private interface Reading {
        Answer of(String output) throws IOException;
    }

    private final List<String> command;
    private final @Nullable Path workingFolder;
    private final boolean animates;
    private final Duration timeout;
    private final ChildProcess child = new ChildProcess();

    private ProcessUnderTest(List<String> command, @Nullable Path workingFolder, boolean animates, Duration timeout)
            throws IOException {
        this.command = command;
        this.workingFolder = workingFolder;
        this.animates = animates;
        this.timeout = timeout;
    }

    /** With no working folder, the program runs in this process's own. */
    public static Opener opener(List<String> command, @Nullable Path workingFolder) {
        return opener(command, workingFolder, false);
    }

    /** A program that animates prints one generation after another, until it is ended. */
    public static Opener opener(List<String> command, @Nullable Path workingFolder, boolean animates) {
        return timeout -> new ProcessUnderTest(command, workingFolder, animates, timeout);
    }

    @Override
    public boolean countsGenerations(Dialect dialect) {
        return mentions(Dialect.GENERATIONS) || dialect.header().contains(Dialect.GENERATIONS);
    }

    @Override
    public Traits traits() {
        return animates
                ? new Traits("", Traits.Takes.TEXT, Limits.NONE, false, Animation.LONGEST_RUN)
                : Traits.OF_PROGRAM;
    }

    private boolean mentions(String placeholder) {
        return command.stream().anyMatch(word -> word.contains(placeholder));
    }

    @Override
    public Answer run(LifePattern input, long generations, Dialect dialect) throws IOException {
        byte[] text = dialect.write(input, generations).getBytes(UTF_8);
        Reading reading = output -> AnswerReader.read(output, input, generations, dialect);
        Animation animation = animates ? new Animation(input, generations, dialect) : null;
        return exchange(
                text,
                dialect.format(),
                dialect.format(),
                word -> Dialect.fillIn(word, input, generations),
                animation,
                reading);
    }

    @Override
    public Answer read(byte[] file, WritableFormat format, LifePattern right, Dialect dialect) throws IOException {
        return exchange(
                file,
                format,
                dialect.format(),
                word -> word,
                null,
                output -> AnswerReader.read(output, right, dialect));
    }

    @Override
    public Answer write(LifePattern board, WritableFormat format, Dialect dialect) throws IOException {
        return exchange(
                dialect.write(board, 0).getBytes(UTF_8),
                dialect.format(),
                format,
                word -> Dialect.fillIn(word, board, 0),
                null,
                Answer.Written::new);
    }

    private Answer exchange(
            byte[] input,
            FileFormat from,
            FileFormat to,
            UnaryOperator<String> fillIn,
            @Nullable Animation animation,
            Reading reading)
            throws IOException {
        Path inputFile = Files.write(child.folder.resolve("input." + from.extension()), input);
        Path result = mentions(OUTPUT) ? child.folder.resolve("result." + to.extension()) : child.output;
        Files.deleteIfExists(result);
        ProcessBuilder builder = new ProcessBuilder(command.stream()
                        .map(word -> fillIn.apply(word)
                                .replace(INPUT, inputFile.toString())
                                .replace(OUTPUT, result.toString()))
                        .toList())
                .directory(workingFolder == null ? null : workingFolder.toFile());
        if (!mentions(INPUT)) {
            builder.redirectInput(inputFile.toFile());
        }
        Process process = child.start(animation == null ? builder : Animation.unbuffered(builder));
        Optional<Answer.Failed> stopped;
        try {
            process.getOutputStream().close();
            stopped = child.await(process, timeout, result, () -> animation != null && animation.hasShownAll(result));
        } finally {
            child.endAll();
        }
        Optional<Answer> shown = animation == null
                ? Optional.empty()
                : animation.answer(result, stopped.isEmpty() && !process.isAlive() && process.exitValue() == 0);
        if (shown.isPresent() || stopped.isPresent()) {
            return shown.orElseGet(stopped::orElseThrow);
        }
        if (process.exitValue() != 0) {
            return failed(Answer.Mishap.CRASH, "the program ended with exit code " + process.exitValue());
        }
        if (!Files.isRegularFile(result)) {
            return failed(Answer.Mishap.UNREADABLE, "the program wrote no file at " + OUTPUT);
        }
        Answer answer = reading.of(text(result));
        return answer instanceof Answer.Failed unread
                ? new Answer.Failed(unread.mishap(), unread.reason(), child.lastWords(), unread.printed())
                : answer;
    }

    private Answer failed(Answer.Mishap mishap, String reason) throws IOException {
        return new Answer.Failed(mishap, reason, child.lastWords(), AnswerReader.excerpt(text(child.output)));
    }

    /** A program may print UTF-16, as PowerShell does, or its system's own encoding. */
    private static String text(Path file) throws IOException {
        return Decoder.decode(Files.readAllBytes(file));
    }

    @Override
    public void close() {
        child.close();
    }
}

package dev.lifekit.internal.testing.program;

import dev.lifekit.LifePattern;
import dev.lifekit.internal.formats.text.Decoder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A program that is started anew for each run. The words of its command may hold placeholders. */
public final class ProcessUnderTest implements ProgramUnderTest {
    private static final String INPUT = "{input}";
    private static final String OUTPUT = "{output}";

    private final List<String> command;
    private final @Nullable Path workingFolder;
    private final Duration timeout;
    private final ChildProcess child = new ChildProcess();

    private ProcessUnderTest(List<String> command, @Nullable Path workingFolder, Duration timeout) throws IOException {
        this.command = command;
        this.workingFolder = workingFolder;
        this.timeout = timeout;
    }

    /** With no working folder, the program runs in this process's own. */
    public static Opener opener(List<String> command, @Nullable Path workingFolder) {
        return timeout -> new ProcessUnderTest(command, workingFolder, timeout);
    }

    @Override
    public boolean countsGenerations(Dialect dialect) {
        return mentions(Dialect.GENERATIONS) || dialect.header().contains(Dialect.GENERATIONS);
    }

    @Override
    public boolean takesBoards(Dialect dialect) {
        return dialect.format().spellsOutRows();
    }

    @Override
    public boolean takesText() {
        return true;
    }

    private boolean mentions(String placeholder) {
        return command.stream().anyMatch(word -> word.contains(placeholder));
    }

    @Override
    public Answer run(LifePattern input, long generations, Dialect dialect) throws IOException {
        String extension = dialect.format().extension();
        Path inputFile =
                Files.writeString(child.folder.resolve("input." + extension), dialect.write(input, generations));
        Path result = mentions(OUTPUT) ? child.folder.resolve("result." + extension) : child.output;
        Files.deleteIfExists(result);
        ProcessBuilder builder = new ProcessBuilder(command.stream()
                        .map(word -> Dialect.fillIn(word, input, generations)
                                .replace(INPUT, inputFile.toString())
                                .replace(OUTPUT, result.toString()))
                        .toList())
                .directory(workingFolder == null ? null : workingFolder.toFile());
        if (!mentions(INPUT)) {
            builder.redirectInput(inputFile.toFile());
        }
        Process process = child.start(builder);
        try {
            process.getOutputStream().close();
            Optional<Answer.Failed> stopped = child.await(process, timeout, result, () -> false);
            if (stopped.isPresent()) {
                return stopped.get();
            }
        } finally {
            child.endAll();
        }
        if (process.exitValue() != 0) {
            return failed(Answer.Mishap.CRASH, "the program ended with exit code " + process.exitValue());
        }
        if (!Files.isRegularFile(result)) {
            return failed(Answer.Mishap.UNREADABLE, "the program wrote no file at " + OUTPUT);
        }
        Answer answer = AnswerReader.read(text(result), input, generations, dialect);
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

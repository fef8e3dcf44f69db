package dev.lifekit.internal.testing.method;

import dev.lifekit.Edges;
import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import dev.lifekit.internal.formats.Marks;
import dev.lifekit.internal.formats.detect.FileFormats;
import dev.lifekit.internal.formats.text.Decoder;
import dev.lifekit.internal.formats.write.WritableFormat;
import dev.lifekit.internal.testing.Limits;
import dev.lifekit.internal.testing.Sample;
import dev.lifekit.internal.testing.program.Answer;
import dev.lifekit.internal.testing.program.Dialect;
import dev.lifekit.internal.testing.program.Job;
import dev.lifekit.internal.testing.program.ProcessUnderTest;
import dev.lifekit.internal.testing.program.ProgramUnderTest;
import dev.lifekit.internal.testing.program.TidyFiles;
import dev.lifekit.internal.testing.program.Traits;
import dev.lifekit.internal.testing.wiring.Hints;
import dev.lifekit.internal.testing.wiring.Probes;
import dev.lifekit.internal.wording.BadRequest;
import dev.lifekit.internal.wording.Words;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A Python function over lists. A short script, {@code host.py}, makes a program of it that speaks rows of 0 and 1. */
public final class PythonFunction implements ProgramUnderTest {
    private static final Pattern REFERENCE = Pattern.compile("(.+\\.py)(?:#|::)([\\w.]++)(?:\\(\\))?");
    private static final String PYTHON = File.separatorChar == '\\' ? "python" : "python3";

    private final Path script;
    private final ProgramUnderTest process;
    private final Traits traits;

    private PythonFunction(Path script, ProgramUnderTest process, Traits traits) {
        this.script = script;
        this.process = process;
        this.traits = traits;
    }

    public static boolean isNamedBy(String reference) {
        return REFERENCE.matcher(reference).matches();
    }

    /** Opening refuses a file or a function that is not there. The reference is such as {@code life.py#Solution.gameOfLife}. */
    public static Opener opener(String reference, Hints hints, Path workingFolder) {
        MatchResult parts = REFERENCE.matcher(reference).results().findFirst().orElseThrow();
        Path file = workingFolder.resolve(parts.group(1));
        return timeout -> {
            String name = parts.group(2).substring(parts.group(2).lastIndexOf('.') + 1);
            if (!Pattern.compile("\\b" + name + "\\b")
                    .matcher(Decoder.decode(Files.readAllBytes(file)))
                    .find()) {
                throw new BadRequest(file.normalize() + " has no function " + parts.group(2));
            }
            Path script = Files.createTempFile("lifekit", ".py");
            try (InputStream text = Objects.requireNonNull(PythonFunction.class.getResourceAsStream("host.py"))) {
                Files.write(script, text.readAllBytes());
            }
            Function<String, Opener> host = way -> ProcessUnderTest.opener(
                    List.of(
                            PYTHON,
                            "-B",
                            script.toString(),
                            Words.lower(hints.job()),
                            file.toAbsolutePath().toString(),
                            parts.group(2),
                            hints.marks().map(Marks::toString).orElse(""),
                            hints.job() == Job.READ ? TidyFiles.of(hints.format(), probeFor(hints)) : "",
                            way,
                            hints.job() == Job.STEP ? "{generations}" : "0",
                            "{input}"),
                    workingFolder);
            List<String> wiring = wiringBy(host.apply("?").open(timeout), hints);
            if (wiring.get(0).equals("refused")) {
                Files.delete(script);
                throw new BadRequest(reference + ": " + wiring.get(1));
            }
            return new PythonFunction(
                    script,
                    host.apply(wiring.get(0)).open(timeout),
                    new Traits(
                            reference + (wiring.get(2).isEmpty() ? "" : "; " + wiring.get(2)),
                            wiring.get(1).equals("plane") ? Traits.Takes.PLANE : Traits.Takes.BOARD,
                            Limits.NONE,
                            false,
                            Traits.ANY_RUN));
        };
    }

    private static Sample probeFor(Hints hints) {
        return Probes.within(hints.job() == Job.READ ? Limits.NONE : hints.limits(), false)
                .get(0);
    }

    /** The lines in which the script says how the function is to be called. Code that fails even to load is judged in the usual way. */
    private static List<String> wiringBy(ProgramUnderTest search, Hints hints) throws IOException {
        try (search) {
            Answer answer =
                    search.write(probeFor(hints).toPattern(Rule.LIFE, Edges.DEAD), hints.format(), Dialect.usual());
            return answer instanceof Answer.Written lines
                    ? List.of(lines.text().split("\n", -1))
                    : List.of("0", "board", "");
        }
    }

    @Override
    public Answer run(LifePattern input, long generations, Dialect dialect) throws IOException {
        return process.run(
                input,
                generations,
                traits.takes() == Traits.Takes.PLANE ? Dialect.of(FileFormats.LIFE106) : Dialect.usual());
    }

    @Override
    public Answer read(byte[] file, WritableFormat format, LifePattern right, Dialect dialect) throws IOException {
        Answer answer = process.read(file, format, right, Dialect.of(FileFormats.LIFE106));
        // The script gives rows as coordinates too, and marks them as having no place of their own.
        return answer instanceof Answer.Given given
                ? new Answer.Given(given.pattern(), !given.printed().contains("#D rows"), List.of())
                : answer;
    }

    @Override
    public Answer write(LifePattern board, WritableFormat format, Dialect dialect) throws IOException {
        return process.write(board, format, Dialect.usual());
    }

    @Override
    public boolean countsGenerations(Dialect dialect) {
        return true;
    }

    @Override
    public Traits traits() {
        return traits;
    }

    @Override
    public void close() throws IOException {
        try (process) {
            Files.deleteIfExists(script);
        }
    }
}

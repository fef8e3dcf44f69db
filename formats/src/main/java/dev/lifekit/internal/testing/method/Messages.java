package dev.lifekit.internal.testing.method;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import dev.lifekit.internal.formats.Marks;
import dev.lifekit.internal.formats.detect.FileFormats;
import dev.lifekit.internal.formats.input.PatternInput;
import dev.lifekit.internal.formats.read.ReadOptions;
import dev.lifekit.internal.formats.save.PatternOutput;
import dev.lifekit.internal.formats.write.WritableFormat;
import dev.lifekit.internal.formats.write.WriteOptions;
import dev.lifekit.internal.testing.Limits;
import dev.lifekit.internal.testing.program.Answer;
import dev.lifekit.internal.testing.program.Dialect;
import dev.lifekit.internal.testing.program.Job;
import dev.lifekit.internal.testing.program.Traits;
import dev.lifekit.internal.testing.wiring.Hints;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** How a {@link ForkedMethod} and its {@link MethodHost} spell what they pass to each other. Each message is a file. */
final class Messages {
    static final String REQUEST = "request";
    static final String REPLY = "reply";

    /** Writes the fields of a message. */
    interface Fields {
        void writeTo(DataOutputStream out) throws IOException;
    }

    private Messages() {}

    /** The file appears whole or not at all, so the other side can simply wait for it. */
    static void send(Path file, Fields fields) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        fields.writeTo(new DataOutputStream(bytes));
        Path draft = Files.write(file.resolveSibling(file.getFileName() + ".part"), bytes.toByteArray());
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    }

    static DataInputStream receive(Path file) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        Files.delete(file);
        return new DataInputStream(new ByteArrayInputStream(bytes));
    }

    static void writeText(DataOutputStream out, String text) throws IOException {
        byte[] bytes = text.getBytes(UTF_8);
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    static String readText(DataInputStream in) throws IOException {
        return new String(in.readNBytes(in.readInt()), UTF_8);
    }

    static void writePattern(DataOutputStream out, LifePattern pattern) throws IOException {
        writeText(out, new String(PatternOutput.toBytes(pattern, FileFormats.RLE, WriteOptions.STANDARD), UTF_8));
    }

    static LifePattern readPattern(DataInputStream in) throws IOException {
        InputStream text = new ByteArrayInputStream(readText(in).getBytes(UTF_8));
        return PatternInput.read(text, "message", ReadOptions.STANDARD).pattern();
    }

    static void writeDialect(DataOutputStream out, Dialect dialect) throws IOException {
        for (String field : List.of(
                dialect.format().name(),
                dialect.marks().map(Marks::toString).orElse(""),
                dialect.separator(),
                dialect.header())) {
            writeText(out, field);
        }
    }

    static Dialect readDialect(DataInputStream in) throws IOException {
        return new Dialect(readFormat(in), readMarks(in), readText(in), readText(in));
    }

    static void writeHints(DataOutputStream out, Hints hints) throws IOException {
        String marks = hints.marks().map(Marks::toString).orElse("");
        for (String field :
                List.of(hints.job().name(), hints.format().name(), hints.create(), hints.set(), hints.read(), marks)) {
            writeText(out, field);
        }
        writeLimits(out, hints.limits());
        writeText(out, hints.rule().toString());
    }

    static Hints readHints(DataInputStream in) throws IOException {
        return new Hints(
                Job.valueOf(readText(in)),
                readFormat(in),
                readText(in),
                readText(in),
                readText(in),
                readMarks(in),
                readLimits(in),
                Rule.parse(readText(in)));
    }

    private static WritableFormat readFormat(DataInputStream in) throws IOException {
        return (WritableFormat) FileFormats.named(readText(in)).orElseThrow();
    }

    private static Optional<Marks> readMarks(DataInputStream in) throws IOException {
        String marks = readText(in);
        return marks.isEmpty() ? Optional.empty() : Optional.of(Marks.parse(marks));
    }

    static void writeTraits(DataOutputStream out, Traits traits) throws IOException {
        writeText(out, traits.wiring());
        writeText(out, traits.takes().name());
        writeLimits(out, traits.limits());
        out.writeBoolean(traits.holdsBoard());
        out.writeLong(traits.longestRun());
    }

    static Traits readTraits(DataInputStream in) throws IOException {
        return new Traits(
                readText(in), Traits.Takes.valueOf(readText(in)), readLimits(in), in.readBoolean(), in.readLong());
    }

    private static void writeLimits(DataOutputStream out, Limits limits) throws IOException {
        for (int size : new int[] {limits.rows(), limits.columns(), limits.minSide(), limits.maxSide()}) {
            out.writeInt(size);
        }
        out.writeBoolean(limits.isSquare());
        out.writeBoolean(limits.has32BitCoordinates());
    }

    private static Limits readLimits(DataInputStream in) throws IOException {
        return new Limits(in.readInt(), in.readInt(), in.readInt(), in.readInt(), in.readBoolean(), in.readBoolean());
    }

    static void writeAnswers(DataOutputStream out, List<Answer> answers) throws IOException {
        out.writeInt(answers.size());
        for (Answer answer : answers) {
            writeAnswer(out, answer);
        }
    }

    static List<Answer> readAnswers(DataInputStream in) throws IOException {
        List<Answer> answers = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            answers.add(readAnswer(in));
        }
        return answers;
    }

    static void writeAnswer(DataOutputStream out, Answer answer) throws IOException {
        out.writeBoolean(answer instanceof Answer.Written);
        if (answer instanceof Answer.Written written) {
            writeText(out, written.text());
            return;
        }
        writeText(out, String.join("\n", answer.printed()));
        out.writeBoolean(answer instanceof Answer.Given);
        if (answer instanceof Answer.Given given) {
            writePattern(out, given.pattern());
            out.writeBoolean(given.isPlaced());
        } else if (answer instanceof Answer.Failed failed) {
            writeText(out, failed.mishap().name());
            writeText(out, failed.reason());
            writeText(out, String.join("\n", failed.lastWords()));
        }
    }

    static Answer readAnswer(DataInputStream in) throws IOException {
        if (in.readBoolean()) {
            return new Answer.Written(readText(in));
        }
        List<String> printed = readText(in).lines().toList();
        return in.readBoolean()
                ? new Answer.Given(readPattern(in), in.readBoolean(), printed)
                : new Answer.Failed(
                        Answer.Mishap.valueOf(readText(in)),
                        readText(in),
                        readText(in).lines().toList(),
                        printed);
    }
}

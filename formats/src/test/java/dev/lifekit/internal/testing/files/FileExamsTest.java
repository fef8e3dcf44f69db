package dev.lifekit.internal.testing.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifekit.Rule;
import dev.lifekit.formats.Format;
import dev.lifekit.internal.batch.Progress;
import dev.lifekit.internal.formats.detect.FileFormats;
import dev.lifekit.internal.formats.write.WritableFormat;
import dev.lifekit.internal.testing.Limits;
import dev.lifekit.internal.testing.conform.Exam;
import dev.lifekit.internal.testing.conform.Group;
import dev.lifekit.internal.testing.conform.Ruling;
import dev.lifekit.internal.testing.method.MethodUnderTest;
import dev.lifekit.internal.testing.program.Dialect;
import dev.lifekit.internal.testing.program.Job;
import dev.lifekit.internal.testing.wiring.Hints;
import dev.lifekit.internal.testing.wiring.MethodWiring;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class FileExamsTest {
    private static final Map<String, String> WRITERS =
            Map.of("rle", "toRle", "plaintext", "toPlaintext", "life106", "toLife106");

    @AfterEach
    void mend() {
        Parsers.fault = "";
    }

    private static WritableFormat format(String name) {
        return (WritableFormat) FileFormats.named(name).orElseThrow();
    }

    private static Ruling judge(Job job, String format, Class<?> owner, String method, ReadingExam.Level level)
            throws IOException {
        Hints hints = new Hints(job, format(format), "", "", "", Optional.empty(), Limits.NONE, Rule.LIFE);
        Exam exam = job == Job.READ
                ? new ReadingExam(format(format), level, Dialect.usual(), any -> true)
                : new WritingExam(format(format), Dialect.usual(), Limits.NONE, any -> true);
        return exam.judge(new MethodUnderTest(MethodWiring.find(owner, method, hints), Duration.ZERO), Progress.NONE);
    }

    private static Ruling judge(Job job, String format, String method) throws IOException {
        return judge(job, format, Parsers.class, method, ReadingExam.Level.COMMON);
    }

    private static void assertPasses(Ruling ruling) {
        assertThat(ruling.explanation()).isEmpty();
        assertThat(ruling.groups().values()).containsExactly(Group.Result.PASS, Group.Result.PASS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"rle", "plaintext", "life106"})
    void rightCodePassesAndSoDoesLifekitsOwn(String format) throws IOException {
        Parsers.ownFormat = Format.named(format).orElseThrow();

        assertPasses(judge(Job.READ, format, format));
        assertPasses(judge(Job.WRITE, format, WRITERS.get(format)));
        assertPasses(judge(Job.READ, format, "ownReader"));
        assertPasses(judge(Job.WRITE, format, "ownWriter"));
    }

    static Stream<Arguments> readersFaults() {
        return Stream.of("rle", "plaintext", "life106")
                .flatMap(format -> Stream.concat(
                                Habits.of(format(format)).stream().map(Habit::id), Stream.of("transposed"))
                        .map(id -> Arguments.of(format, id)));
    }

    @ParameterizedTest
    @MethodSource("readersFaults")
    void eachFaultOfAReaderIsNamedAlone(String format, String id) throws IOException {
        Parsers.fault = id;

        assertThat(judge(Job.READ, format, format).fault()).contains(id);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rle       | wrong-cells transposed blank-rows no-header wrong-sizes wrong-rule no-end-mark long-lines split-run bad-syntax
            plaintext | wrong-cells transposed blank-rows bad-syntax
            life106   | wrong-cells transposed no-header bad-syntax
            """)
    void eachFaultOfAWriterIsNamedAlone(String format, String ids) throws IOException {
        for (String id : ids.split(" ", -1)) {
            Parsers.fault = id;

            assertThat(judge(Job.WRITE, format, WRITERS.get(format)).fault()).contains(id);
        }
    }

    @Test
    void aFailureShowsTheSmallestFileAndWhyItMustBeRead() throws IOException {
        Parsers.fault = "blank-rows";
        Ruling ruling = judge(Job.READ, "rle", "rle");

        assertThat(ruling.explanation())
                .startsWith(
                        "Fault: a blank row that is written as $$ is lost (blank-rows).",
                        "  The smallest file that is misread:",
                        "    x = 1, y = 3, rule = B3/S23",
                        "    o$$o!")
                .endsWith("  The format's description ends each row with $.");
        assertThat(ruling.groupsLine()).isEqualTo("core fail, common pass");
    }

    @Test
    void theCoreLevelAsksOnlyWhatTheDescriptionDoes() throws IOException {
        Parsers.fault = "crlf";

        assertThat(judge(Job.READ, "rle", Parsers.class, "rle", ReadingExam.Level.CORE)
                        .groupsLine())
                .isEqualTo("core pass, common untested");
    }

    @Test
    void aReaderMayBeAConstructor() throws IOException {
        assertPasses(judge(Job.READ, "rle", Parsers.Loaded.class, "new", ReadingExam.Level.COMMON));
    }

    @Test
    void savedFilesAreTheCasesByteForByteAndReplaceNothing(@TempDir Path folder) throws IOException {
        Exam exam = new ReadingExam(format("rle"), ReadingExam.Level.COMMON, Dialect.usual(), any -> true);
        exam.save(folder);
        exam.save(folder);

        assertThat(Files.readString(folder.resolve("crlf-1.rle")))
                .isEqualTo("x = 3, y = 2, rule = B3/S23\r\n2ob$b2o!\r\n");
        assertThat(folder.resolve("crlf-1.answer.txt")).hasContent("110\n011\n");
        Files.writeString(folder.resolve("crlf-1.rle"), "mine");
        assertThatThrownBy(() -> exam.save(folder)).hasMessageContaining("crlf-1.rle is in the way");
    }
}

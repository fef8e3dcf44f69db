package dev.lifekit.internal.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.internal.io.files.AtomicFile;
import dev.lifekit.internal.io.files.ExactNames;
import dev.lifekit.internal.io.files.Links;
import dev.lifekit.internal.io.input.Folders;
import dev.lifekit.internal.message.BadRequest;
import dev.lifekit.internal.message.Escapes;
import dev.lifekit.internal.work.Status;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Verdicts as the XML that Surefire writes and CI servers read. */
public final class JUnitReport {
    private JUnitReport() {}

    /**
     * Refuses a report's name that is surely a slip, since writing there would destroy something.
     *
     * @param inUse the files that the run reads
     */
    public static void refuseToOverwrite(Path report, Stream<Path> inUse) {
        if (Files.isRegularFile(report)
                && ((Folders.isPatternFile(Links.target(report)) && !startsLikeXml(report))
                        || inUse.anyMatch(file -> Links.areSameFile(file, report)))) {
            throw new BadRequest("the report would overwrite " + ExactNames.of(report) + "; give it a name of its own");
        }
    }

    /** The words of a command that are files, and so may be the program's own. */
    public static Stream<Path> filesIn(List<String> command, @Nullable File workingFolder) {
        return command.stream()
                .map(word -> new File(new File(word).isAbsolute() ? null : workingFolder, word))
                .filter(File::isFile)
                .map(File::toPath);
    }

    private static boolean startsLikeXml(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            int first = in.read();
            return first == '<' || first < 0;
        } catch (IOException e) {
            return false;
        }
    }

    public static void write(Path file, String suite, List<Verdict> verdicts) throws IOException {
        write(file, List.of(element(suite, verdicts)));
    }

    /** Writes one {@linkplain #element suite's element} alone, or several inside one more. */
    public static void write(Path file, Collection<String> suites) throws IOException {
        String all = String.join("", suites);
        String xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                + (suites.size() == 1 ? all : "<testsuites>\n" + all + "</testsuites>\n");
        AtomicFile.write(file, out -> out.write(xml.getBytes(UTF_8)));
    }

    /** The {@code testsuite} element for some verdicts, whose class is the suite's name. */
    public static String element(String suite, List<Verdict> verdicts) {
        StringBuilder xml = new StringBuilder("<testsuite");
        long failures = verdicts.stream()
                .filter(verdict -> verdict.status() == Status.CHECK_FAILED)
                .count();
        xml.append(attribute("name", suite))
                .append(attribute("tests", verdicts.size()))
                .append(attribute("failures", failures))
                .append(attribute(
                        "errors",
                        verdicts.stream().filter(verdict -> !verdict.isPass()).count() - failures))
                .append(attribute("skipped", 0))
                .append(time(verdicts.stream().map(Verdict::time).reduce(Duration.ZERO, Duration::plus)))
                .append(">\n");
        for (Verdict verdict : verdicts) {
            xml.append("  <testcase")
                    .append(attribute("name", verdict.name()))
                    .append(attribute("classname", suite))
                    .append(time(verdict.time()))
                    .append(">\n    ");
            String element =
                    verdict.isPass() ? "system-out" : verdict.status() == Status.CHECK_FAILED ? "failure" : "error";
            xml.append('<').append(element);
            if (!verdict.isPass()) {
                xml.append(attribute("message", verdict.summary()))
                        .append(attribute("type", verdict.status().name().toLowerCase(Locale.ROOT)));
            }
            xml.append('>')
                    .append(Escapes.xml(String.join("\n", verdict.lines())))
                    .append("</")
                    .append(element)
                    .append(">\n  </testcase>\n");
        }
        return xml.append("</testsuite>\n").toString();
    }

    private static String time(Duration time) {
        return attribute("time", BigDecimal.valueOf(time.toMillis(), 3));
    }

    private static String attribute(String name, Object value) {
        return " " + name + "=\"" + Escapes.xml(Escapes.line(value.toString())) + '"';
    }
}

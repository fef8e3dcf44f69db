package dev.lifekit.commands.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.internal.batch.Status;
import dev.lifekit.internal.formats.files.AtomicFile;
import dev.lifekit.internal.formats.files.Links;
import dev.lifekit.internal.formats.input.Folders;
import dev.lifekit.internal.testing.Verdict;
import dev.lifekit.internal.wording.BadRequest;
import dev.lifekit.internal.wording.Escapes;
import dev.lifekit.internal.wording.Words;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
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
            throw new BadRequest("the report would overwrite " + report + "; give it a name of its own");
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

    /** Writes one {@linkplain #element suite's element} alone, or several inside one more. */
    public static void write(Path file, Collection<String> suites) throws IOException {
        String all = String.join("", suites);
        String xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>"
                + (suites.size() == 1 ? all : "\n<testsuites>" + all + "</testsuites>") + "\n";
        AtomicFile.write(file, out -> out.write(xml.getBytes(UTF_8)));
    }

    /** The {@code testsuite} element for some verdicts, whose class is the suite's name. */
    public static String element(String suite, List<Verdict> verdicts) {
        StringWriter text = new StringWriter();
        try {
            write(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text), suite, verdicts);
        } catch (XMLStreamException e) {
            throw new IllegalStateException("a string can always be written", e);
        }
        return text.toString();
    }

    private static void write(XMLStreamWriter xml, String suite, List<Verdict> verdicts) throws XMLStreamException {
        Map<String, Long> counts =
                verdicts.stream().collect(Collectors.groupingBy(JUnitReport::elementOf, Collectors.counting()));
        start(
                xml,
                "testsuite",
                "name",
                suite,
                "tests",
                verdicts.size(),
                "failures",
                counts.getOrDefault("failure", 0L),
                "errors",
                counts.getOrDefault("error", 0L),
                "skipped",
                0,
                "time",
                seconds(verdicts));
        for (Verdict verdict : verdicts) {
            start(xml, "testcase", "name", verdict.name(), "classname", suite, "time", seconds(List.of(verdict)));
            start(xml, elementOf(verdict));
            if (!verdict.isPass()) {
                xml.writeAttribute("message", Escapes.line(verdict.summary()));
                xml.writeAttribute("type", Words.lower(verdict.status()));
            }
            xml.writeCharacters(String.join("\n", verdict.lines()));
            xml.writeEndElement();
            xml.writeEndElement();
        }
        xml.writeEndDocument();
        xml.close();
    }

    /** Opens an element on a line of its own, with attributes that are given as names and values in turn. */
    private static void start(XMLStreamWriter xml, String element, Object... attributes) throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeStartElement(element);
        for (int i = 0; i < attributes.length; i += 2) {
            xml.writeAttribute(attributes[i].toString(), Escapes.line(attributes[i + 1].toString()));
        }
    }

    private static String elementOf(Verdict verdict) {
        return verdict.isPass() ? "system-out" : verdict.status() == Status.CHECK_FAILED ? "failure" : "error";
    }

    private static BigDecimal seconds(List<Verdict> verdicts) {
        return BigDecimal.valueOf(
                verdicts.stream()
                        .mapToLong(verdict -> verdict.time().toMillis())
                        .sum(),
                3);
    }
}

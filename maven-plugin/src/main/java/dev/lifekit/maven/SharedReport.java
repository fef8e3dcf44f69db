package dev.lifekit.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.files.AtomicFile;
import dev.lifekit.job.JUnitReport;
import dev.lifekit.job.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.maven.execution.MavenSession;

/** Writes JUnit reports. Where several runs of one command name the same file, it gets a test suite for each. */
final class SharedReport {
    private SharedReport() {}

    static void write(MavenSession session, Path file, String suite, List<Verdict> verdicts) throws IOException {
        String xml = xml(suite, verdicts);
        Map<String, String> suites = BuildMemory.<Map<String, String>>about(session, "reports")
                .computeIfAbsent(file.toAbsolutePath().normalize(), unused -> new TreeMap<>());
        synchronized (suites) {
            int start = xml.indexOf("<testsuite");
            suites.put(suite, xml.substring(start));
            String all = suites.size() == 1
                    ? xml
                    : xml.substring(0, start) + "<testsuites>\n" + String.join("", suites.values()) + "</testsuites>\n";
            AtomicFile.write(file, out -> out.write(all.getBytes(UTF_8)));
        }
    }

    /** The report goes through a file of its own, since the one that the user named may not be readable. */
    private static String xml(String suite, List<Verdict> verdicts) throws IOException {
        Path scratch = Files.createTempFile("lifekit", ".xml");
        try {
            JUnitReport.write(scratch, suite, verdicts);
            return Files.readString(scratch);
        } finally {
            Files.delete(scratch);
        }
    }
}

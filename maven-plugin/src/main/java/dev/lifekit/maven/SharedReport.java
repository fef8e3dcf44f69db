package dev.lifekit.maven;

import dev.lifekit.commands.report.JUnitReport;
import dev.lifekit.internal.testing.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.maven.execution.MavenSession;

/** Writes JUnit reports. Where several runs of one command name the same file, it gets a test suite for each. */
final class SharedReport {
    private SharedReport() {}

    static void write(MavenSession session, Path file, String suite, List<Verdict> verdicts) throws IOException {
        Map<String, String> suites = BuildMemory.<Map<String, String>>about(session, "reports")
                .computeIfAbsent(file.toAbsolutePath().normalize(), unused -> new TreeMap<>());
        synchronized (suites) {
            suites.put(suite, JUnitReport.element(suite, verdicts));
            JUnitReport.write(file, suites.values());
        }
    }
}

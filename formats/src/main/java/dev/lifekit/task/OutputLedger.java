package dev.lifekit.task;

import dev.lifekit.files.AtomicFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.TreeSet;

/** Remembers which files a build wrote from which input, so that a later one can remove those whose input is gone. */
public final class OutputLedger {
    private final Path file;

    /** The input of each output. */
    private final Map<String, String> current = new TreeMap<>();

    public OutputLedger(Path file) {
        this.file = file;
    }

    public void record(ConvertTask.Outcome outcome) {
        outcome.outputs()
                .forEach(output ->
                        current.put(output.toAbsolutePath().normalize().toString(), outcome.input()));
    }

    /** Removes the earlier outputs whose input is gone, unless someone else has changed them, and saves the ledger. */
    public List<Path> removeOrphans() throws IOException {
        Properties earlier = new Properties();
        if (Files.exists(file)) {
            try (InputStream in = Files.newInputStream(file)) {
                earlier.load(in);
            }
        }
        Properties ledger = new Properties();
        List<Path> removed = new ArrayList<>();
        for (String output : new TreeSet<>(earlier.stringPropertyNames())) {
            String[] stampAndInput = earlier.getProperty(output).split(" ", 2);
            if (Files.exists(Path.of(stampAndInput[stampAndInput.length - 1]))) {
                ledger.setProperty(output, earlier.getProperty(output));
            } else if (!current.containsKey(output)
                    && Files.isRegularFile(Path.of(output))
                    && stamp(output).equals(stampAndInput[0])) {
                Files.delete(Path.of(output));
                removed.add(Path.of(output));
            }
        }
        for (Map.Entry<String, String> output : current.entrySet()) {
            ledger.setProperty(output.getKey(), stamp(output.getKey()) + " " + output.getValue());
        }
        if (!ledger.equals(earlier)) {
            AtomicFile.write(file, out -> ledger.store(out, null));
        }
        return removed;
    }

    private static String stamp(String output) throws IOException {
        return Files.size(Path.of(output)) + "@"
                + Files.getLastModifiedTime(Path.of(output)).toMillis();
    }
}

package dev.lifekit.maven;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.lifekit.internal.formats.files.AtomicFile;
import dev.lifekit.internal.formats.input.Sources;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;

/**
 * Remembers which files an execution wrote from which input, so that a later run can remove those whose input is gone.
 *
 * <p>A stale output costs little and a lost file costs much. So a file is removed only if this execution wrote it, it
 * lies in the build folder, and it is still as it was written.
 */
final class OutputLedger {
    /** Separates the fields of an entry, since no path can hold it. */
    private static final String SEPARATOR = "\0";

    /**
     * What is known of one output.
     *
     * @param job the input folder and output folder of the run that wrote it, which tell apart runs that share an id
     */
    private record Entry(String job, String input, String stamp) {}

    private final Path file;
    private final Path buildFolder;
    private final String job;

    /** The input of each of this run's outputs. */
    private final Map<Path, String> inputs = new HashMap<>();

    private final Set<Path> written = new HashSet<>();
    private final Set<String> metInputs = new HashSet<>();
    private final boolean isOfZip;
    private boolean someFailed;

    OutputLedger(Path file, Path buildFolder, Path inputFolder, Path outputFolder) {
        this.file = file;
        this.buildFolder = buildFolder;
        isOfZip = Sources.isZip(inputFolder);
        job = inputFolder.normalize() + " -> " + outputFolder.normalize();
    }

    /** Notes the outputs of one input, and which of them were written and not found up to date. */
    void record(String input, List<Path> outputs, List<Path> writtenOutputs) {
        outputs.forEach(output -> inputs.put(output, input));
        written.addAll(writtenOutputs);
        metInputs.add(input);
        someFailed |= outputs.isEmpty();
    }

    /** Removes the earlier outputs whose input is gone, saves the ledger, and returns the files that were removed. */
    List<Path> removeOrphans() throws IOException {
        Map<String, Entry> earlier = load();
        Map<String, Entry> entries = new TreeMap<>(earlier);
        Set<String> current = new HashSet<>();
        for (Map.Entry<Path, String> output : inputs.entrySet()) {
            if (!isInBuildFolder(output.getKey())) {
                continue;
            }
            String name = output.getKey().toRealPath().toUri().toString();
            current.add(name);
            Entry known = earlier.get(name);
            if (written.contains(output.getKey())) {
                entries.put(name, new Entry(job, output.getValue(), stamp(output.getKey())));
            } else if (known != null && known.job.equals(job)) {
                // An input that was renamed can give the same output, which then follows the new name.
                entries.put(name, new Entry(job, output.getValue(), known.stamp));
            }
        }
        List<Path> removed = new ArrayList<>();
        for (Map.Entry<String, Entry> output : earlier.entrySet()) {
            Entry entry = output.getValue();
            if (entry.job.equals(job) && !current.contains(output.getKey()) && isGone(entry.input)) {
                entries.remove(output.getKey());
                Path orphan = Path.of(URI.create(output.getKey()));
                if (!Files.isSymbolicLink(orphan)
                        && isInBuildFolder(orphan)
                        && stamp(orphan).equals(entry.stamp)) {
                    Files.delete(orphan);
                    removed.add(orphan);
                }
            }
        }
        if (!entries.equals(earlier)) {
            save(entries);
        }
        return removed;
    }

    /** The disk knows nothing of a zip's entries. One is gone if the run, having read all the others, did not meet it. */
    private boolean isGone(String input) {
        return isOfZip
                ? !metInputs.contains(input) && !someFailed
                : !input.contains("\ufffd") && Files.notExists(Path.of(input), NOFOLLOW_LINKS);
    }

    private boolean isInBuildFolder(Path output) throws IOException {
        return Files.isRegularFile(output)
                && Files.isDirectory(buildFolder)
                && output.toRealPath().startsWith(buildFolder.toRealPath());
    }

    /** What is damaged proves nothing, and is dropped. */
    private Map<String, Entry> load() throws IOException {
        Properties lines = new Properties();
        if (Files.exists(file)) {
            try (InputStream in = Files.newInputStream(file)) {
                lines.load(in);
            } catch (IllegalArgumentException damaged) {
                return Map.of();
            }
        }
        Map<String, Entry> entries = new TreeMap<>();
        for (String output : lines.stringPropertyNames()) {
            String[] fields = lines.getProperty(output).split(SEPARATOR, -1);
            if (fields.length == 3) {
                entries.put(output, new Entry(fields[0], fields[1], fields[2]));
            }
        }
        return entries;
    }

    private void save(Map<String, Entry> entries) throws IOException {
        Properties lines = new Properties();
        entries.forEach((output, entry) ->
                lines.setProperty(output, String.join(SEPARATOR, entry.job, entry.input, entry.stamp)));
        AtomicFile.write(file, out -> lines.store(out, null));
    }

    /** The time shows that another program wrote the same bytes, and the digest shows a change that kept the time. */
    private static String stamp(Path output) throws IOException {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            Files.copy(output, new DigestOutputStream(OutputStream.nullOutputStream(), digest));
            return Files.getLastModifiedTime(output).toMillis() + "/"
                    + HexFormat.of().formatHex(digest.digest());
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-256", e);
        }
    }
}

package dev.lifekit.internal.formats.input;

import dev.lifekit.LimitException;
import dev.lifekit.internal.formats.text.Decoder;
import dev.lifekit.internal.limits.Deadline;
import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.wording.Escapes;
import dev.lifekit.internal.wording.Words;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;

/**
 * Searches a zip as {@link Folders} searches a folder.
 *
 * <p>The entries that are wanted are unpacked into memory, so no file is made and none stays open. The JDK's zip file
 * system would not serve: it checks no checksum, and shows only one of two entries that share a name.
 */
final class ZipFolder {
    private static final int MOST_ENTRIES = 100_000;

    /** The length of the longest array. */
    private static final int LARGEST_ENTRY = Integer.MAX_VALUE - 8;

    private final Path archive;
    private final long maxInput;
    private final Predicate<Path> selected;
    private final Predicate<Input.Stored> isWanted;
    private final SortedMap<String, Input> found = new TreeMap<>();
    private final List<Path> skipped = new ArrayList<>();
    private final SortedMap<Path, Content> rules = new TreeMap<>();
    private long unpacked;

    /** Only the entries whose paths are {@code selected} are looked at, and together they may hold {@code maxInput} bytes. */
    ZipFolder(Path archive, long maxInput, Predicate<Path> selected, Predicate<Input.Stored> isWanted) {
        this.archive = archive;
        this.maxInput = maxInput;
        this.selected = selected;
        this.isWanted = isWanted;
    }

    Found search() throws IOException {
        try (ZipFile zip = open()) {
            List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
            if (entries.size() > MOST_ENTRIES) {
                throw new LimitException(
                        LimitException.Kind.SIZE,
                        "the zip has more than " + MOST_ENTRIES + " entries; unpack it first");
            }
            for (ZipArchiveEntry entry : entries) {
                Deadline.check();
                visit(zip, entry);
            }
        }
        return new Found(List.copyOf(found.values()), skipped);
    }

    private ZipFile open() throws IOException {
        try {
            return ZipFile.builder().setPath(archive).get();
        } catch (FileSystemException e) {
            throw e;
        } catch (IOException e) {
            throw new Refusal("expected a whole zip archive, found one that is cut off or damaged");
        }
    }

    private void visit(ZipFile zip, ZipArchiveEntry entry) throws IOException {
        // An entry that does not say how its name is encoded is like any other text.
        EntryName name = new EntryName(
                entry.getNameSource() == ZipArchiveEntry.NameSource.NAME
                        ? Decoder.decode(entry.getRawName())
                        : entry.getName());
        if (name.isFolder()) {
            return;
        }
        Path relative = name.path().orElse(null);
        if (relative == null) {
            refuse(
                    archive + "/" + name.text(),
                    "expected a name that stays inside the zip and that this system allows, found "
                            + Escapes.quote(name.text()));
        } else if (!name.isInHiddenFolder() && Folders.isRuleFile(relative)) {
            rules.put(relative, unpack(zip, entry));
        } else if (!name.isInHiddenFolder() && selected.test(relative)) {
            if (!Folders.isHidden(relative)) {
                take(zip, entry, relative);
            } else if (Folders.hasPatternExtension(relative)) {
                skipped.add(relative);
            }
        }
    }

    private void take(ZipFile zip, ZipArchiveEntry entry, Path relative) throws IOException {
        // Without a pattern's extension the name alone decides, so a film beside the patterns is never unpacked.
        Input.Zipped unread =
                new Input.Zipped(archive, relative, new Content(new byte[0]), new ZipRules(archive, relative, rules));
        if (!Folders.hasPatternExtension(relative) && !isWanted.test(unread)) {
            skipped.add(relative);
        } else if (found.containsKey(unread.name())) {
            refuse(unread.name(), "expected one entry of this name in the zip, found several");
        } else {
            try {
                Input.Zipped input = new Input.Zipped(archive, relative, unpack(zip, entry), unread.rules());
                if (isWanted.test(input)) {
                    found.put(input.name(), input);
                } else {
                    skipped.add(relative);
                }
            } catch (IOException e) {
                refuse(
                        unread.name(),
                        "expected a whole zip entry, found one that is damaged, encrypted or of an unusual kind ("
                                + e.getMessage() + ")");
            }
        }
    }

    /** No more is unpacked than the entry's stated size, so the limit holds even if that size is false. */
    private Content unpack(ZipFile zip, ZipArchiveEntry entry) throws IOException {
        if (entry.getMethod() > ZipMethod.BZIP2.getCode()) {
            throw new ZipException("it is packed with " + ZipMethod.getMethodByCode(entry.getMethod()));
        }
        long size = entry.getSize();
        long room = Math.min(maxInput - unpacked, LARGEST_ENTRY);
        if (size < 0 || size > room) {
            throw new LimitException(
                    LimitException.Kind.SIZE,
                    "the zip unpacks to more than the limit of " + Words.bytes((double) (unpacked + room))
                            + " (max-input)");
        }
        unpacked += size;
        CRC32 checksum = new CRC32();
        try (InputStream in = new CheckedInputStream(zip.getInputStream(entry), checksum)) {
            byte[] bytes = in.readNBytes((int) size);
            if (bytes.length < size || in.read() >= 0) {
                throw new ZipException("its size is not the one stated");
            }
            if (checksum.getValue() != entry.getCrc()) {
                throw new ZipException("its checksum is wrong");
            }
            return new Content(bytes);
        }
    }

    private void refuse(String name, String reason) {
        found.put(name, new Input.Refused(name, new Refusal(reason)));
    }
}

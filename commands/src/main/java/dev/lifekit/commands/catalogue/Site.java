package dev.lifekit.commands.catalogue;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.internal.formats.files.AtomicFile;
import dev.lifekit.internal.formats.files.FileName;
import dev.lifekit.internal.formats.input.Input;
import dev.lifekit.internal.wording.BadRequest;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The files of a catalogue. The user named only their folder, so each is replaced or removed only if a catalogue wrote it. */
final class Site implements Closeable {
    private static final String PICTURES = "pictures";

    private static final String DATA = "patterns";

    /** What the pictures and the data are called, so that old ones can be told from any other file. */
    private static final Pattern OWN_NAME = Pattern.compile("lifekit-[0-9a-f]{32}\\.(?:png|js)");

    /** How much of a file tells who wrote it. */
    private static final int OPENING_BYTES = 1024;

    private final Path folder;
    private final Path page;
    private final Path table;
    private final FolderLock lock;

    /** Takes the folder for one run, or refuses before anything is written. */
    Site(Path folder, List<Input> inputs) throws IOException {
        this.folder = folder;
        page = folder.resolve("index.html");
        table = folder.resolve("catalogue.csv");
        if (inputs.stream().map(Input::whole).anyMatch(input -> input.isIn(table) || input.isIn(page))) {
            throw new BadRequest("the site in " + folder + " would overwrite one of its inputs");
        }
        requireReplaceable(page, Page::opens);
        requireReplaceable(table, Table::opens);
        lock = new FolderLock(folder);
    }

    private static void requireReplaceable(Path file, Predicate<String> isOwnOpening) throws IOException {
        if (Files.exists(file) && !(Files.isRegularFile(file) && isOwnOpening.test(openingOf(file)))) {
            throw new BadRequest("the site would replace " + file
                    + ", which lifekit did not write; move it, or name another folder");
        }
    }

    /** A site that is kept in Git may have had its line ends changed. */
    private static String openingOf(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(OPENING_BYTES), UTF_8).replace("\r\n", "\n");
        }
    }

    /** A name for files, which is the same for the same key. */
    static String idOf(String key) {
        return "lifekit-"
                + UUID.nameUUIDFromBytes(key.getBytes(UTF_8)).toString().replace("-", "");
    }

    /** Where a picture goes, from the site's folder. */
    static String pictureOf(Study study) {
        return PICTURES + "/" + study.id + ".png";
    }

    static String dataOf(Study study) {
        return DATA + "/" + study.id + ".js";
    }

    Path page() {
        return page;
    }

    /** Writes the page and the table, and removes the pictures and the data that they do not need. */
    void write(List<Entry> entries) throws IOException {
        List<Listing> listings = Listing.of(entries);
        AtomicFile.write(table, out -> Table.write(entries, listings, out));
        AtomicFile.write(page, out -> Page.write(listings, out));
        Set<Path> inUse = listings.stream()
                .flatMap(listing -> listing.first().study().stream())
                .flatMap(study -> Stream.of(pictureOf(study), dataOf(study)))
                .map(folder::resolve)
                .collect(Collectors.toSet());
        for (Path subfolder : Stream.of(PICTURES, DATA)
                .map(folder::resolve)
                .filter(Files::isDirectory)
                .toList()) {
            try (Stream<Path> files = Files.list(subfolder)) {
                for (Path file : files.toList()) {
                    if (OWN_NAME.matcher(FileName.whole(file)).matches() && !inUse.contains(file)) {
                        Files.delete(file);
                    }
                }
            }
        }
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }
}

package dev.lifekit.commands.catalogue;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.internal.formats.files.AtomicFile;
import dev.lifekit.internal.formats.files.FileName;
import dev.lifekit.internal.formats.input.Input;
import dev.lifekit.internal.wording.BadRequest;
import dev.lifekit.internal.wording.Escapes;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The files of a catalogue. The user named only their folder, so each is replaced or removed only if a catalogue wrote it. */
final class Site implements Closeable {
    private static final String PICTURES = "pictures";

    /** What the pictures are called, so that old ones can be told from any other file. */
    private static final Pattern PICTURE_NAME = Pattern.compile("lifekit-[0-9a-f]{32}\\.png");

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

    /** Where an entry's picture goes, from the site's folder. */
    static String pictureOf(Entry entry) {
        UUID hash = UUID.nameUUIDFromBytes(Escapes.line(entry.file).getBytes(UTF_8));
        return PICTURES + "/lifekit-" + hash.toString().replace("-", "") + ".png";
    }

    Path page() {
        return page;
    }

    /** Writes the page and the table, and removes the pictures that they no longer need. */
    void write(List<Entry> entries, Map<Concern.Kind, List<Concern>> concerns) throws IOException {
        AtomicFile.write(table, out -> Table.write(entries, out));
        AtomicFile.write(page, out -> Page.write(entries, concerns, out));
        if (!Files.isDirectory(folder.resolve(PICTURES))) {
            return;
        }
        Set<Path> inUse =
                entries.stream().map(entry -> folder.resolve(entry.picture)).collect(Collectors.toSet());
        try (Stream<Path> pictures = Files.list(folder.resolve(PICTURES))) {
            for (Path file : pictures.toList()) {
                if (PICTURE_NAME.matcher(FileName.whole(file)).matches() && !inUse.contains(file)) {
                    Files.delete(file);
                }
            }
        }
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }
}

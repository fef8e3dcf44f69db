package dev.lifekit.internal.io;

import dev.lifekit.formats.Format;
import dev.lifekit.internal.io.files.FileName;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds formats by name and by ability.
 *
 * <p>The one list of formats is the exported enum {@link Format}. It cannot show their descriptors without exporting
 * them, so it hands them to this class as it is loaded. That is the module's only import against the grain.
 */
public final class FileFormats {
    private static List<FileFormat> all = List.of();

    private FileFormats() {}

    /** For {@link Format} alone to call. */
    public static void install(List<FileFormat> formats) {
        all = List.copyOf(formats);
    }

    @SuppressWarnings("EnumOrdinal") // The list is in the order of the constants.
    public static FileFormat of(Format format) {
        return all.get(format.ordinal());
    }

    /** In the order of the constants. */
    public static List<FileFormat> all() {
        Objects.requireNonNull(Format.RLE); // Loading the enum installs the list.
        return all;
    }

    /** The format to write when nothing speaks for another. It holds everything. */
    public static WritableFormat usual() {
        return (WritableFormat) of(Format.RLE);
    }

    /** The format with a name or an extension, in either case and with no dot. */
    public static Optional<FileFormat> named(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        for (FileFormat format : all()) {
            if (format.name().equals(lower) || format.extensions().contains(lower)) {
                return Optional.of(format);
            }
        }
        return Optional.empty();
    }

    /** The names of the formats of one kind, such as those that can be written. */
    public static List<String> namesOf(Class<? extends FileFormat> kind) {
        List<String> names = new ArrayList<>();
        for (FileFormat format : all()) {
            if (kind.isInstance(format)) {
                names.add(format.name());
            }
        }
        return names;
    }

    /** The format that a file's extension asks for, if it can be written. */
    public static Optional<WritableFormat> writableFor(Path file) {
        return named(FileName.of(file).extension()).orElse(null) instanceof WritableFormat format
                ? Optional.of(format)
                : Optional.empty();
    }

    /** The format itself if it can be written and is no picture, or else the usual one. */
    public static WritableFormat writableOrUsual(FileFormat format) {
        return format instanceof WritableFormat writable && !format.isPicture() ? writable : usual();
    }

    /** The formats of text, in the order in which a file is offered to them. Those with the surest marks come first. */
    static List<ReadableFormat> inOrderOfRecognition() {
        return Stream.of(
                        Format.MCELL,
                        Format.PBM,
                        Format.MACROCELL,
                        Format.JSON,
                        Format.RLE,
                        Format.DBLIFE,
                        Format.CSV,
                        Format.GRID,
                        Format.LIFE106,
                        Format.LIFE105,
                        Format.PLAINTEXT)
                .map(format -> (ReadableFormat) of(format))
                .toList();
    }
}

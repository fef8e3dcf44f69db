package dev.lifekit.formats;

import dev.lifekit.internal.formats.FileFormat;
import dev.lifekit.internal.formats.detect.FileFormats;
import dev.lifekit.internal.formats.read.ReadableFormat;
import dev.lifekit.internal.formats.write.WritableFormat;
import java.util.Locale;
import java.util.Optional;

/** The file formats. A file's format is told by its content. Later versions may add more, and change their order. */
public enum Format {
    /** Run-length encoding, the usual format. */
    RLE,
    /** Golly's quadtree format, for patterns of any size. */
    MACROCELL,
    /** Life 1.06: coordinates. XLife's lists of coordinates are read as this. */
    LIFE106,
    /** Life 1.05: small pictures with positions. XLife's pictures are read as this. */
    LIFE105,
    /** A picture in dots and capital Os. */
    PLAINTEXT,
    /** A board as a JSON matrix. */
    JSON,
    /** A board as rows of 0 and 1. */
    GRID,
    /** A board as a spreadsheet saves it. */
    CSV,
    /** A board as a portable bitmap. The plain and the raw form are read, and the plain one is written. */
    PBM,
    /** The files of dblife. Read only. */
    DBLIFE,
    /** The files of MCell. Read only. */
    MCELL,
    /** A raster picture. It is read if lifekit drew it, or if it has two colours and a pixel for each cell. */
    PNG,
    /** A vector picture. Write only. */
    SVG,
    /** A raster picture or an animation. Write only. */
    GIF;

    static Format of(FileFormat descriptor) {
        return valueOf(descriptor.name().toUpperCase(Locale.ROOT));
    }

    FileFormat descriptor() {
        return FileFormats.named(name()).orElseThrow();
    }

    /**
     * {@return the format with a name or an extension, if there is one} {@code lif} is Life 1.06.
     *
     * @param name such as {@code plaintext} or {@code cells}, in either case and with no dot
     */
    public static Optional<Format> named(String name) {
        return FileFormats.named(name).map(Format::of);
    }

    /** {@return the extension that files are written with, with no dot} */
    public String extension() {
        return descriptor().extension();
    }

    /** {@return whether lifekit reads this format} */
    public boolean canRead() {
        return descriptor() instanceof ReadableFormat;
    }

    /** {@return whether lifekit writes this format} */
    public boolean canWrite() {
        return descriptor() instanceof WritableFormat;
    }

    /** {@return the name that the command line uses} */
    @Override
    public String toString() {
        return descriptor().name();
    }
}

package dev.lifekit.formats;

import dev.lifekit.internal.io.FileFormat;
import dev.lifekit.internal.io.FileFormats;
import dev.lifekit.internal.io.ReadableFormat;
import dev.lifekit.internal.io.WritableFormat;
import dev.lifekit.internal.io.json.JsonFormat;
import dev.lifekit.internal.io.life.Life105Format;
import dev.lifekit.internal.io.life.Life106Format;
import dev.lifekit.internal.io.macrocell.MacrocellFormat;
import dev.lifekit.internal.io.mcell.McellFormat;
import dev.lifekit.internal.io.pbm.PbmFormat;
import dev.lifekit.internal.io.picture.GifFormat;
import dev.lifekit.internal.io.picture.PngFormat;
import dev.lifekit.internal.io.picture.SvgFormat;
import dev.lifekit.internal.io.rle.RleFormat;
import dev.lifekit.internal.io.rows.CsvFormat;
import dev.lifekit.internal.io.rows.DblifeFormat;
import dev.lifekit.internal.io.rows.GridFormat;
import dev.lifekit.internal.io.rows.PlaintextFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The file formats. A file's format is told by its content; later versions may add more. */
public enum Format {

    /** Golly's quadtree format, for patterns of any size. */
    MACROCELL(new MacrocellFormat()),
    /** A board as a JSON matrix. */
    JSON(new JsonFormat()),
    /** Run-length encoding, the usual format. */
    RLE(new RleFormat()),
    /** The files of dblife. Read only. */
    DBLIFE(new DblifeFormat()),
    /** A board as rows of 0 and 1. */
    GRID(new GridFormat()),
    /** Life 1.06: coordinates. XLife's lists of coordinates are read as this. */
    LIFE106(new Life106Format()),
    /** Life 1.05: small pictures with positions. XLife's pictures are read as this. */
    LIFE105(new Life105Format()),
    /** A picture in dots and capital Os. */
    PLAINTEXT(new PlaintextFormat()),
    /** A raster picture. It is read if lifekit drew it, or if it has two colours and a pixel for each cell. */
    PNG(new PngFormat()),
    /** A vector picture. Write only. */
    SVG(new SvgFormat()),
    /** A raster picture or an animation. Write only. */
    GIF(new GifFormat()),
    /**
     * A board as a spreadsheet saves it.
     *
     * @since 1.1
     */
    CSV(new CsvFormat()),
    /**
     * A board as a portable bitmap. The plain and the raw form are read, and the plain one is written.
     *
     * @since 1.1
     */
    PBM(new PbmFormat()),

    /**
     * The files of MCell. Read only.
     *
     * @since 1.1
     */
    MCELL(new McellFormat());

    static {
        List<FileFormat> descriptors = new ArrayList<>();
        for (Format format : values()) {
            descriptors.add(format.descriptor);
        }
        FileFormats.install(descriptors);
    }

    @SuppressWarnings("ImmutableEnumChecker") // Descriptors have no state.
    final FileFormat descriptor;

    Format(FileFormat descriptor) {
        this.descriptor = descriptor;
    }

    static Format of(FileFormat descriptor) {
        return values()[FileFormats.all().indexOf(descriptor)];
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
        return descriptor.extension();
    }

    /** {@return whether lifekit reads this format} */
    public boolean canRead() {
        return descriptor instanceof ReadableFormat;
    }

    /** {@return whether lifekit writes this format} */
    public boolean canWrite() {
        return descriptor instanceof WritableFormat;
    }

    /** {@return the name that the command line uses} */
    @Override
    public String toString() {
        return descriptor.name();
    }
}

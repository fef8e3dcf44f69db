package dev.lifekit.internal.formats.detect;

import dev.lifekit.internal.formats.FileFormat;
import dev.lifekit.internal.formats.files.FileName;
import dev.lifekit.internal.formats.json.JsonFormat;
import dev.lifekit.internal.formats.life.Life105Format;
import dev.lifekit.internal.formats.life.Life106Format;
import dev.lifekit.internal.formats.macrocell.MacrocellFormat;
import dev.lifekit.internal.formats.mcell.McellFormat;
import dev.lifekit.internal.formats.pbm.PbmFormat;
import dev.lifekit.internal.formats.picture.GifFormat;
import dev.lifekit.internal.formats.picture.PngFormat;
import dev.lifekit.internal.formats.picture.SvgFormat;
import dev.lifekit.internal.formats.read.ReadableFormat;
import dev.lifekit.internal.formats.rle.RleFormat;
import dev.lifekit.internal.formats.rows.CsvFormat;
import dev.lifekit.internal.formats.rows.DblifeFormat;
import dev.lifekit.internal.formats.rows.GridFormat;
import dev.lifekit.internal.formats.rows.PlaintextFormat;
import dev.lifekit.internal.formats.write.WritableFormat;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The list of formats, by name and by ability. */
public final class FileFormats {
    /** The format to write when nothing speaks for another. It holds everything. */
    public static final RleFormat RLE = new RleFormat();

    public static final MacrocellFormat MACROCELL = new MacrocellFormat();
    public static final Life106Format LIFE106 = new Life106Format();
    public static final Life105Format LIFE105 = new Life105Format();
    public static final PlaintextFormat PLAINTEXT = new PlaintextFormat();
    public static final JsonFormat JSON = new JsonFormat();
    public static final GridFormat GRID = new GridFormat();
    public static final CsvFormat CSV = new CsvFormat();
    public static final PbmFormat PBM = new PbmFormat();
    public static final DblifeFormat DBLIFE = new DblifeFormat();
    public static final McellFormat MCELL = new McellFormat();
    public static final PngFormat PNG = new PngFormat();
    public static final SvgFormat SVG = new SvgFormat();
    public static final GifFormat GIF = new GifFormat();

    /** Of two that share an extension, the first is the one that it names. */
    public static final List<FileFormat> ALL =
            List.of(RLE, MACROCELL, LIFE106, LIFE105, PLAINTEXT, JSON, GRID, CSV, PBM, DBLIFE, MCELL, PNG, SVG, GIF);

    private FileFormats() {}

    /** The format with a name or an extension, in either case and with no dot. */
    public static Optional<FileFormat> named(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return ALL.stream()
                .filter(format ->
                        format.name().equals(lower) || format.extensions().contains(lower))
                .findFirst();
    }

    /** The format that a file's extension asks for, if it can be written. */
    public static Optional<WritableFormat> writableFor(Path file) {
        return named(FileName.of(file).extension())
                .filter(WritableFormat.class::isInstance)
                .map(WritableFormat.class::cast);
    }

    /** The format itself if it can be written and is no picture, or else RLE. */
    public static WritableFormat writableOrUsual(FileFormat format) {
        return format instanceof WritableFormat writable && !format.isPicture() ? writable : RLE;
    }

    /** Whether lifekit both reads and writes a format, and it is no picture. */
    public static boolean isTwoWay(FileFormat format) {
        return format instanceof ReadableFormat && format instanceof WritableFormat && !format.isPicture();
    }

    /** Whether a format's bytes would garble a terminal. */
    public static boolean isBinary(FileFormat format) {
        return format.isPicture() && !format.equals(SVG);
    }
}

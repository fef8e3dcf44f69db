package dev.lifekit.internal.formats.picture;

import dev.lifekit.LimitException;
import dev.lifekit.internal.formats.comments.WorldFields;
import dev.lifekit.internal.formats.read.Draft;
import dev.lifekit.internal.formats.text.SyntaxError;
import dev.lifekit.internal.formats.text.Text;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/**
 * Decodes a PNG file, and hands it to the reader for its kind of picture. A small file may unpack to a huge image, so the
 * size in its header and the colours of its first rows are judged before any room is made for it.
 */
final class PngReader {
    /** These admit the largest picture that {@link Layout} allows, with its closing grid lines. */
    private static final int MAX_SIDE = 32_001;

    private static final long MAX_PIXELS = 65_000_000;

    /** A pixel of more than 8 bits takes up to eight bytes. */
    private static final long MAX_DEEP_PIXELS = 16_000_000;

    private static final int FIRST_ROWS = 8;

    private PngReader() {}

    static void read(InputStream in, Draft draft) throws IOException {
        byte[] file = in.readAllBytes();
        Map<String, String> texts = PngChunks.checkAndFindTexts(file);
        Optional<String> note = Optional.ofNullable(texts.get(PngChunks.LAYOUT));
        if (note.equals(Optional.of(Layout.IN_COLOUR))) {
            throw new SyntaxError(
                    1,
                    1,
                    "a picture of two states",
                    "one whose colours stand for states; only RLE and macrocell hold those");
        }
        String world = texts.getOrDefault(PngChunks.WORLD, "");
        if (world.equals(PngChunks.UNKNOWN_WORLD) && draft.options().rule() == null) {
            throw new SyntaxError(
                    1, 1, "a picture whose rule is known", "one under " + world + "; say which with --rule");
        }
        for (String field : world.replace(PngChunks.UNKNOWN_WORLD, "").lines().toList()) {
            WorldFields.readLine(new Text(1, 1, field), draft);
        }
        BufferedImage image = decode(file);
        if (DrawingReader.recognises(image)) {
            new DrawingReader(image, draft).read(note);
        } else {
            PixelBoardReader.read(image, draft);
        }
    }

    private static BufferedImage decode(byte[] file) throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try (ImageInputStream stream = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
            reader.setInput(stream, false, true);
            refuseIfTooLarge(reader);
            refusePhotograph(reader);
            return reader.read(0);
        } catch (IIOException | IllegalArgumentException | IndexOutOfBoundsException e) {
            // ImageIO lets the last two escape for some headers and palettes that make no sense.
            if (e.getCause() instanceof OutOfMemoryError noRoom) {
                throw noRoom;
            }
            throw PngChunks.broken("one that is damaged (" + e.getMessage() + ")");
        } finally {
            reader.dispose();
        }
    }

    private static void refuseIfTooLarge(ImageReader reader) throws IOException {
        int width = reader.getWidth(0);
        int height = reader.getHeight(0);
        long most = reader.getRawImageType(0).getColorModel().getPixelSize() > 8 ? MAX_DEEP_PIXELS : MAX_PIXELS;
        if (Math.max(width, height) > MAX_SIDE || (long) width * height > most) {
            throw new LimitException(
                    LimitException.Kind.SIZE,
                    "the picture has " + width + " x " + height + " pixels, past the limit of " + MAX_SIDE
                            + " a side or " + most + " in all");
        }
    }

    private static void refusePhotograph(ImageReader reader) throws IOException {
        ImageReadParam top = reader.getDefaultReadParam();
        top.setSourceRegion(new Rectangle(reader.getWidth(0), FIRST_ROWS));
        BufferedImage rows = reader.read(0, top);
        int[] pixels = rows.getRGB(0, 0, rows.getWidth(), rows.getHeight(), null, 0, rows.getWidth());
        if (Arrays.stream(pixels).map(PixelBoardReader::visible).distinct().count() > Palette.values().length) {
            throw new SyntaxError(1, 1, PixelBoardReader.EXPECTED, "a photograph or another picture of many colours");
        }
    }
}

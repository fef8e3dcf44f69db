package dev.lifekit.internal.formats.picture;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.internal.formats.comments.WorldFields;
import dev.lifekit.internal.formats.text.SyntaxError;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.CRC32;

/**
 * Walks the chunks of a PNG file. Each is a length, a type of four letters, the data, and a checksum of type and data.
 * ImageIO ignores the checksums, so it would give wrong pixels for a damaged file and say nothing.
 */
final class PngChunks {
    private static final String SIGNATURE = "\u0089PNG\r\n\u001a\n";

    /** The bytes of a chunk's length, type and checksum. */
    private static final int FRAME = 12;

    /** Where the header chunk ends, which comes first and has 13 bytes of data. */
    private static final int AFTER_HEADER = SIGNATURE.length() + FRAME + 13;

    /** The keywords of lifekit's text chunks: the {@linkplain Layout#note note on the layout}, and the {@link WorldFields}. */
    static final String LAYOUT = "lifekit";

    static final String WORLD = "lifekit world";

    /** The whole world of a pattern that carried its own rule file, whose name alone may stand for another rule. */
    static final String UNKNOWN_WORLD = "a rule file that is left out";

    private PngChunks() {}

    /** Refuses a file that is not one whole, undamaged picture, and gives the texts in it by their keywords. */
    static Map<String, String> checkAndFindTexts(byte[] file) throws SyntaxError {
        if (!text(file, 0, Math.min(file.length, SIGNATURE.length())).equals(SIGNATURE)) {
            throw broken("one whose signature is damaged");
        }
        ByteBuffer numbers = ByteBuffer.wrap(file);
        Map<String, String> texts = new HashMap<>();
        String type = "";
        for (int at = SIGNATURE.length(); !type.equals("IEND"); ) {
            int room = file.length - at - FRAME;
            int length = room < 0 ? -1 : numbers.getInt(at);
            if (length < 0 || length > room) {
                throw broken("one that is cut off");
            }
            if (numbers.getInt(at + 8 + length) != checksum(file, at + 4, 4 + length)) {
                throw broken("one with a wrong checksum");
            }
            type = text(file, at + 4, 4);
            if (type.equals("acTL")) {
                throw new SyntaxError(1, 1, "one picture", "an animation");
            }
            if (type.equals("tEXt")) {
                String[] parts = new String(file, at + 8, length, UTF_8).split("\0", 2);
                texts.put(parts[0], parts[parts.length - 1]);
            }
            at += FRAME + length;
        }
        return texts;
    }

    /** The same file with a text, which viewers ignore. */
    static byte[] withText(byte[] file, String keyword, String text) {
        byte[] chunk = ("tEXt" + keyword + "\0" + text).getBytes(UTF_8);
        return ByteBuffer.allocate(file.length + chunk.length + 8)
                .put(Arrays.copyOf(file, AFTER_HEADER))
                .putInt(chunk.length - 4)
                .put(chunk)
                .putInt(checksum(chunk, 0, chunk.length))
                .put(file, AFTER_HEADER, file.length - AFTER_HEADER)
                .array();
    }

    static SyntaxError broken(String found) {
        return new SyntaxError(1, 1, "a whole PNG picture", found);
    }

    private static int checksum(byte[] bytes, int from, int length) {
        CRC32 crc = new CRC32();
        crc.update(bytes, from, length);
        return (int) crc.getValue();
    }

    private static String text(byte[] bytes, int from, int length) {
        return new String(bytes, from, length, ISO_8859_1);
    }
}

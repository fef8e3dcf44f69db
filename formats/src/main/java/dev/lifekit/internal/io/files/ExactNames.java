package dev.lifekit.internal.io.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.net.URI;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Objects;
import java.util.StringJoiner;

/**
 * Turns paths into text and back with nothing lost.
 *
 * <p>A file's name is bytes. {@link Path#toString} shows each byte that the locale cannot decode as the same replacement
 * character, so two names can give one string, and that string names neither file. Here, in such a name, each byte above
 * 127 becomes a lone surrogate from U+DC80 up, which no real text holds. The bytes come from the path's URI, the one
 * place where Java shows them.
 */
public final class ExactNames {
    private static final char UNDECODABLE = '\ufffd';
    private static final int FIRST_STAND_IN = 0xDC00;

    private ExactNames() {}

    /** The path as text, which differs for different paths. */
    public static String of(Path path) {
        String text = path.toString();
        if (text.indexOf(UNDECODABLE) < 0) {
            return text;
        }
        StringJoiner names = new StringJoiner(File.separator, Objects.toString(path.getRoot(), ""), "");
        path.forEach(name -> names.add(name.toString().indexOf(UNDECODABLE) < 0 ? name.toString() : spell(name)));
        return names.toString();
    }

    /** The same with forward slashes, as a check's name has them on every system. */
    public static String withSlashes(Path path) {
        return of(path).replace(File.separatorChar, '/');
    }

    /** The last name of a path. */
    public static String ofFile(Path path) {
        Path name = path.getFileName();
        return name == null ? "" : of(name);
    }

    private static String spell(Path name) {
        String[] segments = name.toUri().getRawPath().split("/", 0);
        String encoded = segments[segments.length - 1];
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < encoded.length(); i++) {
            if (encoded.charAt(i) == '%') {
                int octet = HexFormat.fromHexDigits(encoded, i + 1, i + 3);
                text.append((char) (octet < 0x80 ? octet : FIRST_STAND_IN + octet));
                i += 2;
            } else {
                text.append(encoded.charAt(i));
            }
        }
        return text.toString();
    }

    /** The path that some text from this class stands for, with forward slashes or the system's. */
    public static Path toPath(String text) {
        if (text.codePoints().noneMatch(ExactNames::isStandIn)) {
            return Path.of(text);
        }
        StringBuilder uri = new StringBuilder("file:///");
        text.codePoints().forEach(character -> {
            byte[] bytes = isStandIn(character)
                    ? new byte[] {(byte) character}
                    : Character.toString(character).getBytes(UTF_8);
            uri.append(character == '/' ? "/" : HexFormat.of().withPrefix("%").formatHex(bytes));
        });
        Path absolute = Path.of(URI.create(uri.toString()));
        return text.startsWith("/") ? absolute : absolute.subpath(0, absolute.getNameCount());
    }

    /** The file of this name beside another. */
    public static Path sibling(Path path, String name) {
        return path.resolveSibling(toPath(name));
    }

    private static boolean isStandIn(int character) {
        return character >= FIRST_STAND_IN + 0x80 && character <= FIRST_STAND_IN + 0xFF;
    }
}

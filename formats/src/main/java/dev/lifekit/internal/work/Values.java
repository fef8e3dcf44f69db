package dev.lifekit.internal.work;

import dev.lifekit.Bounds;
import dev.lifekit.internal.io.FileFormat;
import dev.lifekit.internal.io.FileFormats;
import dev.lifekit.internal.io.ReadableFormat;
import dev.lifekit.internal.io.WritableFormat;
import dev.lifekit.internal.message.CommandShell;
import dev.lifekit.internal.message.Escapes;
import dev.lifekit.internal.message.Words;
import dev.lifekit.internal.support.Refusal;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Parses the values of options. Each method throws Refusal with what it expected. */
public final class Values {
    private Values() {}

    /** 1000000, 1_000_000, 1e6, 2^20 or 2**20, exactly. */
    public static long count(String text) {
        String plain = text.strip().replace("_", "").replace("**", "^");
        try {
            int caret = plain.indexOf('^');
            if (caret > 0 && plain.matches("\\d{1,19}\\^\\d{1,2}")) {
                return new BigInteger(plain.substring(0, caret))
                        .pow(Integer.parseInt(plain.substring(caret + 1)))
                        .longValueExact();
            }
            if (plain.matches("\\d{1,30}|\\d{1,19}(\\.\\d{1,19})?[eE]\\+?\\d{1,2}")) {
                return new BigDecimal(plain).longValueExact();
            }
        } catch (ArithmeticException e) {
            throw expected("a whole number up to 2^63-1 (9223372036854775807)", text);
        }
        throw expected("a count such as 30, 1_000_000, 1e6 or 2^20", text);
    }

    public static long positiveCount(String text) {
        long count = count(text);
        if (count == 0) {
            throw expected("a count of 1 or more", text);
        }
        return count;
    }

    public static long signedCount(String text) {
        return text.startsWith("-") ? -count(text.substring(1)) : count(text);
    }

    /** So many numbers with commas between them. */
    public static List<Long> signedCounts(String text, int count, String description) {
        List<String> parts = List.of(text.split(",", -1));
        if (parts.size() != count || !parts.stream().allMatch(part -> part.matches(" *+-?\\d.*+"))) {
            throw expected(description, text);
        }
        return parts.stream().map(part -> signedCount(part.strip())).toList();
    }

    /** X,Y,W,H: the top left cell, and then the width and the height. */
    public static Bounds rectangle(String text) {
        List<Long> numbers = signedCounts(text, 4, "X,Y,W,H such as -10,-10,40,30");
        long x = numbers.get(0);
        long y = numbers.get(1);
        long width = numbers.get(2);
        long height = numbers.get(3);
        if (width < 1 || height < 1 || x > Long.MAX_VALUE - (width - 1) || y > Long.MAX_VALUE - (height - 1)) {
            throw expected("a width and a height of 1 or more, within the 64-bit range", text);
        }
        return new Bounds(x, y, x + width - 1, y + height - 1);
    }

    public static int degrees(String text) {
        if (!List.of("90", "180", "270").contains(text)) {
            throw expected("90, 180 or 270", text);
        }
        return Integer.parseInt(text);
    }

    public static int bits(String text) {
        if (!text.equals("32") && !text.equals("64")) {
            throw expected("32 or 64", text);
        }
        return Integer.parseInt(text);
    }

    /** Text in which \n is a line break, \t a tab and \s a space. Shells make the first hard to type, and Maven drops the others. */
    public static String unescaped(String text) {
        return text.replace("\\n", "\n").replace("\\t", "\t").replace("\\s", " ");
    }

    /** Counts separated by commas. A part with a leading zero is refused, since 1,000 is not meant as 1 and 0. */
    public static List<Long> counts(String text) {
        if (Pattern.compile(",0\\d").matcher(text).find()) {
            throw expected("counts such as 4,30, with no commas inside a number", text);
        }
        return Stream.of(text.split(",", -1))
                .map(Values::count)
                .distinct()
                .sorted()
                .toList();
    }

    /** A count with limits, for which the hint must not suggest one that is beyond them. */
    public static int within(String text, int least, int most, String unit) {
        long count;
        try {
            count = count(text);
        } catch (Refusal notACount) {
            count = -1;
        }
        if (count < least || count > most) {
            throw expected(least + " to " + most + " " + unit, text);
        }
        return (int) count;
    }

    /** A limit that is too large for an int is as good as none. */
    public static int smallLimit(String text) {
        return (int) Math.min(positiveCount(text), Integer.MAX_VALUE);
    }

    /** 4096, 64k, 500m or 2g. */
    public static long bytes(String text) {
        Matcher size = Pattern.compile("(?i)(\\d{1,15}(?:\\.\\d+)?) *(?:([kmgt])i?)?b?")
                .matcher(text.strip());
        if (!size.matches()) {
            throw expected("a size such as 500m or 2g", text);
        }
        int power = size.group(2) == null ? 0 : "kmgt".indexOf(size.group(2).toLowerCase(Locale.ROOT)) + 1;
        return (long) (Double.parseDouble(size.group(1)) * Math.pow(1024, power));
    }

    /** 500ms, 30s, 5m or 1h; a bare number is seconds. */
    public static Duration duration(String text) {
        Matcher time = Pattern.compile("(\\d{1,9}(?:\\.\\d+)?) *(ms|s|m|min|h|)")
                .matcher(text.strip().toLowerCase(Locale.ROOT));
        if (!time.matches()) {
            throw expected("a time such as 500ms, 30s or 5m", text);
        }
        long unit = switch (time.group(2)) {
            case "ms" -> 1;
            case "m", "min" -> 60_000;
            case "h" -> 3_600_000;
            default -> 1000;
        };
        return Duration.ofMillis((long) Math.ceil(Double.parseDouble(time.group(1)) * (double) unit));
    }

    public static <E extends Enum<E>> E choice(String text, Class<E> type) {
        List<String> names = new ArrayList<>();
        for (E choice : type.getEnumConstants()) {
            if (choice.name().equalsIgnoreCase(text)) {
                return choice;
            }
            names.add(choice.name().toLowerCase(Locale.ROOT));
        }
        throw expected(Words.list(names, "or"), text);
    }

    public static ReadableFormat readableFormat(String text) {
        return (ReadableFormat) format(text, FileFormats.namesOf(ReadableFormat.class));
    }

    public static WritableFormat writableFormat(String text) {
        return (WritableFormat) format(text, FileFormats.namesOf(WritableFormat.class));
    }

    /** A format that lifekit both reads and writes, and that is no picture. */
    public static WritableFormat twoWayFormat(String text) {
        return (WritableFormat) format(text, twoWayFormats());
    }

    public static List<String> twoWayFormats() {
        List<String> names = FileFormats.namesOf(WritableFormat.class);
        names.retainAll(FileFormats.namesOf(ReadableFormat.class));
        names.removeIf(name -> FileFormats.named(name).orElseThrow().isPicture());
        return names;
    }

    private static FileFormat format(String text, List<String> allowed) {
        return FileFormats.named(text.startsWith(".") ? text.substring(1) : text)
                .filter(format -> allowed.contains(format.name()))
                .orElseThrow(() -> expected(Words.list(allowed, "or"), text));
    }

    private static Refusal expected(String what, String text) {
        return new Refusal("expected " + CommandShell.current().powers(what) + ", found " + Escapes.quote(text));
    }
}

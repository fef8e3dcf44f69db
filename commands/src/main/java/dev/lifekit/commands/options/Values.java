package dev.lifekit.commands.options;

import dev.lifekit.Bounds;
import dev.lifekit.internal.formats.FileFormat;
import dev.lifekit.internal.formats.detect.FileFormats;
import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.wording.Counts;
import dev.lifekit.internal.wording.Words;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Parses the values of options. Each method throws Refusal with what it expected. */
public final class Values {
    private Values() {}

    public static long signedCount(String text) {
        return text.startsWith("-") ? -Counts.count(text.substring(1)) : Counts.count(text);
    }

    /** So many numbers with commas between them. */
    public static List<Long> signedCounts(String text, int count, String description) {
        List<String> parts = List.of(text.split(",", -1));
        if (parts.size() != count || !parts.stream().allMatch(part -> part.matches(" *+-?\\d.*+"))) {
            throw Words.expected(description, text);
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
            throw Words.expected("a width and a height of 1 or more, within the 64-bit range", text);
        }
        return new Bounds(x, y, x + width - 1, y + height - 1);
    }

    public static int degrees(String text) {
        if (!List.of("90", "180", "270").contains(text)) {
            throw Words.expected("90, 180 or 270", text);
        }
        return Integer.parseInt(text);
    }

    public static int bits(String text) {
        if (!text.equals("32") && !text.equals("64")) {
            throw Words.expected("32 or 64", text);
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
            throw Words.expected("counts such as 4,30, with no commas inside a number", text);
        }
        return Stream.of(text.split(",", -1))
                .map(Counts::count)
                .distinct()
                .sorted()
                .toList();
    }

    /** A count with limits, for which the hint must not suggest one that is beyond them. */
    public static int within(String text, int least, int most, String unit) {
        long count;
        try {
            count = Counts.count(text);
        } catch (Refusal notACount) {
            count = -1;
        }
        if (count < least || count > most) {
            throw Words.expected(least + " to " + most + " " + unit, text);
        }
        return (int) count;
    }

    /** A limit that is too large for an int is as good as none. */
    public static int smallLimit(String text) {
        return (int) Math.min(Counts.positiveCount(text), Integer.MAX_VALUE);
    }

    /** 4096, 64k, 500m or 2g. */
    public static long bytes(String text) {
        Matcher size = Pattern.compile("(?i)(\\d{1,15}(?:\\.\\d+)?) *(?:([kmgt])i?)?b?")
                .matcher(text.strip());
        if (!size.matches()) {
            throw Words.expected("a size such as 500m or 2g", text);
        }
        int power = size.group(2) == null ? 0 : "kmgt".indexOf(size.group(2).toLowerCase(Locale.ROOT)) + 1;
        return (long) (Double.parseDouble(size.group(1)) * Math.pow(1024, power));
    }

    /** 500ms, 30s, 5m or 1h; a bare number is seconds. */
    public static Duration duration(String text) {
        Matcher time = Pattern.compile("(\\d{1,9}(?:\\.\\d+)?) *(ms|s|m|min|h|)")
                .matcher(text.strip().toLowerCase(Locale.ROOT));
        if (!time.matches()) {
            throw Words.expected("a time such as 500ms, 30s or 5m", text);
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
            names.add(Words.lower(choice));
        }
        throw Words.expected(Words.list(names, "or"), text);
    }

    /** The formats of some kind, as a list in words. */
    static String formats(Predicate<FileFormat> isAllowed) {
        return Words.list(
                FileFormats.ALL.stream().filter(isAllowed).map(FileFormat::name).toList(), "or");
    }

    static FileFormat format(String text, Predicate<FileFormat> isAllowed) {
        return FileFormats.named(text.startsWith(".") ? text.substring(1) : text)
                .filter(isAllowed)
                .orElseThrow(() -> Words.expected(formats(isAllowed), text));
    }
}

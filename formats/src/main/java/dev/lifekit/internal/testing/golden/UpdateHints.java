package dev.lifekit.internal.testing.golden;

import dev.lifekit.Match;
import dev.lifekit.internal.formats.detect.FileFormats;
import dev.lifekit.internal.formats.read.ReadOptions;
import dev.lifekit.internal.wording.Escapes;
import dev.lifekit.internal.wording.Words;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** The commands that a failed check suggests for bringing a golden up to date, ready to paste. */
public final class UpdateHints {
    private UpdateHints() {}

    /** The settings that an update must repeat from the check, by name. Those that were not given are empty. */
    public static Map<String, String> settings(ReadOptions options, Match match) {
        Map<String, String> settings = new LinkedHashMap<>();
        settings.put("from", options.format() == null ? "" : options.format().name());
        settings.put("cells", options.marks() == null ? "" : options.marks().typed());
        settings.put("order", Objects.toString(options.order(), ""));
        settings.put("rule", Objects.toString(options.rule(), ""));
        settings.put("rules", options.rules().folder().map(Path::toString).orElse(""));
        settings.put("edges", options.edges() == null ? "" : Words.lower(options.edges()));
        settings.put("match", match == Match.AUTO ? "" : Words.lower(match));
        return settings;
    }

    /** The command for a golden of a suite. */
    public static String update(Golden golden, ReadOptions options, Match match) {
        return "lifekit update " + word(golden.file().toString()) + flags(options, match);
    }

    /** The command for an expected file, which may have any name, so that {@code update} would not know it for a golden. */
    public static String evolve(String input, Golden expected, ReadOptions options) {
        return "lifekit evolve " + word(input) + " -g " + expected.generations() + " -o "
                + word(expected.file().toString())
                + (FileFormats.writableFor(expected.file()).isPresent() ? "" : " --to rle")
                + flags(options, Match.AUTO);
    }

    /** A file's name as a word of a command, which cannot be taken for a flag. */
    private static String word(String file) {
        return Escapes.shell(file.startsWith("-") && file.length() > 1 ? "./" + file : file);
    }

    private static String flags(ReadOptions options, Match match) {
        return settings(options, match).entrySet().stream()
                .filter(setting -> !setting.getValue().isEmpty())
                .map(setting -> " --" + setting.getKey() + " " + Escapes.shell(setting.getValue()))
                .collect(Collectors.joining());
    }
}

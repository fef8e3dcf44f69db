package dev.lifekit.internal.task.update;

import dev.lifekit.internal.check.golden.Golden;
import dev.lifekit.internal.io.FileFormats;
import dev.lifekit.internal.message.Escapes;
import dev.lifekit.internal.task.option.Option;
import dev.lifekit.internal.task.option.OptionValues;
import dev.lifekit.internal.task.option.Options;
import java.util.List;
import java.util.stream.Collectors;

/** The commands that verify suggests for bringing a golden up to date, ready to paste. */
public final class UpdateHints {
    /** The options that decide what the cells of a result are. */
    private static final List<Option<?>> OF_THE_WORLD =
            List.of(Options.FROM, Options.CELLS, Options.ORDER, Options.RULE, Options.RULES, Options.EDGES);

    /** The options that a command to update a golden must repeat from the one that verified it. */
    public static final List<Option<?>> REPEATED = List.of(
            Options.FROM, Options.CELLS, Options.ORDER, Options.RULE, Options.RULES, Options.EDGES, Options.MATCH);

    private UpdateHints() {}

    /** The command for a golden of a suite. */
    public static String update(Golden golden, OptionValues options) {
        return "lifekit update " + word(golden.file().toString()) + flags(options, REPEATED);
    }

    /** The command for an expected file, which may have any name, so that {@code update} would not know it for a golden. */
    public static String evolve(String input, Golden expected, OptionValues options) {
        String format = FileFormats.writableFor(expected.file()).isPresent()
                ? ""
                : " --to " + FileFormats.usual().name();
        return "lifekit evolve " + word(input) + " -g " + expected.generations() + " -o "
                + word(expected.file().toString()) + format + flags(options, OF_THE_WORLD);
    }

    /** A file's name as a word of a command, which cannot be taken for a flag. */
    private static String word(String file) {
        return Escapes.shell(file.startsWith("-") && file.length() > 1 ? "./" + file : file);
    }

    private static String flags(OptionValues options, List<Option<?>> repeated) {
        return repeated.stream()
                .flatMap(option ->
                        options.text(option).map(text -> " --" + option.name() + " " + Escapes.shell(text)).stream())
                .collect(Collectors.joining());
    }
}

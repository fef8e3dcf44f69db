package dev.lifekit.cli;

import dev.lifekit.commands.options.CommandName;
import dev.lifekit.commands.options.Options;
import dev.lifekit.internal.wording.CommandShell;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The text of {@code --help}. */
final class Help {
    private static final int COLUMN = 32;
    private static final int WIDTH = 100;
    private static final String EXAMPLE = "  lifekit ";

    private Help() {}

    static List<String> overview() {
        List<String> lines = new ArrayList<>(List.of(
                "lifekit converts, evolves and verifies Game of Life patterns.",
                "",
                "Usage: lifekit COMMAND [ARGUMENT...]",
                ""));
        for (CommandName command : CommandName.values()) {
            lines.add(pad("  " + command, 13)
                    + Command.of(command).help().lines().findFirst().orElseThrow());
        }
        lines.addAll("""

                Examples:
                  lifekit convert gun.rle -o gun.png
                  lifekit evolve gun.rle -g 1e6 -o later.mc
                  lifekit verify src/test/life

                An INPUT is a file, a folder, a zip, - for standard input, or a pattern that is spelt
                out: 'rle:bo$2bo$3o!', soup:16x16,seed=1,density=0.5 or apgcode:xq4_153.
                Exit codes: 0 done, 1 a check failed, 2 bad usage, input or I/O, 3 a limit was reached, 4 a bug.
                For more: lifekit COMMAND --help, lifekit --version""".lines().toList());
        return lines;
    }

    static List<String> of(CommandName command) {
        CommandShell shell = CommandShell.current();
        String flags = Options.of(command).stream()
                .map(flag -> pad(
                                "  " + (flag.letter().isEmpty() ? "" : "-" + flag.letter() + ", ") + "--" + flag.name()
                                        + " " + flag.argument(),
                                COLUMN)
                        + wrapped(flag.helpIn(command)))
                .collect(Collectors.joining("\n"));
        return shell.powers(Command.of(command).help().replace("\nFLAGS\n", "\n" + flags + "\n"))
                .lines()
                .map(line -> shell == CommandShell.WINDOWS && line.startsWith(EXAMPLE) ? quoted(line, shell) : line)
                .toList();
    }

    /** Breaks a flag's help at spaces, so that it keeps within its column. */
    private static String wrapped(String text) {
        int end = text.length() <= WIDTH - COLUMN ? -1 : text.lastIndexOf(' ', WIDTH - COLUMN);
        return end < 0 ? text : text.substring(0, end) + "\n" + " ".repeat(COLUMN) + wrapped(text.substring(end + 1));
    }

    /** The examples are written for a POSIX shell. PowerShell would take {input} for code, and 4,30 for a list. */
    private static String quoted(String example, CommandShell shell) {
        return Stream.of(example.substring(EXAMPLE.length()).split(" ", -1))
                .map(shell::word)
                .collect(Collectors.joining(" ", EXAMPLE, ""));
    }

    static String pad(String text, int width) {
        return text + " ".repeat(Math.max(1, width - text.length()));
    }
}

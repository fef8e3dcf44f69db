package dev.lifekit.cli;

import dev.lifekit.commands.options.CommandName;
import dev.lifekit.commands.options.Option;
import dev.lifekit.commands.options.OptionValues;
import dev.lifekit.commands.options.Options;
import dev.lifekit.internal.formats.input.Sources;
import dev.lifekit.internal.wording.BadRequest;
import dev.lifekit.internal.wording.Escapes;
import dev.lifekit.internal.wording.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.MissingArgumentException;
import org.apache.commons.cli.ParseException;

/**
 * A command's arguments, parsed. Abbreviated, repeated and run-together flags are refused.
 *
 * @param operands the arguments that are not flags
 * @param afterDashes how many of them, the last ones, came after {@code --}
 */
record Arguments(OptionValues options, List<String> operands, int afterDashes) {

    /** If help is asked for, the other flags' values are not looked at. */
    static Arguments parse(CommandName command, List<String> typed) {
        List<Option<?>> flags = Options.of(command);
        List<String> args = withTextsJoined(flags, typed);
        refuseUnknownFlags(command, flags, args);
        CommandLine line = split(command, flags, args);
        OptionValues options = OptionValues.ofFlags(command);
        for (Option<?> flag : line.hasOption(Options.HELP.name()) ? List.of(Options.HELP) : flags) {
            if (line.hasOption(flag.name())) {
                options = options.withText(
                        flag, flag.isSwitch() ? "true" : String.join("\n", line.getOptionValues(flag.name())));
            }
        }
        return new Arguments(
                options, line.getArgList(), args.contains("--") ? args.size() - args.indexOf("--") - 1 : 0);
    }

    /** Makes one word of {@code --cells -X}, whose value would otherwise be taken for a flag. */
    private static List<String> withTextsJoined(List<Option<?>> flags, List<String> typed) {
        List<String> args = new ArrayList<>(typed);
        for (int i = 0; i + 1 < args.size() && !args.get(i).equals("--"); i++) {
            for (Option<?> flag : flags) {
                if (flag.takesAnyText()
                        && args.get(i).equals("--" + flag.name())
                        && args.get(i + 1).matches("-[^-].*")) {
                    args.set(i, args.get(i) + "=" + args.remove(i + 1));
                    break;
                }
            }
        }
        return args;
    }

    /** Lets Commons CLI tell the flags and their values from the operands. */
    private static CommandLine split(CommandName command, List<Option<?>> flags, List<String> args) {
        var known = new org.apache.commons.cli.Options();
        for (Option<?> flag : flags) {
            known.addOption(flag.letter().isEmpty() ? null : flag.letter(), flag.name(), !flag.isSwitch(), "");
        }
        try {
            CommandLine line = DefaultParser.builder()
                    .setAllowPartialMatching(false)
                    .setStripLeadingAndTrailingQuotes(false)
                    .get()
                    .parse(known, args.toArray(new String[0]));
            for (Option<?> flag : flags) {
                long times = Stream.of(line.getOptions())
                        .filter(given -> given.getLongOpt().equals(flag.name()))
                        .count();
                if (times > 1 && !flag.repeats()) {
                    throw new BadRequest("--" + flag.name() + " is given twice");
                }
            }
            return line;
        } catch (MissingArgumentException e) {
            throw new BadRequest("--" + e.getOption().getLongOpt() + " needs a value");
        } catch (ParseException e) {
            throw new BadRequest(e.getMessage() + "; see lifekit " + command + " --help");
        }
    }

    /** Left to itself, the parser would read {@code -outpt} as {@code -o utpt}. */
    private static void refuseUnknownFlags(CommandName command, List<Option<?>> flags, List<String> args) {
        List<String> names = new ArrayList<>();
        Set<String> known = new HashSet<>();
        for (Option<?> flag : flags) {
            names.add(flag.name());
            known.add("--" + flag.name());
            known.add("-" + flag.letter());
        }
        for (String arg : args.subList(0, args.contains("--") ? args.indexOf("--") : args.size())) {
            String flag = arg.contains("=") ? arg.substring(0, arg.indexOf('=')) : arg;
            if (flag.startsWith("-") && flag.length() > 1 && !known.contains(flag) && !flag.matches("-g?\\d.*")) {
                String typed = flag.replaceFirst("^-+", "");
                Optional<String> meant = Words.closest(typed, names)
                        .or(() -> names.stream()
                                .filter(name -> name.endsWith("-" + typed))
                                .findFirst());
                throw new BadRequest(command + " has no flag " + Escapes.line(flag)
                        + meant.map(name -> "; did you mean --" + name + "?")
                                .orElse("; see lifekit " + command + " --help"));
            }
        }
    }

    Sources sources(Terminal terminal) {
        return new Sources(operands, terminal.in(), any -> true);
    }

    /** The words after {@code --}. */
    List<String> program() {
        return operands.subList(operands.size() - afterDashes, operands.size());
    }

    Arguments withoutProgram() {
        return new Arguments(options, operands.subList(0, operands.size() - afterDashes), 0);
    }
}

package dev.lifekit.cli;

import dev.lifekit.internal.io.input.Sources;
import dev.lifekit.internal.message.BadRequest;
import dev.lifekit.internal.message.Escapes;
import dev.lifekit.internal.message.Words;
import dev.lifekit.internal.work.Options;
import dev.lifekit.internal.work.Settings;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.MissingArgumentException;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.ParseException;
import org.jspecify.annotations.Nullable;

/** A command's arguments, parsed. Abbreviated, repeated and run-together flags are refused. */
final class Arguments implements Options {
    private final CommandLine line;

    private Arguments(CommandLine line) {
        this.line = line;
    }

    static Arguments parse(Command command, List<String> args) {
        var options = new org.apache.commons.cli.Options();
        for (Flag flag : command.flags()) {
            options.addOption(Option.builder(flag.letter.isEmpty() ? null : flag.letter)
                    .longOpt(flag.longName())
                    .hasArg(!flag.argument.isEmpty())
                    .get());
        }
        refuseUnknownFlags(command, args);
        try {
            CommandLine line = DefaultParser.builder()
                    .setAllowPartialMatching(false)
                    .setStripLeadingAndTrailingQuotes(false)
                    .get()
                    .parse(options, args.toArray(new String[0]));
            Set<String> seen = new HashSet<>();
            for (Option option : line.getOptions()) {
                if (!seen.add(option.getLongOpt())) {
                    throw new BadRequest("--" + option.getLongOpt() + " is given twice");
                }
            }
            return new Arguments(line);
        } catch (MissingArgumentException e) {
            throw new BadRequest("--" + e.getOption().getLongOpt() + " needs a value");
        } catch (ParseException e) {
            throw new BadRequest(e.getMessage() + "; see lifekit " + command.name() + " --help");
        }
    }

    /** Left to itself, the parser would read {@code -outpt} as {@code -o utpt}. */
    private static void refuseUnknownFlags(Command command, List<String> args) {
        List<String> names = new ArrayList<>();
        Set<String> known = new HashSet<>();
        for (Flag flag : command.flags()) {
            names.add(flag.longName());
            known.add("--" + flag.longName());
            known.add("-" + flag.letter);
        }
        for (String arg : args.subList(0, args.contains("--") ? args.indexOf("--") : args.size())) {
            String flag = arg.contains("=") ? arg.substring(0, arg.indexOf('=')) : arg;
            if (flag.startsWith("-") && flag.length() > 1 && !known.contains(flag) && !flag.matches("-g?\\d.*")) {
                String typed = flag.replaceFirst("^-+", "");
                Optional<String> meant = Words.closest(typed, names)
                        .or(() -> names.stream()
                                .filter(name -> name.endsWith("-" + typed))
                                .findFirst());
                throw new BadRequest(command.name() + " has no flag " + Escapes.line(flag)
                        + meant.map(name -> "; did you mean --" + name + "?")
                                .orElse("; see lifekit " + command.name() + " --help"));
            }
        }
    }

    boolean has(Flag flag) {
        return line.hasOption(flag.longName());
    }

    <T> Optional<T> get(Flag flag, Function<String, T> parser) {
        return get(flag.longName(), parser);
    }

    /** The arguments that are not flags. */
    List<String> operands() {
        return line.getArgList();
    }

    Sources sources(Terminal terminal) {
        return new Sources(operands(), terminal.in(), any -> true);
    }

    Settings settings(Duration defaultTimeout) {
        return Settings.of(this, Runtime.getRuntime().maxMemory() / 2, defaultTimeout);
    }

    @Override
    public @Nullable String text(String name) {
        for (Option option : line.getOptions()) {
            if (option.getLongOpt().equals(name)) {
                return option.hasArg() ? option.getValue() : "true";
            }
        }
        return null;
    }

    @Override
    public String label(String name) {
        return name.equals(Flag.GENERATIONS.longName()) ? "-g (--generations)" : "--" + name;
    }
}

package dev.lifekit.commands.options;

import dev.lifekit.internal.formats.FileFormat;
import dev.lifekit.internal.formats.Marks;
import dev.lifekit.internal.formats.PairOrder;
import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.wording.Words;
import java.time.Duration;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * The declaration of one option. {@link Options} has them all.
 *
 * @param <T> the type of its value
 */
public final class Option<T> {
    private final String name;
    private final String argument;
    private final Function<String, T> parser;
    private final Set<CommandName> commands = EnumSet.noneOf(CommandName.class);
    private final Map<CommandName, T> defaults = new EnumMap<>(CommandName.class);
    private final Set<CommandName> notInBuilds = EnumSet.noneOf(CommandName.class);
    private final Map<CommandName, String> specialHelp = new EnumMap<>(CommandName.class);
    private boolean takesAnyText;
    private boolean repeats;
    private String letter = "";
    private String help = "";

    /**
     * Starts a declaration, which the package-private methods then fill in.
     *
     * @param argument what help calls the value, or nothing for a switch
     * @param parser throws a {@link Refusal} that says what it expected
     */
    Option(String name, String argument, Function<String, T> parser) {
        this.name = name;
        this.argument = argument;
        this.parser = parser;
    }

    Option<T> withLetter(String shortName) {
        letter = shortName;
        return this;
    }

    Option<T> withHelp(String text) {
        help = text;
        return this;
    }

    /** Gives one command other words. */
    Option<T> withHelp(String text, CommandName only) {
        specialHelp.put(only, text);
        return this;
    }

    Option<T> of(CommandName... users) {
        commands.addAll(List.of(users));
        return this;
    }

    /** Says that the option makes no sense in the Maven goals of some commands, or if none is named in any goal. */
    Option<T> onCommandLineOnly(CommandName... only) {
        notInBuilds.addAll(only.length == 0 ? commands : List.of(only));
        return this;
    }

    /** Says that a value may start with a minus, and is then not to be taken for a flag. */
    Option<T> withAnyText() {
        takesAnyText = true;
        return this;
    }

    /** Says that the flag may be given several times. Its parser gets the values as the lines of one text. */
    Option<T> withRepeats() {
        repeats = true;
        return this;
    }

    /** Sets the default for some commands, or if none is named for all that have the option so far. */
    Option<T> withDefault(T value, CommandName... only) {
        for (CommandName command : only.length == 0 ? commands : List.of(only)) {
            defaults.put(command, value);
        }
        return this;
    }

    /** The flag's name without its dashes, such as {@code max-memory}. */
    public String name() {
        return name;
    }

    /** The name of the Maven parameter, such as {@code maxMemory}. */
    public String camelCaseName() {
        return Pattern.compile("-(.)")
                .matcher(name)
                .replaceAll(next -> next.group(1).toUpperCase(Locale.ROOT));
    }

    /** The one-letter name, or nothing. */
    public String letter() {
        return letter;
    }

    public String argument() {
        return argument;
    }

    public boolean isSwitch() {
        return argument.isEmpty();
    }

    public boolean belongsTo(CommandName command) {
        return commands.contains(command);
    }

    public boolean isParameterOf(CommandName goal) {
        return belongsTo(goal) && !notInBuilds.contains(goal);
    }

    public boolean repeats() {
        return repeats;
    }

    public boolean takesAnyText() {
        return takesAnyText;
    }

    public Optional<T> defaultIn(CommandName command) {
        return Optional.ofNullable(defaults.get(command));
    }

    /** What the option does, with its default in brackets if it has one. */
    public String helpIn(CommandName command) {
        return specialHelp.getOrDefault(command, help)
                + defaultIn(command).map(value -> " (" + spell(value) + ")").orElse("");
    }

    public T parse(String text) {
        return parser.apply(text);
    }

    /** A value as a user would type it. */
    public String spell(T value) {
        if (value instanceof Enum<?> choice && !(value instanceof PairOrder)) {
            return Words.lower(choice);
        }
        if (value instanceof Marks marks) {
            return marks.typed();
        }
        if (value instanceof Duration time) {
            return Words.seconds(time).replace(" ", "");
        }
        return value instanceof FileFormat format ? format.name() : String.valueOf(value);
    }
}

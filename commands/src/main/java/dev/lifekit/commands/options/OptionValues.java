package dev.lifekit.commands.options;

import dev.lifekit.Stepper;
import dev.lifekit.internal.batch.Settings;
import dev.lifekit.internal.formats.NamedWorld;
import dev.lifekit.internal.formats.input.InputFilter;
import dev.lifekit.internal.formats.input.Sources;
import dev.lifekit.internal.formats.input.Unpacking;
import dev.lifekit.internal.formats.read.ReadOptions;
import dev.lifekit.internal.formats.read.RuleFinder;
import dev.lifekit.internal.formats.write.PictureOptions;
import dev.lifekit.internal.formats.write.WriteOptions;
import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.testing.program.Dialect;
import dev.lifekit.internal.wording.BadRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The options that a user has given to one command, parsed. It is immutable. */
public final class OptionValues {
    private final CommandName command;
    private final Function<Option<?>, String> labels;
    private final Map<Option<?>, Object> given;
    private @Nullable Settings settings;

    private OptionValues(CommandName command, Function<Option<?>, String> labels, Map<Option<?>, Object> given) {
        this.command = command;
        this.labels = labels;
        this.given = given;
    }

    /** No options yet, for a user who writes them as flags. */
    public static OptionValues ofFlags(CommandName command) {
        return of(command, OptionValues::flag);
    }

    /** No options yet. The function gives an option's name as this front end's users write it. */
    public static OptionValues of(CommandName command, Function<Option<?>, String> labels) {
        return new OptionValues(command, labels, Map.of());
    }

    private static String flag(Option<?> option) {
        return option.name().equals(Options.GENERATIONS.name()) ? "-g (--generations)" : "--" + option.name();
    }

    public <T> OptionValues with(Option<T> option, T value) {
        Map<Option<?>, Object> more = new HashMap<>(given);
        more.put(option, value);
        return new OptionValues(command, labels, more);
    }

    /** Parses an option's text, unless there is none. */
    public <T> OptionValues withText(Option<T> option, @Nullable String text) {
        try {
            return text == null ? this : with(option, option.parse(text));
        } catch (Refusal e) {
            throw new BadRequest(label(option) + ": " + e.getMessage());
        }
    }

    public CommandName command() {
        return command;
    }

    /** The option as this front end's users write it, such as {@code --max-memory} or {@code lifekit.maxMemory}. */
    public String label(Option<?> option) {
        return labels.apply(option);
    }

    /** The value that the user gave, whatever the default is. */
    @SuppressWarnings("unchecked") // Only "with" adds values, and it checks their types.
    public <T> Optional<T> given(Option<T> option) {
        return Optional.ofNullable((T) given.get(option));
    }

    /** The value that the user gave, or else the command's default. */
    public <T> Optional<T> get(Option<T> option) {
        return given.containsKey(option) ? given(option) : option.defaultIn(command);
    }

    public <T> T require(Option<T> option) {
        return get(option).orElseThrow(() -> new BadRequest(label(option) + " is missing"));
    }

    public boolean isOn(Option<Boolean> option) {
        return get(option).orElse(false);
    }

    /** How these options say to read, step and write. */
    public Settings settings() {
        if (settings == null) {
            settings = newSettings();
        }
        return settings;
    }

    private Settings newSettings() {
        Duration timeout = get(Options.TIMEOUT).orElse(Duration.ZERO);
        if (timeout.isNegative()) {
            throw new BadRequest(label(Options.TIMEOUT) + ": expected a time of zero or more, found " + timeout);
        }
        Runtime runtime = Runtime.getRuntime();
        int threads = get(Options.THREADS).orElse(runtime.availableProcessors());
        long memory = Math.min(bytes(Options.MAX_MEMORY, runtime.maxMemory() / 2), runtime.maxMemory() / 4 * 3);
        Stepper stepper = Stepper.standard()
                .withEngine(get(Options.ENGINE).orElse(Stepper.Engine.AUTO))
                .withThreads(threads)
                .withMaxMemory(memory)
                .withTimeout(timeout);
        return new Settings(reading(), writing(), stepper, threads, memory, timeout);
    }

    /** The sources, to be opened as these options and their settings say. */
    public Sources applyTo(Sources sources) {
        return sources.narrowedBy(
                        new InputFilter(List.of(), get(Options.EXCLUDE).orElse(List.of())))
                .with(new Unpacking(settings().reading(), settings()::deadline, isOn(Options.ALL_PATTERNS)));
    }

    /** How these options say to speak to a program. */
    public Dialect dialect() {
        try {
            return new Dialect(
                    require(Options.FORMAT),
                    get(Options.CELLS),
                    get(Options.SEPARATOR).orElse(""),
                    get(Options.HEADER).orElse(""));
        } catch (Refusal e) {
            throw new BadRequest(
                    label(get(Options.CELLS).isPresent() ? Options.CELLS : Options.SEPARATOR) + ": " + e.getMessage());
        }
    }

    private ReadOptions reading() {
        ReadOptions.Sizes usual = ReadOptions.STANDARD.limits();
        return (stepsInputs() ? ReadOptions.STANDARD.forStepping() : ReadOptions.STANDARD)
                .withOverrides(
                        get(Options.FROM).orElse(null),
                        get(Options.RULE).orElse(null),
                        get(Options.EDGES).orElse(null))
                .withStrict(isOn(Options.STRICT))
                .withLimits(
                        bytes(Options.MAX_INPUT, usual.input()),
                        bytes(Options.MAX_COMMENTS, usual.comments()),
                        get(Options.MAX_NESTING).orElse(usual.nesting()))
                // With a program to run, the characters are the program's.
                .withMarks(isOn(Options.RUN) ? null : get(Options.CELLS).orElse(null))
                .withOrder(get(Options.ORDER).orElse(null))
                .withRules(rules());
    }

    private boolean stepsInputs() {
        return switch (command) {
            case CONVERT, COMBINE, DIFF -> false;
            case INFO -> isOn(Options.IDENTIFY) || given(Options.BOUND).isPresent();
            default -> true;
        };
    }

    private RuleFinder rules() {
        Optional<Path> folder = get(Options.RULES);
        if (folder.isPresent() && !Files.isDirectory(folder.get())) {
            throw new BadRequest(label(Options.RULES) + ": expected a folder, found " + folder.get());
        }
        return RuleFinder.under(folder);
    }

    private WriteOptions writing() {
        if (get(Options.CELL_SIZE).isPresent() && get(Options.FIT).isPresent()) {
            throw new BadRequest("expected " + label(Options.CELL_SIZE) + " or " + label(Options.FIT) + ", found both");
        }
        return WriteOptions.STANDARD
                .withMaxOutput(bytes(Options.MAX_OUTPUT, WriteOptions.STANDARD.maxOutput()))
                .withMarks(get(Options.CELLS))
                .withNamed(new NamedWorld(
                        get(Options.RULE).orElse(null),
                        get(Options.EDGES).orElse(null),
                        RuleFinder.under(get(Options.RULES))::finds,
                        false))
                .withPicture(new PictureOptions(
                        get(Options.CELL_SIZE).orElse(0),
                        get(Options.FIT).orElse(0),
                        get(Options.VIEW),
                        get(Options.FPS).orElse(PictureOptions.STANDARD.framesPerSecond())));
    }

    private long bytes(Option<Size> option, long otherwise) {
        return get(option).orElse(new Size(otherwise)).bytes();
    }
}

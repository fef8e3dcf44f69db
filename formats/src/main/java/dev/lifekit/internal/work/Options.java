package dev.lifekit.internal.work;

import dev.lifekit.internal.message.BadRequest;
import dev.lifekit.internal.support.Refusal;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The options of a request by their command-line names, as text, wherever a front end keeps them. */
public interface Options {
    /** The value as the user gave it; a switch that is on gives "true". */
    @Nullable
    String text(String name);

    /** The option as this front end's users write it, such as {@code --max-memory} or {@code maxMemory}. */
    String label(String name);

    /** Parses an option if it is given. The parser's {@link Refusal} becomes a {@link BadRequest}. */
    default <T> Optional<T> get(String name, Function<String, T> parser) {
        String text = text(name);
        try {
            return text == null ? Optional.empty() : Optional.of(parser.apply(text));
        } catch (Refusal e) {
            throw new BadRequest(label(name) + ": " + e.getMessage());
        }
    }

    default <T> T require(String name, Function<String, T> parser) {
        return get(name, parser).orElseThrow(() -> new BadRequest(label(name) + " is missing"));
    }

    default boolean isOn(String name) {
        return Boolean.parseBoolean(text(name));
    }

    /** Options named as on the command line. */
    static Options of(Map<String, String> values) {
        return new Options() {
            @Override
            public @Nullable String text(String name) {
                return values.get(name);
            }

            @Override
            public String label(String name) {
                return "--" + name;
            }
        };
    }
}

package dev.lifekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Analysis;
import dev.lifekit.Identity;
import dev.lifekit.commands.options.CommandName;
import dev.lifekit.commands.options.Option;
import dev.lifekit.commands.options.Options;
import dev.lifekit.internal.wording.BadRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What help and hints tell a user must be whole, and must work. */
class HelpTest {
    /** An example runs from "such as" or a colon to the end of its phrase. */
    private static final Pattern EXAMPLES =
            Pattern.compile("(?:such as|how many:) (.*?)(?:, found|, with| for a|;| \\(|$)");

    private final Shell shell = new Shell(Path.of("nowhere"));

    private List<String> wordsOfHelp(String command) {
        return List.of(shell.run(command + " --help").out().split("[^\\w-]+", -1));
    }

    private static List<String> names(Enum<?>[] constants) {
        return Stream.of(constants)
                .map(constant -> constant.name().toLowerCase(Locale.ROOT))
                .toList();
    }

    private static List<String> keys(String json) {
        return Pattern.compile("\"(\\w++)\":")
                .matcher(json)
                .results()
                .map(key -> key.group(1))
                .toList();
    }

    @Test
    void itListsEveryKindFateAndKey() {
        assertThat(wordsOfHelp("info"))
                .containsAll(names(Identity.Kind.values()))
                .containsAll(keys(shell.pipe("3o!", "info - --identify --json").out()));
        assertThat(wordsOfHelp("analyse"))
                .containsAll(names(Analysis.Fate.values()))
                .containsAll(keys(shell.pipe("3o!", "analyse - --json").out()));
        assertThat(wordsOfHelp("catalogue")).containsAll(names(Analysis.Fate.values()));
    }

    @Test
    void itListsEveryFaultOfTheManual() throws IOException {
        String manual = Files.readString(Path.of("../docs/checking-a-program.md"));
        List<String> ids = manual.substring(manual.indexOf("| Id | Fault |"), manual.indexOf("## A whole class"))
                .lines()
                .filter(line -> line.startsWith("| `"))
                .flatMap(row -> Stream.of(
                        row.substring("| `".length(), row.indexOf("` |")).split("`, `", -1)))
                .toList();

        assertThat(ids).contains("in-place", "cannot-start");
        assertThat(wordsOfHelp("conform"))
                .containsAll(ids)
                .containsAll(keys(shell.runWithProgram("conform --json", "no-such-program")
                        .out()));
    }

    @ParameterizedTest
    @EnumSource(CommandName.class)
    void noHintSuggestsAValueThatIsRefused(CommandName command) {
        List<String> suggestions = new ArrayList<>();
        for (Option<?> option : Options.of(command)) {
            List<String> texts = new ArrayList<>(List.of(option.helpIn(command)));
            for (String slip : List.of("0.1", "?", "-1", "0", "1e99", "1,000")) {
                refusal(option, slip).ifPresent(texts::add);
            }
            texts.stream()
                    .flatMap(text -> EXAMPLES.matcher(text).results())
                    .flatMap(found -> Stream.of(found.group(1).split(", or a rule's name|, | or ")))
                    .forEach(value -> {
                        suggestions.add(value);
                        assertThat(refusal(option, value))
                                .as("--%s %s", option.name(), value)
                                .isEmpty();
                    });
        }

        assertThat(suggestions).isNotEmpty();
    }

    @Test
    void conformSuggestsOnlyWhatAProgramCanBeJudgedBy() {
        assertThat(shell.run("conform --help").out()).doesNotContain("1e6", ":T30,20");
        assertThat(shell.run("conform -g 0.5 -- cat").err()).contains("expected 1 to 1000 generations");
    }

    private static Optional<String> refusal(Option<?> option, String text) {
        try {
            option.parse(text);
            return Optional.empty();
        } catch (IllegalArgumentException | BadRequest e) {
            return Optional.of(e.getMessage());
        }
    }
}

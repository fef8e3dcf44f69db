package dev.lifekit.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Cells;
import dev.lifekit.LifePattern;
import dev.lifekit.LimitException;
import dev.lifekit.Rule;
import dev.lifekit.Stepper;
import dev.lifekit.internal.limits.Refusal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;

/** Jazzer's target: any bytes give a pattern or a refusal, from every reader and every parser of rules, and a pattern survives a round trip. */
public final class ReaderFuzzer {
    private static final PatternWriter WRITER = PatternWriter.standard().withMaxOutput(100_000);

    private ReaderFuzzer() {}

    public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
        Set<LifePattern> patterns = new HashSet<>();
        PatternReader guessing = PatternReader.standard().withMaxInput(1 << 20);
        for (Format format : Format.values()) {
            if (format.canRead()) {
                read(guessing.withFormat(format), bytes).ifPresent(patterns::add);
            }
        }
        read(guessing, bytes).ifPresent(patterns::add);
        String text = new String(bytes, UTF_8);
        stepUnder(() -> Rule.parse(text.lines().findFirst().orElse("")));
        stepUnder(() -> Rule.parse("Fuzzed", text));
        for (LifePattern pattern : patterns) {
            assertRoundTrips(pattern);
        }
    }

    /** A rule is refused, or else has a name that reads back and can take a step. */
    private static void stepUnder(Supplier<Rule> parser) {
        try {
            Rule rule = parser.get();
            assertThat(Rule.parse(rule.toString())).isEqualTo(rule);
            if (rule.range() < 10) {
                Stepper.standard()
                        .withMaxMemory(8 << 20)
                        .withThreads(1)
                        .withTimeout(Duration.ofSeconds(1))
                        .evolve(
                                LifePattern.of(Cells.builder().add(0, 0).build())
                                        .withRule(rule),
                                2);
            }
        } catch (Refusal | LimitException refused) {
            // Any other exception is a finding.
        }
    }

    private static Optional<LifePattern> read(PatternReader reader, byte[] bytes) throws IOException {
        try {
            return Optional.of(reader.read(new ByteArrayInputStream(bytes), "f").pattern());
        } catch (PatternFormatException | LimitException refused) {
            return Optional.empty();
        }
    }

    /** In each format that can hold it, everything that the writer does not report as lost comes back. */
    static void assertRoundTrips(LifePattern pattern) throws IOException {
        for (Format format : Format.values()) {
            if (format.canRead() && format.canWrite() && !format.descriptor().isPicture()) {
                ByteArrayOutputStream out = new ByteArrayOutputStream();
                List<String> lost;
                try {
                    lost = WRITER.write(pattern, format, out);
                } catch (LimitException | Refusal tooLargeOrInTooManyStates) {
                    continue;
                }
                LifePattern held = format.descriptor().holdsEverything() ? pattern : pattern.withoutMarkings();
                PatternFile file = PatternReader.standard()
                        .read(
                                new ByteArrayInputStream(
                                        out.toByteArray()), // Without its extension, a table of 0 and 1 is a grid.
                                format == Format.CSV ? "written.csv" : "written as " + format);
                assertThat(file.format()).isEqualTo(format);
                assertThat(keeping(file.pattern(), lost))
                        .as("%s", out.toString(UTF_8))
                        .isEqualTo(keeping(held, lost));
            }
        }
    }

    private static List<Object> keeping(LifePattern pattern, List<String> lost) {
        Map<String, Object> parts = new TreeMap<>(Map.of(
                "name", pattern.name(),
                "author", pattern.author(),
                "comments", pattern.comments(),
                "generation", pattern.generation(),
                "rule", pattern.rule().onPlane(),
                "grid", Rule.LIFE.onGridOf(pattern.rule()),
                "position", pattern.states(),
                "shape", Texts.shape(pattern)));
        parts.keySet().removeAll(lost);
        // A board is centred, so a pattern that becomes one moves.
        parts.remove(lost.contains("grid") ? "position" : "");
        return List.copyOf(parts.values());
    }
}

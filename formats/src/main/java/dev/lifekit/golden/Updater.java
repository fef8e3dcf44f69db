package dev.lifekit.golden;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.LifePattern;
import dev.lifekit.Match;
import dev.lifekit.codec.Fields;
import dev.lifekit.codec.FileFormat;
import dev.lifekit.codec.FileFormats;
import dev.lifekit.codec.FileNote;
import dev.lifekit.codec.ParsedPattern;
import dev.lifekit.codec.PatternInput;
import dev.lifekit.codec.PatternOutput;
import dev.lifekit.codec.Plaintext;
import dev.lifekit.codec.WriteOptions;
import dev.lifekit.files.AtomicFile;
import dev.lifekit.files.ExactNames;
import dev.lifekit.files.FileName;
import dev.lifekit.job.Input;
import dev.lifekit.job.Problem;
import dev.lifekit.job.Settings;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Brings the goldens of one case up to date, and creates those that are asked for. */
public final class Updater {
    /** What became of a golden. */
    public enum Change {
        CREATED,
        UPDATED,
        UNCHANGED,
        FAILED
    }

    public record Outcome(
            String file,
            Change change,
            List<FileNote> warnings,
            @Nullable Problem problem) {
        /** The line that lists a change. */
        public Optional<String> announcement() {
            return change == Change.CREATED || change == Change.UPDATED
                    ? Optional.of(change.name().toLowerCase(Locale.ROOT) + " " + file)
                    : Optional.empty();
        }

        static Outcome failed(String file, Problem problem) {
            return new Outcome(file, Change.FAILED, List.of(), problem);
        }
    }

    private static final Pattern JSON_MATRIX = Pattern.compile("\\[\\s*\\[[^\"{}]*]\\s*]");

    private final Settings settings;
    private final Match match;
    private final ParsedPattern input;

    private Updater(Settings settings, Match match, ParsedPattern input) {
        this.settings = settings;
        this.match = match;
        this.input = input;
    }

    public static List<Outcome> update(Case subject, List<Long> wanted, Match match, Settings settings) {
        List<Golden> goldens = new ArrayList<>(subject.goldens());
        if (subject.inputs().size() != 1) {
            String file =
                    goldens.isEmpty() ? subject.name() : goldens.get(0).file().toString();
            Optional<String> fault = subject.fault()
                    .or(() -> wanted.stream()
                            .findAny()
                            .map(any -> "expected one input with this name, found "
                                    + subject.inputs().size()));
            return fault.map(text -> Outcome.failed(file, Problem.badInput(file + ": " + text))).stream()
                    .toList();
        }
        Input input = subject.inputs().get(0);
        return Problem.attempt(
                input.name(),
                settings.deadline(),
                () -> new Updater(settings, match, input.read(settings.reading())).updateAll(input, goldens, wanted),
                problem -> List.of(Outcome.failed(input.name(), problem)));
    }

    private List<Outcome> updateAll(Input source, List<Golden> goldens, List<Long> wanted) {
        Path file =
                source.path().orElseThrow(() -> new IllegalArgumentException("expected a file to keep goldens beside"));
        boolean board =
                input.pattern().rule().board().isPresent() && input.format().spellsOutRows();
        FileFormat.Writable format = board ? FileFormats.writableOrUsual(input.format()) : FileFormats.usual();
        for (long generations : wanted) {
            if (goldens.stream().noneMatch(golden -> golden.generations() == generations)) {
                String name = Golden.fileName(FileName.of(file).stem(), generations, format);
                goldens.add(new Golden(ExactNames.sibling(file, name), name, generations, false));
            }
        }
        goldens.sort(Comparator.comparingLong(Golden::generations));
        List<Outcome> outcomes = new ArrayList<>();
        try (Timeline timeline = new Timeline(input.pattern(), settings.stepper())) {
            for (Golden golden : goldens) {
                String name = golden.file().toString();
                List<FileNote> warnings = new ArrayList<>(outcomes.isEmpty() ? input.warnings() : List.of());
                outcomes.add(Problem.attempt(
                        name,
                        () -> new Outcome(
                                name,
                                updateOne(golden.file(), file, timeline.at(golden.generations()), warnings),
                                warnings,
                                null),
                        problem -> Outcome.failed(name, problem)));
            }
        }
        return outcomes;
    }

    /** An empty file is a golden waiting to be filled. One that is damaged is left for its owner to look at. */
    private Change updateOne(Path golden, Path inputFile, LifePattern result, List<FileNote> warnings)
            throws IOException {
        WriteOptions writer = settings.writing().withPositionStated(true);
        if (!Files.exists(golden) || Files.size(golden) == 0) {
            FileFormat.Writable format = FileFormats.writableFor(golden).orElse(FileFormats.usual());
            PatternOutput.write(result.withComments(List.of()), format, writer, golden);
            return Change.CREATED;
        }
        ParsedPattern old = PatternInput.read(golden, settings.reading().withoutOverrides());
        warnings.addAll(old.warnings());
        if (new Comparison(Side.of(old, result.rule()), Side.computed(result), match).holds()) {
            return Change.UNCHANGED;
        }
        if (Files.isSameFile(golden, inputFile)) {
            throw new IllegalArgumentException("expected a golden of its own, found a link to the input");
        }
        LifePattern words = old.pattern();
        LifePattern fresh =
                result.withName(words.name()).withAuthor(words.author()).withComments(words.comments());
        FileFormat.Writable format = old.format() instanceof FileFormat.Writable own ? own : new Plaintext();
        byte[] bytes = withOwnWords(writer, fresh, format, golden);
        ParsedPattern reread = PatternInput.read(
                new ByteArrayInputStream(bytes),
                golden.toString(),
                settings.reading().withoutOverrides());
        if (!new Comparison(Side.of(reread, result.rule()), Side.computed(result), match).holds()) {
            throw new IllegalArgumentException("as " + format.name()
                    + " it cannot hold the position that an exact match needs; replace it with an .rle golden");
        }
        AtomicFile.write(golden, out -> out.write(bytes));
        return Change.UPDATED;
    }

    /** Three formats are written with no words, but those that a user has put in a golden are kept. */
    private static byte[] withOwnWords(
            WriteOptions writer, LifePattern pattern, FileFormat.Writable format, Path golden) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        PatternOutput.write(pattern, format, writer, out);
        String cells = out.toString(UTF_8);
        String text = switch (format.name()) {
            case "life106" ->
                cells
                        + Fields.words(pattern).stream()
                                .map(line -> ("#D " + line).stripTrailing() + "\n")
                                .collect(Collectors.joining());
            case "grid" -> pattern.comments().stream().map(line -> line + "\n").collect(Collectors.joining()) + cells;
            case "json" -> {
                String old = new String(Files.readAllBytes(golden), UTF_8);
                Matcher matrix = JSON_MATRIX.matcher(old);
                yield old.contains("{") && matrix.find() ? matrix.replaceFirst(cells.strip()) : cells;
            }
            default -> cells;
        };
        return text.getBytes(UTF_8);
    }
}

package dev.lifekit.commands.conform;

import dev.lifekit.commands.options.UserCode;
import dev.lifekit.internal.batch.Batch;
import dev.lifekit.internal.batch.Problem;
import dev.lifekit.internal.batch.Progress;
import dev.lifekit.internal.batch.Settings;
import dev.lifekit.internal.batch.Status;
import dev.lifekit.internal.formats.files.FileName;
import dev.lifekit.internal.testing.conform.Ruling;
import dev.lifekit.internal.wording.BadRequest;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Judges a whole class: one program for each subfolder of a folder, several at a time. Whatever becomes of one, the others
 * are judged.
 */
public final class Submissions {
    private static final String FOLDER = "{dir}";

    /** A plain path in the submission's folder, and not a line for a shell, a wildcard or a list of paths. */
    private static final Pattern OWN_FILE = Pattern.compile("(?:\\{dir}|\\.[/\\\\])[^\\s*?<>|&;:{]*");

    /** How one program did, under its name. */
    public record Row(String program, Ruling ruling) {
        /** "pass", "fail", or "error" if it could not be run at all. */
        public String status() {
            return ruling.status() == Status.DONE ? "pass" : ruling.status() == Status.CHECK_FAILED ? "fail" : "error";
        }
    }

    private final ConformRequest request;
    private final UserCode code;
    private final List<Path> folders;

    /** If no word of the command holds {@code {dir}}, it is run inside each subfolder. */
    public Submissions(ConformRequest request, UserCode code, Path parent) throws IOException {
        this.request = request;
        this.code = code;
        try (Stream<Path> entries = Files.list(parent)) {
            folders = entries.filter(entry ->
                            Files.isDirectory(entry) && !FileName.whole(entry).startsWith("."))
                    .sorted()
                    .toList();
        }
        if (folders.isEmpty()) {
            throw new BadRequest("expected a subfolder for each submission in " + parent + ", found none");
        }
    }

    /** The rows come in the order of the folders' names. */
    public void run(Settings settings, Progress progress, Consumer<Row> rows) {
        Batch.run(
                folders,
                settings,
                (done, total, unit) -> progress.update(done, total, "submissions"),
                (folder, unused) -> new Row(FileName.whole(folder), judge(folder)),
                rows);
    }

    private Ruling judge(Path folder) {
        String name = FileName.whole(folder);
        // A name that starts with a minus must not become a flag of the program.
        String path =
                folder.toString().startsWith("-") ? folder.toAbsolutePath().toString() : folder.toString();
        Ruling ruling = Problem.attempt(
                name,
                () -> judge(name, folder, code.of(path)),
                problem -> request.notRun(name, problem, "cannot-start", List.of()));
        Set<String> ifNeverRan = Set.of("cannot-start", "crash", "plainest-file");
        Optional<String> missing = ruling.fault().filter(ifNeverRan::contains).isPresent()
                ? missingFile(folder, code.namesFolder())
                : Optional.empty();
        return missing.map(file ->
                        request.notRun(name, Problem.badInput("there is no file " + file), "missing", List.of()))
                .orElse(ruling);
    }

    private Ruling judge(String name, Path folder, UserCode own) throws IOException {
        try (Stream<Path> files = Files.walk(folder.toRealPath())) {
            if (files.noneMatch(
                    file -> Files.isRegularFile(file) && !FileName.whole(file).startsWith("."))) {
                return request.notRun(name, Problem.badInput("the folder is empty"), "missing", List.of());
            }
        }
        Optional<Ruling> unbuilt = request.build(name, folder);
        if (unbuilt.isPresent()) {
            return unbuilt.get();
        }
        try (ConformTask task = new ConformTask(request, own.opener(code.namesFolder() ? Path.of(".") : folder))) {
            return task.run(Progress.NONE);
        } catch (BadRequest e) {
            return request.notRun(name, Problem.badInput(String.valueOf(e.getMessage())), "cannot-start", e.details());
        }
    }

    /** A file that the command names and this submission lacks. A word is a file if it looks like one, or if another submission has it. */
    private Optional<String> missingFile(Path folder, boolean namesFolder) {
        for (String word : code.paths()) {
            File own = fileOf(word, folder, namesFolder);
            boolean isAFile = OWN_FILE.matcher(word).matches()
                    || folders.stream()
                            .anyMatch(other -> fileOf(word, other, namesFolder).exists());
            if (isAFile && !own.exists()) {
                return Optional.of(own.getPath());
            }
        }
        return Optional.empty();
    }

    private static File fileOf(String word, Path folder, boolean namesFolder) {
        return namesFolder ? new File(word.replace(FOLDER, folder.toString())) : new File(folder.toFile(), word);
    }
}

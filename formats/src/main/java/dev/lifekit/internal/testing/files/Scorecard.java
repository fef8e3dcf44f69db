package dev.lifekit.internal.testing.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.Bounds;
import dev.lifekit.Edges;
import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import dev.lifekit.internal.formats.files.AtomicFile;
import dev.lifekit.internal.testing.Sample;
import dev.lifekit.internal.testing.Verdict;
import dev.lifekit.internal.testing.conform.Group;
import dev.lifekit.internal.testing.conform.Ruling;
import dev.lifekit.internal.testing.program.Answer;
import dev.lifekit.internal.testing.program.Job;
import dev.lifekit.internal.wording.BadRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gathers what came of the cases of a reader or a writer, and makes the ruling. Each fault is shown on its smallest case. */
final class Scorecard {
    /** A program that has hung this often is not run again, since each hang costs the whole time limit. */
    private static final int MAX_HANGS = 2;

    private static final int LINES_SHOWN = 12;

    /**
     * What went wrong in one case.
     *
     * @param size by which the smallest is chosen
     * @param shown the lines that show the case
     */
    record Failure(String id, String fault, Group group, int size, List<String> shown) {}

    private final Job job;
    private final List<Verdict> verdicts = new ArrayList<>();
    private final List<Failure> failures = new ArrayList<>();
    private final Set<Group> tested = EnumSet.noneOf(Group.class);
    private final Set<Group> incomplete = EnumSet.noneOf(Group.class);
    private int hangs;

    Scorecard(Job job) {
        this.job = job;
    }

    /** Whether a case is to be run. One that is not leaves its groups untested. */
    boolean admits(String name, boolean isPicked, List<Group> groups) {
        if (isPicked && hangs >= MAX_HANGS) {
            verdicts.add(Verdict.failed(name, name + ": not run, since the program keeps hanging", List.of()));
        }
        boolean runs = isPicked && hangs < MAX_HANGS;
        (runs ? tested : incomplete).addAll(groups);
        return runs;
    }

    void add(Verdict verdict, Answer answer, List<Failure> found) {
        hangs += answer instanceof Answer.Failed failed && failed.mishap() == Answer.Mishap.HANG ? 1 : 0;
        verdicts.add(verdict);
        failures.addAll(found);
    }

    boolean hasFault(String id) {
        return failures.stream().anyMatch(failure -> failure.id.equals(id));
    }

    /** Only the faults that pass a test are named, since one may follow from another. */
    Ruling ruling(Predicate<String> isNamed) {
        Map<String, Failure> smallest = new LinkedHashMap<>();
        failures.stream()
                .filter(failure -> isNamed.test(failure.id))
                .forEach(failure -> smallest.merge(failure.id, failure, (a, b) -> b.size < a.size ? b : a));
        List<String> explanation = new ArrayList<>();
        if (smallest.size() > 1) {
            explanation.add(smallest.size() + " faults: "
                    + smallest.values().stream().map(Failure::fault).collect(Collectors.joining("; ")) + ".");
        }
        for (Failure failure : smallest.values()) {
            explanation.add("Fault: " + failure.fault + " (" + failure.id + ").");
            failure.shown.forEach(line -> explanation.add("  " + line));
        }
        Map<Group, Group.Result> groups = Group.untested(job);
        tested.stream()
                .filter(group -> !incomplete.contains(group))
                .forEach(group -> groups.put(group, Group.Result.PASS));
        failures.forEach(failure -> groups.put(failure.group, Group.Result.FAIL));
        return new Ruling(
                verdicts,
                explanation,
                smallest.isEmpty() ? Optional.empty() : Optional.of(String.join("+", smallest.keySet())),
                groups,
                List.of());
    }

    /** The start of a file under a heading, with whatever cannot be seen at the end of a line spelt out. */
    static List<String> listing(String heading, String file) {
        List<String> lines = Stream.of(file.split("(?<=\n)", -1))
                .filter(line -> !line.isEmpty())
                .toList();
        List<String> shown = new ArrayList<>(List.of(heading));
        lines.stream()
                .limit(LINES_SHOWN)
                .map(line -> line.replace("\r", "<CR>")
                        .replaceFirst(" (?=\n)", "<space>")
                        .replaceFirst("(?<!\n)\\z", "<no line break>")
                        .replace("\n", ""))
                .forEach(line -> shown.add("  " + (line.length() > 100 ? line.substring(0, 100) + "..." : line)));
        if (lines.size() > LINES_SHOWN) {
            shown.add("  ...");
        }
        return shown;
    }

    /** Nothing is written over, since these files bear no sign of who wrote them. */
    static void save(Path folder, Map<String, String> files) throws IOException {
        for (Map.Entry<String, String> each : files.entrySet()) {
            Path file = folder.resolve(each.getKey());
            if (Files.exists(file)
                    && !Arrays.equals(Files.readAllBytes(file), each.getValue().getBytes(UTF_8))) {
                throw new BadRequest(file + " is in the way; save into an empty folder");
            }
        }
        for (Map.Entry<String, String> each : files.entrySet()) {
            AtomicFile.write(
                    folder.resolve(each.getKey()),
                    out -> out.write(each.getValue().getBytes(UTF_8)));
        }
    }

    /** Cells as a program with some dialect would be given them: on their board, or on the plane. */
    static LifePattern patternOf(Sample cells, boolean isBoard) {
        Bounds box = cells.bounds();
        Sample board = cells.isPlane()
                ? new Sample(
                        box.width().intValue(),
                        box.height().intValue(),
                        cells.atOrigin().alive())
                : cells;
        return isBoard
                ? board.toPattern(Rule.LIFE, Edges.DEAD)
                : Sample.plane(cells.alive()).toPattern(Rule.LIFE, Edges.NONE);
    }
}

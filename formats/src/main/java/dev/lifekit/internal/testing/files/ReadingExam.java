package dev.lifekit.internal.testing.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.LifePattern;
import dev.lifekit.Match;
import dev.lifekit.internal.batch.Progress;
import dev.lifekit.internal.compare.Difference;
import dev.lifekit.internal.formats.detect.FileFormats;
import dev.lifekit.internal.formats.write.WritableFormat;
import dev.lifekit.internal.testing.Sample;
import dev.lifekit.internal.testing.Verdict;
import dev.lifekit.internal.testing.conform.Exam;
import dev.lifekit.internal.testing.conform.Group;
import dev.lifekit.internal.testing.conform.Ruling;
import dev.lifekit.internal.testing.program.Answer;
import dev.lifekit.internal.testing.program.Dialect;
import dev.lifekit.internal.testing.program.Job;
import dev.lifekit.internal.testing.program.ProgramUnderTest;
import dev.lifekit.internal.wording.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Sends files to a reader, byte for byte, and compares the cells that it finds.
 *
 * @param dialect that in which the program answers
 * @param picks which cases to run, by their names
 */
public record ReadingExam(WritableFormat format, Level level, Dialect dialect, Predicate<String> picks)
        implements Exam {
    /** How much is asked of a reader. */
    public enum Level {
        /** What the format's description requires. */
        CORE,
        /** That, and what real collections hold. */
        COMMON
    }

    private List<Habit.Case> cases() {
        return Habits.of(format).stream()
                .filter(habit -> level == Level.COMMON || habit.level() == Group.CORE)
                .flatMap(habit -> habit.cases(format).stream())
                .toList();
    }

    @Override
    public List<String> description() {
        return List.of(Words.count(Exam.picked(cases(), Habit.Case::name, picks).size(), "case") + ": reads "
                + format.name() + ", level " + Words.lower(level));
    }

    @Override
    public void save(Path folder) throws IOException {
        Map<String, String> files = new LinkedHashMap<>();
        StringBuilder index = new StringBuilder(
                "# Cases for a reader of " + format.name() + "\n\nEach file holds the cells of its answer, "
                        + (hasPositions() ? "at the coordinates that it gives" : "wherever they are put")
                        + ".\n\n| File | Level | Why |\n|---|---|---|\n");
        for (Habit.Case each : cases()) {
            String name = each.name() + "." + format.extension();
            files.put(name, each.file());
            files.put(
                    each.name() + ".answer." + dialect.format().extension(),
                    dialect.write(
                            Scorecard.patternOf(each.cells(), dialect.format().spellsOutRows()), 0));
            index.append("| " + name + " | " + each.habit().level() + " | "
                    + each.habit().source() + ". |\n");
        }
        files.put("README-" + format.name() + "-" + Words.lower(level) + ".md", index.toString());
        Scorecard.save(folder, files);
    }

    private boolean hasPositions() {
        return format.equals(FileFormats.LIFE106);
    }

    @Override
    public Ruling judge(ProgramUnderTest program, Progress progress) throws IOException {
        Scorecard card = new Scorecard(Job.READ);
        List<Habit.Case> cases = cases();
        for (Habit.Case each : cases) {
            progress.update(cases.indexOf(each), cases.size(), "cases");
            if (card.admits(
                    each.name(), picks.test(each.name()), List.of(each.habit().level()))) {
                judge(each, program, card);
            }
        }
        boolean failsPlainest = card.hasFault(Habit.PLAINEST) || card.hasFault("transposed");
        Map<String, Habit> habits = Habits.of(format).stream().collect(Collectors.toMap(Habit::id, habit -> habit));
        return card.ruling(id -> !habits.containsKey(id)
                || id.equals(Habit.PLAINEST)
                || (!failsPlainest
                        && Objects.requireNonNull(habits.get(id)).buildsOn().stream()
                                .noneMatch(card::hasFault)));
    }

    private void judge(Habit.Case each, ProgramUnderTest program, Scorecard card) throws IOException {
        LifePattern right = Scorecard.patternOf(each.cells(), false);
        Answer answer = program.read(each.file().getBytes(UTF_8), format, right, dialect);
        List<String> shown = new ArrayList<>(Scorecard.listing("The smallest file that is misread:", each.file()));
        Habit habit = each.habit();
        String problem;
        UnaryOperator<Verdict> evidence = verdict -> verdict;
        boolean isTurned = false;
        if (answer instanceof Answer.Given given) {
            boolean isExact = hasPositions() && given.isPlaced();
            Difference difference = Difference.between(
                    right.states(), given.pattern().states(), isExact ? Match.EXACT : Match.TRANSLATION);
            if (Difference.matches(
                    right.states(), given.pattern().states(), isExact ? Match.EXACT : Match.TRANSLATION)) {
                card.add(Verdict.passed(each.name(), each.name() + ": right"), answer, List.of());
                return;
            }
            problem = difference.counts();
            shown.add("Its cells: " + problem);
            difference.picture(Optional.empty()).forEach(line -> shown.add("  " + line));
            evidence = verdict -> verdict.showing(right, given.pattern(), isExact);
            isTurned = habit.id().equals(Habit.PLAINEST)
                    && each.cells().transposed().hasShapeOf(Sample.of(given.pattern()));
        } else {
            problem = ((Answer.Failed) answer).reason();
            shown.add("No cells: " + problem);
            shown.addAll(answer.transcript());
        }
        shown.add(habit.source() + ".");
        card.add(
                evidence.apply(Verdict.failed(
                        each.name(),
                        each.name() + ": " + problem,
                        Stream.concat(Stream.of("Fault: " + habit.fault() + "."), shown.stream())
                                .toList())),
                answer,
                List.of(new Scorecard.Failure(
                        isTurned ? "transposed" : habit.id(),
                        isTurned ? "rows and columns are swapped" : habit.fault(),
                        habit.level(),
                        each.file().length(),
                        shown)));
    }
}

package dev.lifekit.internal.testing.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.LifePattern;
import dev.lifekit.internal.batch.Progress;
import dev.lifekit.internal.formats.detect.FileFormats;
import dev.lifekit.internal.formats.save.PatternOutput;
import dev.lifekit.internal.formats.write.WritableFormat;
import dev.lifekit.internal.formats.write.WriteOptions;
import dev.lifekit.internal.testing.Limits;
import dev.lifekit.internal.testing.Sample;
import dev.lifekit.internal.testing.Verdict;
import dev.lifekit.internal.testing.conform.Exam;
import dev.lifekit.internal.testing.conform.Group;
import dev.lifekit.internal.testing.conform.Ruling;
import dev.lifekit.internal.testing.program.Answer;
import dev.lifekit.internal.testing.program.Dialect;
import dev.lifekit.internal.testing.program.Job;
import dev.lifekit.internal.testing.program.ProgramUnderTest;
import dev.lifekit.internal.testing.program.TidyFiles;
import dev.lifekit.internal.wording.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Sends boards to a writer, and holds its files to the format strictly.
 *
 * @param dialect that in which the program is given its boards
 * @param picks which cases to run, by their names
 */
public record WritingExam(WritableFormat format, Dialect dialect, Limits limits, Predicate<String> picks)
        implements Exam {
    private static final List<Map.Entry<String, Sample>> BOARDS = List.of(
            Map.entry("one-cell", Habit.picture("O")),
            Map.entry("one-row", Habit.picture("OOO.O")),
            Map.entry("one-column", Habit.picture("O/O/O/./O")),
            Map.entry("oblong", Habit.picture("OO./.OO")),
            Map.entry("dead-last-cell", Habit.picture(".OO/OO./.O.")),
            Map.entry("margins", Habit.picture("......./.O...../..OO.../.O.O.../......./.......")),
            Map.entry("blank-row", Habit.picture("OO//O")),
            Map.entry("blank-rows", Habit.picture("O.O////OO" + "/".repeat(13) + "O")),
            Map.entry("long-runs", Habit.picture("O" + ".".repeat(108) + "O".repeat(21) + "/" + "O".repeat(12))),
            Map.entry("full", Habit.picture("OOOO/OOOO/OOOO")),
            Map.entry("empty", Habit.picture(".../...")),
            Map.entry("tall", Habit.soup(9, 40)),
            Map.entry("wide", Habit.soup(130, 3)),
            Map.entry(
                    "large",
                    Habit.soup(64, 48).keep(cell -> cell.y() % 9 < 7 && (cell.y() % 2 == 0 || cell.x() % 30 < 9))));

    /** A board that is too small for the program is laid on a larger one, and one that is too large is left out. */
    private List<Map.Entry<String, Sample>> cases() {
        List<Map.Entry<String, Sample>> cases = new ArrayList<>();
        for (Map.Entry<String, Sample> each : BOARDS) {
            Sample cells = each.getValue();
            int side = Math.max(limits.minSide(), limits.isSquare() ? Math.max(cells.width(), cells.height()) : 0);
            Sample board = new Sample(
                    Math.max(cells.width(), Math.max(side, limits.columns())),
                    Math.max(cells.height(), Math.max(side, limits.rows())),
                    cells.alive());
            if (limits.allows(board)) {
                cases.add(Map.entry(each.getKey(), board));
            }
        }
        return cases;
    }

    @Override
    public List<String> description() {
        String cases = Words.count(
                        Exam.picked(cases(), Map.Entry::getKey, picks).size(), "case") + ": writes " + format.name();
        return cases().size() == BOARDS.size()
                ? List.of(cases)
                : List.of(cases, "Untested: the boards that are too large for the program.");
    }

    @Override
    public void save(Path folder) throws IOException {
        Map<String, String> files = new LinkedHashMap<>();
        for (Map.Entry<String, Sample> each : cases()) {
            LifePattern cells = Scorecard.patternOf(each.getValue(), false);
            files.put(
                    each.getKey() + ".input." + dialect.format().extension(),
                    dialect.write(
                            Scorecard.patternOf(
                                    each.getValue(), dialect.format().spellsOutRows()),
                            0));
            files.put(
                    each.getKey() + "." + format.extension(),
                    new String(PatternOutput.toBytes(cells, format, WriteOptions.STANDARD), UTF_8));
        }
        Scorecard.save(folder, files);
    }

    @Override
    public Ruling judge(ProgramUnderTest program, Progress progress) throws IOException {
        Scorecard card = new Scorecard(Job.WRITE);
        List<Map.Entry<String, Sample>> cases = cases();
        for (Map.Entry<String, Sample> each : cases) {
            progress.update(cases.indexOf(each), cases.size(), "cases");
            if (card.admits(each.getKey(), picks.test(each.getKey()), Group.of(Job.WRITE))) {
                judge(each.getKey(), each.getValue(), program, card);
            }
        }
        return card.ruling(id ->
                !id.equals(StrictFile.WRONG_CELLS) || !(card.hasFault("transposed") || card.hasFault("blank-rows")));
    }

    private void judge(String name, Sample board, ProgramUnderTest program, Scorecard card) throws IOException {
        boolean isBoard = program.takesBoards(dialect);
        Answer answer = program.write(Scorecard.patternOf(board, isBoard), format, dialect);
        boolean sendsPlaces =
                !isBoard && (!program.takesText() || dialect.format().equals(FileFormats.LIFE106));
        List<StrictFile.Flaw> flaws = answer instanceof Answer.Written written
                ? StrictFile.flaws(format, written.text(), board, sendsPlaces)
                : Stream.of(Group.CELLS, Group.FORM)
                        .map(group -> new StrictFile.Flaw(
                                Words.lower(((Answer.Failed) answer).mishap()),
                                group,
                                "no file is written",
                                ((Answer.Failed) answer).reason()))
                        .toList();
        List<String> shown = new ArrayList<>(Scorecard.listing(
                "The board:", TidyFiles.of(FileFormats.PLAINTEXT, board).replaceFirst(".*\n", "")));
        shown.addAll(
                answer instanceof Answer.Written written
                        ? Scorecard.listing("The file:", written.text())
                        : answer.transcript());
        card.add(
                flaws.isEmpty()
                        ? Verdict.passed(name, name + ": right")
                        : Verdict.failed(name, name + ": " + flaws.get(0).detail(), shown),
                answer,
                flaws.stream()
                        .map(flaw -> new Scorecard.Failure(
                                flaw.id(),
                                flaw.fault(),
                                flaw.group(),
                                board.width() * board.height(),
                                Stream.concat(Stream.of(name + ": " + flaw.detail()), shown.stream())
                                        .toList()))
                        .toList());
    }
}

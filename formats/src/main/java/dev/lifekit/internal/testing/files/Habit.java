package dev.lifekit.internal.testing.files;

import dev.lifekit.internal.formats.FileFormat;
import dev.lifekit.internal.testing.Sample;
import dev.lifekit.internal.testing.conform.Group;
import dev.lifekit.internal.testing.program.TidyFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One thing that files do, and that a reader may fail to expect. Its cases are its spellings crossed with its patterns, and differ
 * from the plainest file in this alone.
 *
 * @param id the stable name of the fault of not expecting it
 * @param fault what then goes wrong, in plain words
 * @param source why a reader must take it
 * @param spellings each rewrites the plainest file
 * @param patterns the smallest first
 * @param buildsOn the habits that its cases cannot help having too, and that are blamed first
 */
record Habit(
        String id,
        Group level,
        String fault,
        String source,
        List<UnaryOperator<String>> spellings,
        List<Sample> patterns,
        List<String> buildsOn) {
    static final String PLAINEST = "plainest-file";

    /** They have no blank row, no count of two digits and no long line, and a live cell in their last corner. */
    private static final List<Sample> PLAIN_PATTERNS =
            List.of(picture("OO./.OO"), picture(".OO..O./O...OOO/OOOO.../..O...O/O.O.OOO"));

    /** A file, and the cells that it holds. */
    record Case(String name, Habit habit, String file, Sample cells) {}

    static Habit core(String id, String fault, String description) {
        return new Habit(
                id, Group.CORE, fault, "The format's description " + description, List.of(), PLAIN_PATTERNS, List.of());
    }

    static Habit common(String id, String fault, String share) {
        return new Habit(
                id,
                Group.COMMON,
                fault,
                "In a survey of 18,231 public files, " + share,
                List.of(),
                PLAIN_PATTERNS,
                List.of());
    }

    /** Adds the spelling in which each match of a regular expression is replaced. */
    Habit spelt(String regex, String replacement) {
        return spelt(file -> file.replaceAll(regex, replacement));
    }

    Habit spelt(UnaryOperator<String> spelling) {
        return new Habit(
                id,
                level,
                fault,
                source,
                Stream.concat(spellings.stream(), Stream.of(spelling)).toList(),
                patterns,
                buildsOn);
    }

    Habit on(Sample... own) {
        return new Habit(id, level, fault, source, spellings, List.of(own), buildsOn);
    }

    Habit after(String... ids) {
        return new Habit(id, level, fault, source, spellings, patterns, List.of(ids));
    }

    List<Case> cases(FileFormat format) {
        List<Case> cases = new ArrayList<>();
        for (UnaryOperator<String> spelling :
                spellings.isEmpty() ? List.<UnaryOperator<String>>of(file -> file) : spellings) {
            for (Sample cells : patterns) {
                cases.add(new Case(
                        id + "-" + (cases.size() + 1), this, spelling.apply(TidyFiles.of(format, cells)), cells));
            }
        }
        return cases;
    }

    /** Rows of dots and O, with slashes between them. A short row is dead to its end. */
    static Sample picture(String text) {
        List<String> rows = List.of(text.split("/", -1));
        Sample board = new Sample(rows.stream().mapToInt(String::length).max().orElse(0), rows.size(), Set.of());
        return board.with(board.places().stream()
                .filter(cell -> rows.get((int) cell.y()).startsWith("O", (int) cell.x()))
                .collect(Collectors.toSet()));
    }

    /** Its last column is alive, so that no row is blank. */
    static Sample soup(int width, int height) {
        Random random = new Random(width);
        Sample board = new Sample(width, height, Set.of());
        return board.with(board.places().stream()
                .filter(cell -> random.nextBoolean() || cell.x() == width - 1)
                .collect(Collectors.toSet()));
    }
}

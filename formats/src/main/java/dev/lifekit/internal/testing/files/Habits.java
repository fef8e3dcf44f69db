package dev.lifekit.internal.testing.files;

import static dev.lifekit.internal.testing.files.Habit.common;
import static dev.lifekit.internal.testing.files.Habit.core;
import static dev.lifekit.internal.testing.files.Habit.picture;
import static dev.lifekit.internal.testing.files.Habit.soup;

import dev.lifekit.internal.formats.FileFormat;
import dev.lifekit.internal.testing.Sample;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * What a reader of each format must take. The descriptions are those of Golly's help and of the LifeWiki. Nothing is here that
 * only lifekit forgives.
 */
final class Habits {
    private static final Habit PLAINEST =
            core(Habit.PLAINEST, "even the plainest file is misread", "has files just like it");
    private static final Habit CRLF = common(
                    "crlf", "lines that end with CR and LF are misread", "14,685 have such lines")
            .spelt("\n", "\r\n");
    private static final Habit NO_LAST_BREAK = common(
                    "no-last-line-break", "a file with no line break at its end is misread", "some end so")
            .spelt("\n\\z", "");
    private static final String ACCENTS = "Gérard’s “ship” → 4";

    /** Matches a run of an RLE's body, which is whatever follows the header. */
    private static final Pattern RUN = Pattern.compile("\\d*+[bo$!]");

    private Habits() {}

    static List<Habit> of(FileFormat format) {
        return switch (format.name()) {
            case "rle" -> rle();
            case "plaintext" -> plaintext();
            default -> life106();
        };
    }

    private static List<Habit> rle() {
        Sample oneBlankRow = picture("O//O");
        Sample blankRows = picture("OO////O.O//OOO");
        return List.of(
                PLAINEST,
                core("short-rows", "a row that leaves out its last dead cells is misread", "lets a row leave them out")
                        .spelt(inBody(Habits::shortRows)),
                core("long-counts", "a count of several digits is misread", "sets no limit on a count")
                        .on(
                                picture("O".repeat(12) + "/O" + ".".repeat(10) + "O"),
                                picture("O" + ".".repeat(108) + "O".repeat(21) + "/" + "O".repeat(130))),
                core("blank-rows", "a blank row that is written as $$ is lost", "ends each row with $")
                        .spelt("(?<=\\$)\\d*b(?=\\$)", "")
                        .on(oneBlankRow, blankRows)
                        .after("short-rows"),
                core("counted-rows", "a count before $ is misread", "lets a count repeat $ as it does a cell")
                        .spelt(inBody(Habits::countedRows))
                        .on(oneBlankRow, blankRows),
                core("long-row-counts", "a count of several digits before $ is misread", "lets any count repeat $")
                        .spelt(inBody(Habits::countedRows))
                        .on(picture("O" + "/".repeat(12) + "O"))
                        .after("long-counts", "counted-rows"),
                core(
                                "uncounted-runs",
                                "equal cells that are written one by one are misread",
                                "lets a count of 1 be left out")
                        .spelt("3o", "ooo")
                        .on(picture("OOO/.OO")),
                core(
                                "wrapped-lines",
                                "cells that go on in another line are misread",
                                "wraps lines at 70 characters, between any two runs")
                        .spelt(inBody(body -> body.replace("$", "$\n")))
                        .spelt(inBody(body -> wrapped(body, 4))),
                core("spaces-between-runs", "white space between runs is misread", "allows it")
                        .spelt(inBody(
                                body -> RUN.matcher(body).replaceAll("$0 ").replace("! ", "!"))),
                core(
                                "comments",
                                "a comment above the header is taken for something else",
                                "puts lines that start with # there")
                        .spelt("\\A", "#N Bob's 2 blocks\n#O B. Orb\n")
                        .spelt("\\A", "#C A box of x = 9, y = 7, for \\$5!\n#C\n"),
                core("space-after-end", "a space after the ! is misread", "ignores whatever follows the !")
                        .spelt("!", "! "),
                core("text-after-end", "text after the ! is not ignored", "ignores whatever follows the !")
                        .spelt("!", "! Found by Bob")
                        .spelt("\\z", "Both boats go on for 30 \\$teps.\n")
                        .after("space-after-end"),
                core("large-file", "a file with all of these together is misread", "allows each of them")
                        .spelt(file -> "#N Big\n"
                                + inBody(body -> wrapped(shortRows(countedRows(body)), 70))
                                        .apply(file))
                        .on(soup(90, 40).keep(cell -> cell.y() % 9 < 7 && (cell.y() % 4 != 1 || cell.x() % 40 < 9)))
                        .after("short-rows", "long-counts", "counted-rows", "wrapped-lines", "comments"),
                CRLF,
                NO_LAST_BREAK,
                common(
                                "crlf-between-cells",
                                "a line break of CR and LF among the cells is misread",
                                "14,685 have such lines")
                        .spelt(file ->
                                inBody(body -> wrapped(body, 4)).apply(file).replace("\n", "\r\n"))
                        .after("crlf", "wrapped-lines"),
                common("no-rule", "a header with no rule is misread", "256 name no rule")
                        .spelt(", rule = B3/S23", ""),
                common("header-spacing", "a header with no spaces is misread", "headers are spaced in every way")
                        .spelt(" ", ""),
                common(
                                "rule-spelling",
                                "a header that spells Life in another way is misread",
                                "Life is also b3/s23 and 23/3")
                        .spelt("B3/S23", "b3/s23")
                        .spelt("B3/S23", "23/3")
                        .on(picture("OO./.OO")),
                common(
                                "header-too-large",
                                "a header with room to spare is misread",
                                "88 have sizes that are not those of their cells")
                        .spelt("x = \\d, y = \\d", "x = 9, y = 8")
                        .after("short-rows"),
                common("long-lines", "a line of more than 70 characters is misread", "lines have any length")
                        .on(soup(9, 40)),
                common("accents", "a comment in UTF-8 is misread", "that is the usual encoding")
                        .spelt("\\A", "#C " + ACCENTS + "\n")
                        .after("comments"));
    }

    private static List<Habit> plaintext() {
        return List.of(
                PLAINEST,
                core(
                                "comments",
                                "the text of a comment is taken for cells",
                                "makes a comment of each line that starts with !")
                        .spelt("Test", "Oscillator")
                        .spelt("Test", "Test\n!Author: O. Owl\n!\n!Found in 1970. O..O"),
                core("ragged-rows", "rows of different lengths are misread", "lets a row leave out its last dead cells")
                        .spelt("\\.++\n", "\n")
                        .on(picture("O./OO"), picture("O.../OO.O/.O../O.O."), picture("OO/O.")),
                core("blank-rows", "an empty line is not taken for a row", "makes a row of each line")
                        .spelt("(?m)^\\.++$", "")
                        .on(picture("O//O"), picture("OO.O////O..O//OOOO"))
                        .after("ragged-rows"),
                core("large-file", "a large pattern is misread", "sets no limit on rows")
                        .on(soup(130, 40)),
                CRLF,
                NO_LAST_BREAK,
                common(
                                "no-name-line",
                                "a file that does not start with !Name: is misread",
                                "2,885 start in another way")
                        .spelt("!Name: Test", "! test.cells")
                        .spelt("!Name: Test\n", "")
                        .after("comments"),
                common("blank-last-line", "an empty line at the end is misread", "542 have empty lines")
                        .spelt("\\z", "\n")
                        .after("blank-rows"),
                common("accents", "a comment in UTF-8 is misread", "that is the usual encoding")
                        .spelt("Test", ACCENTS)
                        .after("comments"));
    }

    private static List<Habit> life106() {
        Sample ship = picture("OO./.OO");
        return List.of(
                PLAINEST,
                core("long-numbers", "a coordinate of several digits is misread", "takes any whole numbers")
                        .on(moved(ship, 9, 10), moved(ship, 120, 99)),
                core("negative-coordinates", "a negative coordinate is misread", "takes any whole numbers")
                        .on(moved(ship, -1, -1), moved(ship, 2, -7), moved(soup(7, 5), -9, -8)),
                core("any-order", "cells that are not in reading order are misread", "asks for no order")
                        .spelt(Habits::lastLineFirst),
                core("large-file", "a large pattern is misread", "sets no limit on cells")
                        .on(moved(soup(60, 40), -30, -20))
                        .after("long-numbers", "negative-coordinates"),
                CRLF,
                NO_LAST_BREAK,
                common(
                                "comments",
                                "a line that starts with # is taken for a cell",
                                "25 have such a line for their rule")
                        .spelt("1\\.06", "1.06\n#R 23/3"),
                common(
                                "padded-numbers",
                                "numbers with several spaces between them are misread",
                                "some have such columns")
                        .spelt("(?m)^(\\d) ", "$1   "),
                common("repeated-cells", "a cell that is listed twice is misread", "some repeat a cell")
                        .spelt("(?m)^(\\d \\d\n)\\z", "$1$1"),
                common("blank-last-line", "an empty line at the end is misread", "some end so")
                        .spelt("\\z", "\n"));
    }

    private static Sample moved(Sample board, long dx, long dy) {
        return Sample.plane(board.alive()).map(cell -> new Sample.Point(cell.x() + dx, cell.y() + dy));
    }

    private static UnaryOperator<String> inBody(UnaryOperator<String> change) {
        return file -> file.substring(0, file.indexOf('\n') + 1) + change.apply(file.substring(file.indexOf('\n') + 1));
    }

    private static String shortRows(String body) {
        return body.replaceAll("\\d*+b(?=\\d*+[$!])", "");
    }

    private static String countedRows(String body) {
        return Pattern.compile("\\${2,}+")
                .matcher(body.replaceAll("(?<=\\$)\\d*+b(?=\\$)", ""))
                .replaceAll(ends -> ends.group().length() + "\\$");
    }

    private static String wrapped(String body, int width) {
        StringBuilder lines = new StringBuilder();
        for (MatchResult run : RUN.matcher(body).results().toList()) {
            boolean fits =
                    lines.length() - lines.lastIndexOf("\n") - 1 + run.group().length() <= width;
            lines.append(fits ? "" : "\n").append(run.group());
        }
        return lines + "\n";
    }

    private static String lastLineFirst(String file) {
        List<String> lines = new ArrayList<>(file.lines().toList());
        Collections.reverse(lines.subList(1, lines.size()));
        return String.join("\n", lines) + "\n";
    }
}

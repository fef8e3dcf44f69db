package dev.lifekit.internal.testing.files;

import dev.lifekit.Match;
import dev.lifekit.internal.compare.Difference;
import dev.lifekit.internal.formats.FileFormat;
import dev.lifekit.internal.formats.detect.FileFormats;
import dev.lifekit.internal.testing.Sample;
import dev.lifekit.internal.testing.conform.Group;
import dev.lifekit.internal.wording.Escapes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a file by the letter of its format. Lifekit's own readers would forgive the very things that are looked for here. */
final class StrictFile {
    static final String WRONG_CELLS = "wrong-cells";

    private static final int LONGEST_LINE = 70;
    private static final int LONGEST_RUN = 10_000;
    private static final int MAX_CELLS = 1_000_000;
    private static final Pattern HEADER =
            Pattern.compile("x ?= ?(\\d{1,9}) ?, ?y ?= ?(\\d{1,9})(?: ?, ?rule ?= ?(\\S++))? *+");
    private static final Pattern RUN = Pattern.compile("\\s*+(\\d{0,9}+)(\\s*+)(\\S)");
    private static final Pattern PAIR = Pattern.compile("(-?\\d{1,18}) (-?\\d{1,18}) *+");

    /** Something that the format does not allow, in general and in this file. */
    record Flaw(String id, Group group, String fault, String detail) {}

    private final Sample board;
    private final List<Flaw> flaws = new ArrayList<>();
    private final Set<Sample.Point> cells = new HashSet<>();

    private StrictFile(Sample board) {
        this.board = board;
    }

    /** With {@code keepsPlaces}, the writer was given coordinates, which a list of coordinates must then keep. */
    static List<Flaw> flaws(FileFormat format, String text, Sample board, boolean keepsPlaces) {
        StrictFile file = new StrictFile(board);
        List<String> lines = text.stripTrailing().lines().toList();
        boolean isLegible = switch (format.name()) {
            case "rle" -> file.readRle(lines);
            case "plaintext" -> file.readPlaintext(lines);
            default -> file.readLife106(lines);
        };
        if (isLegible) {
            file.compareCells(keepsPlaces && format.equals(FileFormats.LIFE106));
        } else {
            file.flaws.add(new Flaw(
                    "bad-syntax",
                    Group.CELLS,
                    "the file holds what its format does not allow",
                    file.flaws.get(file.flaws.size() - 1).detail));
        }
        return file.flaws;
    }

    private void flaw(String id, String fault, String detail) {
        flaws.add(new Flaw(id, Group.FORM, fault, detail));
    }

    private boolean illegible(String expected, String found) {
        flaw(
                "bad-syntax",
                "the file holds what its format does not allow",
                "expected " + expected + ", found " + Escapes.quote(found));
        return false;
    }

    private boolean readRle(List<String> all) {
        all.stream()
                .filter(line -> line.length() > LONGEST_LINE)
                .findFirst()
                .ifPresent(line -> flaw(
                        "long-lines",
                        "lines are longer than 70 characters",
                        "a line has " + line.length() + " characters"));
        List<String> lines =
                all.stream().dropWhile(line -> line.startsWith("#")).toList();
        String first = lines.isEmpty() ? "" : lines.get(0);
        Matcher header = HEADER.matcher(first);
        boolean hasHeader = header.matches();
        if (!hasHeader) {
            flaw(
                    "no-header",
                    "the header is missing or malformed",
                    "expected a line such as \"x = 3, y = 2\", found " + Escapes.quote(first));
        }
        Optional<Sample> extent =
                readRuns(String.join("\n", lines.subList(first.startsWith("x") ? 1 : 0, lines.size())));
        if (hasHeader && extent.isPresent()) {
            checkHeader(header, extent.get());
        }
        return extent.isPresent();
    }

    /** Gives the size of what the runs spell out, unless they cannot be read. */
    private Optional<Sample> readRuns(String body) {
        int x = 0;
        int y = 0;
        int width = 0;
        int height = 0;
        boolean hasEnd = false;
        for (Matcher run = RUN.matcher(body); !hasEnd && run.find(); ) {
            int count = run.group(1).isEmpty() ? 1 : Integer.parseInt(run.group(1));
            char tag = run.group(3).charAt(0);
            if (!run.group(1).isEmpty() && !run.group(2).isEmpty()) {
                flaw("split-run", "a line ends inside a run", "the count " + count + " is parted from its cell");
                return readRuns(body.replaceAll("\\s++", ""));
            }
            if ("bo$!".indexOf(tag) < 0 || count == 0 || count > LONGEST_RUN || cells.size() > MAX_CELLS) {
                illegible("b, o, $ or !, with a count of 1 or more", run.group().strip());
                return Optional.empty();
            }
            for (int i = 0; tag == 'o' && i < count; i++) {
                cells.add(new Sample.Point(x + (long) i, y));
            }
            hasEnd = tag == '!';
            x = tag == '$' || hasEnd ? 0 : x + count;
            y += tag == '$' ? count : 0;
            width = Math.max(width, x);
            height = x > 0 ? y + 1 : height;
        }
        if (!hasEnd) {
            flaw("no-end-mark", "the final ! is missing", "the cells do not end with !");
        }
        return Optional.of(new Sample(width, height, Set.of()));
    }

    /** The sizes may be the board's, or those of the runs or of the live cells, as long as the runs fit. */
    private void checkHeader(Matcher header, Sample runs) {
        int width = Integer.parseInt(header.group(1));
        int height = Integer.parseInt(header.group(2));
        boolean fits = width >= runs.width()
                && height >= runs.height()
                && (width == board.width() || width == runs.width() || cells.isEmpty())
                && (height == board.height() || height == runs.height() || cells.isEmpty());
        if (!fits) {
            flaw(
                    "wrong-sizes",
                    "the header has the wrong sizes",
                    "the header says x = " + width + ", y = " + height + " of runs that are " + runs.width()
                            + " wide and " + runs.height() + " high");
        }
        if (header.group(3) != null
                && !header.group(3).matches("(?i)(?:B3/?S23|S23/B3|23/3|Life)(?::[PT]\\d++,\\d++)?")) {
            flaw(
                    "wrong-rule",
                    "the header names another rule than Life",
                    "the rule is " + Escapes.quote(header.group(3)));
        }
    }

    private boolean readPlaintext(List<String> lines) {
        List<String> rows =
                lines.stream().dropWhile(line -> line.startsWith("!")).toList();
        for (int y = 0; y < rows.size(); y++) {
            if (!rows.get(y).matches("[.O]*+")) {
                return illegible("a row of . and O", rows.get(y));
            }
            for (int x = rows.get(y).indexOf('O'); x >= 0; x = rows.get(y).indexOf('O', x + 1)) {
                cells.add(new Sample.Point(x, y));
            }
        }
        return true;
    }

    private boolean readLife106(List<String> lines) {
        if (lines.isEmpty() || !lines.get(0).stripTrailing().equals("#Life 1.06")) {
            flaw("no-header", "the header is missing or malformed", "expected \"#Life 1.06\" as the first line");
        }
        for (String line :
                lines.stream().dropWhile(each -> each.startsWith("#")).toList()) {
            Matcher pair = PAIR.matcher(line);
            if (!pair.matches()) {
                return illegible("x and y with a space between them", line);
            }
            cells.add(new Sample.Point(Long.parseLong(pair.group(1)), Long.parseLong(pair.group(2))));
        }
        return true;
    }

    private void compareCells(boolean isExact) {
        Sample found = Sample.plane(cells);
        if (isExact ? cells.equals(board.alive()) : board.hasShapeOf(found)) {
            return;
        }
        String detail = Difference.between(
                        Scorecard.patternOf(board, false).states(),
                        Scorecard.patternOf(found, false).states(),
                        isExact ? Match.EXACT : Match.TRANSLATION)
                .counts();
        List<Long> rows =
                board.alive().stream().map(Sample.Point::y).distinct().sorted().toList();
        flaws.add(
                0,
                board.transposed().hasShapeOf(found) && !board.hasShapeOf(found)
                        ? new Flaw("transposed", Group.CELLS, "rows and columns are swapped", detail)
                        : board.map(cell -> new Sample.Point(cell.x(), rows.indexOf(cell.y())))
                                                .hasShapeOf(found)
                                        && !board.hasShapeOf(found)
                                ? new Flaw("blank-rows", Group.CELLS, "blank rows are lost", detail)
                                : new Flaw(
                                        WRONG_CELLS, Group.CELLS, "the file holds other cells than the board", detail));
    }
}

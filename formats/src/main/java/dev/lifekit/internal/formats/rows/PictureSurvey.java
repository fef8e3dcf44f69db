package dev.lifekit.internal.formats.rows;

import dev.lifekit.internal.formats.Marks;
import dev.lifekit.internal.formats.read.FileHead;
import dev.lifekit.internal.formats.read.LineShapes;
import dev.lifekit.internal.formats.table.CellMarks;
import dev.lifekit.internal.formats.table.StatedSize;
import dev.lifekit.internal.formats.text.Lines;
import dev.lifekit.internal.formats.text.SyntaxError;
import dev.lifekit.internal.wording.Escapes;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What the start of a file shows about a picture in it: which lines give its size, and which two characters draw it.
 *
 * <p>Words and comments are set aside, and the characters of the other lines are counted. Of two, the dead one is that
 * which no one draws a live cell with. If there is only one, the spaces round it are the dead cells, provided that they
 * cannot be separators. Where that leaves a doubt, the user is asked. Every later row must keep to what was found.
 */
public final class PictureSurvey {

    private static final String SEPARATORS = " ,;";

    /** A third character is taken for damage, which the reader will point to, if there is less of it than this. */
    private static final double SLIPS = 0.1;

    private final FileHead head;
    private final List<String> rows;
    private final int sizeLines;

    /** The commonest first. */
    private final List<String> characters;

    public PictureSurvey(FileHead head) {
        this.head = head;
        List<String> picture = head.indented(line -> isDrawn(line, givenMarks()));
        sizeLines = StatedSize.linesIn(picture);
        rows = picture.subList(sizeLines, picture.size());
        Map<String, Long> counts = rows.stream()
                .flatMapToInt(String::codePoints)
                .filter(c -> SEPARATORS.indexOf(c) < 0)
                .mapToObj(Character::toString)
                .collect(Collectors.groupingBy(c -> c, TreeMap::new, Collectors.counting()));
        List<String> all = counts.keySet().stream()
                .sorted(Comparator.comparing(counts::get).reversed())
                .toList();
        long total = counts.values().stream().mapToLong(count -> count).sum();
        long rare = all.stream().skip(2).mapToLong(counts::get).sum();
        characters = rare > 0 && rare < SLIPS * total ? all.subList(0, 2) : all;
    }

    /** Whether a line is part of a picture, as {@code #-#} is, and not words or a comment. */
    static boolean isDrawn(String line, Optional<Marks> given) {
        if (given.filter(marks -> LineShapes.consistsOf(line, plain(marks).toString() + SEPARATORS))
                .isPresent()) {
            return true;
        }
        return !LineShapes.isProse(line)
                && !LineShapes.GENERATION.matcher(line).matches()
                && !line.startsWith("!")
                && (!line.startsWith("#") || LineShapes.consistsOf(line, "#0" + CellMarks.DEAD + SEPARATORS));
    }

    private static Marks plain(Marks marks) {
        return new Marks(Lines.plain(marks.dead()), Lines.plain(marks.alive()));
    }

    Optional<Marks> givenMarks() {
        return Optional.ofNullable(head.options().marks());
    }

    int sizeLines() {
        return sizeLines;
    }

    /**
     * The two characters, if they are not those of plaintext or of an ordinary grid, or if the user has named them.
     *
     * @throws SyntaxError if the file is a picture, but either character could be the live one
     */
    public Optional<Marks> unusualMarks() throws SyntaxError {
        if (characters.isEmpty() || characters.size() > 2 || isAnotherFormat()) {
            return Optional.empty();
        }
        Optional<Marks> given = givenMarks()
                .map(PictureSurvey::plain)
                .filter(marks -> characters.stream().allMatch(marks.toString()::contains));
        if (given.isPresent() || head.firstLine().startsWith("!")) {
            return given;
        }
        return characters.size() == 1 ? onSpaces(characters.get(0)) : ofTwo(characters.get(0), characters.get(1));
    }

    private boolean isAnotherFormat() {
        return head.anyLine(line -> LineShapes.isLifeHeader(line) || line.startsWith("#P"))
                || rows.stream().allMatch(row -> LineShapes.isCoordinates(row.strip()));
    }

    private Optional<Marks> ofTwo(String first, String second) throws SyntaxError {
        boolean firstIsDead = CellMarks.deadness(first) > CellMarks.deadness(second);
        Marks marks = firstIsDead ? new Marks(first, second) : new Marks(second, first);
        boolean isUsual =
                marks.toString().equals("01") || (marks.dead().equals(".") && "#*OoXx".contains(marks.alive()));
        if (isUsual || !isRectangle() || !Stream.of(first, second).allMatch(CellMarks::isMark)) {
            return Optional.empty();
        }
        if (CellMarks.deadness(first) == CellMarks.deadness(second)) {
            throw head.error(
                    "a picture with a dead cell such as '.'",
                    "'" + first + "' and '" + second
                            + "', either of which could be the live one; name the dead and then the live one, as in --cells "
                            + Escapes.shell(first + second));
        }
        return Optional.of(marks);
    }

    /** Nearly all of its rows are as long as the first. Ragged rows in strange characters are more likely to be damage. */
    private boolean isRectangle() {
        int width = rows.get(0).strip().length();
        long alike = rows.stream()
                .filter(row ->
                        row.strip().length() == width || row.codePoints().anyMatch(Character::isSupplementaryCodePoint))
                .count();
        return rows.size() > 1 && 2 * alike > rows.size();
    }

    private Optional<Marks> onSpaces(String only) throws SyntaxError {
        if (CellMarks.DEAD.contains(only)) {
            // The head of a large board may be all dead, so the live character is left for the rows to show.
            return !only.equals(".") && isRectangle() ? Optional.of(new Marks(only, CellMarks.LIVE)) : Optional.empty();
        }
        if (!CellMarks.isMark(only)
                || "01".contains(only)
                || rows.stream().anyMatch(row -> row.contains(",") || row.contains(";"))) {
            return Optional.empty();
        }
        int margin = rows.stream().mapToInt(row -> row.indexOf(only)).min().orElse(0);
        if (rows.stream().noneMatch(row -> row.substring(margin).contains(" "))) {
            // Solid rows are plaintext or a full board if they can be.
            boolean isEven = rows.stream().distinct().count() == 1;
            boolean isOtherKind =
                    sizeLines > 0 ? isEven && margin == 0 : "*OoXx".contains(only) || (isEven && only.equals("#"));
            return !isOtherKind ? Optional.of(new Marks(" ", only)) : Optional.empty();
        }
        boolean usesOddColumns = rows.stream()
                .anyMatch(row -> IntStream.range(margin, row.length())
                        .anyMatch(x -> (x - margin) % 2 == 1 && row.charAt(x) != ' '));
        if (!usesOddColumns
                || head.spelt().stream().anyMatch(line -> line.strip().contains("\t"))) {
            throw head.error(
                    "a picture with a dead cell such as '.'",
                    "only '" + only
                            + "' and spaces, which may be dead cells or separators; if they are cells, say --cells "
                            + Escapes.shell("\\s" + only));
        }
        return Optional.of(new Marks(" ", only));
    }

    /** Refuses a picture that may be meant in another way, unless the user has named its characters. */
    void refuseDoubtAbout(Marks marks) throws SyntaxError {
        if (givenMarks().isPresent()) {
            return;
        }
        String flag = "--cells " + Escapes.shell(marks.typed());
        // On a dark screen, the filled square is the one that looks empty.
        if (List.of("⬜⬛", "□■").contains(marks.toString())
                && characters.get(0).equals(marks.alive())
                && countOf(marks.alive()) > 2 * countOf(marks.dead())) {
            throw head.error(
                    "a picture that shows which cells are alive",
                    "mostly '" + marks.alive() + "'; say " + flag + " if those are, or --cells "
                            + Escapes.shell(marks.alive() + marks.dead()));
        }
        List<String> drawn =
                rows.stream().filter(row -> row.contains(marks.alive())).toList();
        boolean isDoubled = (marks.dead().equals(" ") || marks.alive().equals("█"))
                && drawn.size() > 2
                && Set.copyOf(drawn).size() > 1
                && drawn.stream()
                        .allMatch(row -> row.length() % 2 == 0
                                && IntStream.range(0, row.length() / 2)
                                        .allMatch(x -> row.charAt(2 * x) == row.charAt(2 * x + 1)));
        if (isDoubled) {
            throw head.error(
                    "one character for each cell",
                    "characters in pairs, as when a program prints two for each; if each is a cell, say " + flag);
        }
    }

    private long countOf(String mark) {
        return rows.stream()
                .flatMapToInt(String::codePoints)
                .filter(c -> c == mark.codePointAt(0))
                .count();
    }

    /** Whether it is a picture under its size. It may be damaged, which the reader will point to. */
    public boolean hasSizeAboveRows() {
        return sizeLines > 0
                && !isAnotherFormat()
                && characters.stream().limit(2).allMatch(CellMarks::isMark)
                && !head.firstLine().startsWith("!");
    }
}

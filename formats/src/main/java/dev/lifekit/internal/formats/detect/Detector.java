package dev.lifekit.internal.formats.detect;

import dev.lifekit.internal.formats.FileFormat;
import dev.lifekit.internal.formats.files.FileName;
import dev.lifekit.internal.formats.json.JsonFormat;
import dev.lifekit.internal.formats.json.JsonText;
import dev.lifekit.internal.formats.life.CoordinateReader;
import dev.lifekit.internal.formats.read.FileHead;
import dev.lifekit.internal.formats.read.LineShapes;
import dev.lifekit.internal.formats.read.ReadableFormat;
import dev.lifekit.internal.formats.read.SignedFormat;
import dev.lifekit.internal.formats.rle.RleHeaderReader;
import dev.lifekit.internal.formats.rows.DblifeFormat;
import dev.lifekit.internal.formats.rows.PictureSurvey;
import dev.lifekit.internal.formats.table.PairList;
import dev.lifekit.internal.formats.table.SheetSurvey;
import dev.lifekit.internal.formats.text.SyntaxError;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Tells a file's format by its content, since extensions are often wrong. The formats are tried in {@link #ORDER}, from the surest marks to the weakest, so each test need only tell its format from those after it.
 */
public final class Detector {
    /** Matches the header of a plain bitmap, once its comments are gone, and the first pixel if there is one. */
    private static final Pattern PLAIN_BITMAP = Pattern.compile("P1\\s++[1-9]\\d*+\\s++[1-9]\\d*+\\s*+(?:[01]|\\z)");

    /** Matches the header of a raw bitmap, unless rows of text follow it. */
    private static final Pattern RAW_BITMAP =
            Pattern.compile("P4(?:(?:\\s|#[^\\r\\n]*+)++[1-9]\\d*+){2}\\s(?!\\n?(?:[-.*#OoXx\\d ,]{2,}+\\r?\\n){2})");

    private static final int MOST_LINES_ABOVE_PAIRS = 6;

    private interface Test {
        boolean holdsOf(Detector file) throws SyntaxError;
    }

    private static final List<Map.Entry<ReadableFormat, Test>> ORDER = List.of(
            Map.entry(FileFormats.MCELL, Detector::isMcell),
            Map.entry(FileFormats.PBM, Detector::isPbm),
            Map.entry(FileFormats.MACROCELL, Detector::isMacrocell),
            Map.entry(FileFormats.JSON, Detector::isJson),
            Map.entry(FileFormats.RLE, Detector::isRle),
            Map.entry(FileFormats.DBLIFE, Detector::isDblife),
            Map.entry(FileFormats.CSV, Detector::isCsv),
            Map.entry(FileFormats.GRID, Detector::isGrid),
            Map.entry(FileFormats.LIFE106, Detector::isLife106),
            Map.entry(FileFormats.LIFE105, Detector::isLife105),
            Map.entry(FileFormats.PLAINTEXT, Detector::isPlaintext));

    private final FileHead head;

    private Detector(FileHead head) {
        this.head = head;
    }

    /**
     * The binary format of a file, if it has one.
     *
     * @param start the first few hundred bytes after gzip, with a character for each
     * @param asked the only format that will do, if the user has named one
     */
    public static Optional<SignedFormat> ofBytes(String start, String name, @Nullable FileFormat asked) {
        String extension = asked == null ? FileName.of(name).extension() : asked.extension();
        boolean isBitmap = start.startsWith("P4")
                && (extension.equals("pbm") || RAW_BITMAP.matcher(start).lookingAt());
        SignedFormat format = isBitmap ? FileFormats.PBM : start.startsWith("\u0089PNG") ? FileFormats.PNG : null;
        return Optional.ofNullable(format).filter(found -> asked == null || asked.equals(found));
    }

    public static ReadableFormat ofText(FileHead head) throws SyntaxError {
        Detector file = new Detector(head);
        for (Map.Entry<ReadableFormat, Test> each : ORDER) {
            if (each.getValue().holdsOf(file)) {
                return each.getKey();
            }
        }
        throw head.unrecognised();
    }

    private boolean isMcell() {
        return head.firstLine().regionMatches(true, 0, "#MCell", 0, 6)
                || (head.anyLine(line -> line.startsWith("#MCell")) && head.anyLine(line -> line.startsWith("#L ")));
    }

    /**
     * In Life, P1 and P4 are also periods, and may be titles. So unless the extension agrees, a signature counts only if
     * a size and pixels follow it. A grey or coloured bitmap is taken so that it can be refused as what it is.
     */
    private boolean isPbm() {
        boolean isGreyOrColoured = head.firstLine().matches("P[23]")
                && head.data().size() > 2
                && LineShapes.isCoordinates(head.firstData())
                && head.data().get(1).matches("[1-9]\\d*+");
        if (isGreyOrColoured
                || (head.extension().equals("pbm") && head.firstLine().matches("P\\d\\b.*"))) {
            return true;
        }
        return head.anyLine(line -> line.startsWith("P1"))
                && PLAIN_BITMAP
                        .matcher(head.nonBlankLines().stream()
                                .dropWhile(line -> !line.startsWith("P1") && LineShapes.isProse(line))
                                .map(line -> line.split("#", 2)[0] + "\n")
                                .collect(Collectors.joining()))
                        .lookingAt();
    }

    private boolean isMacrocell() {
        return head.anyLine(line -> line.regionMatches(true, 0, "[M2]", 0, 4));
    }

    private boolean isJson() {
        boolean opens = JsonFormat.startsJson(head.firstLine())
                || (!LineShapes.isComment(head.firstLine()) && JsonFormat.startsJson(head.firstData()));
        // Above a header, two brackets open a script.
        return (opens && !head.anyLine(LineShapes::isRleHeader)) || JsonText.isInCode(head);
    }

    private boolean isRle() {
        return head.anyLine(LineShapes::isRleHeader)
                || (LineShapes.isRleBody(head.firstData())
                        && !head.firstLine().startsWith("!")
                        && !head.anyLine(LineShapes::isLifeHeader))
                || RleHeaderReader.isJoinedToText(head)
                || isCutAtFirstKey();
    }

    /** Whether the file stops at its header's {@code x}, which would otherwise pass for a picture of one cell. */
    private boolean isCutAtFirstKey() {
        return head.data().size() == 1
                && head.firstData().matches("x *+=?")
                && !head.anyLine(line -> LineShapes.isLifeHeader(line) || line.startsWith("!"))
                && (head.extension().equals("rle") || head.firstLine().startsWith("#"));
    }

    private boolean isDblife() {
        boolean saysPlaintext = head.extension().equals("cells") || head.anyLine(line -> line.startsWith("!Name:"));
        return head.anyLine(line -> line.endsWith("@!")
                        && DblifeFormat.COMMAND.matcher(line).matches())
                || (head.firstLine().startsWith("!")
                        && !saysPlaintext
                        && LineShapes.consistsOf(head.firstData(), "0123456789.O*")
                        && head.data().stream().anyMatch(Detector::hasCounts));
    }

    /** A lone 0 or 1 among dots is a slip, not a count. */
    private static boolean hasCounts(String line) {
        return line.matches("[0-9.O*]*[.O*]")
                && (!LineShapes.consistsOf(line, ".O*01") || line.contains("10") || line.contains("11"));
    }

    private boolean isCsv() throws SyntaxError {
        return new SheetSurvey(head).isBoard();
    }

    private boolean isGrid() throws SyntaxError {
        List<String> data = head.data();
        // Under a first pair that is its size, a board two cells wide looks just like coordinates.
        boolean isNamedSo = head.extension().equals("grid")
                && data.size() > 1
                && !head.anyLine(LineShapes::isLifeHeader)
                && data.stream().skip(1).allMatch(LineShapes::isTwoCells);
        if (new SheetSurvey(head).isSurelyPairs() || isNamedSo) {
            return isNamedSo;
        }
        PictureSurvey picture = new PictureSurvey(head);
        if (picture.unusualMarks().isPresent() || picture.hasSizeAboveRows()) {
            return true;
        }
        if (data.isEmpty()) {
            return head.anyLine(LineShapes::isHashRow)
                    && !head.anyLine(line -> !LineShapes.isHashRow(line) && LineShapes.isComment(line));
        }
        if (LineShapes.isHashRow(data.get(0))
                && head.anyLine(line -> LineShapes.isHashRow(line) && line.contains("#"))) {
            return true;
        }
        return LineShapes.consistsOf(data.get(0), "01 ,;\"")
                && !head.anyLine(LineShapes::isLifeHeader)
                && !PairList.isListIn(data)
                && (!LineShapes.isCoordinates(data.get(0))
                        || (data.stream().allMatch(LineShapes::isTwoCells) && !PairList.areZerosAndOnesPairs(head)));
    }

    private boolean isLife106() {
        boolean isDeclared = head.anyLine(line -> line.regionMatches(true, 0, "#Life 1.06", 0, 10));
        boolean hasPairs = head.data().stream()
                .limit(MOST_LINES_ABOVE_PAIRS + 1)
                .anyMatch(line -> LineShapes.isCoordinates(line)
                        || CoordinateReader.isGrouped(line)
                        || CoordinateReader.isRunOn(line));
        return new SheetSurvey(head).mayBePairs()
                || ((isDeclared || hasPairs) && !LineShapes.isPictureRow(head.firstData()));
    }

    private boolean isLife105() {
        boolean starsUnderHashLines = head.firstLine().startsWith("#")
                && !head.extension().equals("cells")
                && !head.data().isEmpty()
                && head.data().stream().allMatch(line -> LineShapes.consistsOf(line, ".*"));
        // The last choice is one of XLife's commands: a position (#P), an include (#I) or a named block (#B).
        return head.anyLine(LineShapes::isLifeHeader)
                || starsUnderHashLines
                || head.anyLine(line -> line.startsWith("#") && line.matches("#[Pp]([ \\d-].*)?|#[IB] .*"));
    }

    /** Any row makes it a picture, so that a damaged first row is pointed to. */
    private boolean isPlaintext() {
        boolean hasRow = head.firstLine().startsWith("!")
                || head.firstData().startsWith(".")
                || head.data().stream().anyMatch(line -> LineShapes.consistsOf(line, "Oo*Xx.,; "));
        return hasRow && !head.data().isEmpty();
    }
}

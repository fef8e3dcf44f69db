package dev.lifekit.internal.testing.program;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Edges;
import dev.lifekit.LifePattern;
import dev.lifekit.formats.Format;
import dev.lifekit.formats.PatternFiles;
import dev.lifekit.internal.formats.detect.FileFormats;
import dev.lifekit.internal.formats.write.WritableFormat;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which cells are taken from what a program printed. A slash parts the rows of a board, and {@code ~} the lines of a text. */
class PrintedAnswersTest {
    private static Answer read(String output, LifePattern input, Format format) throws IOException {
        return AnswerReader.read(output.replace('~', '\n'), input, Dialect.of((WritableFormat)
                FileFormats.named(format.name()).orElseThrow()));
    }

    private static LifePattern board(String rows) {
        return LifePattern.of(
                Stream.of(rows.split("/", -1))
                        .map(row -> row.chars().map(digit -> digit - '0').toArray())
                        .toArray(int[][]::new),
                Edges.DEAD);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            10/00       @ 01~11                          @ 01/11
            10/00       @ \033[1m01\033[0m~11            @ 01/11
            10/00       @ [[0, 1], [1, 1]]               @ 01/11
            10/00       @ | 0 | 1 |~+---+---+~| 1 | 1 |  @ 01/11
            10/00       @ 01~11~Bye~00                   @ 01/11
            10/00       @ 01~11~Next: 00                 @ 01/11
            10/00       @ .*~**~10~00                    @ 10/00
            10/00       @ 10~00~.*~**                    @ 01/11
            10/00       @ 01~11~.*~..                    @ 01/11
            1000/0000   @ 1010~0110~0001                 @ 1010/0110/0001
            10000/00000 @ 10100~01100~00010              @ 10100/01100/00010
            10000/00000 @ *****~.**..~...*.              @ 01100/00010
            10000/00000 @ *****~...*.                    @ 11111/00010
            10000/00000 @ 11111~01100~00010              @ 11111/01100/00010
            1000/0000   @ .**.~...*~****                 @ 0110/0001/1111
            100         @ 000~011                        @ 000/011
            10/00       @ 00~00~01~11                    @ 00/00/01/11
            10/00       @ 10~00~01~11                    @ 01/11
            10/00       @ `  0 1~0: 0 1~1: 1 1`          @ 01/11
            1/0         @ 2~1~0~1                        @ 0/1
            1/0         @ 1~0~1                          @ 1/0/1
            1/0         @ Generation 1~0~1               @ 0/1
            1           @ 1~1~0                          @ 0
            1000        @ Next 0110                      @ 0110
            100         @ 011~Took 100                   @ 011
            100         @ 100~Next 011                   @ 011
            100         @ Next: .**                      @ 011
            000         @ 000~Next 011                   @ 000
            10/00       @ 111~Here: .**~**.~Bye          @ 011/110
            """)
    void theAnswerIsTheLastBoardThatFits(String sent, String output, String answer) throws IOException {
        assertThat(((Answer.Given) read(output, board(sent), Format.GRID)).pattern())
                .isEqualTo(board(answer));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            LIFE106   | ``                                     | !     | true
            LIFE106   | Nothing lives                          | !     | true
            LIFE106   | 5 5~Next generation:                   | !     | true
            LIFE106   | Cells: 0 0~1 0~~Bye now~               | 2o!   | true
            LIFE106   | Before we start~5 5~And then~0 0~1 0   | 2o!   | true
            LIFE106   | `#Life 1.06~5 5~#Life 1.06~0 0~1 0`    | 2o!   | true
            RLE       | x=1,y=1~o!~x=2,y=1~2o!                 | 2o!   | false
            RLE       | `o!~#CXRLE Pos=0,0~#C Next~x=2,y=1~2o!` | 2o!   | true
            PLAINTEXT | OO                                     | 2o!   | false
            """)
    void onThePlaneItIsTheLastPattern(Format format, String output, String cells, boolean isPlaced) throws IOException {
        Answer.Given given = (Answer.Given) read(output, PatternFiles.parse("3o!"), format);

        assertThat(given.pattern().cells())
                .isEqualTo(PatternFiles.parse("x=0,y=0\n" + cells).cells());
        assertThat(given.isPlaced()).isEqualTo(isPlaced);
    }

    /** The board has two rows of five. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 5                 |                  | true
            5 2                 |                  | true
            2 5                 | {rows} {columns} | true
            5 2                 | {rows} {columns} | false
            2 5                 | {columns} {rows} | false
            9 9                 |                  | false
            0 0                 |                  | false
            3~5~                |                  | false
            Size: 2x6           |                  | false
            Rows: 3, columns: 5 |                  | false
            2                   | {rows}           | true
            7                   | {rows}           | false
            2;6;1               | {rows};{columns};{generations} | false
            Generation 7        |                  | true
            7                   |                  | true
            """)
    void aSizeLineMustBeRight(String above, String header, boolean isRead) throws IOException {
        Dialect dialect = new Dialect(Dialect.usual().format(), Optional.empty(), "", header == null ? "" : header);

        Answer answer = AnswerReader.read(above.replace('~', '\n') + "\n01100\n00010\n", board("10000/00000"), dialect);

        assertThat(answer).isInstanceOf(isRead ? Answer.Given.class : Answer.Failed.class);
    }

    @Test
    void aProgramMayPrintEveryGenerationThatItWasAskedFor() throws IOException {
        assertThat(((Answer.Given) AnswerReader.read("000\n010\n011", board("100"), 3, Dialect.usual())).pattern())
                .isEqualTo(board("011"));
    }

    @Test
    void aPatternWithNoSizeLiesOnTheBoardThatWasSent() throws IOException {
        LifePattern sent = board("000/000/000");

        assertThat(read("0 0", sent, Format.LIFE106))
                .isEqualTo(new Answer.Given(board("000/010/000"), true, List.of("0 0")));
        assertThat(((Answer.Given) read("[]", sent, Format.JSON)).wrongSize(sent))
                .contains("expected 3 rows of 3, found no rows");
        assertThat(((Answer.Given) read("[[1]]", sent, Format.JSON)).wrongSize(sent))
                .contains("expected 3 rows of 3, found 1 row of 1");
    }

    @Test
    void tooManyCellsOrDamageIsUnreadable() throws IOException {
        LifePattern sent = PatternFiles.parse("3o!");

        assertThat(read("5000000o!", sent, Format.RLE)).isInstanceOf(Answer.Given.class);
        assertThat(((Answer.Failed) read("5000001o!", sent, Format.RLE)).reason())
                .isEqualTo("unreadable output: it has 5000001 cells");
        assertThat(((Answer.Failed) read("x=1,y=1~o?!", sent, Format.RLE)).reason())
                .startsWith("unreadable output:2:2: ");
    }

    @Test
    void whatWasPrintedIsShownUnlessItIsJustTheBoard() throws IOException {
        assertThat(read("01~11", board("10/00"), Format.GRID).printed()).isEmpty();
        assertThat(read("Hi~01~11", board("10/00"), Format.GRID).printed()).containsExactly("Hi", "01", "11");
        assertThat(AnswerReader.excerpt("a".repeat(100) + "\n" + "b".repeat(101) + "\nc".repeat(10)))
                .hasSize(12)
                .startsWith("a".repeat(100), "b".repeat(100) + "...")
                .endsWith("c");
        assertThat(AnswerReader.excerpt("c\n".repeat(99))).hasSize(13).endsWith("c", "...");
    }
}

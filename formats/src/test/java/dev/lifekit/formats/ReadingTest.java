package dev.lifekit.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifekit.Cells;
import dev.lifekit.Edges;
import dev.lifekit.LifePattern;
import dev.lifekit.LimitException;
import dev.lifekit.Rule;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReadingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            x=3,y=3~2$bo$2bo$3o2!                                  | RLE       | bo$2bo$3o! | 0,2   | B3/S23
            x = 3, y = 3~b o $~#C between~2b x$y z o!              | RLE       | bo$2bo$3o! | 0,0   | B3/S23
            x = 3, y = 1, rule = Day & Night 3o!                   | RLE       | 3o!        | 0,0   | B3678/S34678
            x = 3, y = 1,~rule = 23/36~3o!                         | RLE       | 3o!        | 0,0   | B36/S23
            '#N a #C b x = 3, y = 1, rule = B2/S 3o!'              | RLE       | 3o!        | 0,0   | B2/S
            '#r 23/36~#P -4 5~x = 1, y = 1~o!'                     | RLE       | o!         | -4,5  | B36/S23
            '#Period 3~#R 7 8~x = 1, y = 1~A!'                     | RLE       | o!         | 7,8   | B3/S23
            x = 1, y = 1~o!~#CXRLE Pos=3,4                         | RLE       | o!         | 3,4   | B3/S23
            x = 3, y = 1, rule = B3/S23:T10,8~3o!                  | RLE       | 3o!        | -1,0  | B3/S23:T10,8
            x = 0, y = 0, rule = B3/S23:T10,8~3o!                  | RLE       | 3o!        | -5,-4 | B3/S23:T10,8
            x = 2, y = 1, rule = WireWorld~2A!                     | RLE       | 2o!        | 0,0   | WireWorld
            x = 1, y = 1~4000000000000o!                           | RLE       | 4000000000000o! | 0,0 | B3/S23
            !Rule: HighLife~~.X~o*                                 | PLAINTEXT | bo$2o!     | 0,1   | B36/S23
            . O .~O O O                                            | PLAINTEXT | bo$3o!     | 0,0   | B3/S23
            '#Life 1.06~#R 23/36~ +1 , -2~1 -2~(2, -2)'            | LIFE106   | 2o!        | 1,-2  | B36/S23
            '#Life 1.05b~#N~5 6'                                   | LIFE106   | o!         | 5,6   | B3/S23
            '#Life 1.06 1 2 2 2'                                   | LIFE106   | 2o!        | 1,2   | B3/S23
            '#R 10 20~1 1~#A~12 21'                                | LIFE106   | 2o!        | 11,21 | B3/S23
            x,y~3,4                                                | LIFE106   | o!         | 3,4   | B3/S23
            '#Life 1.05~#P~*~~*~#P 2 -1~*'                         | LIFE105   | 2bo$o$o!   | 0,-1  | B3/S23
            '#C XLife~.*~**'                                       | LIFE105   | bo$2o!     | 0,0   | B3/S23
            !~3O                                                   | DBLIFE    | 3o!        | 0,0   | B3/S23
            ! a~3k2h@!~2.O~.~12O                                   | DBLIFE    | 2bo2$12o!  | -2,-3 | B3/S23
            [M2]~*$~                                               | MACROCELL | o!         | -4,-3 | B3/S23
            [M2]~#R W22~1 1 0 0 1~2 0 0 0 1                        | MACROCELL | o$bo!      | 0,1   | W22
            '{"rule": "B2/S", "a": [1], "b": {"c": [[true,false]]}}' | JSON    | o!         | -1,0  | B2/S:P2,1
            0, 1, 0~1, 1, 0                                        | GRID      | bo$2o!     | -1,-1 | B3/S23:P3,2
            '###~###'                                              | GRID      | 3o$3o!     | -1,-1 | B3/S23:P3,2
            2 3~010~110                                            | GRID      | bo$2o!     | -1,-1 | B3/S23:P3,2
            rule = B36/S23~x = 3, y = 1~3o!                        | RLE       | 3o!        | 0,0   | B36/S23
            '#Rule: Day & Night~#P46 gun~#R-pentomino~o!'          | RLE       | o!         | 0,0   | B3678/S34678
            x = 5 for the offset~x = 1, y = 1, rule =~B2/S~o!      | RLE       | o!         | 0,0   | B2/S
            '!\trule = B36/S23~O'                                  | PLAINTEXT | o!         | 0,0   | B36/S23
            '#C hello~...~.O.~~OOO'                                | PLAINTEXT | bo2$3o!    | 0,1   | B3/S23
            '```OO~OO```'                                          | PLAINTEXT | 2o$2o!     | 0,0   | B3/S23
            '#Life 1.05~#R 23/36~#N~#P 0 0~*'                      | LIFE105   | o!         | 0,0   | B36/S23
            !c~10O                                                 | DBLIFE    | 10o!       | 0,0   | B3/S23
            '[M2]~#C wrapped~comment here~*$~'                     | MACROCELL | o!         | -4,-3 | B3/S23
            '2 3~###~###'                                          | GRID      | 3o$3o!     | -1,-1 | B3/S23:P3,2
            1~0~1                                                  | GRID      | o2$o!      | 0,-1  | B3/S23:P1,3
            """)
    void readsWithNoWarning(String text, Format format, String shape, String corner, String rule) {
        PatternFile file = Texts.read(text);

        assertThat(file.format()).isEqualTo(format);
        assertThat(Texts.shape(file.pattern())).isEqualTo(shape);
        assertThat(file.pattern().cells().bounds().map(box -> box.minX() + "," + box.minY()))
                .contains(corner);
        assertThat(file.pattern().rule()).hasToString(rule);
        assertThat(file.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            x = 3, y = 1~> \u00a02o?o!                      | f:2:6: expected b, o, $, ! or a count, found '?'
            x = 3, y = 1~2o3                               | f:2:4: expected more cells or '!'
            x = 3, y = 1~0o!                               | f:2:2: expected a count of at least 1
            x = 3, y = 1~99999999999999999999o!            | f:2:1: expected a number that fits 64 bits
            x = 3, y = 1, rule = B3/S29~o!                 | f:1:22: expected neighbour counts from 0 to 8
            x = 3, y = 1, rule = B3/S232o!                 | f:1:22: expected a space or a line break
            x = 3, y = 1~.AB!                              | f:2:3: expected a state from 0 to 1 under "B3/S23"
            `#CXRLE Pos=1~x = 1, y = 1~o!`                 | f:1:8: expected Pos=x,y or Gen=n
            `#CXRLE Pos=9223372036854775807,0~x=2,y=1~2o!` | f:1:1: expected cells within the 64-bit coordinate range
            !Name: a~.O.~.?O                               | f:3:2: expected '.' or 'O', found '?'
            !Name: a~ O~  O~OOO                            | f:3:1: expected '.' for a dead cell, found a space
            .O.~stray words~OOO                            | f:2:1: expected a row of cells
            !Name: a                                       | f:1:1: expected a pattern in a known format, found only comments
            `#Life 1.06~1 2 3`                             | f:2:5: expected the end of the line after two coordinates
            `#Life 1.06~1`                                 | f:2:2: expected a y coordinate
            `#Life 1.06~1 0 1 1`                           | f:2:5: expected the end of the line after two coordinates
            `#Life 1.06~1.5 2`                             | f:2:1: expected a whole number
            `#P 0 0~*~#I other 1 2`                        | f:3:1: expected cells, found an XLife include
            version https://git-lfs.github.com/spec/v1     | f:1:1: expected a pattern, found a Git LFS pointer
            [M2]~*$~**$~4 1 0 0 0                          | f:4:10: expected a last square that holds all the others
            [M2]~*$~5 1 0 0 0                              | f:3:3: expected the number of an earlier square of level 4
            [[0,1],~ [1]]                                  | f:2:4: expected 2 cells in the row
            [[0,2]]                                        | f:1:5: expected 0, 1, true or false
            [[0,1]                                         | f:1:7: expected valid JSON
            {"a": [[1]], "b": [[0]]}                       | f:1:20: expected one matrix
            `#Life 1.06~#N 0 0 1 0`                        | f:2:1: expected cells on lines of their own
            `#Life 1.06~#R 23/36 0 0 1 0`                  | f:2:4: expected a rule with no space between its digits
            `#Life 1.06~O 0~1 0`                           | f:2:3: expected an unbroken row
            `#P 0 0~*~#I\tother`                           | f:3:1: expected cells, found an XLife include
            `[M2]~#R B3/S23 .*$ 4 0 0 0 1`                 | f:2:4: expected a space or a line break
            [M2]~.*$..*$*                                  | f:2:9: expected '$'
            !Name: a~XX.XXZ~XX.XX.                         | f:2:6: expected '.' or 'O', found 'Z'
            !Name: a~.O.~O9O                               | f:3:2: expected '.' or 'O', found '9'
            [code]~OO~[/code]~[code]~OO~[/code]            | f:5:1: expected one pattern
            {"rows": ["abc"], "tags": []}                  | f:1:29: expected a matrix
            010~01                                         | f:2:3: expected 3 cells in the row
            3 3~.*.~***                                    | f:1:1: expected 3 rows of 3 cells
            010~~010~~111                                  | f:3:1: expected one board
            0 1~1 0                                        | f:1:1: expected a file that tells its format
            ! "a" (cells 9 length 1 width 3 generation 0)~3O | f:1:1: expected 9 cells
            """)
    void refusesWithThePlaceAndTheCause(String text, String message) {
        assertThatThrownBy(() -> Texts.read(text))
                .hasCauseInstanceOf(PatternFormatException.class)
                .hasMessageStartingWith(message);
    }

    @Test
    void keepsWordsInAnyEncoding() {
        LifePattern pattern = Texts.read(
                        PatternReader.standard(),
                        "#N Caf\u00e9\n#O A\n#C  b\nx=1,y=1\no! after\nmore".getBytes(ISO_8859_1))
                .pattern();

        assertThat(pattern.name()).isEqualTo("Caf\u00e9");
        assertThat(pattern.author()).isEqualTo("A");
        assertThat(pattern.comments()).containsExactly(" b", "after", "more");
    }

    @Test
    void columnsStayTrueInALineLongerThanTheBuffer() {
        assertThatThrownBy(() -> Texts.read("x = 1, y = 1~" + "bo".repeat(50_000) + "?"))
                .hasMessageStartingWith("f:2:100001:");
    }

    @Test
    void theExtensionBreaksATie() throws IOException {
        byte[] bytes = "0 1\n1 0\n".getBytes(UTF_8);

        assertThat(PatternReader.standard()
                        .read(new ByteArrayInputStream(bytes), "a.lif")
                        .format())
                .isEqualTo(Format.LIFE106);
        assertThat(PatternReader.standard()
                        .read(new ByteArrayInputStream(bytes), "a.grid")
                        .format())
                .isEqualTo(Format.GRID);
    }

    @Test
    void edgesMakeTheFilesOwnRectangleTheBoard() {
        LifePattern board = Texts.read(
                        PatternReader.standard().withEdges(Edges.WRAP),
                        "#CXRLE Pos=50,50\nx = 5, y = 4\no!".getBytes(UTF_8))
                .pattern();
        LifePattern plane = Texts.read(PatternReader.standard().withEdges(Edges.NONE), "[[0,0,1]]".getBytes(UTF_8))
                .pattern();

        assertThat(board)
                .isEqualTo(LifePattern.of(Cells.builder().add(-2, -2).build()).withRule(Rule.parse("B3/S23:T5,4")));
        assertThat(plane).isEqualTo(LifePattern.of(Cells.builder().add(2, 0).build()));
    }

    @Test
    void anotherRuleKeepsTheBoard() {
        assertThat(Texts.read(PatternReader.standard().withRule(Rule.parse("B2/S")), "010".getBytes(UTF_8))
                        .pattern()
                        .rule())
                .hasToString("B2/S:P3,1");
    }

    @Test
    void eachLimitIsNamed() {
        PatternReader reader = PatternReader.standard();
        Map<String, Runnable> floods = Map.of(
                "max-input",
                        () -> Texts.read(
                                reader.withMaxInput(50_000),
                                ("x=1,y=1\n" + "o$\n".repeat(50_000) + "!").getBytes(UTF_8)),
                "max-comments",
                        () -> Texts.read(
                                reader.withMaxComments(50_000), ("#C " + "a".repeat(500_000) + "\no!").getBytes(UTF_8)),
                "max-nesting", () -> Texts.read("[".repeat(100_000)));

        floods.forEach((limit, read) ->
                assertThatThrownBy(read::run).isInstanceOf(LimitException.class).hasMessageContaining(limit));
    }

    @Test
    void warningsAreEqualByContent() throws IOException {
        List<Warning> warnings = new ArrayList<>();
        for (String name : List.of("a.rle", "a.rle", "b.rle")) {
            warnings.add(PatternReader.standard()
                    .read(new ByteArrayInputStream("x = 3, y = 1, rule = Life:P1,1\n3o!".getBytes(UTF_8)), name)
                    .warnings()
                    .get(0));
        }

        assertThat(warnings.get(0))
                .isEqualTo(warnings.get(1))
                .hasSameHashCodeAs(warnings.get(1))
                .isNotEqualTo(warnings.get(2));
    }
}

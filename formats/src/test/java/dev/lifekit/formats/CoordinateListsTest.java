package dev.lifekit.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Rule;
import java.io.IOException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Lists of cells as people write them, in text and in JSON, and the JSON boards that look like them. */
class CoordinateListsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            row,col~2,3~4,5                                      | 3,2 5,4
            "Row";"Column"~2;3~4;5                               | 3,2 5,4
            `# y x~2 3~4 5`                                      | 3,2 5,4
            row,col~0,0~0,1~1,0                                  | 0,0 1,0 0,1
            x y~0 1~1 1                                          | 0,1 1,1
            10~0 0~1 0~2 0~3 0~4 0~5 0~6 0~7 0~8 0~9 0           | 0,0 1,0 2,0 3,0 4,0 5,0 6,0 7,0 8,0 9,0
            col,row~2,3~4,5                                      | 2,3 4,5
            (1, 0) (2, 0)~(0, 1), (-1, 1)                        | 1,0 2,0 -1,1 0,1
            [(1, 0), (2, 5)]                                     | 1,0 2,5
            3,0 2,0~4,1;5,1                                      | 2,0 3,0 4,1 5,1
            3 0, 2 0                                             | 2,0 3,0
            3~9 9~4 3~5 3                                        | 4,3 5,3 9,9
            5~15~40~2~3 14~3 5                                   | 5,3 14,3
            2 2~1 2~0 2                                          | 0,2 1,2 2,2
            (9, 9)~(1, 2)~(2, 2)                                 | 1,2 2,2 9,9
            `#Life 1.06~9 9~1 2~2 2`                             | 1,2 2,2 9,9
            9 9~#R 1 1~1 2~2 2                                   | 2,3 3,3 9,9
            {"alive": [[1, 0], [3, 1]]}                          | 1,0 3,1
            [[1, 0], [-3, "1"]]                                  | 1,0 -3,1
            {"coordinates": [[1, 0], [1, 1]]}                    | 1,0 1,1
            [{"x": 1, "y": 2}, {y: 3, x: 4}]                     | 1,2 4,3
            {"cells": [{"row": 1, "col": 2}], "name": "a"}       | 2,1
            [{"x":1,"y":2,"alive":false},{"x":3,"y":2,"alive":1}] | 3,2
            cells = [[5, 6], [7, 8]]                             | 5,6 7,8
            """)
    void putsEachCellInItsPlaceOnThePlane(String text, String places) {
        PatternFile file = Texts.read(text);

        assertThat(Texts.places(file)).isEqualTo(places);
        assertThat(file.pattern().rule()).isEqualTo(Rule.LIFE);
        assertThat(file.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            [["0","1"],["1","1"]]                                     | bo$2o! | 2,2
            [[0,1],[true,1]]                                          | bo$2o! | 2,2
            {"board": [[0,1],[1,1]], "marks": [{"x": 1, "y": 2}]}     | bo$2o! | 2,2
            {"frames": [{"board": [[0,1],[1,1]]}]}                    | bo$2o! | 2,2
            draw([~  [0, 1, 0],~  [1, 1, 0],~]);                      | bo$2o! | 3,2
            import numpy~b = np.array([[0,1,0],~[1,1,0]])~print(b)    | bo$2o! | 3,2
            `# mine~x = [[0,1,0],[1,1,0]]`                            | bo$2o! | 3,2
            int[][] b = new int[][] {~{0,1,0},~{1,1,0}~};             | bo$2o! | 3,2
            """)
    void readsABoardInOtherSpellings(String text, String shape, String size) {
        PatternFile file = Texts.read(text);

        assertThat(Texts.shape(file.pattern())).isEqualTo(shape);
        assertThat(file.pattern().rule()).hasToString("B3/S23:P" + size);
        assertThat(file.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            0 3~4 5 6 7                 | f:2:5: expected the end of the line after two coordinates
            2 3~4 5~6                   | f:3:2: expected a y coordinate
            (2, 3) (4, 5) (6            | f:1:17: expected a y coordinate
            [[0,1],[0,1],[1,2]]         | f:1:17: expected 0, 1, true or false, found "2"
            {"board": [[0,1],[1,2]]}    | f:1:21: expected 0, 1, true or false, found "2"
            [[2,3],[4,5],[6]]           | f:1:16: expected a pair of whole numbers, found "]"
            [{"x": 1}]                  | f:1:9: expected a cell with both x and y, found one without y
            [{"x": 1.5, "y": 1}]        | f:1:8: expected a whole number that fits 64 bits, found "1.5"
            [{"x": 1, "y": 1, "z": 1}]  | f:1:19: expected a cell's x and y, or its row and col, found "z"
            """)
    void refusesWithThePlaceAndTheCause(String text, String message) {
        assertThat(Texts.refusal(text)).startsWith(message);
    }

    @Test
    void namingTheFormatMakesTheFirstPairACell() throws IOException {
        PatternFile file = Texts.read(PatternReader.standard().withFormat(Format.LIFE106), "f", "12,12~5,4~6,4");

        assertThat(Texts.places(file)).isEqualTo("5,4 6,4 12,12");
        assertThat(file.warnings()).isEmpty();
    }

    @Test
    void longListsAndTallBoardsAreReadWhole() {
        String diagonal = IntStream.range(0, 2500)
                .mapToObj(i -> "[" + i + "," + i + "]")
                .collect(Collectors.joining(",", "[", "]"));

        assertThat(Texts.pattern(diagonal).cells().population()).isEqualTo(2500);
        assertThat(Texts.pattern("[" + "[0,1],".repeat(2500) + "]").rule()).hasToString("B3/S23:P2,2500");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'1','0'~'2','1'~'-3','4'",
                "x,y~'1','0'~'2','1'~'-3','4'",
                "'row';'col'~'0';'1'~'1';'2'~'4';'-3'",
                "'x','y'~1,0~2,1~-3,4"
            })
    void readsNumbersThatASpreadsheetHasQuoted(String text) throws IOException {
        PatternFile file = Texts.read(PatternReader.standard(), "a.csv", text.replace('\'', '"'));

        assertThat(Texts.places(file)).isEqualTo("1,0 2,1 -3,4");
        assertThat(file.warnings()).isEmpty();
    }

    @Test
    void readsWholeNumbersThatHaveAPoint() {
        assertThat(Texts.places(Texts.read("[{\"x\": 1.0, \"y\": 0.0}, {\"x\": -3.0, \"y\": 4.0}]")))
                .isEqualTo("1,0 -3,4");
    }
}

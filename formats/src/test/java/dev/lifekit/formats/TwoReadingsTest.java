package dev.lifekit.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Untidy files, each of which has one reading and is read with no warning, or has two and is refused. */
class TwoReadingsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        x=1,y=2~o$o                          | o$o!       | B3/S23
        x=1,y=2~o$o$                         | o$o!       | B3/S23
        x=3,y=3~bo$2bo$3o                    | bo$2bo$3o! | B3/S23
        x=4,y=3~bo$2bo$3o~                   | bo$2bo$3o! | B3/S23
        x=2,y=1,rule=B36/S~23 2o!            | 2o!        | B36/S23
        x=2,y=1,rule=B3/S2~3:T8,6~2o!        | 2o!        | B3/S23:T8,6
        x = 2, y = 1, r = b36/s23~2o!        | 2o!        | B36/S23
        = 3, y = 1, rule = B36/S23~3o!       | 3o!        | B36/S23
        The rule = B2/S~o!                   | o!         | B2/S
        rule = Table~o!                      | o!         | Table
        [M2]~.some words~*$~                 | o!         | B3/S23
        .O. ..O OOO                          | bo$2bo$3o! | B3/S23
        010 100 000                          | bo$o!      | B3/S23:P3,3
        .O.~  ..O~  OOO                      | bo$2bo$3o! | B3/S23
        * a note~.O                          | o!         | B3/S23
        ...and so on~.O                      | o!         | B3/S23
        .O~OO~Kind regards                   | bo$2o!     | B3/S23
        0,1,0~0,0,1~1,1,1~A glider           | bo$2bo$3o! | B3/S23:P3,3
        Cells (row, col):~1 2~1 3            | 2o!        | B3/S23
        Row number,Column (x)~1,2~1,3        | 2o!        | B3/S23
        r c~1 2~1 3                          | 2o!        | B3/S23
        {"columns":["row","col"],"data":[[1,2],[1,3]]} | 2o! | B3/S23
        x;y~11,0;5,0~12,0;5,0                | 2o!        | B3/S23
        `cell,x,y~#9,1,5~#10,2,5`            | 2o!        | B3/S23
        x,y,Alive?~1,0,yes~2,1,no            | o!         | B3/S23
        Table 1~x,y,note~1,5,a~2,5,"c; d"    | 2o!        | B3/S23
        ,Name:,Glider,~0,1,0,0~0,0,1,0~1,1,1,0 | bo$2bo$3o! | B3/S23:P4,3
        1,,~,1,~,,1                          | o$bo$2bo!  | B3/S23:P3,3
        ,1,2,3~1,,1,~2,,,1~3,1,1,1           | bo$2bo$3o! | B3/S23:P3,3
        20,160,100~.*.~..*~***               | bo$2bo$3o! | B3/S23:P3,3
        [[ ZOOM 4 ]]~2o!                     | 2o!        | B3/S23
        [[ "Hi" ]]~x=2,y=1~2o!               | 2o!        | B3/S23
        `x=2,y=1,rule=B3/S23~#r 23/36~2o!`   | 2o!        | B3/S23
        {"alive": [[0, 0], [1, 1]]}          | o$bo!      | B3/S23
        {"rows": ["010", "011"], "tags": []} | o$2o!      | B3/S23:P3,2
        `[[ ZOOM 4~THEME 2 ]]~x=2,y=1~2o!`   | 2o!        | B3/S23
        """)
    void oneReadingIsRead(String text, String shape, String rule) {
        PatternFile file = Texts.read(text);

        assertThat(Texts.shape(file.pattern())).isEqualTo(shape);
        assertThat(file.pattern().rule()).hasToString(rule);
        assertThat(file.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        bo$o                                  | f:1:5 | cut off
        x=4,y=3~bo$2bo$3o                     | f:2:10 | cut off
        x = 3, y = 2~3o$o2!                   | f:2:6 | after the count 2
        x=2,y=1,rule=B3/S2~3~2o!              | f:2:1 | a rule on one line
        x=2,y=1,rule=B3/S23:T10,1~2~2o!       | f:2:1 | a rule on one line
        x=3,y=3,rule=B3/S2~3bo$2bo$3o!        | f:2:1 | a rule on one line
        x=1,y=1,rule=Codd~p~A!                | f:2:1 | both letters of a state
        `x=1,y=1~#C by~Bob~o!`                | f:3:1 | the wrapped end of the comment
        `x=1,y=1~#C found in~1970~o!`         | f:3:1 | the wrapped end of the comment
        see 2o$ here~x=1,y=1~o!               | f:1:1 | start it with "#C "
        .O~x=1,y=1~o!                         | f:1:1 | start it with "#C "
        Glider: bo$2bo$~3o!                   | f:1:1 | start it with "#C "
        `[M2]~#R B3/S23~.*$..*$`              | f:3:8 | cut off
        `[M2]~#R B3/S2`                       | f:2:9 | cut off
        [M2] (golly)~.*$$..*$~                | f:2:9 | cut off
        !Rule: B3/S23:T4,3~.O..~..O.~OO       | f:4:3 | cut off
        !Rule: B3/S23:T7,6~....               | f:1:1 | cut off
        `#Life 1.05~*~ *`                     | f:3:1 | spaces that may be dead cells
        `#Life 1.06~1st of many~1 2`          | f:2:1 | start it with "#C "
        0 1 0  # top row~0 0 1~1 1 1          | f:1:1 | start it with "#C "
        grid: 0 1 0~      0 0 1~      1 1 1   | f:1:1 | start it with "#C "
        -x-  glider~--x~xxx                   | f:1:1 | start it with "#C "
        `#####~#   #~# O #~#####`             | f:3:1 | start it with "#C "
        O my~OO                               | f:1:1 | start it with "#C "
        0,1,0~0,,1~1,1,1                      | f:2:2 | an empty field
        ⬛⬛⬛~⬛⬜⬛~⬛⬛⬜                  | f:1:1 | --cells
        ░░██░░~░░░░██~██████                  | f:1:1 | --cells
        3 3~2 2~1 1                           | f:1:1 | --from life106
        20 20~0 -1~1 0~-1 1~0 1~1 1           | f:1:1 | --from life106
        5 20~15 4~6 4                         | f:1:1 | --from life106
        `#C a~0 1~1 0`                        | f:1:1 | --from grid
        12 12~2~5 4~6 4                       | f:2:1 | --order
        15~15~40~2~4 3~5 3                    | f:4:1 | --order
        3~1 4~6 4                             | f:1:1 | 3 pairs, as this line says
        x,y~NaN,0~1,0                         | f:2:1 | "NaN"
        11,0;5,0~12,0;6,0                     | f:1:1 | decimal
        Zeile,Spalte,Meine Notiz~1,2,a~1,3,b  | f:1:1 | --order
        `# Mirrored in the y x diagonal~1 2~1 3` | f:1:1 | --order
        i j~1 2~1 3                           | f:1:1 | --order
        x,y,cell~1,0,#~2,1,.                  | f:3:3 | a column named alive
        abc~def~***~.*.                       | f:1:1 | damaged cells
        {"cells": [[0, 0], [1, 1]]}           | f:1:12 | --order
        """)
    void twoReadingsAreRefusedWithThePlaceAndWhatSettlesThem(String text, String place, String cause) {
        assertThat(Texts.refusal(text)).startsWith(place + ": ").contains(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        15~15~40~2~4 3~5 3 | x,y     | 4,3 5,3
        15 15 2~4 3~5 3    | row,col | 3,4 3,5
        (1, 2)~(1, 3)      | row,col | 2,1 3,1
        [[1, 2], [1, 3]]   | row,col | 2,1 3,1
        x,y~1,2~1,3        | row,col | 1,2 1,3
        """)
    void theOrderCountsWhereTheFileGivesNone(String text, String order, String places) throws IOException {
        assertThat(Texts.places(Texts.read(PatternReader.standard().withOrder(order), "f", text)))
                .isEqualTo(places);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        `#Cpseudo~#Created today~o!`                     | //[pseudo, Created today]
        `x=1,y=1~o!~[[ RLE a~x = 1, y = 1~o!~PASTE a 1 1 ]]` | //[[[ RLE a, x = 1, y = 1, o!, PASTE a 1 1 ]]]
        ! glider.cells~! Richard K. Guy~! A ship.~.O~OO  | /Richard K. Guy/[glider.cells, A ship.]
        ! glider.cells~! Glider~! Richard K. Guy~.O~OO   | Glider/Richard K. Guy/[glider.cells]
        ! block.cells~! The commonest still life.~OO~OO  | //[block.cells, The commonest still life.]
        """)
    void wordsComeThroughWhole(String text, String words) {
        assertThat(Texts.words(Texts.read(text))).isEqualTo(words);
    }
}

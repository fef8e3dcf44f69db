package dev.lifekit.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifekit.LifePattern;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Pictures and tables in the characters and layouts that people use. */
class PictureReadingTest {
    private static PatternFile read(String name, String text) throws IOException {
        return Texts.read(PatternReader.standard(), name, text);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a.txt | _@_~__@~@@@                             | 3 | 3
            a.txt | .0.~..0~000                             | 3 | 3
            a.txt | -#--~--#-~###-                          | 4 | 3
            a.txt | ` #~  #~###`                            | 3 | 3
            a.txt | 3~010~001~111                           | 3 | 3
            a.txt | 4~3~.*..~..*.~***.                      | 4 | 3
            a.txt | # from NumPy~0. 1. 0.~0. 0. 1.~1. 1. 1. | 3 | 3
            a.csv | ,,,~,x,,~,,x,~x,x,x,                    | 4 | 4
            a.csv | 0,0;1,0;0,0~0,0;0,0;1,0~1,0;1,0;1,0     | 3 | 3
            a.csv | FALSE,TRUE,FALSE~FALSE,FALSE,TRUE~TRUE,TRUE,TRUE | 3 | 3
            a.csv | ,0,1,2~0,0,1,0~1,0,0,1~2,1,1,1          | 3 | 3
            a.csv | left,middle,right~0,1,0,~0,0,1,~1,1,1,  | 3 | 3
            a.csv | 3,3~0,1,0~0,0,1~1,1,1                           | 3 | 3
            a.csv | 3~4~,x,,~,,x,~x,x,x,                            | 4 | 3
            a.txt | 3 10~,x,,,,,,,,~,,x,,,,,,,~x,x,x,,,,,,,         | 10 | 3
            a.csv | .;+;.~.;.;+~+;+;+                               | 3 | 3
            a.csv | ⬜,⬛,⬜~⬜,⬜,⬛~⬛,⬛,⬛                      | 3 | 3
            a.txt | .;#;.~.;.;#~#;#;#                               | 3 | 3
            """)
    void readsAGliderAndItsMargins(String name, String text, int width, int height) throws IOException {
        PatternFile file = read(name, text);

        assertThat(Texts.shape(file.pattern())).as(text).isEqualTo(Texts.GLIDER);
        assertThat(file.warnings()).as(text).isEmpty();
        assertThat(List.of(
                        file.rectangle().orElseThrow().width().intValue(),
                        file.rectangle().orElseThrow().height().intValue()))
                .as(text)
                .containsExactly(width, height);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a.txt | OXO~OOX~XXX              | a.txt:1:1: expected a picture with a dead cell such as '.', found 'X' and 'O'
            a.txt | -x--~--x?~xxx-~----      | a.txt:2:4: expected '-' or 'x', found '?'
            a.txt | 1 4~0.0.                | a.txt:1:1: expected one mark for a dead cell, found '0' and '.'
            a.txt | Mine~"0";"1"~"1";"1"   | a.txt:1:1: expected a file that tells its format
            a.txt | # mine~0 1~1 1~0 1     | a.txt:1:1: expected a file that tells its format
            a.txt | 5 5~010~001~111        | a.txt:1:1: expected 5 rows of 5 cells
            a.csv | 0,1,0~0,2,1~1,1,1        | a.csv:2:2: expected a cell such as 0 or 1, found "2"
            a.csv | #REF!,1,0~0,0,1~1,1,1    | a.csv:1:1: expected a cell such as 0 or 1
            a.csv | 0,1,0~0,0,1~1,1          | a.csv:3:3: expected a cell such as 0 or 1, found the end of the row
            a.csv | O,X,O~O,O,X~X,X,X        | a.csv:1:2: expected a live cell or an empty field, found both 'O' and 'X'
            """)
    void refusesWithTheTrueCause(String name, String text, String message) {
        assertThatThrownBy(() -> read(name, text)).hasMessageStartingWith(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a.txt | ....    | .#..~..#.~###.
            a.txt | ....    | .@..~..@.~@@@.
            a.txt | ....    | .0..~..0.~000.
            a.txt | 0000    | 0X00~00X0~XXX0
            a.txt | ----    | -o--~--o-~ooo-
            a.txt | . . . . | . + . .~. . + .~+ + + .
            a.csv | ,,,     | ,x,,~,,x,~x,x,x,
            a.csv | 0,0,0,0 | 0,x,0,0~0,0,x,0~x,x,x,0
            """)
    void findsTheLiveCharacterFarDownAFile(String name, String deadRow, String glider) throws IOException {
        PatternFile file = read(name, (deadRow + "~").repeat(500) + glider);

        assertThat(Texts.shape(file.pattern())).isEqualTo(Texts.GLIDER);
        assertThat(file.warnings()).isEmpty();
        assertThat(file.rectangle().orElseThrow().height()).isEqualTo(503);
    }

    @Test
    void namesTheFlagWhenTheFirstLiveCellIsUnknown() {
        assertThat(Texts.refusal("....~.?..~..?.")).endsWith("found '?'; if that is a live cell, say --cells '.?'");
    }

    @Test
    void takesTheCharactersFromJavaToo() throws IOException {
        LifePattern glider = Texts.read(PatternReader.standard().withCells("OX"), "a.txt", "OXO~OOX~XXX")
                .pattern();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        PatternWriter.standard().withCells("-#").write(glider, Format.GRID, out);

        assertThat(out.toString(UTF_8)).isEqualTo("-#-\n--#\n###\n");
    }

    @Test
    void writesTabsIntoAFileNamedTsv(@TempDir Path folder) throws IOException {
        PatternFiles.write(Texts.pattern("010~001~111"), folder.resolve("a.tsv"));

        assertThat(folder.resolve("a.tsv")).hasContent("0\t1\t0\n0\t0\t1\n1\t1\t1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            O,.,O~.,O,.      | obo$bo!
            `#~##`           | o$2o!
            `██~██`          | 2o$2o!
            `3 3~*  ~** ~`   | o$2o!
            `5 5~~ #~ #~ #`  | o$o$o!
            X,X,~X,X,X~X,X,  | 2o$3o$2o!
            11~10~,,,,,,,,,~1,1,,,,,,,,~~~~~~~~~,,,,,,,,, | 2o!
            `1\t\t~\t\t~\t\t1`  | o2$2bo!
            `Mine~  #~`      | o!
            111~_1_~1__      | 3o$bo$o!
            """)
    void readsPicturesThatShowLittle(String text, String shape) throws IOException {
        PatternFile file = read("a.txt", text);

        assertThat(Texts.shape(file.pattern())).isEqualTo(shape);
        assertThat(file.warnings()).isEmpty();
    }
}

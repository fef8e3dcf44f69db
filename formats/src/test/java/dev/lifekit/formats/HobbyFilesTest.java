package dev.lifekit.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Boards and lists as programs print them and people annotate them. */
class HobbyFilesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a.tsv | `\t#\t~\t\t#~#\t#\t#`
            a.txt | glider = [(1, 0), (2, 1),~  (0, 2), (1, 2), (2, 2)]
            a.txt | glider = {(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)}
            a.txt | Alive: (1,0) (2,1)~(0,2) (1,2) (2,2)
            a.csv | row,col,alive~0,0,0~0,1,1~1,2,1~2,0,1~2,1,1~2,2,1
            a.csv | ,x,y~0,1,0~1,2,1~2,0,2~3,1,2~4,2,2
            a.csv | "id";"y";"x"~"a";0;1~"b";1;2~"c";2;0~"d";2;1~"e";2;2
            a.csv | x,y~1.0,0.0~2.0,1.0~0.0,2.0~1.0,2.0~2.0,2.0
            a.txt | 1.000e+01 0.000e+00~1.100e+01 1.000e+00~9.000e+00 2.000e+00~1.000e+01 2.000e+00~1.100e+01 2.000e+00
            a.csv | V1,V2,V3~0,1,0~0,0,1~1,1,1
            a.csv | "N","O","P","Q"~0,1,0,0~0,0,1,0~1,1,1,0
            a.csv | Gen,1~0,1,0~0,0,1~1,1,1
            a.csv | `# Glider~#~0,1,0~0,0,1~1,1,1`
            a.txt | [[0 1 0]~ [0 0 1]~ [1 1 1]]
            a.txt | [[0. 1. 0.]~ [0. 0. 1.]~ [1. 1. 1.]]
            a.txt | [[False  True False]~ [False False  True]~ [ True  True  True]]
            a.txt | board = [[False, True, False], [False, False, True], [True, True, True]]
            a.lif | 2 2~1 0~2 1~0 2~1 2
            """)
    void readsAGlider(String name, String text) throws IOException {
        PatternFile file = Texts.read(PatternReader.standard(), name, text);

        assertThat(Texts.shape(file.pattern())).isEqualTo(Texts.GLIDER);
        assertThat(file.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            010~010~-----~000~111          | if another pattern follows, say --all
            010~010~Next one~000~111       | if another pattern follows, say --all
            P2~3 3~1~0 1 0~0 0 1~1 1 1     | a grey or coloured one
            x,y~1.5,2~3,4                  | expected a whole number that fits 64 bits, found "1.5"
            x,y,alive~1,0,1~2,1            | expected 0, 1, true or false, found the end of the line
            """)
    void refusesWithTheTrueCause(String text, String cause) {
        assertThat(Texts.refusal(text)).contains(cause);
    }
}

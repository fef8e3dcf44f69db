package dev.lifekit.commands.convert;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.commands.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A file that is its own output keeps all else that it held, or the command stops and says why. */
class InPlaceTest {
    private final Workspace workspace;

    InPlaceTest(@TempDir Path folder) {
        workspace = new Workspace(folder);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            a.rle   | '{"id": 7, "board": [[1]]}'     | convert @a.rle -o @a.rle            | the other keys of its JSON
            a.txt   | '#N Dot~x=1,y=1,rule=Life:P1,1~o!' | convert @a.txt -o @a.txt | its name
            a.lif   | row,col~2,3                     | convert @a.lif -o @a.lif            | its header
            a.rle  | '#N Dot~o!' | convert @a.rle -o @a.rle --to lif | its name
            a.life   | 2~5,4~6,4                       | convert @a.life -o @a.life            | its sizes and counts
            """)
    void aLossStopsTheCommand(String name, String text, String command, String loss) throws IOException {
        workspace.write(name, text);

        assertThat(workspace.run(command).err()).contains("left as it is, since rewriting it would lose " + loss);
        assertThat(workspace.read(name)).isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            a.json  | '{"title": "T", "id": 7, "b": [[1]]}' | evolve -g 1   | '{"title": "T", "id": 7, "b": [[0]]}'
            a.json  | '{"rule": "Life", "b": [[1]]}'        | convert --edges wrap | '{"rule": "B3/S23:T1,1", "b": [[1]]}'
            a.lif   | '#Life 1.05~#D A note~#P 2 3~*'       | convert       | '#Life 1.05~#D A note~#N~#P 2 3~*~'
            a.lif   | '#Life 1.06~#D A note~2 3'            | convert       | '#Life 1.06~2 3~#D A note~'
            a.txt   | 'Generation 4:~3 3~...~***~...'       | evolve -g 1   | 'Generation 5:~3 3~.*.~.*.~.*.~'
            a.cells | '...~OOO~...'                         | evolve -g 1   | '.O.~.O.~.O.~'
            a.cells | 'OOO~...'                             | evolve -g 1   | 'O~O~O~'
            a.rle   | 'x=5,y=4~$3o!'                        | evolve -g 1   | '#CXRLE Pos=0,0 Gen=1~x = 5, y = 4, rule = B3/S23~bo$bo$bo!~'
            a.json  | '{"Width": 3, "rows": 1, "height": 9, "b": [[1,1,1]]}' | evolve -g 1 --edges none | '{"Width": 1, "rows": 3, "height": 9, "b": [[1],~ [1],~ [1]]}'
            a.cells | '...~.*~...'                          | convert       | '...~.O.~...~'
            a.rle   | 'x=5,y=4~$bo!'                        | convert       | 'x = 5, y = 4, rule = B3/S23~$bo!~'
            a.rle   | '#CXRLE Pos=0,0~x=1,y=1~o!'           | convert       | '#CXRLE Pos=0,0~x = 1, y = 1, rule = B3/S23~o!~'
            """)
    void allElseIsKept(String name, String before, String command, String after) throws IOException {
        workspace.write(name, before);

        assertThat(workspace.run(command + " @" + name + " -o @" + name).code()).isZero();
        assertThat(workspace.read(name)).isEqualTo(after);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"alive": [[1,0],[3,1]]} | it lists coordinates
            b = [[1,1,1]];           | its matrix is part of a program
            """)
    void jsonThatIsNoPlainBoardIsLeft(String text, String cause) throws IOException {
        workspace.write("a.json", text);

        assertThat(workspace.run("evolve @a.json -g 1 -o @a.json").err()).contains("left as it is, since " + cause);
        assertThat(workspace.read("a.json")).isEqualTo(text);
    }

    @Test
    void whatIsKeptIsNotWarnedOf() throws IOException {
        workspace.write("a.json", "{\"name\": \"T\", \"b\": [[1]]}");

        assertThat(workspace.run("convert @a.json -o @a.json").err()).isEmpty();
        assertThat(workspace.run("evolve @a.json -g 1 -o @a.json").err()).contains("cannot hold the generation~");
    }
}

package dev.lifekit.commands.convert;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.commands.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A board that is rewritten in place is spelt as before, so that the program that owns it can still read it. */
class KeptSpellingTest {
    private final Workspace workspace;

    KeptSpellingTest(@TempDir Path folder) {
        workspace = new Workspace(folder);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a.txt   | 0, 0, 0~1, 1, 1~0, 0, 0                               | 0, 1, 0~0, 1, 0~0, 1, 0~
            a.txt   | 0;0;0~1;1;1~0;0;0                                     | 0;1;0~0;1;0~0;1;0~
            a.txt   | . . .~# # #~. . .                                     | . # .~. # .~. # .~
            a.txt   | 3x3~...~XXX~...                                       | 3x3~.X.~.X.~.X.~
            a.txt   | 111~111                                               | 101~101~
            a.txt   | `###~###`                                             | `#.#~#.#~`
            a.txt   | 000~000                                               | 000~000~
            a.json  | My board~ [[1,1,1]] // end                            | My board~ [[0,1,0]] // end
            a.json  | [code]~[[1]]~[/code]                                  | [code]~[[0]]~[/code]
            a.json  | {"generation": 4, "b": [[1]], "c": {"generation": 4}} | {"generation": 5, "b": [[0]], "c": {"generation": 4}}
            a.json  | {"b": [[1]], "Generation": "4", "tags": [], "n": [1]} | {"b": [[0]], "Generation": "5", "tags": [], "n": [1]}
            a.json  | {"rule": "Life", "width": 1, "b": [[1]]}              | {"rule": "Life", "width": 1, "b": [[0]]}
            a.json  | {"rule": "b3/s23:p1,1", "b": [[1]]}                   | {"rule": "b3/s23:p1,1", "b": [[0]]}
            a.json  | {"comments": [ ], "b": [ ]}                           | {"comments": [ ], "b": []}
            a.cells | !Name: a~!Rule: B3/S23:P3,1~OOO                       | !Name: a~!Rule: B3/S23:P3,1~.O.~
            """)
    void steppingInPlaceChangesOnlyTheCellsAndTheGeneration(String name, String before, String after)
            throws IOException {
        workspace.write(name, before);

        assertThat(workspace.run("evolve -g 1 @" + name + " -o @" + name).code())
                .isZero();
        assertThat(workspace.read(name)).isEqualTo(after);
    }

    @ParameterizedTest
    @ValueSource(strings = {"> [[1]]", "[[1,\u00a00]]"})
    void quotedOrTypesetJsonIsLeftAsItIs(String text) throws IOException {
        workspace.write("a.json", text);

        assertThat(workspace.run("evolve -g 1 @a.json -o @a.json").err()).contains("its JSON is quoted or typeset");
        assertThat(workspace.read("a.json")).isEqualTo(text);
    }
}

package dev.lifekit.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorldsTest {
    private final Workspace workspace;

    WorldsTest(@TempDir Path folder) {
        workspace = new Workspace(folder);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `#N Bar~3o!`                | --edges dead     | [[1,1,1]]~
            [[1,1,1]]                   | --edges wrap     | [[1,1,1]]~
            [[1,1,1]]                   | --rule B36/S23   | {~ "rule": "B36/S23",~ "edges": "dead",~ "cells":~[[1,1,1]]~}~
            `#N Bar~3o!`                | --rule B36/S23   | {~ "name": "Bar",~ "rule": "B36/S23",~ "edges": "none",~ "cells":~[[1,1,1]]~}~
            x=2,y=1,rule=Life:T2,1~bo!  | --strict         | {~ "rule": "B3/S23",~ "edges": "wrap",~ "cells":~[[0,1]]~}~
            x=2,y=1,rule=Life:K2*,1~bo! | --strict         | {~ "rule": "B3/S23:K2*,1",~ "cells":~[[0,1]]~}~
            """)
    void jsonIsABareMatrixOnlyIfThatIsAllThereIsToSay(String input, String flags, String json) {
        assertThat(workspace.pipe(input, "convert - --to json " + flags).out()).isEqualTo(json);
        assertThat(workspace.pipe(json, "convert - --strict").out()).isEqualTo(json);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            3o!                                     | grid | --edges dead
            x=3,y=1,rule=Life:T5,5~3o!              | csv  | --edges wrap
            x=3,y=1,rule=B36/S23:P5,5~3o!           | grid | say --rule B36/S23 to
            x=3,y=1,rule=B36/S23:S5~3o!             | grid | say --rule B36/S23:S5 to
            `#CXRLE Gen=1~x=3,y=1,rule=B03/S23~3o!` | lif  | an odd generation
            """)
    void aFormatWithNoRoomRefusesWithTheFlag(String input, String format, String advice) {
        Workspace.Result result = workspace.pipe(input, "convert - --to " + format);

        assertThat(result.code()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains(advice);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            x=3,y=1,rule=Life:T8,8~3o!          | 3o!                                 | the grids differ: the grid :T8,8 and the unbounded plane
            111                                 | 3o!                                 | the grids differ
            x=1,y=1,rule=B03/S~o!               | `#CXRLE Gen=1~x=1,y=1,rule=B03/S~o!` | the parities differ
            x=3,y=1,rule=LifeHistory~A.F!       | o!                                  | the rules differ: LifeHistory and B3/S23
            """)
    void diffSaysWhichPartOfTheWorldDiffers(String first, String second, String difference) throws IOException {
        workspace.write("a", first);
        workspace.write("b", second);
        Workspace.Result result = workspace.run("diff @a @b");

        assertThat(result.code()).isEqualTo(1);
        assertThat(result.out()).contains(difference, "the same shape");
    }

    @ParameterizedTest
    @CsvSource({
        "a.txt, 010~001~111",
        "a.csv, '0,1,0~0,0,1~1,1,1'",
        "a.json, '[[0,1,0],[0,0,1],[1,1,1]]'",
        "a.pbm, P1 3 3 010001111"
    })
    void aNewGoldenStatesTheWorldThatItWasMadeIn(String name, String board) throws IOException {
        for (String flag : List.of("--rule B2/S", "--edges wrap")) {
            String suite = flag.substring(2, 6);
            workspace.write(suite + "/" + name, board);
            assertThat(workspace.run("update @" + suite + " -g 1 " + flag).code())
                    .isZero();

            assertThat(workspace.run("update @" + suite).err()).contains("left as it is", flag);
            assertThat(workspace.run("verify @" + suite + " " + flag).code()).isZero();
        }
    }

    @Test
    void aLaterGenerationKeepsOnlyTheClaimsThatAreTrueOfIt() {
        String claims = "#C expect: dies at 2~#C expect: population 0 at 5~x=3,y=3~o$bo$2bo!";

        assertThat(workspace.pipe(claims, "evolve - -g 1").out())
                .contains("population 0 at 5")
                .doesNotContain("dies");
        assertThat(workspace.pipe(claims, "evolve - -g 1 --every 1").out()).containsOnlyOnce("dies at 2");
        assertThat(workspace.pipe(claims, "convert - --rule B/S012").out()).doesNotContain("expect");
        assertThat(workspace.pipe("#C expect: still~o!", "convert -").out()).contains("expect: still");
    }
}

package dev.lifekit.commands.verify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.commands.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FateClaimsTest {
    private static final Map<String, String> PATTERNS = Map.of(
            "r", "b2o$2o$bo!",
            "gun",
                    "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!",
            "engine", "6bo$4bob2o$4bobo$4bo$2bo$obo!",
            "row", "10o!",
            "biblock", "2ob2o$o3bo!",
            "t", "bo$3o!",
            "diehard", "6bo$2o$bo3b3o!");

    private final Workspace workspace;

    FateClaimsTest(@TempDir Path folder) {
        workspace = new Workspace(folder);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            r       | lifespan 1103        |
            r       | lifespan 1102        | It stabilises at generation 1103 with
            diehard | lifespan 130         |
            gun     | lifespan 30          | It is a gun of period 30. Each period emits 1 glider
            gun     | gun 30               |
            gun     | gun 60               | It is a gun of period 30
            gun     | rake 30              | It is a gun
            engine  | puffer 288           |
            engine  | rake 288             | It is a puffer of period 288
            engine  | becomes xs4_33       | It is a puffer
            engine  | census 8 xs4_33      | It is a puffer
            row     | becomes xp15_4r4z4r4 |
            t       | becomes xp2_7        | That is census 4 xp2_7
            diehard | becomes xs4_33       | It dies at generation 130
            t       | census 4 xp2_7       |
            t       | census 3 xp2_7, 1 xp2_7, 0 xs4_33 |
            t       | census 5 xp2_7       | That is census 4 xp2_7
            r       | census 8 xs4_33, 6 xq4_153 | That is census 8 xs4_33, 6 xq4_153, 4 xp2_7
            r       | census 8 xs4_33, 6 xq4_153, 4 xs6_696, 4 xp2_7, 1 xs5_253, 1 xs7_2596, 1 xs6_356 |
            r       | census 8 blocks      | it is misspelt
            r       | lifspan 1103         | it is misspelt
            """)
    void aFalseClaimSaysWhatIsTrue(String pattern, String claim, String truth) throws IOException {
        workspace.write("a.rle", "#C expect: " + claim + "~x=0,y=0~" + PATTERNS.get(pattern));

        Workspace.Result result = workspace.run("verify @a.rle");

        assertThat(result.out()).contains(truth == null ? " holds" : truth);
        assertThat(result.code()).isEqualTo(truth == null ? 0 : 1);
    }

    @Test
    void whatItBecomesMayBeSeveralObjectsUnderOneCode() throws IOException {
        workspace.write("a.rle", "#C expect: becomes xs8_rr~#C expect: census 2 xs4_33~x=0,y=0~2ob2o$2ob2o4$o!");

        assertThat(workspace.run("verify @a.rle").out()).contains("2 passed, 0 failed");
    }

    @Test
    void whatCannotBeToldFailsButIsNotCalledFalse() throws IOException {
        workspace.write("a.rle", "#C expect: becomes xs4_33~#C expect: census 1 xs4_33~x=2,y=2,rule=Life:T9,9~2o$o!");

        assertThat(workspace.run("verify @a.rle").out())
                .contains("becomes xs4_33\" holds", "census 1 xs4_33\" cannot be confirmed", "1 passed, 1 failed");
    }
}

package dev.lifekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnalyseCommandTest {
    private final Shell shell;

    AnalyseCommandTest(@TempDir Path folder) {
        shell = new Shell(folder);
    }

    private static final String NO_MEASURES =
            "\"kind\":null,\"minPopulation\":null,\"maxPopulation\":null,\"width\":null,\"height\":null,\"mod\":null,\"heat\":null,"
                    + "\"volatility\":null,\"strictVolatility\":null,\"minRule\":null,\"maxRule\":null,\"minIsotropicRule\":null,\"maxIsotropicRule\":null,\"gliders\":null";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    bo$3o!      | "fate":"stabilises","lifespan":9,"population":12,"period":2,"dx":0,"dy":0,"apgcode":null                 | [{"apgcode":"xp2_7","name":"blinker","count":4}]
    o!          | "fate":"dies","lifespan":1,"population":0,"period":null,"dx":null,"dy":null,"apgcode":null                | []
    b2o$2o$bo!  | "fate":"unknown","lifespan":null,"population":null,"period":null,"dx":null,"dy":null,"apgcode":null       | null
    """)
    void theJsonHasEveryKey(String rle, String members, String objects) {
        assertThat(shell.pipe(rle, "analyze - --json --bound 100").out())
                .isEqualTo("{\"file\":\"<stdin>\"," + members + "," + NO_MEASURES + ",\"objects\":" + objects + "}~");
    }

    @Test
    void aPeriodicPatternHasItsMeasures() {
        assertThat(shell.pipe("3o!", "analyse - --json").out())
                .contains(
                        "\"period\":2,\"dx\":0,\"dy\":0,\"apgcode\":\"xp2_7\",\"kind\":\"oscillator\",\"minPopulation\":3,\"maxPopulation\":3,\"width\":3,\"height\":3,"
                                + "\"mod\":1,\"heat\":4.00,\"volatility\":0.80,\"strictVolatility\":0.80,\"minRule\":\"B3/S2\",\"maxRule\":\"B345678/S02345678\","
                                + "\"minIsotropicRule\":\"B3i/S2i\"");
    }

    @Test
    void aBatchGoesOnPastABadFile() {
        Shell.Result result = shell.run("analyse @none.rle apgcode:xs4_33");

        assertThat(result.out()).startsWith("apgcode:xs4_33: It is a still life: 1 block.~");
        assertThat(result.err()).endsWith("2 inputs: 1 read, 1 failed~");
        assertThat(result.code()).isEqualTo(2);
    }

    @Test
    void identifyPointsHereWhenItIsUndecided() {
        assertThat(shell.run("info rle:b2o$2o$bo! --identify --bound 9").out()).contains("lifekit analyse");
        assertThat(shell.run("info rle:3o! --identify").out()).doesNotContain("analyse");
    }
}

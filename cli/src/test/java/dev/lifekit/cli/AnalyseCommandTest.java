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

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bo$3o!      | "fate":"stabilises","lifespan":9,"population":12,"period":null,"dx":null,"dy":null,"apgcode":null,"objects":[{"apgcode":"xp2_7","name":"blinker","count":4}]
            3o$o$bo!    | "fate":"periodic","lifespan":0,"population":5,"period":4,"dx":-1,"dy":-1,"apgcode":"xq4_153","objects":[{"apgcode":"xq4_153","name":"glider","count":1}]
            o!          | "fate":"dies","lifespan":1,"population":0,"period":null,"dx":null,"dy":null,"apgcode":null,"objects":[]
            b2o$2o$bo!  | "fate":"unknown","lifespan":null,"population":null,"period":null,"dx":null,"dy":null,"apgcode":null,"objects":null
            """)
    void theJsonHasEveryKey(String rle, String members) {
        assertThat(shell.pipe(rle, "analyze - --json --bound 100").out())
                .isEqualTo("{\"file\":\"<stdin>\"," + members + "}~");
    }

    @Test
    void aBatchGoesOnPastABadFile() {
        Shell.Result result = shell.run("analyse @none.rle apgcode:xs4_33");

        assertThat(result.out()).isEqualTo("apgcode:xs4_33: It is a still life: 1 block.~");
        assertThat(result.err()).endsWith("2 inputs: 1 read, 1 failed~");
        assertThat(result.code()).isEqualTo(2);
    }

    @Test
    void identifyPointsHereWhenItIsUndecided() {
        assertThat(shell.run("info rle:b2o$2o$bo! --identify --bound 9").out()).contains("lifekit analyse");
        assertThat(shell.run("info rle:3o! --identify").out()).doesNotContain("analyse");
    }
}

package dev.lifekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ApgcodeInputTest {
    @Test
    void aCodeIsReadUnderTheGivenRule() {
        Shell.Result result =
                new Shell(Path.of("nowhere")).run("info apgcode:xp4_14g --rule B2/S34H --identify --strict");

        assertThat(result.out()).contains("B2/S34H", "oscillator of period 4").containsPattern("apgcode +xp4_14g~");
        assertThat(result.err()).isEmpty();
    }
}

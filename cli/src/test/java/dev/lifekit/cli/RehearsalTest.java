package dev.lifekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RehearsalTest {
    @Test
    void everyCommandOfTheRehearsalSucceeds(@TempDir Path scratch) {
        Path folder = scratch.resolve("with space");

        assertThat(Rehearsal.run(folder)).isZero();
        assertThat(folder.resolve("plain.cells")).content().contains(".OO");
    }
}

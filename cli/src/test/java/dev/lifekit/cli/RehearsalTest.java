package dev.lifekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RehearsalTest {
    @Test
    void everyCommandOfTheRehearsalSucceeds(@TempDir Path scratch) {
        Path folder = scratch.resolve("with space");
        Terminal silent = new Terminal(
                InputStream.nullInputStream(), OutputStream.nullOutputStream(), System.err, any -> false, Map.of());

        assertThat(Rehearsal.run(folder, silent)).isZero();
        assertThat(folder.resolve("plain.cells")).content().contains(".OO");
    }
}

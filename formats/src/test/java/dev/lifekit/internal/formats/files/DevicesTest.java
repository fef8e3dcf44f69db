package dev.lifekit.internal.formats.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A pipe or an open stream is written to, and never replaced. Each test makes its own, so a fault harms no real device. */
@EnabledOnOs(OS.LINUX)
class DevicesTest {
    @TempDir
    Path folder;

    private static boolean write(Path path) throws IOException {
        return AtomicFile.write(path, out -> out.write("3o!\n".getBytes(UTF_8)));
    }

    @Test
    void aPipeStaysAPipeAndCarriesTheBytes() throws IOException, InterruptedException {
        Path pipe = folder.resolve("pipe");
        assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor())
                .isZero();

        // With both ends open here, nothing waits, and the line of our own ensures that there is one to read.
        try (RandomAccessFile ends = new RandomAccessFile(pipe.toFile(), "rw")) {
            assertThat(write(pipe)).isTrue();
            ends.writeBytes("end\n");
            assertThat(ends.readLine()).isEqualTo("3o!");
        }
        assertThat(Files.isRegularFile(pipe)).isFalse();
    }

    @Test
    void aLogThatThisProcessHasOpenIsAddedTo() throws IOException {
        Path log = folder.resolve("log");
        try (OutputStream open = Files.newOutputStream(log);
                Stream<Path> descriptors = Files.list(Path.of("/proc/self/fd"))) {
            open.write("before\n".getBytes(UTF_8));

            write(descriptors
                    .filter(each -> Links.areSameFile(each, log))
                    .findFirst()
                    .orElseThrow());
        }

        assertThat(log).hasContent("before\n3o!\n");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void theOutputOfAnotherProcessIsNotTakenForOurOwn(int descriptor) throws IOException {
        Path log = Files.writeString(folder.resolve("log"), "before\n");
        Process cat = new ProcessBuilder("cat")
                .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()))
                .redirectErrorStream(true)
                .start();
        try {
            write(Path.of("/proc/" + cat.pid() + "/fd/" + descriptor));
        } finally {
            cat.destroy();
        }

        assertThat(log).hasContent("before\n3o!\n");
    }
}

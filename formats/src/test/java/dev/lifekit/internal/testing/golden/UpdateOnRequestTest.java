package dev.lifekit.internal.testing.golden;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifekit.Match;
import dev.lifekit.internal.batch.Settings;
import dev.lifekit.internal.formats.input.Sources;
import dev.lifekit.internal.formats.read.ReadOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UpdateOnRequestTest {
    @TempDir
    Path folder;

    private void run(Map<String, String> asked, Map<String, String> environment) throws IOException {
        Files.writeString(folder.resolve("blinker.txt"), "000\n111\n000\n");
        Files.writeString(folder.resolve("blinker.gen1.txt"), "100\n000\n000\n");
        Properties properties = new Properties();
        properties.putAll(asked);
        UpdateOnRequest.run(
                properties,
                environment,
                Sources.of(folder, any -> true),
                Match.AUTO,
                Settings.of(ReadOptions.STANDARD, Duration.ZERO));
    }

    @Test
    void goldensAreRewrittenAndCreatedOnlyWhenAskedFor() throws IOException {
        run(Map.of("lifekit.generations", "2"), Map.of());
        assertThat(folder.resolve("blinker.gen1.txt")).hasContent("100\n000\n000\n");

        run(Map.of("lifekit.update", "true", "lifekit.generations", "2"), Map.of());
        assertThat(folder.resolve("blinker.gen1.txt")).hasContent("010\n010\n010\n");
        assertThat(folder.resolve("blinker.gen2.txt")).hasContent("000\n111\n000\n");
    }

    @Test
    void itIsRefusedOnACiServer() {
        assertThatThrownBy(() -> run(Map.of("lifekit.update", "true"), Map.of("CI", "1")))
                .hasMessageContaining("refused where CI is set");
        assertThat(folder.resolve("blinker.gen1.txt")).hasContent("100\n000\n000\n");
    }
}

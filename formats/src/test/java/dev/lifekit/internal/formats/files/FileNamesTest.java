package dev.lifekit.internal.formats.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A file's name is taken apart, and turned into text and back, with nothing lost. */
class FileNamesTest {
    private static Path raw(String uriPath) {
        return Path.of(URI.create("file://" + uriPath));
    }

    @ParameterizedTest
    @CsvSource({
        "gun.gen30.RLE.Gz, gun.gen30, rle, true",
        "a.cells,          a,         cells, false",
        "README,           README,    '',  false",
        ".rle,             .rle,      '',  false",
        "a.gz,             a,         '',  true"
    })
    void aNameHasAStemAnExtensionAndPerhapsGzip(String name, String stem, String extension, boolean gzip) {
        assertThat(FileName.of(Path.of("some.folder", name))).isEqualTo(new FileName(stem, extension, gzip));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aByteThatIsNoTextStaysInASiblingsName() {
        for (int octet = 0x80; octet <= 0xFF; octet++) {
            Path path = raw("/plain/%%%02X%%20a.rle".formatted(octet));

            assertThat(FileName.beside(path, FileName.of(path).stem() + ".gen1.mc"))
                    .isEqualTo(raw("/plain/%%%02X%%20a.gen1.mc".formatted(octet)));
        }
    }
}

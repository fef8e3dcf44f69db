package dev.lifekit.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A quick, seeded cousin of the fuzzer, and the inputs that the fuzzer has found. */
class DamagedFilesTest {
    private static final String SPLINTERS = "#!$.*bo0129-, \n\r=xyAR[]{}\"@k>`";

    @Property(seed = "21", tries = 1500)
    @Tag("slow")
    void aDamagedFixtureIsReadOrRefused(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        List<Format> formats = Stream.of(Format.values())
                .filter(format -> format.canRead() && !format.descriptor().isPicture())
                .toList();
        StringBuilder text = new StringBuilder(Files.readString(
                Path.of("src/test/resources/fixtures/glider." + formats.get(random.nextInt(formats.size())))));
        for (int wound = 1 + random.nextInt(3); wound > 0; wound--) {
            int at = random.nextInt(text.length());
            text.replace(
                    at,
                    at + random.nextInt(3),
                    String.valueOf(SPLINTERS.charAt(random.nextInt(SPLINTERS.length())))
                            .repeat(1 + random.nextInt(2)));
        }

        ReaderFuzzer.fuzzerTestOneInput(text.toString().getBytes(UTF_8));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "rule = *\n!\n",
                "#R a 1 2\n#Life 1.06\n",
                "!Rule: a bo\nO",
                "!Found in 12#N/A\n.*.\n***\n",
                "neGreation 12#N/A\n.*.\n..*\n***\n"
            })
    void aFindingStaysMended(String text) throws IOException {
        ReaderFuzzer.fuzzerTestOneInput(text.getBytes(UTF_8));
    }
}

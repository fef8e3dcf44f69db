package example;

import static dev.lifekit.testing.LifeAssertions.assertSamePattern;

import dev.lifekit.Life;
import dev.lifekit.LifePattern;
import dev.lifekit.formats.PatternFiles;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class GliderTest {
    /** Richard Guy found the glider. */
    @Test
    void movesOneCellInFourGenerations() throws IOException {
        LifePattern glider = PatternFiles.parse("bo$2bo$3o!");

        assertSamePattern(glider.translate(1000, 1000), Life.evolve(glider, 4000));
    }
}

package dev.lifekit.commands.convert;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.commands.Workspace;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An output that a well-known program would misread comes with a warning, and no other does. */
class OtherProgramsTest {
    private final Workspace workspace;

    OtherProgramsTest(@TempDir Path folder) {
        workspace = new Workspace(folder);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            x=1,y=1,rule=B2/S~o! | lif   | LifeViewer ignores the #R line
            x=1,y=1,rule=B2/S~o! | cells | Golly and LifeViewer ignore the !Rule: line
            x=1,y=1,rule=B2-a/S~o! | lif | LifeViewer takes a #R line of Life 1.06 with a minus sign for a cell
            `#N Dot~o!`            | cells --cells .* | Golly counts only O
            o2147483647bo!         | rle   | Golly misplaces cells beyond 32 bits
            o!                     | lif --move 0,-2147483649 | Golly misplaces cells beyond 32 bits
            o!                     | life105 --move 2147483648,0 | Golly misplaces cells beyond 32 bits
            x=1,y=1,rule=B03/S~o!  | mc    | Golly opens no macrocell under a rule that strobes
            20000o!              | cells | Golly misreads plaintext rows of 20000 cells or more
            """)
    void theProgramAndItsMistakeAreNamed(String text, String format, String warning) {
        assertThat(workspace.pipe(text, "convert - --to " + format).err()).contains(warning);
    }

    @ParameterizedTest
    @CsvSource({"o!, lif", "19999o!, cells"})
    void aSafeOutputGetsNoWarning(String text, String format) {
        assertThat(workspace.pipe(text, "convert - --to " + format).err()).isEmpty();
    }
}

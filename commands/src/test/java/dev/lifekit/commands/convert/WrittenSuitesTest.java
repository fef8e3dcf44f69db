package dev.lifekit.commands.convert;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.commands.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Any suite that lifekit writes verifies with no flags, in every format, world and rule. */
class WrittenSuitesTest {
    private static final List<String> FORMATS =
            List.of("rle", "macrocell", "life105", "life106", "plaintext", "json", "grid");

    private final Workspace workspace;

    WrittenSuitesTest(@TempDir Path folder) {
        workspace = new Workspace(folder);
    }

    private void assertVerifies(String command, String suite) {
        Workspace.Result written = workspace.run(command);
        Workspace.Result verified = workspace.run("verify " + suite);

        assertThat(written.code()).as("%s: %s", command, written).isZero();
        assertThat(verified.code()).as("%s: %s", command, verified).isZero();
        assertThat(verified.out()).doesNotContain("nothing to check", "skipped");
    }

    @ParameterizedTest
    @CsvSource({"dead, B3/S23", "wrap, B3/S23", "none, B3/S23", "dead, B36/S23", "wrap, B2/S34H", "none, B2-a/S12"})
    @Tag("slow")
    void savedCasesVerify(String edges, String rule) {
        for (String format : FORMATS) {
            assertVerifies(
                    "conform --edges " + edges + " --rule " + rule + " --format " + format + " --save @" + format,
                    "@" + format);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--rule B3/S23",
                "--rule B36/S23",
                "--rule B2/S",
                "--rule B/S",
                "--rule B03/S23",
                "--rule B0123478/S01234678",
                "--rule B3/S23:T9,7",
                "--rule B3/S23:T0,7",
                "--rule B3/S23:P9,0",
                "--rule B03/S23:K9*,7",
                "--rule B3/S23:S8",
                "--edges dead",
                "--edges wrap --rule B36/S23"
            })
    void evolvedSuitesVerify(String options) throws IOException {
        workspace.write("g.rle", "#CXRLE Pos=-2,-1 Gen=3~#C expect: period 4 moves 1,1~x = 4, y = 4~bo$2bo$3o!");
        for (String format : FORMATS) {
            String plane = format.equals("grid") && !options.contains(":") && !options.contains("edges")
                    ? " --edges none"
                    : "";
            assertVerifies(
                    "evolve @g.rle -g 9 --every 3 " + options + plane + " --to " + format + " -o @" + format,
                    "@" + format);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"g.gen4.rle", "g.gen_4.rle", ".g.rle"})
    void anInputMayHaveAnyName(String name) throws IOException {
        workspace.write(name, Workspace.GLIDER);

        assertVerifies("evolve @" + name + " -g 2 --every 1 -o @suite", "@suite");
    }

    @Test
    void goldensGoBesideAnInputOnlyIfItNeedsNoFlags() throws IOException {
        workspace.write("g.cells", ".O..~..O.~OOO.~....");
        workspace.write("other/h.dat", Workspace.GLIDER);

        assertThat(workspace
                        .run("evolve @g.cells -g 2 --every 1 --edges wrap -o @.")
                        .err())
                .contains("another folder");
        assertThat(workspace.files(".")).containsExactly("g.cells", "other/h.dat");
        assertVerifies("evolve @g.cells -g 2 --every 1 --to rle -o @.", "@g.cells");
        assertVerifies("evolve @other/h.dat -g 2 --every 1 --to rle -o @other", "@other/h.rle");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void goldensThatAreThereAlreadyAreTreatedAsUpdateTreatsThem() throws IOException {
        workspace.write("g.rle", Workspace.GLIDER);
        workspace.write("g.gen1.rle", "#C Stale~o!");
        workspace.write("g.gen4.rle", "#C Right~bo$2bo$3o!");
        workspace.write("h.rle", "3o!");
        workspace.link("g.gen5.rle", "h.rle");

        assertThat(workspace.run("evolve @g.rle -g 5 --every 1 -o @.").err()).contains("the same file as");
        assertThat(workspace.read("g.gen1.rle")).contains("#C Stale", "obo$b2o$bo!");
        assertThat(workspace.read("g.gen4.rle")).isEqualTo("#C Right~bo$2bo$3o!");
        assertThat(workspace.read("h.rle")).isEqualTo("3o!");
    }

    @Test
    void anInputThatIsLeftFromBeforeIsPointedOut() throws IOException {
        workspace.write("g.rle", Workspace.GLIDER);
        workspace.write("suite/g.cells.gz", "O");
        workspace.write("suite/one-cell.rle", "o!");

        assertThat(workspace.run("evolve @g.rle -g 2 --every 1 -o @suite").err())
                .contains("g.cells.gz is in the way");
        assertThat(workspace.run("conform --save @suite").err()).contains("one-cell.rle is in the way");
    }
}

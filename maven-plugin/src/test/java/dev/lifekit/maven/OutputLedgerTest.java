package dev.lifekit.maven;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class OutputLedgerTest {
    @TempDir
    Path module;

    private Path input;
    private Path output;

    @BeforeEach
    void convertOneFile() throws IOException {
        module = module.toRealPath();
        input = write("in/a.rle");
        output = write("target/out/a.cells");
    }

    @Test
    void removesWhatItWroteOnceTheInputIsGone() throws IOException {
        run(input, output, true);
        run(input, output, false);
        assertThat(ledger("in", "target/out").removeOrphans()).isEmpty();
        Files.delete(input);
        Files.delete(input.getParent());
        assertThat(ledger("in", "target/out").removeOrphans()).containsExactly(output);
        assertThat(output).doesNotExist();
    }

    @Test
    void keepsAFileThatItOnlyFoundUnchanged() throws IOException {
        run(input, output, false);
        assertKeptWithoutInput();
    }

    @Test
    void keepsAFileOutsideTheBuildFolder() throws IOException {
        output = write("target-not/a.cells");
        run(input, output, true);
        assertKeptWithoutInput();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void keepsAFileThatALinkLeadsOutOfTheBuildFolder() throws IOException {
        run(input, output, true);
        Path collection = Files.move(output.getParent(), module.resolve("collection"));
        Files.createSymbolicLink(output.getParent(), collection);
        assertKeptWithoutInput();
    }

    @Test
    void keepsAFileThatWasEditedThoughItsSizeAndTimeAreTheSame() throws IOException {
        run(input, output, true);
        FileTime time = Files.getLastModifiedTime(output);
        Files.setLastModifiedTime(Files.writeString(output, "."), time);
        assertKeptWithoutInput();
    }

    @Test
    void keepsAFileThatAnotherProgramWroteAgain() throws IOException {
        run(input, output, true);
        Files.setLastModifiedTime(output, FileTime.fromMillis(0));
        run(input, output, false);
        assertKeptWithoutInput();
    }

    @Test
    void leavesTheFilesOfAnotherInputOrOutputToTheRunThatWroteThem() throws IOException {
        run(input, output, true);
        Files.delete(input);
        assertThat(ledger("more", "target/out").removeOrphans()).isEmpty();
        assertThat(ledger("in", "target/elsewhere").removeOrphans()).isEmpty();
        assertThat(ledger("in", "target/out").removeOrphans()).containsExactly(output);
    }

    @Test
    void followsAnInputThatWasRenamed() throws IOException {
        run(input, output, true);
        Path renamed = Files.move(input, input.resolveSibling("a.lif"));
        run(renamed, output, false);
        assertThat(ledger("in", "target/out").removeOrphans()).isEmpty();
        Files.delete(renamed);
        assertThat(ledger("in", "target/out").removeOrphans()).containsExactly(output);
    }

    @Test
    void trustsNoDamagedLedger() throws IOException {
        Files.writeString(module.resolve("target/ledger"), "a=\\u12");
        assertKeptWithoutInput();
    }

    private void assertKeptWithoutInput() throws IOException {
        Files.delete(input);
        assertThat(ledger("in", "target/out").removeOrphans()).isEmpty();
        assertThat(output).exists();
    }

    private void run(Path from, Path to, boolean writes) throws IOException {
        OutputLedger ledger = ledger("in", "target/out");
        ledger.record(from.toString(), List.of(to), writes ? List.of(to) : List.of());
        assertThat(ledger.removeOrphans()).isEmpty();
    }

    private OutputLedger ledger(String inputFolder, String outputFolder) {
        return new OutputLedger(
                module.resolve("target/ledger"),
                module.resolve("target"),
                module.resolve(inputFolder),
                module.resolve(outputFolder));
    }

    private Path write(String name) throws IOException {
        Path file = module.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, "O");
    }

    @Test
    void removesTheOutputOfAnEntryThatHasLeftItsZip() throws IOException {
        String entry = write("in.zip") + "/a.rle";
        OutputLedger first = ledger("in.zip", "target/out");
        first.record(entry, List.of(output), List.of(output));
        first.removeOrphans();
        OutputLedger damaged = ledger("in.zip", "target/out");
        damaged.record(module.resolve("in.zip").toString(), List.of(), List.of());

        assertThat(damaged.removeOrphans()).isEmpty();
        assertThat(ledger("in.zip", "target/out").removeOrphans()).containsExactly(output);
    }
}

package dev.lifekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** {@code conform --each}, on a class whose submissions go wrong in every way. */
@DisabledOnOs(OS.WINDOWS)
class ConformEachTest {
    private static final String EACH = "conform --size 16x16 --each @class ";

    private final Shell shell;

    ConformEachTest(@TempDir Path folder) {
        shell = new Shell(folder);
    }

    private void submit(String name, String script) throws IOException {
        shell.write("class/" + name + "/life.sh", script);
    }

    private void submitAwk(String name, String program) throws IOException {
        submit(name, "exec awk '" + program + "'");
    }

    @Test
    void everySubmissionGetsARow() throws IOException {
        submitAwk("ann", AwkLife.RIGHT);
        submitAwk("bob", AwkLife.EDGE_SLIP);
        shell.write("class/cy/notes.txt", "");
        submit("di", "exit 3");
        shell.write("class/.git/config", "");
        shell.write("class/list.txt", "");

        Shell.Result result = shell.runWithProgram(EACH + "--report @r.xml", "sh", "{dir}/life.sh");

        assertThat(result.out().replace('~', '\n')).endsWith("""
                program  status  interior  edges     shapes    sizes     fault
                ann      pass    pass      pass      untested  untested
                bob      fail    pass      fail      untested  untested  edge-not-counted
                cy       error   untested  untested  untested  untested  missing
                di       fail    fail      fail      untested  untested  crash
                4 submissions: 1 passed, 2 failed, 1 could not be run
                """);
        assertThat(result.code()).isEqualTo(2);
        assertThat(shell.read("r.xml")).contains("lifekit.conform.ann", "lifekit.conform.cy");
    }

    @Test
    void aHangIsARowAndTheNextSubmissionIsStillJudged() throws IOException {
        submit("ann", "exec sleep 100");
        submit("bob", "exec sleep 100");

        assertThat(shell.runWithProgram(EACH + "--threads 1 --timeout 100ms", "sh", "life.sh")
                        .out())
                .containsPattern("~ann +fail [a-z ]+ hang~bob +fail [a-z ]+ hang~");
    }

    @Test
    void jsonIsOneObjectALineAndNothingElse() throws IOException {
        submitAwk("ann", AwkLife.RIGHT);
        submit("bob", "exec cat");

        Shell.Result result = shell.runWithProgram(EACH + "--json", "sh", "life.sh");

        assertThat(result.out()
                        .replace('"', '\'')
                        .replaceAll(":[1-9]\\d*", ":N")
                        .replaceAll("Fault: [^']*", "TEXT")
                        .split("~"))
                .containsExactly(
                        "{'program':'ann','status':'pass','passed':N,'failed':0,'fault':null,'groups':{'interior':'pass','edges':'pass','shapes':'untested','sizes':'untested'},'message':null}",
                        "{'program':'bob','status':'fail','passed':N,'failed':N,'fault':'unchanged','groups':{'interior':'fail','edges':'fail','shapes':'untested','sizes':'untested'},'message':'TEXT'}");
        assertThat(result.code()).isEqualTo(1);
    }

    @Test
    void textInTheCsvStaysText() throws IOException {
        for (String name : List.of("=1+1", "-2", "Lee, \"Al\"")) {
            shell.write("class/" + name + "/notes.txt", "");
        }

        shell.runWithProgram(EACH + "--csv @marks.csv", "{dir}/life");

        String row = ",error,untested,untested,untested,untested,0,0,missing,";
        assertThat(shell.read("marks.csv").split("~"))
                .satisfiesExactly(
                        line -> assertThat(line)
                                .isEqualTo(
                                        "\ufeffprogram,status,interior,edges,shapes,sizes,passed,failed,fault,message"),
                        line -> assertThat(line).startsWith("'-2" + row),
                        line -> assertThat(line).startsWith("'=1+1" + row),
                        line -> assertThat(line)
                                .startsWith("\"Lee, \"\"Al\"\"\"" + row + "\"")
                                .endsWith("\""));
    }

    @Test
    void aFileThatCannotBeRunIsNotMissing() throws IOException {
        submit("ann", "cat");

        assertThat(shell.runWithProgram(EACH, "{dir}/life.sh").out())
                .containsPattern("~ann +error [a-z ]+ cannot-start~");
    }

    @Test
    void aCrashIsNotMissingForAWordThatIsNoFile() throws IOException {
        assertThat(shell.write("class/ann/life", "#!/bin/sh~exit 3").toFile().setExecutable(true))
                .isTrue();

        assertThat(shell.runWithProgram(EACH, "sh", "-c", "{dir}/life --quiet").out())
                .containsPattern("~ann +fail [a-z ]+ crash~");
    }

    @Test
    void aProgramThatNobodyHandedInIsMissing() throws IOException {
        shell.write("class/ann/notes.txt", "");

        assertThat(shell.runWithProgram(EACH, "./life").out()).containsPattern("~ann +error [a-z ]+ missing~");
    }

    @Test
    void aClassWithNoSubfoldersIsRefused() throws IOException {
        shell.write("class/life.sh", "cat");
        Shell.Result result = shell.runWithProgram(EACH, "sh", "life.sh");

        assertThat(result.err()).contains("expected a subfolder for each submission");
        assertThat(result.code()).isEqualTo(2);
    }
}

package dev.lifekit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the commands and compiles the Java that the manual shows. */
@EnabledOnOs(OS.LINUX)
class ManualIT {
    private static final String IMPORTS = """
            import static dev.lifekit.testing.LifeAssertions.*;
            import static org.junit.jupiter.api.DynamicTest.*;
            import dev.lifekit.*; import dev.lifekit.formats.*; import dev.lifekit.testing.*;
            import java.nio.file.*; import java.time.*; import java.util.*; import java.util.stream.*; import org.junit.jupiter.api.*;
            """;

    @TempDir
    Path folder;

    private static List<String> blocks(String page, String language) throws IOException {
        return Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(Files.readString(Scripts.CHECKOUT.resolve(page)))
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    /** In a console block, each line that starts with $ is run, and what follows it is its output. */
    @ParameterizedTest
    @ValueSource(strings = {"README.md", "docs/commands.md", "docs/analysing.md", "docs/verifying.md", "docs/rules.md"})
    void theCommandsPrintWhatIsShown(String page) throws Exception {
        Scripts.run(
                folder, "cp -R \"$CHECKOUT/examples\" . && echo 'exec lifekit \"$@\"' > lifekit && chmod +x lifekit");

        assertThat(blocks(page, "console")).isNotEmpty();
        for (String block : blocks(page, "console")) {
            for (String exchange : block.substring("$ ".length()).split("(?m)^\\$ ", -1)) {
                String[] commandAndOutput = exchange.split("\n", 2);
                assertThat(Scripts.run(folder, "exec 2>&1; " + commandAndOutput[0])
                                .out())
                        .as(commandAndOutput[0])
                        .isEqualTo(commandAndOutput[1]);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"README.md", "docs/library.md", "docs/verifying.md", "docs/checking-a-program.md"})
    void theJavaCompiles(String page) throws IOException {
        StringBuilder members =
                new StringBuilder("static class Solution { static void gameOfLife(int[][] board) {} }\n");
        StringBuilder statements = new StringBuilder();
        blocks(page, "java").forEach(block -> (block.startsWith("@") ? members : statements).append(block));
        Path source = Files.writeString(
                folder.resolve("Page.java"),
                IMPORTS + "class Page {" + members + "void run() throws Exception {" + statements + "}}");
        ByteArrayOutputStream errors = new ByteArrayOutputStream();

        int status = ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        errors,
                        errors,
                        "-proc:none",
                        "-cp",
                        System.getProperty("java.class.path"),
                        source.toString());

        assertThat(blocks(page, "java")).isNotEmpty();
        assertThat(status).as(errors.toString(UTF_8)).isZero();
    }
}

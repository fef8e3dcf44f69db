package dev.lifekit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the commands and compiles the Java that the manual shows. */
@EnabledOnOs(OS.LINUX)
class ManualIT {
    private static final String IMPORTS = """
            import static dev.lifekit.testing.LifeAssertions.*;
            import static org.junit.jupiter.api.DynamicTest.*;
            import dev.lifekit.*; import dev.lifekit.formats.*; import dev.lifekit.junit.*; import org.junit.jupiter.params.*; import dev.lifekit.testing.*;
            import java.nio.file.*; import java.time.*; import java.util.*; import java.util.stream.*; import org.junit.jupiter.api.*;
            """;

    /** A version manager's python3 is a script that starts ten times slower, so the pages are given the interpreter itself. */
    private static final String PREPARE = """
            cp -R "$CHECKOUT/examples" . && echo 'exec lifekit "$@"' > lifekit && chmod +x lifekit
            mkdir .bin && ln -s "$(python3 -c 'import sys; print(sys.executable)')" .bin/python3
            """;

    private static String version;

    @TempDir
    Path folder;

    @BeforeAll
    static void askForTheVersion(@TempDir Path anywhere) throws Exception {
        version = Scripts.run(anywhere, "lifekit --version").out().strip().substring("lifekit ".length());
    }

    private static List<String> blocks(String page, String language) throws IOException {
        return Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(Files.readString(Scripts.CHECKOUT.resolve(page)))
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    private static List<String> pages() throws IOException {
        try (Stream<Path> docs = Files.list(Scripts.CHECKOUT.resolve("docs"))) {
            return Stream.concat(
                            Stream.of("README.md"),
                            docs.map(file -> "docs/" + file.getFileName())
                                    .filter(name -> name.endsWith(".md"))
                                    .sorted())
                    .toList();
        }
    }

    static List<String> pagesWithCommands() throws IOException {
        List<String> found = new ArrayList<>();
        for (String page : pages()) {
            if (!blocks(page, "console").isEmpty()) {
                found.add(page);
            }
        }
        return found;
    }

    @ParameterizedTest
    @MethodSource("pages")
    void noCommandStandsWhereNoTestWouldRunIt(String page) throws IOException {
        assertThat(Files.readString(Scripts.CHECKOUT.resolve(page))
                        .replaceAll("(?s)```console.*?```", "")
                        .lines())
                .noneMatch(line -> line.startsWith("$ "));
    }

    @ParameterizedTest
    @MethodSource("pages")
    void linksLeadSomewhereAndVersionsAreCurrent(String page) throws Exception {
        Path file = Scripts.CHECKOUT.resolve(page);
        String text = Files.readString(file);
        for (MatchResult link : Pattern.compile("]\\(([^)#]*)#?([^)]*)\\)")
                .matcher(text)
                .results()
                .toList()) {
            Path target = link.group(1).isEmpty() ? file : file.resolveSibling(link.group(1));
            assertThat(target).exists();
            if (!link.group(2).isEmpty()) {
                assertThat(Files.readAllLines(target).stream().map(ManualIT::anchor))
                        .as(link.group())
                        .contains("-" + link.group(2));
            }
        }
        assertThat(Pattern.compile("lifekit(?:-[a-z-]+(?::|</artifactId>\\s+<version>)|-)(\\d+\\.\\d+\\.\\d+)")
                        .matcher(text)
                        .results()
                        .map(found -> found.group(1)))
                .allMatch(version::equals);
    }

    /** A heading's anchor, with a hyphen for the space after its hashes. */
    private static String anchor(String line) {
        return line.startsWith("#")
                ? line.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").replace(' ', '-')
                : "";
    }

    /** In a console block, each line that starts with $ is run, and what follows it is its output. */
    @ParameterizedTest
    @MethodSource("pagesWithCommands")
    void theCommandsPrintWhatIsShown(String page) throws Exception {
        Scripts.run(folder, PREPARE);

        assumeTrue(System.getenv("LIFEKIT_REQUIRE_TOOLS") != null
                || !blocks(page, "console").toString().contains("python3")
                || Scripts.run(folder, "command -v python3").code() == 0);
        for (String block : blocks(page, "console")) {
            for (String exchange : block.substring("$ ".length()).split("(?m)^\\$ ", -1)) {
                String[] commandAndOutput = exchange.split("\n", 2);
                assertThat(Scripts.run(folder, "PATH=$PWD/.bin:$PATH; exec 2>&1; " + commandAndOutput[0])
                                .out())
                        .as(commandAndOutput[0])
                        .isEqualTo(commandAndOutput[1]);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"README.md", "docs/library.md", "docs/verifying.md", "docs/checking-a-class.md"})
    void theJavaCompiles(String page) throws IOException {
        StringBuilder members = new StringBuilder("""
                static class Solution { static void gameOfLife(int[][] board) {} }
                static class Board { Board(int[][] cells) {} void tick() {} int[][] cells() { return null; } }
                """);
        StringBuilder statements = new StringBuilder();
        blocks(page, "java").forEach(block -> (block.startsWith("@") ? members : statements).append(block));
        Path source = Files.writeString(
                folder.resolve("Page.java"),
                IMPORTS + "class Page {" + members + "void run() throws Exception {" + statements + "}}");

        assertThat(blocks(page, "java")).isNotEmpty();
        assertCompiles(source);
    }

    @Test
    void theTutorialsTestCompilesWithItsLife() throws IOException {
        String page = "docs/tutorial.md";

        assertCompiles(
                Files.writeString(
                        folder.resolve("Life.java"), blocks(page, "java \\S+").get(0)),
                Files.writeString(
                        folder.resolve("LifeTest.java"), blocks(page, "java").get(0)));
    }

    private static void assertCompiles(Path... sources) {
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        String[] arguments = Stream.concat(
                        Stream.of("-proc:none", "-cp", System.getProperty("java.class.path")),
                        Stream.of(sources).map(Path::toString))
                .toArray(String[]::new);

        int status = ToolProvider.getSystemJavaCompiler().run(null, errors, errors, arguments);

        assertThat(status).as(errors.toString(UTF_8)).isZero();
    }
}

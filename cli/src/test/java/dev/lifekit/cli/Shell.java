package dev.lifekit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/** Runs the command line in this JVM, in a folder. In arguments {@code @} stands for the folder, and in texts {@code ~} for a line break. */
record Shell(Path folder) {
    static final String GLIDER = "x = 3, y = 3, rule = B3/S23~bo$2bo$3o!~";

    record Result(int code, String out, String err) {}

    Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text.replace('~', '\n'));
    }

    String read(String name) throws IOException {
        return Files.readString(folder.resolve(name)).replace('\n', '~');
    }

    List<String> files(String below) throws IOException {
        try (Stream<Path> all = Files.walk(folder.resolve(below))) {
            return all.filter(Files::isRegularFile)
                    .map(file ->
                            folder.resolve(below).relativize(file).toString().replace('\\', '/'))
                    .sorted()
                    .toList();
        }
    }

    Result run(String command) {
        return pipe("", command);
    }

    /** Runs a command, followed by {@code --} and a program whose words may hold spaces. */
    Result runWithProgram(String command, String... program) {
        return run(
                "",
                Stream.concat(Stream.of((command + " --").split(" +")), Stream.of(program))
                        .toList(),
                false,
                Map.of());
    }

    Result pipe(String input, String command) {
        return run(
                input,
                Stream.of(command.split(" ")).filter(word -> !word.isEmpty()).toList(),
                false,
                Map.of());
    }

    Result run(String input, List<String> words, boolean onTerminal, Map<String, String> environment) {
        String here = folder + File.separator;
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(
                new ByteArrayInputStream(input.replace('~', '\n')
                        .replaceAll("@(?=\\w)", Matcher.quoteReplacement(here))
                        .getBytes(UTF_8)),
                out,
                err,
                any -> onTerminal,
                environment);
        int code = Main.run(words.stream().map(word -> word.replace("@", here)).toList(), terminal);
        return new Result(
                code,
                out.toString(UTF_8).replace(here, "@").replace('\n', '~'),
                err.toString(UTF_8).replace(here, "@").replace('\n', '~'));
    }
}

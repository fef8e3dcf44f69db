package dev.lifekit.commands;

import dev.lifekit.internal.batch.Status;
import dev.lifekit.internal.formats.files.FileName;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A folder in which tests run the tasks. A request is written as a command with its flags, and the outcomes come back as
 * lines. In both, {@code @} stands for the folder, and {@code ~} for a line break. A request spells a real {@code @} as {@code AT}.
 */
public record Workspace(Path folder) {
    /** Found by Richard K. Guy. */
    public static final String GLIDER = "x = 3, y = 3, rule = B3/S23~bo$2bo$3o!~";

    /** The exit code that the status stands for, the results, and the warnings and errors. */
    public record Result(int code, String out, String err) {}

    public Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text.replace('~', '\n'));
    }

    public Path link(String name, String target) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.createSymbolicLink(folder.resolve(name), Path.of(target));
    }

    public String read(String name) throws IOException {
        return Files.readString(folder.resolve(name)).replace('\n', '~');
    }

    public List<String> files(String below) throws IOException {
        try (Stream<Path> all = Files.walk(folder.resolve(below))) {
            return all.filter(Files::isRegularFile)
                    .map(file -> FileName.withSlashes(folder.resolve(below).relativize(file)))
                    .sorted()
                    .toList();
        }
    }

    public Result run(String request) {
        return pipe("", request);
    }

    public Result pipe(String input, String request) {
        String here = folder + File.separator;
        TaskRun run = new TaskRun(input.replace('~', '\n'));
        Status status = run.run(Stream.of(request.split(" +"))
                .map(word -> word.replace("@", here).replace("AT", "@"))
                .toList());
        UnaryOperator<String> brief = text -> text.replace(here, "@").replace('\n', '~');
        return new Result(status.exitCode(), brief.apply(run.out()), brief.apply(run.err()));
    }
}

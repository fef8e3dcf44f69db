package dev.lifekit.job;

import dev.lifekit.text.Escapes;
import dev.lifekit.text.Words;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The inputs as a user names them: files, folders, {@code -} and apgcodes.
 *
 * @param filter which of the files in a folder to take, by their path below it
 */
public record Sources(List<String> names, InputStream standardInput, Predicate<Path> filter) {
    public static Sources of(Path path, Predicate<Path> filter) {
        return new Sources(List.of(path.toString()), InputStream.nullInputStream(), filter);
    }

    public boolean hasFolder() {
        return names.stream().anyMatch(name -> !name.startsWith(Input.Code.PREFIX) && Files.isDirectory(path(name)));
    }

    /** Each input once, in the order named and sorted within a folder. The folder {@code skipped} is not searched. */
    public List<Input> expand(@Nullable Path skipped) {
        return expand(skipped, Folders::isPatternFile);
    }

    /** The same, for a task that has nothing to do without an input. */
    public List<Input> expandToSome(@Nullable Path skipped) {
        List<Input> inputs = expand(skipped);
        if (inputs.isEmpty()) {
            throw new BadRequest("found no pattern files in " + Words.list(names, "or"));
        }
        return inputs;
    }

    /** The same, with another idea of which files in a folder are patterns. */
    public List<Input> expand(@Nullable Path skipped, Predicate<Path> isPattern) {
        if (names.isEmpty()) {
            throw new BadRequest("expected an input: a file, a folder or -");
        }
        Map<String, Input> inputs = new LinkedHashMap<>();
        for (String name : names) {
            for (Input input : expand(name, skipped, isPattern)) {
                inputs.putIfAbsent(
                        input.path()
                                .map(file -> file.toAbsolutePath().normalize().toString())
                                .orElse(input.name()),
                        input);
            }
        }
        return List.copyOf(inputs.values());
    }

    private List<Input> expand(String name, @Nullable Path skipped, Predicate<Path> isPattern) {
        if (name.equals("-")) {
            return List.of(new Input.Piped(standardInput));
        }
        if (name.startsWith(Input.Code.PREFIX)) {
            return List.of(new Input.Code(name.substring(Input.Code.PREFIX.length())));
        }
        Path path = path(name);
        return Files.isDirectory(path)
                ? Folders.search(path, skipped, file -> filter.test(path.relativize(file)) && isPattern.test(file))
                : List.of(new Input.OnDisk(path, null));
    }

    public static Path path(String name) {
        if (name.isEmpty()) {
            throw new BadRequest("expected a file's name, found an empty one");
        }
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new BadRequest(
                    "expected a file name that this system and locale allow, found " + Escapes.quote(name));
        }
    }
}

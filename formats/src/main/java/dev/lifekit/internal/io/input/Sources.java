package dev.lifekit.internal.io.input;

import dev.lifekit.internal.io.files.ExactNames;
import dev.lifekit.internal.io.files.Links;
import dev.lifekit.internal.message.BadRequest;
import dev.lifekit.internal.message.Escapes;
import dev.lifekit.internal.message.Words;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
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

    /** Whether they may stand for more than one input. */
    public boolean areSeveral() {
        return names.size() > 1 || hasFolder();
    }

    public boolean hasFolder() {
        return names.stream().anyMatch(name -> !name.startsWith(Input.Code.PREFIX) && Files.isDirectory(path(name)));
    }

    /** Each input once, in the order named and sorted within a folder. The folder {@code leftOut} is not searched. */
    public List<Input> expand(@Nullable Path leftOut) {
        return search(leftOut, Folders::isPatternFile).inputs();
    }

    /** The same with the files that were skipped, for a task that has nothing to do without an input. */
    public Found searchForSome(@Nullable Path leftOut) {
        Found found = search(leftOut, Folders::isPatternFile);
        if (found.inputs().isEmpty()) {
            throw new BadRequest("found no pattern files in " + Words.list(names, "or") + found.skippedNote());
        }
        return found;
    }

    /** The same, with another idea of which files in a folder are patterns. */
    public Found search(@Nullable Path leftOut, Predicate<Path> isPattern) {
        if (names.isEmpty()) {
            throw new BadRequest("expected an input: a file, a folder or -");
        }
        Map<String, Input> inputs = new LinkedHashMap<>();
        List<Path> skipped = new ArrayList<>();
        for (String name : new LinkedHashSet<>(names)) {
            Found found = search(name, leftOut, isPattern);
            for (Input input : found.inputs()) {
                inputs.putIfAbsent(
                        input.path().map(Links::absolute).map(ExactNames::of).orElse(input.name()), input);
            }
            skipped.addAll(found.skipped());
        }
        return new Found(List.copyOf(inputs.values()), skipped);
    }

    private Found search(String name, @Nullable Path leftOut, Predicate<Path> isPattern) {
        if (name.equals("-")) {
            return only(new Input.Piped(standardInput));
        }
        if (name.startsWith(Input.Code.PREFIX)) {
            return only(new Input.Code(name.substring(Input.Code.PREFIX.length())));
        }
        Path path = path(name);
        return Files.isDirectory(path)
                ? Folders.search(path, leftOut, filter, isPattern)
                : only(new Input.OnDisk(path, null));
    }

    private static Found only(Input input) {
        return new Found(List.of(input), List.of());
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

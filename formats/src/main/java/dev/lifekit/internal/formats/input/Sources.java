package dev.lifekit.internal.formats.input;

import dev.lifekit.internal.formats.files.FileName;
import dev.lifekit.internal.formats.files.Links;
import dev.lifekit.internal.wording.BadRequest;
import dev.lifekit.internal.wording.Escapes;
import dev.lifekit.internal.wording.Words;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The inputs as a user names them: files, folders, zips, {@code FILE#2}, {@code -} and {@link Literals}.
 *
 * @param filter which of the files in a folder to take, by their path below it
 */
public record Sources(List<String> names, InputStream standardInput, Predicate<Path> filter, Unpacking unpacking) {
    public Sources(List<String> names, InputStream standardInput, Predicate<Path> filter) {
        this(names, standardInput, filter, Unpacking.STANDARD);
    }

    public static Sources of(Path path, Predicate<Path> filter) {
        return new Sources(
                List.of(Literals.atEndOf(path).orElse(path.toString())), InputStream.nullInputStream(), filter);
    }

    public Sources with(Unpacking newUnpacking) {
        return new Sources(names, standardInput, filter, newUnpacking);
    }

    /** The sources that one name stands for. */
    public Sources only(String name) {
        return new Sources(List.of(name), standardInput, filter, unpacking);
    }

    public Sources narrowedBy(Predicate<Path> other) {
        return new Sources(names, standardInput, filter.and(other), unpacking);
    }

    public Sources unfiltered() {
        return new Sources(names, standardInput, any -> true, unpacking);
    }

    /** Whether the path is searched for inputs, as a folder and a zip are. */
    public static boolean isFolder(Path path) {
        return Files.isDirectory(path) || isZip(path);
    }

    public static boolean isZip(Path path) {
        return hasZipName(path) && Files.isRegularFile(path);
    }

    public static boolean hasZipName(Path path) {
        return FileName.whole(path).toLowerCase(Locale.ROOT).endsWith(".zip");
    }

    /** The first of the names that is a zip's. */
    public Optional<String> firstZip() {
        return names.stream()
                .filter(name -> !Literals.isLiteral(name) && isZip(path(name)))
                .findFirst();
    }

    /** Whether they may stand for more than one input. */
    public boolean areSeveral() {
        return names.size() > 1 || hasFolder() || unpacking.splits();
    }

    public boolean hasFolder() {
        return names.stream().anyMatch(name -> !Literals.isLiteral(name) && isFolder(path(name)));
    }

    /** Each input once, in the order named and sorted within a folder. The folder {@code leftOut} is not searched. */
    public List<Input> expand(@Nullable Path leftOut) {
        return search(leftOut, any -> false).inputs();
    }

    /** The same with the files that were skipped, for a task that has nothing to do without an input. */
    public Found searchForSome(@Nullable Path leftOut) {
        Found found = search(leftOut, any -> false);
        if (found.inputs().isEmpty()) {
            throw new BadRequest("found no pattern files in " + Words.list(names, "or") + found.skippedNote());
        }
        return found;
    }

    /** The same, where a file in a folder is also taken if its name passes a test. */
    public Found search(@Nullable Path leftOut, Predicate<Path> isAlsoWanted) {
        Predicate<Input.Stored> isWanted = input -> isAlsoWanted.test(input.file())
                || Folders.holdsPattern(input, unpacking.limits())
                || (unpacking.splits() && Parts.areSeveralIn(input, unpacking.limits()));
        if (names.isEmpty()) {
            throw new BadRequest("expected an input: a file, a folder or -");
        }
        Map<Object, Input> inputs = new LinkedHashMap<>();
        List<Path> skipped = new ArrayList<>();
        for (String name : new LinkedHashSet<>(names)) {
            Found found = search(name, leftOut, isWanted);
            for (Input input : found.inputs()) {
                inputs.putIfAbsent(input.path().<Object>map(Links::absolute).orElse(input.name()), input);
            }
            skipped.addAll(found.skipped());
        }
        return new Found(
                inputs.values().stream()
                        .flatMap(input -> unpacking.partsOf(input).stream())
                        .toList(),
                skipped);
    }

    private Found search(String name, @Nullable Path leftOut, Predicate<Input.Stored> isWanted) {
        if (name.equals("-")) {
            return only(new Input.Piped(standardInput));
        }
        if (Literals.isLiteral(name)) {
            return only(new Input.Literal(name));
        }
        Path path = path(name);
        Optional<Path> several = fileOfPart(name);
        if (several.isPresent()) {
            Input whole = new Input.OnDisk(several.get(), null);
            String label = name.substring(name.lastIndexOf('#') + 1);
            return unpacking.attempt(whole, () -> only(Parts.choose(whole, label, unpacking.limits())));
        }
        if (isZip(path)) {
            return unpacking.attempt(
                    new Input.OnDisk(path, null),
                    () -> new ZipFolder(path, unpacking.limits().limits().input(), filter, isWanted).search());
        }
        return Files.isDirectory(path)
                ? Folders.search(path, leftOut, filter, isWanted)
                : only(new Input.OnDisk(path, null));
    }

    /** The file of which a name such as {@code post.txt#2} is a part, unless there is a file of that very name. */
    public static Optional<Path> fileOfPart(String name) {
        int mark = name.lastIndexOf('#');
        return mark <= 0 || Files.exists(path(name), LinkOption.NOFOLLOW_LINKS)
                ? Optional.empty()
                : Optional.of(path(name.substring(0, mark))).filter(Files::isRegularFile);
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

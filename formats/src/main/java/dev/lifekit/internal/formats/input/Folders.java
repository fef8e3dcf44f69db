package dev.lifekit.internal.formats.input;

import dev.lifekit.LimitException;
import dev.lifekit.internal.formats.detect.FileFormats;
import dev.lifekit.internal.formats.files.FileName;
import dev.lifekit.internal.formats.read.FileHead;
import dev.lifekit.internal.formats.read.ReadOptions;
import dev.lifekit.internal.formats.read.ReadableFormat;
import dev.lifekit.internal.formats.read.RuleFinder;
import dev.lifekit.internal.formats.text.Unpacker;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the pattern files below a folder. It follows links, ends loops, and leaves out hidden files and folders. */
public final class Folders {
    private static final ReadOptions ENOUGH_TO_JUDGE = ReadOptions.STANDARD.withLimits(Long.MAX_VALUE, 1 << 20, 1);

    private Folders() {}

    /** A file with a pattern's extension. Where documents have that too, one that is plainly a README does not count. */
    public static boolean isPatternFile(Path file) {
        return holdsPattern(new Input.OnDisk(file, null), ReadOptions.STANDARD);
    }

    static boolean hasPatternExtension(Path file) {
        return FileFormats.named(FileName.of(file).extension()).orElse(null) instanceof ReadableFormat format
                && !format.isPicture();
    }

    static boolean holdsPattern(Input.Stored input, ReadOptions options) {
        String extension = FileName.of(input.file()).extension();
        return FileFormats.named(extension).orElse(null) instanceof ReadableFormat format
                // Pictures lie beside patterns as outputs and as evidence, so one is read only when it is named.
                && !format.isPicture()
                && !(extension.matches("txt|[ct]sv") && isDocument(input, options));
    }

    /** Opens with words, and is not a pattern under a title when it is read as the user has asked. */
    private static boolean isDocument(Input.Stored input, ReadOptions options) {
        FileHead head;
        try (InputStream in = input.open()) {
            head = new FileHead(
                    Unpacker.open(in, Long.MAX_VALUE),
                    ENOUGH_TO_JUDGE,
                    FileName.of(input.file()).extension());
        } catch (IOException | LimitException e) {
            return false;
        }
        try {
            if (head.opensWithProse()) {
                input.read(options.withStrict(false));
            }
            return false;
        } catch (IOException | LimitException e) {
            // A file that is mostly cells is a pattern even so, and its refusal must be seen.
            return !String.valueOf(e.getMessage()).contains(" --")
                    || 2 * head.data().size() <= head.nonBlankLines().size();
        }
    }

    /**
     * Searches a folder. A hidden file counts as skipped only if it has a pattern's name, since most belong to other tools.
     *
     * @param leftOut a folder not to enter
     * @param selected which files to look at at all, by their path below the root
     */
    static Found search(Path root, @Nullable Path leftOut, Predicate<Path> selected, Predicate<Input.Stored> isWanted) {
        List<Input> found = new ArrayList<>();
        List<Path> skipped = new ArrayList<>();
        boolean skips = leftOut != null && Files.isDirectory(leftOut);
        try {
            Files.walkFileTree(
                    root, EnumSet.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
                        @Override
                        public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes)
                                throws IOException {
                            boolean skip = !folder.equals(root)
                                    && (isHidden(folder) || (skips && Files.isSameFile(folder, leftOut)));
                            return skip ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
                        }

                        @Override
                        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                            if (selected.test(root.relativize(file)) && !isRuleFile(file)) {
                                Input.OnDisk input = new Input.OnDisk(file, root);
                                boolean readable = !attributes.isOther() && isWanted.test(input);
                                if (readable && !isHidden(file)) {
                                    found.add(input);
                                } else if (readable || !isHidden(file)) {
                                    skipped.add(root.relativize(file));
                                }
                            }
                            return FileVisitResult.CONTINUE;
                        }

                        @Override
                        public FileVisitResult visitFileFailed(Path path, IOException e) {
                            if (!(e instanceof FileSystemLoopException)) {
                                found.add(new Input.Unreadable(path, e));
                            }
                            return FileVisitResult.CONTINUE;
                        }
                    });
        } catch (IOException e) {
            found.add(new Input.Unreadable(root, e));
        }
        found.sort(Comparator.comparing(Input::name));
        return new Found(found, skipped);
    }

    /** Such a file serves the patterns near it, and so is not counted as skipped. */
    static boolean isRuleFile(Path file) {
        return FileName.whole(file).endsWith("." + RuleFinder.EXTENSION);
    }

    static boolean isHidden(Path path) {
        return String.valueOf(path.getFileName()).startsWith(".");
    }
}

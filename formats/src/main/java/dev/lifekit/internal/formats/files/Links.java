package dev.lifekit.internal.formats.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Finds the file that a path leads to, whether or not that file exists yet. */
public final class Links {
    /** As many as Linux follows before it decides that they go round in a loop. */
    private static final int MAX_LINKS = 40;

    private Links() {}

    /** The one name of the file that writing to this path would change. */
    public static Path target(Path path) {
        List<Path> chain = chain(path);
        return chain.get(chain.size() - 1);
    }

    /** The path's {@link #entry}, then that of the link's target if it is a link, and so on. */
    static List<Path> chain(Path path) {
        List<Path> chain = new ArrayList<>(List.of(entry(path)));
        try {
            for (Path last = chain.get(0); Files.isSymbolicLink(last) && chain.size() <= MAX_LINKS; chain.add(last)) {
                last = entry(last.resolveSibling(Files.readSymbolicLink(last)));
            }
        } catch (IOException goneMeanwhile) {
            return chain;
        }
        return chain;
    }

    /** The one name of an entry in a folder: links among the folders are followed, but the entry itself is not. */
    public static Path entry(Path path) {
        Path absolute = path.toAbsolutePath();
        Path folder = absolute.getParent();
        if (folder == null) {
            return absolute;
        }
        try {
            return folder.toRealPath().resolve(absolute.getFileName()).normalize();
        } catch (IOException absent) {
            return entry(folder).resolve(absolute.getFileName()).normalize();
        }
    }

    /** Whether two paths lead to one file. On a disk that ignores case, names that differ may. */
    public static boolean areSameFile(Path a, Path b) {
        try {
            return Files.isSameFile(a, b);
        } catch (IOException oneIsAbsent) {
            return target(a).equals(target(b));
        }
    }

    /** An absolute path with no "." or "..". Only the disk can say where ".." leads, since a link may come before it. */
    public static Path absolute(Path path) {
        Path absolute = path.toAbsolutePath();
        return absolute.toString().contains("..") ? entry(absolute) : absolute.normalize();
    }
}

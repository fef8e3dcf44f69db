package dev.lifekit.internal.formats.input;

import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.List;
import java.util.function.Predicate;

/** Chooses inputs by their path below a folder, with Ant-style patterns. With no includes, everything is included. */
public record InputFilter(List<String> includes, List<String> excludes) implements Predicate<Path> {

    /** Ant's patterns are globs with no brackets or braces, in which {@code **} may also stand for no folder at all. */
    private static PathMatcher matcher(String pattern) {
        String glob = pattern.strip()
                .replace('\\', '/')
                .replaceFirst("^\\./", "")
                .replaceFirst("/$", "/**")
                .replaceAll("[\\[\\]{}]", "\\\\$0")
                .replace("**/", "{**/,}");
        return FileSystems.getDefault().getPathMatcher("glob:" + glob);
    }

    @Override
    public boolean test(Path relative) {
        Predicate<String> matches = pattern -> matcher(pattern).matches(relative);
        return (includes.isEmpty() || includes.stream().anyMatch(matches))
                && excludes.stream().noneMatch(matches);
    }
}

package dev.lifekit.maven;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.codehaus.plexus.util.SelectorUtils;

/** Chooses inputs by their path below a folder, with Ant-style patterns. With no includes, everything is included. */
record InputFilter(List<String> includes, List<String> excludes) implements Predicate<Path> {
    @Override
    public boolean test(Path relative) {
        Predicate<String> matches = pattern -> SelectorUtils.matchPath(
                pattern.strip().replace('\\', '/').replaceFirst("/$", "/**").replace('/', File.separatorChar),
                relative.toString());
        return (includes.isEmpty() || includes.stream().anyMatch(matches))
                && excludes.stream().noneMatch(matches);
    }
}

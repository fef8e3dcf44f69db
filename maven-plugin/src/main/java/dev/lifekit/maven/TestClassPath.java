package dev.lifekit.maven;

import dev.lifekit.internal.wording.BadRequest;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.maven.project.DefaultDependencyResolutionRequest;
import org.apache.maven.project.DependencyResolutionException;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.graph.DependencyNode;

/**
 * The class path of a module's tests. It is worked out only when a method is to be run, so that the goals which need none
 * still work where a dependency cannot be had.
 */
final class TestClassPath {
    private final LifekitMojo mojo;

    TestClassPath(LifekitMojo mojo) {
        this.mojo = mojo;
    }

    List<Path> entries() {
        Set<Path> entries = new LinkedHashSet<>(ownFolders());
        if (mojo.hasPom()) {
            try {
                addAll(
                        mojo.dependencies
                                .resolve(new DefaultDependencyResolutionRequest(
                                                mojo.project, mojo.session.getRepositorySession())
                                        .setResolutionFilter((node, parents) ->
                                                classesOfSibling(node).isEmpty()))
                                .getDependencyGraph(),
                        entries);
            } catch (DependencyResolutionException e) {
                throw new BadRequest(String.valueOf(e.getMessage()));
            }
        }
        return List.copyOf(entries);
    }

    /** With no POM, the classes are in the current folder, as javac leaves them. */
    private List<Path> ownFolders() {
        return mojo.hasPom()
                ? List.of(
                        Path.of(mojo.project.getBuild().getTestOutputDirectory()),
                        Path.of(mojo.project.getBuild().getOutputDirectory()))
                : List.of(mojo.module());
    }

    private void addAll(DependencyNode parent, Set<Path> entries) {
        for (DependencyNode node : parent.getChildren()) {
            classesOfSibling(node)
                    .or(() -> Optional.ofNullable(node.getArtifact().getFile()).map(File::toPath))
                    .ifPresent(entries::add);
            addAll(node, entries);
        }
    }

    /** Another module of the project gives its compiled classes, which are newer than any jar that was installed. */
    private Optional<Path> classesOfSibling(DependencyNode node) {
        Artifact artifact = node.getArtifact();
        return mojo.session.getAllProjects().stream()
                .filter(module -> artifact != null
                        && artifact.getClassifier().isEmpty()
                        && module.getGroupId().equals(artifact.getGroupId())
                        && module.getArtifactId().equals(artifact.getArtifactId())
                        && module.getVersion().equals(artifact.getBaseVersion()))
                .map(module -> Path.of(module.getBuild().getOutputDirectory()))
                .filter(Files::isDirectory)
                .findFirst();
    }

    boolean hasOwnClass(String name) {
        return ownFolders().stream().anyMatch(folder -> hasClass(folder, name));
    }

    /** The name may be that of a nested class, with dots. */
    private static boolean hasClass(Path folder, String name) {
        return Stream.iterate(new File(name.replace('.', '/')), Objects::nonNull, File::getParentFile)
                .anyMatch(outer -> new File(folder.toFile(), outer + ".class").isFile());
    }

    /** Whether a class would run code that is out of date: that of a module among the entries, or of the tests if it is one of them. */
    boolean isOlderThanSources(List<Path> entries, String className) {
        if (!mojo.hasPom()) {
            return false;
        }
        Path tests = Path.of(mojo.project.getBuild().getTestOutputDirectory());
        return (hasClass(tests, className) && isOlder(tests, mojo.project.getTestCompileSourceRoots()))
                || Stream.concat(Stream.of(mojo.project), mojo.session.getAllProjects().stream())
                        .anyMatch(module -> {
                            Path classes = Path.of(module.getBuild().getOutputDirectory());
                            return entries.contains(classes) && isOlder(classes, module.getCompileSourceRoots());
                        });
    }

    private static boolean isOlder(Path classes, List<String> sources) {
        long compiled = newest(Stream.of(classes), "class");
        return compiled > 0 && compiled < newest(sources.stream().map(Path::of), "java");
    }

    private static long newest(Stream<Path> folders, String extension) {
        return folders.filter(Files::isDirectory)
                .flatMap(folder -> FileUtils.listFiles(folder.toFile(), new String[] {extension}, true).stream())
                .mapToLong(File::lastModified)
                .max()
                .orElse(0);
    }
}

package dev.lifekit.maven;

import dev.lifekit.internal.wording.BadRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.DefaultProjectBuildingRequest;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectBuilder;
import org.apache.maven.project.ProjectBuildingException;

/** Finds the module of the user's project that a path lies in. */
final class EnclosingModule {
    private EnclosingModule() {}

    /**
     * After {@code -N}, or in a sibling's folder, Maven has not read the module, so it is read now. A POM outside the
     * project is never read, because that would load the build extensions of a stranger.
     */
    static Optional<MavenProject> of(Path path, MavenSession session, ProjectBuilder builder) {
        MavenProject top = session.getCurrentProject();
        if (top.getFile() == null) {
            return Optional.empty();
        }
        while (top.getParent() != null && top.getParent().getFile() != null) {
            top = top.getParent();
        }
        for (Path folder = Locations.real(Locations.folderOf(path)); folder != null; folder = folder.getParent()) {
            for (MavenProject module : session.getAllProjects()) {
                if (Locations.real(module.getBasedir().toPath()).equals(folder)) {
                    return Optional.of(module);
                }
            }
            Path pom = folder.resolve("pom.xml");
            if (Files.isRegularFile(pom) && Locations.contains(top.getBasedir().toPath(), folder)) {
                return Optional.of(read(pom, session, builder));
            }
        }
        return Optional.empty();
    }

    private static MavenProject read(Path pom, MavenSession session, ProjectBuilder builder) {
        try {
            return builder.build(
                            pom.toFile(),
                            new DefaultProjectBuildingRequest(session.getProjectBuildingRequest())
                                    .setResolveDependencies(false))
                    .getProject();
        } catch (ProjectBuildingException e) {
            throw new BadRequest("cannot read " + pom + ", which has the settings for the input: " + e.getMessage());
        }
    }
}

package dev.lifekit.maven;

import java.nio.file.Path;
import java.util.List;
import org.sonatype.plexus.build.incremental.BuildContext;

/**
 * What a run must ask and tell an editor such as Eclipse, which builds after every save. Under Maven itself no build is
 * incremental, and there is nobody to tell.
 */
record EditorBuild(BuildContext context) {
    /** Whether the editor knows that none of these files and folders has changed since the last build. */
    boolean canSkip(List<Path> inputs) {
        return context.isIncremental() && inputs.stream().noneMatch(input -> context.hasDelta(input.toFile()));
    }

    /** The editor sees a file that was written or removed only once it is told. */
    void changed(List<Path> files) {
        files.forEach(file -> context.refresh(file.toFile()));
    }
}

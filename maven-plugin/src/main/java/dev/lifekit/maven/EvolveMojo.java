package dev.lifekit.maven;

import dev.lifekit.commands.options.CommandName;
import java.io.File;
import java.util.Optional;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Runs patterns for a number of generations, and writes the results. */
@Mojo(name = "evolve", defaultPhase = LifecyclePhase.GENERATE_RESOURCES, requiresProject = false, threadSafe = true)
public final class EvolveMojo extends WritingMojo {
    /** How many generations, such as 1000000, 1_000_000, 1e6, 2^20 or 2**20. It must be given. */
    @Parameter(property = "lifekit.generations")
    @Nullable
    String generations;

    /** Also writes generation 0 and each multiple of this: as an animation if the format is gif, else as a golden suite. */
    @Parameter(property = "lifekit.every")
    @Nullable
    String every;

    /** The pictures a second of an animation. The default is 12.5. */
    @Parameter(property = "lifekit.fps")
    @Nullable
    String fps;

    /** Keeps a spaceship still in an animation, and makes that loop without a jump. */
    @Parameter(property = "lifekit.follow", defaultValue = "false")
    boolean follow;

    /**
     * A CSV file for the population and the bounds of the one input over time. With it or plot, patterns are written
     * only if output is set.
     */
    @Parameter(property = "lifekit.stats")
    @Nullable
    String stats;

    /** An SVG or PNG file for a chart of the population and the bounds. */
    @Parameter(property = "lifekit.plot")
    @Nullable
    File plot;

    /** For Maven to call. */
    public EvolveMojo() {
        super(CommandName.EVOLVE);
    }

    @Override
    Optional<String> lack() {
        return super.lack().or(() -> generations == null ? Optional.of("no generations are set") : Optional.empty());
    }
}

package dev.lifekit.maven;

import dev.lifekit.commands.options.CommandName;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;

/** Writes patterns in another format, or as pictures. */
@Mojo(name = "convert", defaultPhase = LifecyclePhase.GENERATE_RESOURCES, requiresProject = false, threadSafe = true)
public final class ConvertMojo extends WritingMojo {
    /** For Maven to call. */
    public ConvertMojo() {
        super(CommandName.CONVERT);
    }
}

package dev.lifekit.maven;

import dev.lifekit.internal.testing.method.Jvm;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.maven.toolchain.Toolchain;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** The JVM that Surefire would fork for a module's tests, unless the goal's own parameters say otherwise. */
record TestJvm(LifekitMojo mojo) {
    /** Matches a property that is to be filled in as late as possible, as JaCoCo's is, or that was not yet set when the POM was read. */
    private static final Pattern LATE_PROPERTY = Pattern.compile("[@$]\\{([^}]++)}");

    Jvm on(List<Path> classPath) {
        String java = Optional.ofNullable(mojo.jvm)
                .or(() -> ofSurefire("jvm"))
                .or(() -> Optional.<Toolchain>ofNullable(
                                mojo.toolchains.getToolchainFromBuildContext("jdk", mojo.session))
                        .map(jdk -> jdk.findTool("java")))
                .orElseGet(Jvm::ownJava);
        Command options = new Command();
        options.set(filledIn(Optional.ofNullable(mojo.argLine)
                .or(() -> ofSurefire("argLine"))
                .orElse("@{argLine}")));
        return new Jvm(filledIn(java), options.words(), classPath);
    }

    private Optional<String> ofSurefire(String parameter) {
        return Optional.ofNullable(mojo.project.getGoalConfiguration(
                        "org.apache.maven.plugins", "maven-surefire-plugin", "default-test", null))
                .or(() -> Optional.ofNullable(mojo.project.getGoalConfiguration(
                        "org.apache.maven.plugins", "maven-surefire-plugin", null, null)))
                .map(configuration -> configuration.getChild(parameter))
                .map(Xpp3Dom::getValue);
    }

    /** A property that nobody has set adds no option. */
    private String filledIn(String text) {
        return LATE_PROPERTY
                .matcher(text)
                .replaceAll(name -> Matcher.quoteReplacement(mojo.session
                        .getUserProperties()
                        .getProperty(name.group(1), mojo.project.getProperties().getProperty(name.group(1), ""))));
    }
}

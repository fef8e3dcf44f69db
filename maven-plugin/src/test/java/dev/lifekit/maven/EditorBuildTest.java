package dev.lifekit.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.execution.DefaultMavenExecutionRequest;
import org.apache.maven.execution.DefaultMavenExecutionResult;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.descriptor.MojoDescriptor;
import org.apache.maven.project.MavenProject;
import org.apache.maven.repository.internal.MavenRepositorySystemUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sonatype.plexus.build.incremental.DefaultBuildContext;

/** Plays the part of Eclipse, which runs a goal after each save and says what was saved. */
class EditorBuildTest {
    @TempDir
    Path module;

    private Path glider;
    private Path output;

    private static final class Editor extends DefaultBuildContext {
        final List<Path> saved;
        final List<Path> refreshed = new ArrayList<>();

        Editor(Path... saved) {
            this.saved = List.of(saved);
        }

        @Override
        public boolean isIncremental() {
            return !saved.isEmpty();
        }

        @Override
        public boolean hasDelta(File file) {
            return saved.stream().anyMatch(path -> path.startsWith(file.toPath()));
        }

        @Override
        public void refresh(File file) {
            refreshed.add(file.toPath());
        }
    }

    /** Returns the files that the editor was told of. */
    private List<Path> buildAfterSaving(Path... saved) throws Exception {
        Editor editor = new Editor(saved);
        run(new ConvertMojo(), editor, newSession());
        return editor.refreshed;
    }

    @SuppressWarnings("UnnecessaryAssignment")
    private void run(WritingMojo mojo, Editor editor, MavenSession session) throws Exception {
        mojo.buildContext = editor;
        mojo.moduleFolder = module.toFile();
        mojo.buildFolder = "target";
        mojo.classesFolder = "target/classes";
        mojo.to = "plaintext";
        mojo.project = new MavenProject();
        mojo.call = new MojoExecution(new MojoDescriptor(), "default");
        mojo.session = session;
        mojo.execute();
    }

    @SuppressWarnings("deprecation")
    private static MavenSession newSession() {
        return new MavenSession(
                null,
                MavenRepositorySystemUtils.newSession(),
                new DefaultMavenExecutionRequest(),
                new DefaultMavenExecutionResult());
    }

    @BeforeEach
    void buildInFull() throws Exception {
        module = module.toRealPath();
        glider = Files.createDirectories(module.resolve("src/main/life")).resolve("glider.rle");
        output = module.resolve("target/classes/glider.cells");
        Files.writeString(glider, "bo$2bo$3o!");
        Files.writeString(glider.resolveSibling("block.rle"), "2o$2o!");
        assertThat(buildAfterSaving()).hasSize(2);
    }

    @Test
    void anEditedPatternIsConvertedAgain() throws Exception {
        Files.writeString(glider, "5o!");

        assertThat(buildAfterSaving(glider)).containsExactly(output);
        assertThat(output).content().contains("OOOOO");
    }

    @Test
    void savingAnotherFileReadsNoPattern() throws Exception {
        Files.writeString(glider, "5o!");

        assertThat(buildAfterSaving(module.resolve("src/main/java/Life.java"))).isEmpty();
        assertThat(buildAfterSaving(module.resolve("pom.xml"))).containsExactly(output);
    }

    @Test
    void theOutputOfADeletedPatternGoes() throws Exception {
        Files.delete(glider);

        assertThat(buildAfterSaving(glider)).containsExactly(output);
        assertThat(output).doesNotExist();
    }

    @Test
    void twoGoalsDoNotShareAnOutput() throws Exception {
        MavenSession session = newSession();
        EvolveMojo evolve = new EvolveMojo();
        evolve.generations = "1";
        run(new ConvertMojo(), new Editor(), session);

        assertThatThrownBy(() -> run(evolve, new Editor(), session))
                .hasMessageContaining("has overwritten the output of convert");
    }

    @Test
    void eclipseIsToldWhatToDoWithEveryGoal() {
        assertThat(Path.of("target/classes/META-INF/m2e/lifecycle-mapping-metadata.xml"))
                .content()
                .contains(ParametersTest.goals()
                        .map(mojo -> "<goal>" + mojo.goal() + "</goal>")
                        .toList())
                .contains("<runOnIncremental>true</runOnIncremental>");
    }
}

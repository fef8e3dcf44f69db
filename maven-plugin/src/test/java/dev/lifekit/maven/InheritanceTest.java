package dev.lifekit.maven;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.execution.DefaultMavenExecutionRequest;
import org.apache.maven.execution.DefaultMavenExecutionResult;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Build;
import org.apache.maven.model.Model;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.model.Profile;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.project.MavenProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Which modules may lack the default folder. Each starts as a jar whose own POM binds every goal. */
class InheritanceTest {
    private final Path folder;
    private final MavenProject module = bindingEveryGoal();
    private final List<MavenProject> reactor = new ArrayList<>(List.of(module));

    InheritanceTest(@TempDir Path folder) {
        this.folder = folder;
    }

    private static MavenProject bindingEveryGoal() {
        PluginExecution execution = new PluginExecution();
        ParametersTest.goals().forEach(mojo -> execution.addGoal(mojo.goal().toString()));
        Plugin plugin = new Plugin();
        plugin.setArtifactId("lifekit-maven-plugin");
        plugin.addExecution(execution);
        Model model = new Model();
        model.setBuild(new Build());
        model.getBuild().addPlugin(plugin);
        MavenProject project = new MavenProject(model);
        project.setOriginalModel(model.clone());
        return project;
    }

    private Plugin written() {
        return module.getOriginalModel().getBuild().getPlugins().get(0);
    }

    @SuppressWarnings("deprecation")
    private void run(LifekitMojo mojo) throws Exception {
        mojo.moduleFolder = folder.toFile();
        mojo.project = module;
        mojo.call =
                new MojoExecution(module.getBuildPlugins().get(0), mojo.goal().toString(), "default");
        mojo.session =
                new MavenSession(null, null, new DefaultMavenExecutionRequest(), new DefaultMavenExecutionResult());
        mojo.session.setAllProjects(reactor);
        mojo.execute();
    }

    private void assertFails() {
        assertThatThrownBy(() -> run(new VerifyMojo()))
                .hasMessage("this module binds verify, but there is no src/test/life");
    }

    private void assertSkipped() {
        assertThatCode(() -> run(new VerifyMojo())).doesNotThrowAnyException();
    }

    @ParameterizedTest
    @MethodSource("dev.lifekit.maven.ParametersTest#goals")
    void aModuleThatBindsAGoalMustGiveItWork(LifekitMojo mojo) {
        assertThatThrownBy(() -> run(mojo)).isInstanceOf(MojoFailureException.class);
    }

    @Test
    void anHeirIsSkippedUnlessItBindsTheGoalAgain() {
        module.setParent(bindingEveryGoal());
        assertFails();

        written().getExecutions().get(0).setGoals(List.of());
        assertSkipped();
    }

    @Test
    void namingThePluginBindsAManagedExecution() {
        written().setExecutions(List.of());
        assertFails();
    }

    @Test
    void aProfileBindsOnlyWhileItIsActive() {
        Profile profile = new Profile();
        profile.setBuild(module.getOriginalModel().getBuild());
        module.getOriginalModel().setBuild(null);
        module.getOriginalModel().addProfile(profile);
        assertSkipped();

        module.setActiveProfiles(List.of(profile));
        assertFails();
    }

    @Test
    void aParentIsSkippedThoughItListsNoModules() throws Exception {
        module.setPackaging("pom");
        assertSkipped();
        run(new ConformMojo());

        Files.createDirectories(folder.resolve("src/test/lives"));
        assertFails();

        reactor.add(new MavenProject());
        reactor.get(1).setParent(module);
        assertSkipped();

        module.getBuildPlugins().get(0).getExecutions().get(0).setInherited(false);
        assertFails();
    }
}

package dev.lifekit.maven;

import dev.lifekit.commands.options.CommandName;
import dev.lifekit.commands.options.OptionValues;
import dev.lifekit.commands.update.UpdateTask;
import dev.lifekit.internal.batch.Problem;
import dev.lifekit.internal.batch.Progress;
import dev.lifekit.internal.formats.input.Sources;
import dev.lifekit.internal.testing.golden.Case;
import dev.lifekit.internal.testing.golden.Suite;
import dev.lifekit.internal.testing.golden.Updater;
import dev.lifekit.internal.wording.Escapes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Rewrites the golden files that differ, and creates new ones. It is the only goal that writes into the source tree. */
@Mojo(name = "update", requiresProject = false, threadSafe = true)
public final class UpdateMojo extends SuiteMojo {
    private static final String ONLY_GOLDENS =
            "an expected file is not a golden; if it differs, verify prints the command that rewrites it";

    /** The generations at which each input is to have a golden, such as 4,30. */
    @Parameter(property = "lifekit.generations")
    @Nullable
    String generations;

    /** Whether to remove the goldens whose input is gone. */
    @Parameter(property = "lifekit.prune", defaultValue = "false")
    boolean prune;

    /** The limit on the size of a golden that spells out cells. */
    @Parameter(property = "lifekit.maxOutput", defaultValue = "512m")
    @Nullable
    String maxOutput;

    /** For Maven to call. */
    public UpdateMojo() {
        super(CommandName.UPDATE);
    }

    @Override
    Optional<String> lack() {
        return super.lack().or(() -> {
            if (follows("expected")) {
                return Optional.of(ONLY_GOLDENS);
            }
            boolean hasWork = cases().anyMatch(
                            one -> generations != null || !one.goldens().isEmpty());
            return hasWork ? Optional.empty() : Optional.of("there are no goldens to update");
        });
    }

    /** An execution of verify that has an expected file has no goldens. One that has actual files may have goldens with no input. */
    private boolean follows(String parameter) {
        return kind == Execution.Kind.FOLLOWED && !isTyped("input") && pomSets.test(parameter);
    }

    private Stream<Case> cases() {
        return Suite.find(sources(), null).cases().stream()
                .filter(one -> !follows("actual") || !one.inputs().isEmpty());
    }

    @Override
    boolean run(OptionValues options, Sources sources)
            throws IOException, MojoExecutionException, MojoFailureException {
        if (follows("expected")) {
            skipFor(ONLY_GOLDENS);
            return false;
        }
        List<Problem> problems = new ArrayList<>();
        var report = UpdateTask.run(options, follows("actual") ? casesWithInput() : sources, Progress.NONE, outcome -> {
            log(outcome.warnings(), outcome.problem(), problems);
            outcome.announcement().map(Escapes::line).ifPresent(getLog()::info);
            if (outcome.problem() == null) {
                noteGolden(outcome, problems);
            }
        });
        getLog().info(report.summary());
        failOn(problems);
        return true;
    }

    private Sources casesWithInput() {
        Set<Path> inputs = cases().flatMap(one -> one.inputs().stream())
                .flatMap(one -> one.path().stream())
                .collect(Collectors.toSet());
        return sources(source(), inputs::contains);
    }

    /** Two executions that step one input differently cannot both be satisfied, and the last must not win in silence. */
    private void noteGolden(Updater.Outcome outcome, List<Problem> problems) {
        String world = from + " " + cells + " " + order + " " + rule + " " + rules + " " + edges;
        String run = label();
        List<String> earlier = BuildMemory.<List<String>>about(session, "goldens")
                .put(Locations.real(Path.of(outcome.file().replace('\ufffd', '_'))), List.of(world, run));
        if (earlier != null
                && !earlier.get(0).equals(world)
                && outcome.announcement().isPresent()) {
            log(
                    List.of(),
                    Problem.badInput(
                            outcome.file() + ": " + earlier.get(1) + " and " + run
                                    + " need different cells here; give them the same from, cells, rule and edges, or other inputs"),
                    problems);
        }
    }
}

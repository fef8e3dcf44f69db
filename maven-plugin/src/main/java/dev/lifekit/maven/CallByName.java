package dev.lifekit.maven;

import dev.lifekit.internal.wording.BadRequest;
import dev.lifekit.internal.wording.Escapes;
import dev.lifekit.internal.wording.Words;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.apache.maven.plugin.AbstractMojoExecutionException;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.logging.Log;
import org.apache.maven.project.MavenProject;

/**
 * Carries out a goal that was called by name, as in {@code mvn lifekit:verify}.
 *
 * <p>Maven runs a goal that needs no POM only once, on the first module, and gives it no execution's configuration. So
 * the call itself goes through the selected modules, and runs the goal once for each execution that their builds have.
 */
final class CallByName {
    private record Failure(String label, AbstractMojoExecutionException cause) {}

    /** The Mojo that Maven made for the call. It supplies Maven's services, and does none of the work. */
    private final LifekitMojo called;

    private final Log log;
    private final TypedValues typed;
    private final ExecutionFinder finder;
    private final List<Failure> failures = new ArrayList<>();

    CallByName(LifekitMojo called) {
        this.called = called;
        log = called.getLog();
        typed = new TypedValues(called.session, called.call, called.module());
        String defaultInput = called instanceof ReadingMojo reader ? reader.defaultInput() : "";
        finder = new ExecutionFinder(called.call, defaultInput, phase -> called.lifecycles.get(phase) != null);
    }

    void execute() throws MojoExecutionException, MojoFailureException {
        try (RunFactory factory =
                new RunFactory(called.plugins, called.session, called.call.getMojoDescriptor(), typed)) {
            List<Run> runs = typed.input()
                    .filter(any -> called instanceof ReadingMojo)
                    .map(input -> runsFor(input, factory))
                    .orElseGet(() -> runsOfModules(factory));
            // A run that no POM asked for in so many words must not fail a module for having nothing to do. If none
            // has anything to do, they all go ahead, so that each says what is missing.
            boolean someHaveWork = runs.size() > 1
                    && runs.stream()
                            .anyMatch(run ->
                                    !run.mojo().isSkipped() && run.mojo().lack().isEmpty());
            boolean worked = false;
            for (Run run : runs) {
                worked |= execute(run, someHaveWork && run.execution().kind() != Execution.Kind.OWN);
            }
            failIfAnyFailed();
            boolean wasToldToSkip = typed.asksToSkip()
                    && runs.stream().allMatch(run -> run.mojo().isSkipped());
            if (!worked && !wasToldToSkip) {
                throw new MojoFailureException(called.call.getGoal()
                        + " did nothing: every selected module was skipped, for the reasons above.");
            }
        }
    }

    private List<Run> runsOfModules(RunFactory factory) {
        List<MavenProject> modules = called.session.getProjects();
        List<Execution> executions = finder.in(modules);
        for (MavenProject module : finder.selectsById() ? List.<MavenProject>of() : modules) {
            if (executions.stream().noneMatch(execution -> execution.module().equals(module))) {
                log.info("Skipped " + module.getArtifactId() + ": its executions are disabled.");
            }
        }
        List<Run> runs = new ArrayList<>();
        for (Execution execution : withoutRepeats(executions)) {
            try {
                runs.add(factory.create(execution));
            } catch (BadRequest e) {
                fail(execution, new MojoFailureException(e.getMessage()));
            }
        }
        return runs;
    }

    /** A program that was typed for conform is judged once, unless executions say how to judge it. */
    private List<Execution> withoutRepeats(List<Execution> executions) {
        if (!(called instanceof ConformMojo) || !typed.isGiven("command")) {
            return executions;
        }
        List<Execution> own = executions.stream()
                .filter(one -> one.kind() == Execution.Kind.OWN)
                .toList();
        return own.isEmpty() ? List.of(finder.pluginLevel(called.project)) : own;
    }

    private List<Run> runsFor(Path input, RunFactory factory) {
        MavenProject home =
                EnclosingModule.of(input, called.session, called.projectBuilder).orElse(called.project);
        Set<MavenProject> modules = new LinkedHashSet<>(List.of(home));
        modules.addAll(called.session.getProjects());
        if (called.hasPom()) {
            modules.addAll(called.session.getAllProjects());
        }
        List<Execution> executions = finder.in(List.copyOf(modules));
        Supplier<Run> fallback =
                () -> factory.create(finder.selectsById() ? executions.get(0) : finder.pluginLevel(home));
        if (typed.spellsPattern("input")) {
            return List.of(fallback.get());
        }
        boolean takesInnerInputs = called instanceof SuiteMojo
                && Files.isDirectory(input)
                && !finder.selectsById()
                && !typed.isGiven("actual");
        List<Run> runs = new TypedInputPlan(input, typed.filter(), takesInnerInputs)
                .runs(executions.stream().map(factory::create).toList(), fallback);
        // A run on some of the files must not replace the report of the execution whose settings it borrows.
        if (runs.size() == 1) {
            runs.get(0).mojo().executionId = called.executionId;
        } else if (called instanceof VerifyMojo) {
            runs.forEach(run -> run.mojo().executionId =
                    called.executionId + "-" + run.execution().id());
        }
        return runs;
    }

    /** Returns whether the run had an input to work on. */
    private boolean execute(Run run, boolean skipsIfIdle) {
        LifekitMojo mojo = run.mojo();
        if (called.hasPom()) {
            log.info(Escapes.line(
                    "--- " + called.call.getGoal() + " in " + run.execution().label() + " ---"));
        }
        try {
            String lack = skipsIfIdle && !mojo.isSkipped() ? mojo.lack().orElse(null) : null;
            if (lack == null) {
                return mojo.executeHere();
            }
            mojo.skipFor(lack);
        } catch (MojoExecutionException | MojoFailureException e) {
            fail(run.execution(), e);
        } catch (RuntimeException e) {
            fail(run.execution(), new MojoExecutionException(e.toString(), e));
        }
        return false;
    }

    private void fail(Execution execution, AbstractMojoExecutionException cause) {
        failures.add(new Failure(execution.label(), cause));
    }

    private void failIfAnyFailed() throws MojoExecutionException, MojoFailureException {
        if (failures.isEmpty()) {
            return;
        }
        String message = called.hasPom()
                ? called.call.getGoal() + " failed in "
                        + Words.list(failures.stream().map(Failure::label).toList(), "and") + "."
                        + failures.stream()
                                .map(failure -> "\n" + failure.label + ": " + failure.cause.getMessage())
                                .collect(Collectors.joining())
                : failures.get(0).cause.getMessage();
        for (Failure failure : failures) {
            if (failure.cause instanceof MojoExecutionException) {
                throw new MojoExecutionException(message, failure.cause);
            }
        }
        throw new MojoFailureException(message);
    }
}

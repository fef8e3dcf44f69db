package dev.lifekit.maven;

import dev.lifekit.internal.wording.BadRequest;
import dev.lifekit.internal.wording.Escapes;
import dev.lifekit.internal.wording.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;

/**
 * Carries out a goal that was called by name, as in {@code mvn lifekit:verify}.
 *
 * <p>Maven runs a goal that needs no POM only once, on the first module, and gives it no execution's configuration. So the call
 * itself runs the goal once for each execution that the selected modules' builds have, with the typed values on top.
 */
final class CallByName {
    /** The Mojo that Maven made for the call. It supplies Maven's services, and does none of the work. */
    private final LifekitMojo called;

    private final TypedValues typed;
    private final ExecutionFinder finder;
    private final Map<String, Exception> failures = new LinkedHashMap<>();

    CallByName(LifekitMojo called) {
        this.called = called;
        typed = new TypedValues(called);
        finder = new ExecutionFinder(called);
    }

    void execute() throws MojoExecutionException, MojoFailureException {
        List<? extends LifekitMojo> runs =
                called instanceof ReadingMojo && typed.input().isPresent()
                        ? new TypedInputPlan(called, typed, finder).runs()
                        : runsOfModules();
        // A run that no POM asked for in so many words must not fail a module for having nothing to do. If none
        // has anything to do, they all go ahead, so that each says what is missing.
        boolean someHaveWork = runs.size() > 1
                && runs.stream().anyMatch(run -> !run.isSkipped() && run.lack().isEmpty());
        boolean worked = false;
        for (LifekitMojo run : runs) {
            worked |= execute(run, someHaveWork && run.execution.kind() != Execution.Kind.OWN);
        }
        failIfAnyFailed();
        if (!worked && !(typed.asksToSkip() && runs.stream().allMatch(LifekitMojo::isSkipped))) {
            throw new MojoFailureException(
                    called.goal() + " did nothing: every selected module was skipped, for the reasons above.");
        }
    }

    private List<LifekitMojo> runsOfModules() {
        List<Execution> executions = finder.in(called.session.getProjects());
        if (called instanceof ConformMojo && typed.isGiven("command")) {
            // A program that was typed is judged once, unless executions say how to judge it.
            executions.removeIf(one -> one.kind() != Execution.Kind.OWN);
            executions = executions.isEmpty() ? List.of(finder.pluginLevel(called.project)) : executions;
        }
        List<LifekitMojo> runs = new ArrayList<>();
        for (Execution execution : executions) {
            try {
                runs.add(execution.configure(called, typed));
            } catch (BadRequest e) {
                failures.put(execution.label(), new MojoFailureException(e.getMessage()));
            }
        }
        return runs;
    }

    /** Returns whether the run had an input to work on. */
    private boolean execute(LifekitMojo run, boolean skipsIfIdle) {
        if (called.hasPom()) {
            called.getLog().info(Escapes.line("--- " + called.goal() + " in " + run.label() + " ---"));
        }
        try {
            Optional<String> lack = skipsIfIdle && !run.isSkipped() ? run.lack() : Optional.empty();
            if (lack.isEmpty()) {
                return run.executeHere();
            }
            run.skipFor(lack.get());
        } catch (MojoExecutionException | MojoFailureException e) {
            failures.put(run.label(), e);
        } catch (RuntimeException e) {
            failures.put(run.label(), new MojoExecutionException(e.toString(), e));
        }
        return false;
    }

    private void failIfAnyFailed() throws MojoExecutionException, MojoFailureException {
        if (failures.isEmpty()) {
            return;
        }
        StringJoiner message = new StringJoiner("\n");
        if (called.hasPom()) {
            message.add(called.goal() + " failed in " + Words.list(List.copyOf(failures.keySet()), "and") + ".");
        }
        failures.forEach((label, cause) -> message.add((called.hasPom() ? label + ": " : "") + cause.getMessage()));
        for (Exception cause : failures.values()) {
            if (cause instanceof MojoExecutionException) {
                throw new MojoExecutionException(message.toString(), cause);
            }
        }
        throw new MojoFailureException(message.toString());
    }
}

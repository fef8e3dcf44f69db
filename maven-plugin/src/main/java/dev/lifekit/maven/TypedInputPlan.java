package dev.lifekit.maven;

import dev.lifekit.internal.formats.input.InputFilter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.maven.project.MavenProject;

/**
 * Decides under whose settings the files of a typed input are handled: each by the execution that reads it in a build, and the
 * rest by the plugin's own configuration. Only verify takes a file again for each execution that reads it, since each checks
 * something else.
 */
final class TypedInputPlan {
    /** Where several executions read a file, the one that comes first takes it. */
    private static final Comparator<ReadingMojo> PRECEDENCE = Comparator.comparing(ReadingMojo::isSkipped)
            .thenComparing(run -> run.execution.kind() == Execution.Kind.PLUGIN_LEVEL)
            .thenComparing(
                    run -> Stream.of("expected", "actual", "method", "command").anyMatch(run.execution::sets))
            .thenComparing(run -> run.execution.kind() != Execution.Kind.FOLLOWED)
            .thenComparing(run -> -run.source().normalize().getNameCount());

    private final LifekitMojo called;
    private final TypedValues typed;
    private final ExecutionFinder finder;
    private final Path input;

    TypedInputPlan(LifekitMojo called, TypedValues typed, ExecutionFinder finder) {
        this.called = called;
        this.typed = typed;
        this.finder = finder;
        input = typed.input().orElseThrow();
    }

    /** Returns at least one run. */
    List<ReadingMojo> runs() {
        MavenProject home =
                EnclosingModule.of(input, called.session, called.projectBuilder).orElse(called.project);
        Set<MavenProject> modules = new LinkedHashSet<>(List.of(home));
        modules.addAll(called.session.getProjects());
        modules.addAll(called.hasPom() ? called.session.getAllProjects() : List.of());
        List<Execution> executions = finder.in(modules);
        Execution fallback = finder.selectsById() ? executions.get(0) : finder.pluginLevel(home);
        List<ReadingMojo> runs = typed.spellsPattern("input") ? List.of(reader(fallback)) : share(executions, fallback);
        // A run on some of the files must not replace the report of the execution whose settings it borrows.
        if (runs.size() == 1) {
            runs.get(0).executionId = called.executionId;
        } else if (called instanceof VerifyMojo) {
            runs.forEach(run -> run.executionId = called.executionId + "-" + run.executionId);
        }
        return runs;
    }

    private List<ReadingMojo> share(List<Execution> executions, Execution fallback) {
        List<ReadingMojo> related = executions.stream()
                .map(this::reader)
                .filter(run -> holdsInput(run) || liesInInput(run))
                .sorted(PRECEDENCE)
                .toList();
        if (related.size() == 1 && holdsInput(related.get(0))) {
            // With no other execution to tell it from, typed patterns can simply replace the configured ones.
            dropRetypedPatterns(related.get(0));
        }
        List<ReadingMojo> runs = new ArrayList<>();
        Predicate<Path> asked = acceptedBy(typed.filter());
        Predicate<Path> left = asked;
        for (ReadingMojo run : related) {
            Path source = holdsInput(run) ? input : run.source();
            Predicate<Path> selection = run.selection();
            boolean isCheck = run instanceof VerifyMojo && run.execution.kind() == Execution.Kind.OWN;
            Predicate<Path> share = (isCheck ? asked : left).and(selection);
            if (run.findsInputs(source, share)) {
                runs.add(run.narrow(source, share));
                left = left.and(selection.negate());
            }
        }
        Optional<ReadingMojo> holder = related.stream().filter(this::holdsInput).findFirst();
        if (holder.isPresent()) {
            // If the user has named files that the execution leaves out, its other settings still suit them best.
            return runs.isEmpty() ? List.of(holder.get().narrow(input, left)) : runs;
        }
        ReadingMojo rest = reader(fallback);
        dropRetypedPatterns(rest);
        Predicate<Path> outside = asked.and(acceptedBy(new InputFilter(rest.includes, rest.excludes)))
                .and(file -> related.stream().noneMatch(run -> run.covers(file)));
        rest.isRest = !runs.isEmpty();
        if (runs.isEmpty() || rest.findsInputs(input, outside)) {
            runs.add(rest.narrow(input, outside));
        }
        return runs;
    }

    private ReadingMojo reader(Execution execution) {
        return (ReadingMojo) execution.configure(called, typed);
    }

    private void dropRetypedPatterns(ReadingMojo run) {
        run.includes = typed.isGiven("includes") ? List.of() : run.includes;
        run.excludes = typed.isGiven("excludes") ? List.of() : run.excludes;
    }

    private Predicate<Path> acceptedBy(InputFilter filter) {
        return file ->
                Locations.below(Locations.folderOf(input), file).filter(filter).isPresent();
    }

    /** An execution that reads one file also holds that file's goldens, which lie beside it, unless it has an expected file instead. */
    private boolean holdsInput(ReadingMojo run) {
        return run.covers(input)
                || (Files.isRegularFile(input)
                        && !run.execution.sets("expected")
                        && run.findsInputs(input, run::covers));
    }

    /** A suite inside a typed folder is that part of it. */
    private boolean liesInInput(ReadingMojo run) {
        return called instanceof SuiteMojo
                && !finder.selectsById()
                && !typed.isGiven("actual")
                && Files.exists(run.source())
                && Locations.contains(input, run.source());
    }
}

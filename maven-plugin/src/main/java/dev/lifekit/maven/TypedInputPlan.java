package dev.lifekit.maven;

import dev.lifekit.internal.formats.input.InputFilter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Decides under whose settings the files of a typed input are handled. Each file is handled once, by the execution that
 * reads it in a build. Usually one execution reads them all, but a folder can hold the inputs of several. Only verify takes a file
 * again for each execution that reads it, since each checks something else.
 */
final class TypedInputPlan {
    /** Where several executions read a file, the one that comes first takes it. */
    private static final Comparator<Run> PRECEDENCE = Comparator.<Run, Boolean>comparing(
                    run -> run.reader().isSkipped())
            .thenComparing(run -> run.execution().kind() == Execution.Kind.PLUGIN_LEVEL)
            .thenComparing(
                    run -> Stream.of("expected", "actual", "method", "command").anyMatch(run.execution()::sets))
            .thenComparing(run -> run.execution().kind() != Execution.Kind.FOLLOWED)
            .thenComparing(run -> -run.reader().source().normalize().getNameCount());

    private final Path input;
    private final InputFilter typedFilter;
    private final boolean takesInnerInputs;

    /** With {@code takesInnerInputs}, an execution whose input lies inside the typed folder takes that part of it. */
    TypedInputPlan(Path input, InputFilter typedFilter, boolean takesInnerInputs) {
        this.input = input;
        this.typedFilter = typedFilter;
        this.takesInnerInputs = takesInnerInputs;
    }

    /** Returns at least one run. What no candidate reads goes to the {@code fallback}. */
    List<Run> runs(List<Run> candidates, Supplier<Run> fallback) {
        List<Run> related = candidates.stream()
                .filter(run -> holdsInput(run) || liesInInput(run))
                .sorted(PRECEDENCE)
                .toList();
        if (related.size() == 1 && holdsInput(related.get(0))) {
            // With no other execution to tell it from, typed patterns can simply replace the configured ones.
            ReadingMojo only = related.get(0).reader();
            only.includes = typedFilter.includes().isEmpty() ? only.includes : List.of();
            only.excludes = typedFilter.excludes().isEmpty() ? only.excludes : List.of();
        }
        List<Run> runs = new ArrayList<>();
        Predicate<Path> left = accepted(typedFilter);
        for (Run run : related) {
            Path source = holdsInput(run) ? input : run.reader().source();
            Predicate<Path> selection = run.reader().selection();
            Predicate<Path> share = (isCheck(run) ? accepted(typedFilter) : left).and(selection);
            if (run.reader().findsInputs(source, share)) {
                run.reader().narrow(source, share);
                runs.add(run);
                left = left.and(selection.negate());
            }
        }
        Run holder = related.stream().filter(this::holdsInput).findFirst().orElse(null);
        if (holder == null) {
            addRest(runs, fallback.get(), related);
        } else if (runs.isEmpty()) {
            // The user has named files that the execution leaves out. Its other settings still suit them best.
            holder.reader().narrow(input, left);
            runs.add(holder);
        }
        return runs;
    }

    private static boolean isCheck(Run run) {
        return run.mojo() instanceof VerifyMojo && run.execution().kind() == Execution.Kind.OWN;
    }

    private void addRest(List<Run> runs, Run rest, List<Run> inner) {
        ReadingMojo mojo = rest.reader();
        Predicate<Path> outside = accepted(new InputFilter(
                        typedFilter.includes().isEmpty() ? mojo.includes : typedFilter.includes(),
                        typedFilter.excludes().isEmpty() ? mojo.excludes : typedFilter.excludes()))
                .and(file -> inner.stream().noneMatch(run -> run.reader().covers(file)));
        if (runs.isEmpty() || mojo.findsInputs(input, outside)) {
            mojo.narrow(input, outside);
            mojo.isRest = !runs.isEmpty();
            runs.add(rest);
        }
    }

    private Predicate<Path> accepted(InputFilter filter) {
        return file ->
                Locations.below(Locations.folderOf(input), file).filter(filter).isPresent();
    }

    /** An execution that reads one file also holds that file's goldens, which lie beside it, unless it has an expected file instead. */
    private boolean holdsInput(Run run) {
        ReadingMojo mojo = run.reader();
        return mojo.covers(input)
                || (Files.isRegularFile(input)
                        && !run.execution().sets("expected")
                        && mojo.findsInputs(input, mojo::covers));
    }

    private boolean liesInInput(Run run) {
        return takesInnerInputs
                && Files.exists(run.reader().source())
                && Locations.contains(input, run.reader().source());
    }
}

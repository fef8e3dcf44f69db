package dev.lifekit.maven;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Decides under whose settings the files of a typed input are handled. Each file is handled once, by the execution that
 * reads it in a build. Usually one execution reads them all, but a folder can hold the inputs of several.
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

    /**
     * Returns at least one run. What no candidate reads goes to the {@code fallback}, and {@code outranked} is told of each
     * candidate that reads files which another has taken.
     */
    List<Run> runs(List<Run> candidates, Supplier<Run> fallback, Consumer<Run> outranked) {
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
            Predicate<Path> taken = accepted(typedFilter).and(left.negate());
            if (!runs.isEmpty() && run.reader().findsInputs(source, taken.and(selection))) {
                outranked.accept(run);
            }
            if (run.reader().findsInputs(source, left.and(selection))) {
                run.reader().narrow(source, left.and(selection));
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

    /** An execution that reads one file also holds that file's goldens, which lie beside it. */
    private boolean holdsInput(Run run) {
        ReadingMojo mojo = run.reader();
        return mojo.covers(input) || (Files.isRegularFile(input) && mojo.findsInputs(input, mojo::covers));
    }

    private boolean liesInInput(Run run) {
        return takesInnerInputs
                && Files.exists(run.reader().source())
                && Locations.contains(input, run.reader().source());
    }
}

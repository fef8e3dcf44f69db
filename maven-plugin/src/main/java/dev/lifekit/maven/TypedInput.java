package dev.lifekit.maven;

import dev.lifekit.internal.formats.input.InputFilter;
import dev.lifekit.internal.formats.input.Sources;
import dev.lifekit.internal.wording.BadRequest;
import dev.lifekit.maven.Execution.Kind;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.maven.project.DefaultProjectBuildingRequest;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectBuildingException;

/**
 * Shares out the files of a typed input. Each goes to the execution that reads it in a build, and any other to the plugin's own
 * configuration. Only verify takes a file again for each execution that reads it, since each checks something else.
 */
final class TypedInput {
    /** Where several executions read a file, the one that comes first takes it. */
    private static final Comparator<ReadingMojo> PRECEDENCE = Comparator.comparing(ReadingMojo::isSkipped)
            .thenComparing(run -> run.kind == Kind.PLUGIN_LEVEL)
            .thenComparing(
                    run -> Stream.of("expected", "actual", "method", "command").anyMatch(run.pomSets))
            .thenComparing(run -> run.kind != Kind.FOLLOWED)
            .thenComparing(run -> -run.source().normalize().getNameCount());

    private final CallByName call;
    private final LifekitMojo called;
    private final Path input;

    TypedInput(CallByName call, Path input) {
        this.call = call;
        this.input = input;
        called = call.called();
    }

    List<ReadingMojo> runs() {
        Executions finder = new Executions(called);
        MavenProject home = home();
        Set<MavenProject> modules = new LinkedHashSet<>(List.of(home));
        if (called.hasPom()) {
            modules.addAll(called.session.getProjects());
            modules.addAll(called.session.getAllProjects());
        }
        List<Execution> executions = finder.in(List.copyOf(modules));
        ReadingMojo rest =
                (ReadingMojo) call.configure(finder.selectsById() ? executions.get(0) : finder.pluginLevel(home));
        if (call.typed().spellsInput()) {
            return List.of(rest);
        }
        boolean takesInner = called instanceof SuiteMojo && !finder.selectsById() && !called.isTyped("actual");
        List<ReadingMojo> runs = share(
                executions.stream()
                        .map(execution -> (ReadingMojo) call.configure(execution))
                        .filter(run -> holdsInput(run) || (takesInner && liesInInput(run)))
                        .sorted(PRECEDENCE)
                        .toList(),
                rest);
        // A run on some of the files must not replace the report of the execution whose settings it borrows.
        runs.forEach(run -> run.executionId = called.executionId + (runs.size() == 1 ? "" : "-" + run.executionId));
        return runs;
    }

    /** Returns at least one run. */
    private List<ReadingMojo> share(List<ReadingMojo> readers, ReadingMojo rest) {
        List<Path> inputs = readers.stream().map(ReadingMojo::source).toList();
        ReadingMojo holder =
                readers.stream().filter(this::holdsInput).findFirst().orElse(null);
        if (holder != null && readers.size() == 1) {
            // With no other execution to tell it from, typed patterns can simply replace the configured ones.
            holder.includes = called.isTyped("includes") ? List.of() : holder.includes;
            holder.excludes = called.isTyped("excludes") ? List.of() : holder.excludes;
        }
        List<ReadingMojo> runs = new ArrayList<>();
        Predicate<Path> typed = typedOr(List.of(), List.of());
        Predicate<Path> left = typed;
        for (ReadingMojo run : readers) {
            Path source = holdsInput(run) ? input : run.source();
            Predicate<Path> own = Sources.isFolder(run.source())
                    ? Locations.filter(run.source(), new InputFilter(run.includes, run.excludes))
                    : within(run.source());
            Predicate<Path> share = own.and(run instanceof VerifyMojo && run.kind == Kind.OWN ? typed : left);
            if (run.findsInputs(source, share)) {
                runs.add(run.narrow(source, share));
                left = left.and(own.negate());
            }
        }
        if (holder != null) {
            // If the user has named only files that the execution leaves out, its other settings still suit them best.
            return runs.isEmpty() ? List.of(holder.narrow(input, typed)) : runs;
        }
        Predicate<Path> outside = typedOr(rest.includes, rest.excludes)
                .and(file -> inputs.stream().noneMatch(inner -> Locations.contains(inner, file)));
        rest.isRest = !runs.isEmpty();
        if (runs.isEmpty() || rest.findsInputs(input, outside)) {
            runs.add(rest.narrow(input, outside));
        }
        return runs;
    }

    private Predicate<Path> typedOr(List<String> includes, List<String> excludes) {
        return Locations.filter(
                Locations.folderOf(input),
                new InputFilter(
                        call.typed().patterns("includes", includes),
                        call.typed().patterns("excludes", excludes)));
    }

    private static Predicate<Path> within(Path root) {
        return file -> Locations.contains(root, file);
    }

    /** An execution that reads one file also holds that file's goldens, which lie beside it, unless it has an expected file instead. */
    private boolean holdsInput(ReadingMojo run) {
        return Locations.contains(run.source(), input)
                || (Files.isRegularFile(input)
                        && !run.pomSets.test("expected")
                        && run.findsInputs(input, within(run.source())));
    }

    private boolean liesInInput(ReadingMojo run) {
        return Files.exists(run.source()) && Locations.contains(input, run.source());
    }

    /**
     * The module that the input lies in. After {@code -N}, or in a sibling's folder, Maven has not read it, so it is read now.
     * A POM outside the project is never read, because that would load the build extensions of a stranger.
     */
    private MavenProject home() {
        MavenProject top = called.project;
        while (top.getParent() != null && top.getParent().getFile() != null) {
            top = top.getParent();
        }
        for (Path folder = Locations.real(input); called.hasPom() && folder != null; folder = folder.getParent()) {
            for (MavenProject module : called.session.getAllProjects()) {
                if (Locations.real(module.getBasedir().toPath()).equals(folder)) {
                    return module;
                }
            }
            Path pom = folder.resolve("pom.xml");
            if (Files.isRegularFile(pom) && Locations.contains(top.getBasedir().toPath(), folder)) {
                return read(pom);
            }
        }
        return called.project;
    }

    private MavenProject read(Path pom) {
        try {
            var request = new DefaultProjectBuildingRequest(called.session.getProjectBuildingRequest());
            return called.projectBuilder
                    .build(pom.toFile(), request.setResolveDependencies(false))
                    .getProject();
        } catch (ProjectBuildingException e) {
            throw new BadRequest("cannot read " + pom + ", which has the settings for the input: " + e.getMessage());
        }
    }
}

package dev.lifekit.internal.testing.wiring;

import dev.lifekit.internal.formats.Marks;
import dev.lifekit.internal.formats.detect.FileFormats;
import dev.lifekit.internal.testing.Sample;
import dev.lifekit.internal.testing.program.BoardFinder;
import dev.lifekit.internal.testing.program.Dialect;
import dev.lifekit.internal.testing.program.Job;
import dev.lifekit.internal.testing.wiring.Viewer.Route;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Lists every way in which the cells of a value might be read: as a plain board, by a getter, by a query such as
 * {@code isAlive(row, column)}, from a field, or from its text. It looks at a sample, which holds known cells, and proves nothing.
 *
 * @param step the method under test, which is never taken for a getter
 */
record Viewers(Hints hints, Sandbox sandbox, Sample cells, String step) {
    private static final int MAX_DEPTH = 3;
    private static final int MAX_MARKS = 24;
    private static final Pattern GETTER = Pattern.compile(
            "^(?:get|to|as)[A-Z]|(?i:board|grid|cell|state|world|live|living|field|universe|matrix|current|snapshot|population|render|view)");
    private static final Pattern QUERY =
            Pattern.compile("(?i)^(?:is|get|has|at|contains)|live|living|cell|state|status|value");
    private static final Pattern ACTION = Pattern.compile(
            "(?i)^(?:set|save|write|load|read|run|play|start|print|init|reset|clear|toggle|kill|add|make|random|delete|remove)");

    /** The source gives a new sample each time, since a member that looks like a getter may change it. */
    List<Viewer> of(Supplier<@Nullable Object> source) {
        Optional<Object> sample = sandbox.attempt(source);
        if (sample.isEmpty() || !Members.isUsers(Members.classOf(sample.get())) || sample.get() instanceof Collection) {
            return sample.map(this::ofPlain).orElse(List.of());
        }
        List<Viewer> all = ofHolder(source, sample.get(), 1);
        return Stream.concat(all.stream(), all.stream().map(Viewer::turned)).toList();
    }

    private List<Viewer> ofHolder(Supplier<@Nullable Object> source, Object sample, int depth) {
        List<Viewer> viewers = new ArrayList<>();
        boolean isNamed = depth == 1 && !hints.read().isEmpty();
        Class<?> type = Members.classOf(sample);
        for (Member member : Stream.<Member>concat(Members.methods(type).stream(), Members.fields(type).stream())
                .toList()) {
            if (!Members.belongsTo(member, sample) || !(isNamed ? Hints.names(hints.read(), member) : suits(member))) {
                continue;
            }
            Route route = member instanceof Method && !Members.isPrivate(member) ? Route.METHOD : Route.FIELD;
            if (member instanceof Method query && query.getParameterCount() > 0) {
                viewers.addAll(ofQuery(query, route, source));
                continue;
            }
            Supplier<@Nullable Object> inner = () -> Members.get(member, Members.present(source.get()));
            sandbox.attempt(inner).ifPresent(value -> {
                List<Viewer> found = new ArrayList<>(ofPlain(value));
                if (Members.isUsers(value.getClass())
                        && depth < MAX_DEPTH
                        && value.getClass() != type
                        && !(value instanceof Collection)) {
                    found.addAll(ofHolder(inner, value, depth + 1));
                }
                found.forEach(viewer -> viewers.add(
                        viewer.behind(Members.label(member), route, holder -> Members.get(member, holder))));
            });
        }
        return viewers;
    }

    private boolean suits(Member member) {
        if (!(member instanceof Method method)) {
            return !((Field) member).getType().isPrimitive();
        }
        String name = method.getName();
        boolean fits = method.getParameterCount() == 0
                ? !method.getReturnType().isPrimitive() && GETTER.matcher(name).find()
                : method.getReturnType() != void.class && QUERY.matcher(name).find();
        return fits
                && !name.equals(step)
                && Members.isAboutNow(method)
                && !ACTION.matcher(name).find();
    }

    private List<Viewer> ofQuery(Method query, Route route, Supplier<@Nullable Object> source) {
        List<Viewer> viewers = new ArrayList<>();
        boolean isOfDeath = query.getName().endsWith("Dead");
        // Turning a viewer gives the other order.
        for (Places places : Places.allFor(query).stream()
                .filter(way -> way.state().isEmpty() && way.isRowFirst())
                .toList()) {
            BiFunction<Object, Sample.Point, @Nullable Object> ask =
                    (holder, cell) -> Members.call(query, holder, places.arguments(cell, true));
            List<Marks> alphabets = sandbox.attempt(() -> {
                        Object holder = Members.present(source.get());
                        return marksIn(cells.places().stream()
                                .limit(MAX_MARKS)
                                .filter(cell -> cell.x() < cells.height() || cells.isPlane())
                                .map(cell -> ask.apply(holder, cell)));
                    })
                    .orElse(marksIn(Stream.of()));
            for (Marks marks : alphabets) {
                viewers.add(new Viewer(Members.label(query), route, false, (holder, frame) -> {
                    Sample area = hints.job() == Job.READ
                            ? BoardSizes.named(Members.present(holder)).orElse(frame)
                            : frame;
                    return area.with(area.places().stream()
                            .filter(cell ->
                                    CellType.isAlive(ask.apply(Members.present(holder), cell), marks) != isOfDeath)
                            .collect(Collectors.toSet()));
                }));
            }
        }
        return viewers;
    }

    private List<Viewer> ofPlain(Object sample) {
        if (sample instanceof CharSequence text) {
            return ofText(text.toString());
        }
        if (!Containers.isOne(sample) && !(sample instanceof Map)) {
            return List.of();
        }
        Stream<?> items = sample instanceof Map<?, ?> map ? map.values().stream() : Containers.items(sample).stream();
        List<Viewer> viewers = new ArrayList<>();
        for (Marks marks : marksIn(items.flatMap(item -> Containers.isOne(item) || item instanceof String
                ? BoardTypes.cellsOf(item).stream()
                : Stream.of(item)))) {
            viewers.add(Viewer.plain(marks, false));
            viewers.add(Viewer.plain(marks, true));
            viewers.add(new Viewer(
                    "",
                    Route.METHOD,
                    false,
                    (rows, frame) -> BoardTypes.read(
                            inner(Containers.items(rows)).stream()
                                    .map(row -> inner(BoardTypes.cellsOf(row)))
                                    .toList(),
                            frame,
                            marks,
                            false)));
            viewers.add(new Viewer(
                    "",
                    Route.METHOD,
                    false,
                    (flat, frame) ->
                            BoardTypes.read(rowsOf(Containers.items(flat), frame.width()), frame, marks, false)));
        }
        return viewers;
    }

    /** Without the border that some code keeps round its board. */
    private static List<?> inner(List<?> items) {
        return items.subList(1, items.size() - 1);
    }

    private static List<List<Object>> rowsOf(List<Object> flat, int width) {
        return IntStream.range(0, width == 0 ? 0 : flat.size() / width)
                .mapToObj(y -> flat.subList(y * width, (y + 1) * width))
                .toList();
    }

    /** Two characters or constants, either of which may be the live one. */
    private static List<Marks> marksIn(Stream<?> cells) {
        List<String> marks =
                cells.flatMap(cell -> CellType.markOf(cell).stream()).distinct().toList();
        return marks.size() == 2
                ? List.of(new Marks(marks.get(0), marks.get(1)), new Marks(marks.get(1), marks.get(0)))
                : Marks.COMMON.subList(0, 1);
    }

    /** The live character is one that occurs often enough, and the dead one may be any other. */
    private List<Viewer> ofText(String sample) {
        Map<String, Long> counts = sample.lines()
                .flatMap(line -> line.codePoints().mapToObj(Character::toString))
                .collect(Collectors.groupingBy(mark -> mark, TreeMap::new, Collectors.counting()));
        List<String> frequent = counts.keySet().stream()
                .filter(mark -> counts.getOrDefault(mark, 0L) >= cells.alive().size())
                .limit(MAX_MARKS)
                .toList();
        List<Viewer> viewers = new ArrayList<>();
        for (String alive : frequent) {
            for (String dead : counts.keySet().stream()
                    .filter(mark -> !mark.equals(alive) && (frequent.contains(mark) || counts.size() < 5))
                    .toList()) {
                for (String separator : List.of("", " ", "|", "][")) {
                    Dialect dialect = new Dialect(FileFormats.GRID, Optional.of(new Marks(dead, alive)), separator, "");
                    viewers.add(new Viewer(
                            "",
                            Route.TEXT,
                            false,
                            (text, frame) -> BoardFinder.find(String.valueOf(text), dialect, frame)));
                }
            }
        }
        return viewers;
    }
}

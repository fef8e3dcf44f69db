package dev.lifekit.internal.testing.wiring;

import dev.lifekit.internal.formats.Marks;
import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.testing.Sample;
import dev.lifekit.internal.wording.Escapes;
import java.lang.reflect.Type;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The one table of the plain types that can hold a board: rows of cells, rows of text, and collections of places. */
final class BoardTypes {
    private BoardTypes() {}

    /** Each way in which a type may hold a board. A raw list is taken for rows of numbers. */
    static List<Maker> makers(Type type, Alphabets alphabets) {
        Optional<Type> item = Containers.itemType(type);
        if (item.isEmpty()) {
            return List.of();
        }
        if (item.get() == String.class) {
            return alphabets.marks().stream()
                    .map(marks -> Maker.plain(
                            Alphabets.note(marks),
                            alphabets.areGuesses(),
                            board -> Containers.of(type, lines(board, marks, ""))))
                    .toList();
        }
        boolean isRaw = item.get() == Object.class && List.class.isAssignableFrom(Containers.raw(type));
        Type row = isRaw ? List.class : item.get();
        Optional<Type> cell = isRaw ? Optional.of(Integer.class) : Containers.itemType(row);
        if (cell.isEmpty()) {
            return PointClass.of(row).map(point -> ofPlaces(type, point)).orElse(List.of());
        }
        if (Set.class.isAssignableFrom(Containers.raw(type)) && Members.isWhole(cell.get())) {
            Function<Sample.Point, Object> pair = place -> Containers.of(
                    row, List.of(Members.whole(place.x(), cell.get()), Members.whole(place.y(), cell.get())));
            return List.of(ofLive(type, pair, false).onPlane(Members.whole(0, cell.get()) instanceof Integer));
        }
        return CellType.allFor(Containers.raw(cell.get()), alphabets).stream()
                .map(each -> Maker.plain(
                        each.note(),
                        each.isGuess(),
                        board -> Containers.of(
                                type,
                                rows(board, each.speller()).stream()
                                        .map(cells -> Containers.of(row, cells))
                                        .toList())))
                .toList();
    }

    /** Places that have a state may be the live cells, or else all the cells of a board. */
    private static List<Maker> ofPlaces(Type type, PointClass point) {
        Optional<CellClass> cells = CellClass.of(point.type());
        Maker live = ofLive(type, point::make, cells.isPresent()).onPlane(point.has32Bits());
        return cells.isEmpty()
                ? List.of(live)
                : List.of(
                        live,
                        Maker.plain(
                                "the dead cells too",
                                true,
                                board -> Containers.of(
                                        type,
                                        rows(board, cells.get()::make).stream()
                                                .flatMap(List::stream)
                                                .toList())));
    }

    private static Maker ofLive(Type type, Function<Sample.Point, Object> place, boolean isGuess) {
        return Maker.plain(
                "",
                isGuess,
                cells -> Containers.of(
                        type, cells.inReadingOrder().stream().map(place).toList()));
    }

    /** The ways of spelling a board as one string. */
    static List<Maker> ofText(Alphabets alphabets) {
        return Stream.of("", " ", ",")
                .flatMap(separator -> alphabets.marks().stream()
                        .map(marks -> Maker.plain(
                                        Alphabets.note(marks),
                                        true,
                                        board -> String.join("\n", lines(board, marks, separator)))
                                .noting(separator.isEmpty() ? "" : "parted by " + Escapes.quote(separator))))
                .toList();
    }

    private static List<String> lines(Sample board, Marks marks, String separator) {
        return rows(board, (alive, place) -> alive ? marks.alive() : marks.dead()).stream()
                .map(row -> row.stream().map(String::valueOf).collect(Collectors.joining(separator)))
                .toList();
    }

    private static List<List<Object>> rows(Sample board, CellType.Speller speller) {
        return IntStream.range(0, board.height())
                .mapToObj(y -> IntStream.range(0, board.width())
                        .mapToObj(x -> new Sample.Point(x, y))
                        .map(place -> speller.spell(board.alive().contains(place), place))
                        .toList())
                .toList();
    }

    /** Reads rows of cells or of text, or a collection of places, whichever the value is. */
    static Sample read(@Nullable Object value, Sample frame, Marks marks, boolean arePlaces) {
        if (!arePlaces) {
            return readRows(Containers.items(value), marks);
        }
        Set<Sample.Point> alive = new HashSet<>();
        for (Object item : value instanceof Map<?, ?> map ? liveKeys(map, marks) : Containers.items(value)) {
            if (CellClass.of(Members.present(item).getClass())
                    .map(cells -> cells.isAlive(item))
                    .orElse(true)) {
                alive.add(placeOf(item));
            }
        }
        return frame.with(alive);
    }

    private static List<?> liveKeys(Map<?, ?> cells, Marks marks) {
        return cells.keySet().stream()
                .filter(place -> CellType.isAlive(cells.get(place), marks))
                .toList();
    }

    private static Sample.Point placeOf(Object item) {
        if (Containers.isOne(item) && Containers.items(item).size() == 2) {
            List<Object> pair = Containers.items(item);
            if (pair.get(0) instanceof Number x && pair.get(1) instanceof Number y) {
                return new Sample.Point(x.longValue(), y.longValue());
            }
        }
        return PointClass.of(item.getClass())
                .orElseThrow(() ->
                        new Refusal("expected a place, found " + item.getClass().getSimpleName()))
                .read(item);
    }

    private static Sample readRows(List<Object> rows, Marks marks) {
        int width = rows.isEmpty() ? 0 : cellsOf(rows.get(0)).size();
        if (width == 0) {
            throw new Refusal("expected rows of cells, found none");
        }
        Set<Sample.Point> alive = new HashSet<>();
        for (int y = 0; y < rows.size(); y++) {
            List<?> cells = cellsOf(rows.get(y));
            if (cells.size() != width) {
                throw new Refusal("expected " + width + " cells in row " + y + ", found " + cells.size());
            }
            for (int x = 0; x < width; x++) {
                if (isAlive(cells.get(x), marks, x, y)) {
                    alive.add(new Sample.Point(x, y));
                }
            }
        }
        return new Sample(width, rows.size(), alive);
    }

    private static boolean isAlive(@Nullable Object cell, Marks marks, int x, int y) {
        try {
            return CellType.isAlive(cell, marks);
        } catch (Refusal e) {
            throw new Refusal("in row " + y + ", column " + x + ", " + e.getMessage());
        }
    }

    static List<?> cellsOf(@Nullable Object row) {
        return row instanceof CharSequence text
                ? text.codePoints().mapToObj(Character::toString).toList()
                : Containers.items(row);
    }
}

package dev.lifekit.internal.testing.program;

import dev.lifekit.Cells;
import dev.lifekit.Edges;
import dev.lifekit.LifePattern;
import dev.lifekit.internal.limits.Refusal;
import java.io.IOException;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The Java types in which a method can take a pattern. */
public enum BoardType {
    INTS,
    BOOLEANS,
    INT_LISTS,
    BOOLEAN_LISTS,
    TEXT,
    /** Not a board at all, but the {@link Cells} of the plane. */
    CELLS;

    /** The live cells that code on the plane returned, with the set of its own in which it did. */
    public record OwnCells(Cells cells, Object set) {}

    /** The type of a method's parameter or result, if it is one for a board. A raw list is taken to hold numbers. */
    static Optional<BoardType> of(Class<?> type, Type generic) {
        if (type == List.class || type == ArrayList.class) {
            String name = generic.getTypeName().replaceAll("java\\.\\w+\\.|Array", "");
            return Optional.ofNullable(
                    Map.of("List", INT_LISTS, "List<List<Integer>>", INT_LISTS, "List<List<Boolean>>", BOOLEAN_LISTS)
                            .get(name));
        }
        return Optional.ofNullable(
                Map.<Class<?>, BoardType>of(int[][].class, INTS, boolean[][].class, BOOLEANS, String.class, TEXT)
                        .get(type));
    }

    boolean isBoard(Dialect dialect) {
        return this == TEXT ? dialect.format().spellsOutRows() : this != CELLS;
    }

    /** A new value that the method may change. Text has no line break at its end. */
    Object valueOf(LifePattern pattern, Dialect dialect) throws IOException {
        return switch (this) {
            case INTS -> pattern.toIntArray();
            case BOOLEANS -> pattern.toBooleanArray();
            case INT_LISTS -> lists(pattern, cell -> cell);
            case BOOLEAN_LISTS -> lists(pattern, cell -> cell == 1);
            case TEXT -> dialect.write(pattern, 1).replaceFirst("\\n\\z", "");
            case CELLS -> pattern.cells();
        };
    }

    private static List<List<Object>> lists(LifePattern pattern, IntFunction<Object> cell) {
        List<List<Object>> rows = new ArrayList<>();
        for (int[] row : pattern.toIntArray()) {
            rows.add(IntStream.of(row).mapToObj(cell).collect(Collectors.toCollection(ArrayList::new)));
        }
        return rows;
    }

    /** Reads what a method gave, which may be of another of these types than it took. */
    static Answer answerOf(@Nullable Object value, LifePattern input, Dialect dialect) throws IOException {
        if (value instanceof String text) {
            return AnswerReader.read(text, input, dialect);
        }
        if (value instanceof OwnCells own) {
            return Answer.Given.of(input.withCells(own.cells));
        }
        try {
            return Answer.Given.of(
                    value instanceof boolean[][] booleans
                            ? LifePattern.of(booleans, Edges.DEAD)
                            : LifePattern.of(value instanceof int[][] ints ? ints : fromLists(value), Edges.DEAD));
        } catch (Refusal e) {
            return Answer.Failed.of(Answer.Mishap.UNREADABLE, "unreadable board: " + e.getMessage(), List.of());
        }
    }

    private static int[][] fromLists(@Nullable Object value) {
        return list(value).stream()
                .map(row -> list(row).stream().mapToInt(BoardType::number).toArray())
                .toArray(int[][]::new);
    }

    private static List<?> list(@Nullable Object value) {
        if (value instanceof Collection<?> items) {
            return new ArrayList<>(items);
        }
        throw new Refusal("expected rows of cells, found "
                + (value == null ? null : value.getClass().getSimpleName()));
    }

    private static int number(@Nullable Object cell) {
        if (cell instanceof Boolean alive) {
            return alive ? 1 : 0;
        }
        if (cell instanceof Integer number) {
            return number;
        }
        throw new Refusal("expected a number or a boolean for a cell, found " + cell);
    }
}

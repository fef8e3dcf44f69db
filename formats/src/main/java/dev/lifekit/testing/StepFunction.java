package dev.lifekit.testing;

import dev.lifekit.Cells;
import dev.lifekit.formats.Format;
import dev.lifekit.internal.formats.FileFormat;
import dev.lifekit.internal.formats.Marks;
import dev.lifekit.internal.formats.detect.FileFormats;
import dev.lifekit.internal.formats.write.WritableFormat;
import dev.lifekit.internal.testing.program.BoardType;
import dev.lifekit.internal.testing.program.Dialect;
import dev.lifekit.internal.testing.program.MethodUnderTest;
import dev.lifekit.internal.testing.program.ProgramUnderTest;
import dev.lifekit.internal.testing.program.StepMethod;
import dev.lifekit.internal.wording.Words;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;

/**
 * Your own code for one generation, for {@link Conformance} or a {@link GoldenSuite} to test. It is called from one thread
 * at a time. Each case starts with a new board, and from then on the code is handed the very array, list or set that it
 * last returned. A board is indexed by row and then column.
 *
 * @since 1.1
 */
public final class StepFunction {
    final StepMethod method;
    final Dialect dialect;

    private StepFunction(StepMethod method, Dialect dialect) {
        this.method = method;
        this.dialect = dialect;
    }

    @SuppressWarnings("unchecked") // Each factory pairs a board type with its Java type.
    private static <B> StepFunction of(BoardType type, UnaryOperator<B> next) {
        Objects.requireNonNull(next);
        return new StepFunction(new StepMethod(type, board -> next.apply((B) board)), Dialect.usual());
    }

    private static <B> UnaryOperator<B> inPlace(Consumer<B> update) {
        Objects.requireNonNull(update);
        return board -> {
            update.accept(board);
            return board;
        };
    }

    /**
     * {@return code that returns the next board of 0 and 1}
     *
     * @param next the code
     */
    public static StepFunction ofInts(UnaryOperator<int[][]> next) {
        return of(BoardType.INTS, next);
    }

    /**
     * {@return code that updates a board of 0 and 1 in place}
     *
     * @param update the code
     */
    public static StepFunction ofIntsInPlace(Consumer<int[][]> update) {
        return ofInts(inPlace(update));
    }

    /**
     * {@return code that returns the next board of booleans}
     *
     * @param next the code
     */
    public static StepFunction ofBooleans(UnaryOperator<boolean[][]> next) {
        return of(BoardType.BOOLEANS, next);
    }

    /**
     * {@return code that updates a board of booleans in place}
     *
     * @param update the code
     */
    public static StepFunction ofBooleansInPlace(Consumer<boolean[][]> update) {
        return ofBooleans(inPlace(update));
    }

    /**
     * {@return code that returns the next board of lists of 0 and 1}
     *
     * @param next the code
     */
    public static StepFunction ofIntLists(UnaryOperator<List<List<Integer>>> next) {
        return of(BoardType.INT_LISTS, next);
    }

    /**
     * {@return code that updates a board of lists of 0 and 1 in place}
     *
     * @param update the code
     */
    public static StepFunction ofIntListsInPlace(Consumer<List<List<Integer>>> update) {
        return ofIntLists(inPlace(update));
    }

    /**
     * {@return code that returns the next board of lists of booleans}
     *
     * @param next the code
     */
    public static StepFunction ofBooleanLists(UnaryOperator<List<List<Boolean>>> next) {
        return of(BoardType.BOOLEAN_LISTS, next);
    }

    /**
     * {@return code that updates a board of lists of booleans in place}
     *
     * @param update the code
     */
    public static StepFunction ofBooleanListsInPlace(Consumer<List<List<Boolean>>> update) {
        return ofBooleanLists(inPlace(update));
    }

    /**
     * {@return code that returns the next board as text} It is given lines of 0 and 1, with no line break after the last.
     *
     * @param next the code
     */
    public static StepFunction ofText(UnaryOperator<String> next) {
        return of(BoardType.TEXT, next);
    }

    /**
     * {@return code that steps a set of live cells on the unbounded plane}
     *
     * @param <C> the code's own type for a cell
     * @param next such as {@code Set<Cell> next(Set<Cell> alive)}
     * @param cell makes a cell from x and y
     * @param x gives a cell's x
     * @param y gives a cell's y
     */
    public static <C> StepFunction ofCoordinates(
            UnaryOperator<Set<C>> next, BiFunction<Long, Long, C> cell, ToLongFunction<C> x, ToLongFunction<C> y) {
        return of(BoardType.CELLS, (Object before) -> {
            Set<C> alive = next.apply(setOf(before, cell));
            Cells.Builder after = Cells.builder();
            alive.forEach(each -> after.add(x.applyAsLong(each), y.applyAsLong(each)));
            return new BoardType.OwnCells(after.build(), alive);
        });
    }

    @SuppressWarnings("unchecked") // The set is the one that the same code returned.
    private static <C> Set<C> setOf(Object cells, BiFunction<Long, Long, C> cell) {
        if (cells instanceof BoardType.OwnCells own) {
            return (Set<C>) own.set();
        }
        Set<C> alive = new HashSet<>();
        ((Cells) cells)
                .forEachRun((row, first, last) ->
                        LongStream.rangeClosed(first, last).forEach(column -> alive.add(cell.apply(column, row))));
        return alive;
    }

    /**
     * {@return the method of this name that takes a board of any of these types} It may be static, or in a class with a
     * constructor that takes no arguments, of which each case has one object. If it returns nothing or a primitive, it works in place.
     *
     * @param owner its class
     * @param name its name
     * @throws IllegalArgumentException if there is no such method
     */
    public static StepFunction ofMethod(Class<?> owner, String name) {
        return new StepFunction(StepMethod.find(owner, name), Dialect.usual());
    }

    /**
     * {@return a copy whose text has other characters}
     *
     * @param marks the dead and then the live character, such as {@code ".*"}
     */
    public StepFunction withCells(String marks) {
        return with(
                new Dialect(dialect.format(), Optional.of(Marks.parse(marks)), dialect.separator(), dialect.header()));
    }

    /**
     * {@return a copy whose text has something between the cells of a row}
     *
     * @param separator such as a space
     */
    public StepFunction withSeparator(String separator) {
        return with(new Dialect(dialect.format(), dialect.marks(), separator, dialect.header()));
    }

    /**
     * {@return a copy whose text has a line before the board}
     *
     * @param header such as <code>"{rows} {columns}"</code>
     */
    public StepFunction withHeader(String header) {
        return with(new Dialect(dialect.format(), dialect.marks(), dialect.separator(), header));
    }

    /**
     * {@return a copy whose text is in another format} It is at first {@link Format#GRID}.
     *
     * @param format a format that lifekit both reads and writes
     */
    public StepFunction withFormat(Format format) {
        FileFormat named = FileFormats.named(format.name())
                .filter(FileFormats::isTwoWay)
                .orElseThrow(() -> Words.expected("a format of text that is both read and written", format.toString()));
        return with(new Dialect((WritableFormat) named, dialect.marks(), dialect.separator(), dialect.header()));
    }

    private StepFunction with(Dialect other) {
        if (method.type() != BoardType.TEXT) {
            throw new IllegalStateException(
                    "only code that takes text has characters, a separator, a header or a format");
        }
        return new StepFunction(method, other);
    }

    ProgramUnderTest open(Duration timeout) {
        return new MethodUnderTest(method, timeout);
    }
}

package dev.lifekit.testing;

import dev.lifekit.formats.Format;
import dev.lifekit.internal.formats.FileFormat;
import dev.lifekit.internal.formats.Marks;
import dev.lifekit.internal.formats.detect.FileFormats;
import dev.lifekit.internal.formats.write.WritableFormat;
import dev.lifekit.internal.testing.Sample;
import dev.lifekit.internal.testing.method.MethodUnderTest;
import dev.lifekit.internal.testing.program.Dialect;
import dev.lifekit.internal.testing.program.ProgramUnderTest;
import dev.lifekit.internal.testing.program.Traits;
import dev.lifekit.internal.testing.wiring.Hints;
import dev.lifekit.internal.testing.wiring.LambdaWiring;
import dev.lifekit.internal.testing.wiring.MethodWiring;
import dev.lifekit.internal.testing.wiring.Wiring;
import dev.lifekit.internal.wording.Words;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;

/**
 * Your own code for one generation, for {@link Conformance} or a {@link GoldenSuite} to test. It is called from one thread
 * at a time. Each case starts with a new board, and from then on the code is handed the very array, list or set that it
 * last returned. A board is indexed by row and then column.
 *
 * @since 1.1
 */
public final class StepFunction {
    private final Wiring method;
    final Dialect dialect;

    private StepFunction(Wiring method, Dialect dialect) {
        this.method = method;
        this.dialect = dialect;
    }

    private static <B> StepFunction of(LambdaWiring.Shape shape, UnaryOperator<B> next) {
        return new StepFunction(LambdaWiring.of(shape, untyped(next)), Dialect.usual());
    }

    @SuppressWarnings("unchecked") // Each factory hands a function only what it takes.
    private static <A, B> Function<Object, B> untyped(Function<A, B> function) {
        Objects.requireNonNull(function);
        return argument -> function.apply((A) argument);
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
        return of(LambdaWiring.Shape.INTS, next);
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
        return of(LambdaWiring.Shape.BOOLEANS, next);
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
        return of(LambdaWiring.Shape.INT_LISTS, next);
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
        return of(LambdaWiring.Shape.BOOLEAN_LISTS, next);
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
        return new StepFunction(LambdaWiring.ofText(untyped(next)), Dialect.usual());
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
        Function<C, Sample.Point> place = each -> new Sample.Point(x.applyAsLong(each), y.applyAsLong(each));
        return new StepFunction(
                LambdaWiring.ofPlaces(point -> cell.apply(point.x(), point.y()), untyped(next), untyped(place)),
                Dialect.usual());
    }

    /**
     * {@return code that keeps its board in an object} Each case builds one object, and ticks it once for each generation.
     *
     * @param <B> the board: rows of {@code int}, {@code boolean}, {@code byte} or {@code char} as arrays, their boxed forms as
     *     arrays or lists, or text
     * @param <T> the object's class
     * @param create builds the object
     * @param tick changes it to the next generation
     * @param read gives its board
     * @throws IllegalArgumentException if a board that is put in does not come back out
     * @since 2.0
     */
    public static <B, T> StepFunction ofObject(Function<B, T> create, Consumer<T> tick, Function<T, B> read) {
        return ofImmutable(create, inPlace(tick), read);
    }

    /**
     * {@return code whose object stays as it is, and returns the next one}
     *
     * @param <B> the board, as for {@link #ofObject}
     * @param <T> the object's class
     * @param create builds the object
     * @param next gives the object of the next generation
     * @param read gives its board
     * @throws IllegalArgumentException if a board that is put in does not come back out
     * @since 2.0
     */
    public static <B, T> StepFunction ofImmutable(Function<B, T> create, UnaryOperator<T> next, Function<T, B> read) {
        return new StepFunction(LambdaWiring.ofObject(untyped(create), untyped(next), untyped(read)), Dialect.usual());
    }

    /**
     * {@return the method of this name, wired as the Maven goal would wire it} It may take a board, or step the board of its
     * own object.
     *
     * @param owner its class
     * @param name its name
     * @throws IllegalArgumentException if there is no such method, or no certain way to hand it a board
     */
    public static StepFunction ofMethod(Class<?> owner, String name) {
        return new StepFunction(MethodWiring.find(owner, name, Hints.NONE), Dialect.usual());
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
        if (method.traits().takes() != Traits.Takes.TEXT) {
            throw new IllegalStateException(
                    "only code that takes text has characters, a separator, a header or a format");
        }
        return new StepFunction(method, other);
    }

    ProgramUnderTest open(Duration timeout) {
        return new MethodUnderTest(method, timeout);
    }
}

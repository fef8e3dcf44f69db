package dev.lifekit.internal.testing.wiring;

import dev.lifekit.internal.testing.Sample;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an object shows of its board's size, in its arrays and in fields with names such as width and rows. */
final class BoardSizes {
    private static final Pattern WIDTH =
            Pattern.compile("(?i).*(?:width|cols|columns|col(?:umn)?_?(?:count|size|num)|size_?x|x_?size).*|w");
    private static final Pattern HEIGHT =
            Pattern.compile("(?i).*(?:height|rows|row_?(?:count|size|num)|size_?y|y_?size).*|h");

    private static final Pattern ANY = Pattern.compile(".*");

    /** It is worked out once, before any size has been told. */
    private static final ClassValue<Boolean> UNSET = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            return fields(type, WIDTH).findAny().isPresent()
                    && fields(type, HEIGHT).findAny().isPresent()
                    && named(type).isEmpty();
        }
    };

    private BoardSizes() {}

    static boolean isSize(String name) {
        return WIDTH.matcher(name).matches() || HEIGHT.matcher(name).matches();
    }

    /** An empty board of the size that fields name. */
    static Optional<Sample> named(Object holder) {
        return value(holder, WIDTH)
                .flatMap(width -> value(holder, HEIGHT).map(height -> new Sample(width, height, Set.of())));
    }

    private static Optional<Integer> value(Object holder, Pattern name) {
        return fields(holder, name)
                .map(field -> (Integer) Members.get(field, holder))
                .filter(size -> size != null && size > 0)
                .findFirst();
    }

    private static Stream<Field> fields(Object holder, Pattern name) {
        return Members.fields(Members.classOf(holder)).stream()
                .filter(field -> Members.belongsTo(field, holder)
                        && field.getType() == int.class
                        && name.matcher(field.getName()).matches());
    }

    /** Whether a class has static sizes that nothing has set, as when its {@code main} would read them. */
    static boolean areUnset(Class<?> type) {
        return UNSET.get(type);
    }

    /** Whether rows have a cell more than a board on each side, and their holder has the board's own width among its numbers. */
    static boolean haveBorder(Object holder, List<Object> rows, Sample board) {
        return rows.size() == board.height() + 2
                && Containers.items(rows.get(0)).size() == board.width() + 2
                && mentions(holder, board.width());
    }

    private static boolean mentions(Object holder, int number) {
        return fields(holder, ANY).anyMatch(field -> Objects.equals(Members.get(field, holder), number));
    }

    /** The size that an object names, or else that of its rows. */
    static Optional<Sample> shown(Object holder) {
        return named(holder).or(() -> ofRows(holder, 2));
    }

    /** Tells an object that was made with no board the size of the one that it has been given. */
    static void tell(Object holder, Sample board) {
        Map.of(WIDTH, board.width(), HEIGHT, board.height())
                .forEach((name, size) -> fields(holder, name)
                        .filter(field -> !Modifier.isFinal(field.getModifiers()))
                        .forEach(field -> Members.set(field, holder, size)));
    }

    /** The sizes that a new object's board may have, if it has one. Its array may be turned, or have a border. A size that it mentions comes first. */
    static List<Sample> possible(Object holder) {
        Optional<Sample> array = ofRows(holder, 2);
        return Stream.concat(
                        array.stream()
                                .flatMap(size -> Stream.of(
                                        size,
                                        size.transposed(),
                                        new Sample(size.width() - 2, size.height() - 2, Set.of()))),
                        named(holder).stream().filter(size -> array.isPresent() || holdsPoints(holder)))
                .filter(size -> size.width() > 0 && size.height() > 0)
                .distinct()
                .sorted(Comparator.comparing(size -> !mentions(holder, size.width())))
                .toList();
    }

    private static boolean holdsPoints(Object holder) {
        return Members.fields(Members.classOf(holder)).stream()
                .anyMatch(field -> Set.class.isAssignableFrom(field.getType()));
    }

    /** The largest is taken, since a small one may be a table of directions. */
    private static Optional<Sample> ofRows(@Nullable Object value, int depth) {
        if (Containers.isOne(value)) {
            List<Object> rows = Containers.items(value);
            return !rows.isEmpty() && Containers.isOne(rows.get(0))
                    ? Optional.of(new Sample(Containers.items(rows.get(0)).size(), rows.size(), Set.of()))
                    : Optional.empty();
        }
        return value == null || depth == 0 || !Members.isUsers(Members.classOf(value))
                ? Optional.empty()
                : Members.fields(Members.classOf(value)).stream()
                        .filter(field -> Members.belongsTo(field, value))
                        .flatMap(field -> ofRows(Members.get(field, value), depth - 1).stream())
                        .filter(size -> size.width() > 2)
                        .max(Comparator.comparing(size -> size.width() * size.height()));
    }
}

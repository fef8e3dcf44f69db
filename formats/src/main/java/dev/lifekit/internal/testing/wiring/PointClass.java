package dev.lifekit.internal.testing.wiring;

import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.testing.Sample;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A class whose objects are places: it has two coordinates, or wraps a class that has.
 *
 * @param path the fields that lead to the object with the coordinates
 * @param coordinate int or long
 */
record PointClass(Class<?> type, List<Field> path, Field first, Field second, Type coordinate) {
    private static final Pattern ROW = Pattern.compile("(?i)m?_*(?:row.*|r|i|y|y[_A-Z].*|ypos.*|pos.*y|line)");
    private static final Pattern COORDINATE =
            Pattern.compile(ROW.pattern() + "|m?_*(?:col(?!o).*|c|j|x|x[_A-Z].*|pos.*x)");

    private static final ClassValue<Optional<PointClass>> KNOWN = new ClassValue<>() {
        @Override
        protected Optional<PointClass> computeValue(Class<?> type) {
            return direct(type)
                    .or(() -> Members.instanceFields(type).stream()
                            .filter(field -> Members.isUsers(type))
                            .flatMap(field -> direct(field.getType()).stream()
                                    .map(inner -> new PointClass(
                                            type, List.of(field), inner.first, inner.second, inner.coordinate)))
                            .findFirst());
        }
    };

    /** A generic pair, such as Kotlin's, is a place if it is declared with whole numbers. */
    static Optional<PointClass> of(Type type) {
        Optional<PointClass> point = KNOWN.get(Containers.raw(type));
        if (point.isEmpty() || point.get().coordinate != Object.class || type instanceof Class) {
            return point;
        }
        Type declared = Containers.bound(type) instanceof ParameterizedType generic
                ? Containers.bound(generic.getActualTypeArguments()[0])
                : type;
        return Members.isWhole(declared)
                ? point.map(pair -> new PointClass(pair.type, pair.path, pair.first, pair.second, declared))
                : Optional.empty();
    }

    private static Optional<PointClass> direct(Class<?> type) {
        List<Field> numbers = Members.instanceFields(type).stream()
                .filter(field -> Members.isWhole(field.getType()) || field.getGenericType() instanceof TypeVariable)
                .toList();
        List<Field> named = numbers.stream()
                .filter(field -> COORDINATE.matcher(field.getName()).matches())
                .toList();
        List<Field> two = named.size() == 2 ? named : numbers;
        boolean isBoard = two.stream().anyMatch(field -> BoardSizes.isSize(field.getName()));
        return two.size() == 2 && !isBoard
                ? Optional.of(new PointClass(
                        type, List.of(), two.get(0), two.get(1), two.get(0).getType()))
                : Optional.empty();
    }

    boolean isRowFirst() {
        return ROW.matcher(first.getName()).matches();
    }

    boolean has32Bits() {
        return coordinate != long.class && coordinate != Long.class;
    }

    Sample.Point read(Object point) {
        Object holder = path.isEmpty() ? point : Members.present(Members.get(path.get(0), point));
        long one = ((Number) Members.present(Members.get(first, holder))).longValue();
        long other = ((Number) Members.present(Members.get(second, holder))).longValue();
        return isRowFirst() ? new Sample.Point(other, one) : new Sample.Point(one, other);
    }

    /** A place that has a state too is made alive. */
    Object make(Sample.Point place) {
        if (CellClass.of(type).isPresent()) {
            return CellClass.of(type).orElseThrow().make(true, place);
        }
        Object x = Members.whole(place.x(), coordinate);
        Object y = Members.whole(place.y(), coordinate);
        for (Executable creator : Members.creators(type)) {
            List<Class<?>> takes = List.of(creator.getParameterTypes());
            List<Object[]> attempts = takes.size() == 2
                            && takes.stream().allMatch(each -> Members.isWhole(each) || each == Object.class)
                    ? List.of(new Object[] {x, y}, new Object[] {y, x})
                    : path.size() == 1 && takes.equals(List.of(path.get(0).getType()))
                            ? List.<Object[]>of(
                                    new Object[] {of(takes.get(0)).orElseThrow().make(place)})
                            : List.of();
            for (Object[] arguments : attempts) {
                Object point = Members.create(creator, arguments);
                if (read(point).equals(place)) {
                    return point;
                }
            }
        }
        throw new Refusal("cannot make a " + type.getSimpleName() + " from two coordinates");
    }
}

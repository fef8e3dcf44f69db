package dev.lifekit.internal.testing.wiring;

import dev.lifekit.internal.formats.Marks;
import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.testing.Sample;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A class of the user's whose objects are single cells. Whatever is done to one is checked by reading its state back. */
final class CellClass {
    private static final Pattern STATE = Pattern.compile(
            "(?i)(?:is|get|m?_*)?(?:current|cell)*(?:is)?(?:alive|live|living|life|dead|active|on|state|status|value)");
    private static final Pattern CHANGE = Pattern.compile(
            "(?i)(?:set|make|mark)?(?:is|as|current|cell)*(?:alive|live|living|life|dead|active|state|status|value)|kill|die|revive|resurrect|spawn|toggle");

    private static final ClassValue<Optional<CellClass>> KNOWN = new ClassValue<>() {
        @Override
        protected Optional<CellClass> computeValue(Class<?> type) {
            return Members.isUsers(type) ? stateOf(type).map(state -> new CellClass(type, state)) : Optional.empty();
        }
    };

    private final Class<?> type;
    private final Member state;
    private final boolean isOfDeath;
    private final List<Method> changes;
    private final List<Executable> creators;

    private CellClass(Class<?> type, Member state) {
        this.type = type;
        this.state = state;
        isOfDeath = state.getName().toLowerCase(Locale.ROOT).endsWith("dead");
        changes = Members.methods(type).stream()
                .filter(method -> !Members.isStatic(method)
                        && CHANGE.matcher(method.getName()).matches())
                .filter(method -> method.getParameterCount() == 0
                        ? method.getReturnType() == void.class
                        : method.getParameterCount() == 1)
                .toList();
        // A constructor that is told the state may set up more than a later change would.
        creators = Members.creators(type).stream()
                .sorted(Comparator.comparing(creator -> -creator.getParameterCount()))
                .toList();
    }

    static Optional<CellClass> of(Class<?> type) {
        return KNOWN.get(type);
    }

    private static Optional<Member> stateOf(Class<?> type) {
        Stream<Method> getters = Members.methods(type).stream()
                .filter(method -> method.getParameterCount() == 0
                        && !Members.isStatic(method)
                        && CellType.valuesOf(method.getReturnType()).isPresent());
        List<Field> fields = Members.instanceFields(type).stream()
                .filter(field -> CellType.valuesOf(field.getType()).isPresent())
                .toList();
        List<Field> flags = fields.stream()
                .filter(field -> !Members.isWhole(field.getType()) && Members.isAboutNow(field))
                .toList();
        return Stream.<Member>concat(getters, fields.stream())
                .filter(member -> STATE.matcher(member.getName()).matches())
                .findFirst()
                .or(() -> flags.size() == 1 && Members.instanceFields(type).size() <= 2
                        ? Optional.of(flags.get(0))
                        : Optional.empty());
    }

    boolean isAlive(Object cell) {
        return CellType.isAlive(Members.get(state, cell), Marks.COMMON.get(0)) != isOfDeath;
    }

    Object make(boolean alive, Sample.Point place) {
        for (Executable creator : creators) {
            for (boolean flag : new boolean[] {alive, !alive}) {
                Optional<Object> cell =
                        argumentsFor(creator, flag, place).map(arguments -> Members.create(creator, arguments));
                if (cell.isPresent() && isAlive(cell.get()) == alive) {
                    return cell.get();
                }
            }
        }
        return Stream.concat(
                        Members.fields(type).stream()
                                .filter(field -> Members.isStatic(field) && type.isAssignableFrom(field.getType()))
                                .map(field -> Members.present(Members.get(field, type)))
                                .filter(constant -> isAlive(constant) == alive),
                        creators.stream()
                                .flatMap(creator -> argumentsFor(creator, alive, place).stream()
                                        .map(arguments -> Members.create(creator, arguments)))
                                .filter(cell -> change(cell, alive)))
                .findFirst()
                .orElseThrow(() -> new Refusal("cannot make a " + (alive ? "live " : "dead ") + type.getSimpleName()));
    }

    /** Two whole numbers are the cell's place, in the order of its own fields if it has such, and else row first. */
    private Optional<Object[]> argumentsFor(Executable creator, boolean alive, Sample.Point place) {
        Class<?>[] types = creator.getParameterTypes();
        boolean takesPlace = Stream.of(types).filter(Members::isWhole).count() == 2;
        boolean isRowFirst = PointClass.of(type).map(PointClass::isRowFirst).orElse(true);
        Deque<Long> numbers =
                new ArrayDeque<>(isRowFirst ? List.of(place.y(), place.x()) : List.of(place.x(), place.y()));
        Object[] arguments = new Object[types.length];
        for (int i = 0; i < types.length; i++) {
            Class<?> each = types[i];
            Optional<Object> argument = takesPlace && Members.isWhole(each)
                    ? Optional.of(Members.whole(numbers.pop(), each))
                    : CellType.valuesOf(each)
                            .map(values -> values.get(alive ? 1 : 0))
                            .or(() -> PointClass.of(each)
                                    .filter(point -> !each.equals(type))
                                    .map(point -> point.make(place)));
            if (argument.isEmpty()) {
                return Optional.empty();
            }
            arguments[i] = argument.get();
        }
        return Optional.of(arguments);
    }

    /** Gives a cell a state by its own methods, or else by its field, and says whether that worked. */
    boolean change(Object cell, boolean alive) {
        for (Method method : changes) {
            if (isAlive(cell) != alive) {
                argumentsFor(method, alive != method.getName().endsWith("Dead"), new Sample.Point(0, 0))
                        .ifPresent(arguments -> Members.call(method, cell, arguments));
            }
        }
        for (Field field : Members.instanceFields(type)) {
            if (isAlive(cell) != alive
                    && !Modifier.isFinal(field.getModifiers())
                    && (field.equals(state) || STATE.matcher(field.getName()).matches())) {
                CellType.valuesOf(field.getType())
                        .ifPresent(values -> Members.set(
                                field, cell, values.get(alive != CellType.meansDead(field.getName()) ? 1 : 0)));
            }
        }
        return isAlive(cell) == alive;
    }
}

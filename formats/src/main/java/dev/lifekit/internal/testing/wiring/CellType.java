package dev.lifekit.internal.testing.wiring;

import dev.lifekit.internal.formats.Marks;
import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.testing.Sample;
import dev.lifekit.internal.wording.Escapes;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One way in which a Java type may spell a cell: as a number, a boolean, a character, a constant or an object of the user's.
 *
 * @param note the spelling in words, if the type has several
 * @param isGuess whether only an experiment can tell that this is the code's own spelling
 */
record CellType(String note, boolean isGuess, Speller speller) {
    /** An object of the user's may want to know its place. */
    interface Speller {
        Object spell(boolean alive, Sample.Point place);
    }

    private static final Pattern DEAD = Pattern.compile(
            "(?i)(?:.*_|is|cell)?(?:dead|death|off|empty|inactive|vacant|blank|false|not_?alive)(?:_.*|cell|char)?");
    private static final Pattern ALIVE = Pattern.compile(
            "(?i)(?:.*_|is|cell)?(?:alive|lives?|living|on|active|occupied|populated|filled|true)(?:_.*|cell|char)?");
    private static final Map<Class<?>, List<Object>> PLAIN = Map.of(
            boolean.class, List.of(false, true),
            Boolean.class, List.of(false, true),
            int.class, List.of(0, 1),
            Integer.class, List.of(0, 1),
            byte.class, List.of((byte) 0, (byte) 1),
            Byte.class, List.of((byte) 0, (byte) 1),
            short.class, List.of((short) 0, (short) 1),
            Short.class, List.of((short) 0, (short) 1),
            long.class, List.of(0L, 1L),
            Long.class, List.of(0L, 1L));

    /** Each way in which a type may be a cell. */
    static List<CellType> allFor(Class<?> type, Alphabets alphabets) {
        if (type == char.class || type == Character.class || type == String.class) {
            return alphabets.marks().stream()
                    .map(marks -> of(
                            Alphabets.note(marks),
                            alphabets.areGuesses(),
                            type == String.class
                                    ? List.of(marks.dead(), marks.alive())
                                    : List.of(
                                            marks.dead().charAt(0),
                                            marks.alive().charAt(0))))
                    .toList();
        }
        if (CellClass.of(type).isPresent()) {
            return List.of(new CellType("", false, CellClass.of(type).orElseThrow()::make));
        }
        if (type.isEnum()
                && type.getEnumConstants().length == 2
                && valuesOf(type).isEmpty()) {
            Object first = type.getEnumConstants()[0];
            Object second = type.getEnumConstants()[1];
            return List.of(
                    of(second + " for a live cell", true, List.of(first, second)),
                    of(first + " for a live cell", true, List.of(second, first)));
        }
        return valuesOf(type).map(values -> of("", false, values)).stream().toList();
    }

    private static CellType of(String note, boolean isGuess, List<Object> values) {
        return new CellType(note, isGuess, (alive, place) -> values.get(alive ? 1 : 0));
    }

    /** The dead and the live value of a type that leaves no doubt about them. */
    static Optional<List<Object>> valuesOf(Class<?> type) {
        if (!type.isEnum()) {
            return Optional.ofNullable(PLAIN.get(type));
        }
        List<Object> all = List.of(type.getEnumConstants());
        List<Object> dead =
                all.stream().filter(each -> meansDead(((Enum<?>) each).name())).toList();
        List<Object> alive =
                all.stream().filter(each -> meansAlive(((Enum<?>) each).name())).toList();
        if (all.size() == 2 && dead.size() + alive.size() == 1) {
            boolean firstIsDead = dead.contains(all.get(0)) || alive.contains(all.get(1));
            return Optional.of(firstIsDead ? all : List.of(all.get(1), all.get(0)));
        }
        return dead.isEmpty() || alive.isEmpty() ? Optional.empty() : Optional.of(List.of(dead.get(0), alive.get(0)));
    }

    static boolean meansDead(String name) {
        return DEAD.matcher(name).matches();
    }

    static boolean meansAlive(String name) {
        return ALIVE.matcher(name).matches() && !meansDead(name);
    }

    private static final ClassValue<Optional<List<Object>>> VALUES = new ClassValue<>() {
        @Override
        protected Optional<List<Object>> computeValue(Class<?> type) {
            return valuesOf(type);
        }
    };

    /** The text of a cell whose meaning depends on the marks. */
    static Optional<String> markOf(@Nullable Object cell) {
        return cell instanceof Character || cell instanceof String
                ? Optional.of(cell.toString())
                : cell instanceof Enum<?> constant
                                && VALUES.get(constant.getDeclaringClass()).isEmpty()
                        ? Optional.of(constant.name())
                        : Optional.empty();
    }

    /** Reads a cell of any of these types. */
    static boolean isAlive(@Nullable Object cell, Marks marks) {
        if (cell == null) {
            throw new Refusal("expected a cell, found null");
        }
        Optional<List<Object>> values =
                VALUES.get(cell instanceof Enum<?> constant ? constant.getDeclaringClass() : cell.getClass());
        if (values.isEmpty() && CellClass.of(cell.getClass()).isPresent()) {
            return CellClass.of(cell.getClass()).orElseThrow().isAlive(cell);
        }
        List<Object> wanted = values.orElseGet(() -> List.of(marks.dead(), marks.alive()));
        int index = wanted.indexOf(values.isPresent() ? cell : markOf(cell).orElse(""));
        if (index < 0) {
            throw new Refusal("expected " + wanted.get(0) + " or " + wanted.get(1) + " for a cell, found "
                    + Escapes.quote(cell.toString()));
        }
        return index == 1;
    }
}

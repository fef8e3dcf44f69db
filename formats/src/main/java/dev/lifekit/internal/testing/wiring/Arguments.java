package dev.lifekit.internal.testing.wiring;

import dev.lifekit.internal.testing.Limits;
import dev.lifekit.internal.testing.Sample;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One way to fill the parameters that stand beside a board: whole numbers are its sizes, and the others are made up.
 *
 * @param slots for each parameter, its value; or null where the next board goes
 */
record Arguments(
        String note,
        Limits limits,
        boolean hasSizes,
        boolean areMadeUp,
        List<@Nullable Function<Sample, Object>> slots) {
    private static final Map<Class<?>, Supplier<Object>> MADE_UP = Map.of(
            double.class, () -> 0.0,
            float.class, () -> 0f,
            boolean.class, () -> false,
            long.class, () -> 1L,
            int.class, () -> 1,
            Random.class, () -> new Random(1));

    /** Each way for a constructor or a method, some of whose parameters are boards. */
    static List<Arguments> allFor(Executable member, Set<Integer> boards) {
        Class<?>[] types = member.getParameterTypes();
        List<Integer> numbers = IntStream.range(0, types.length)
                .filter(i -> !boards.contains(i) && (types[i] == int.class || types[i] == Integer.class))
                .limit(2)
                .boxed()
                .toList();
        Map<String, List<Function<Sample, Object>>> orders = new LinkedHashMap<>();
        if (numbers.size() == 2) {
            orders.put("sizes as rows and columns", List.of(Sample::height, Sample::width));
            orders.put("sizes as columns and rows", List.of(Sample::width, Sample::height));
        } else {
            orders.put("", numbers.isEmpty() ? List.of() : List.of(Sample::width));
        }
        List<Arguments> all = new ArrayList<>();
        orders.forEach((note, sizes) -> of(types, boards, numbers, sizes, note).ifPresent(all::add));
        return all;
    }

    /** For a step, a lone whole number is first taken for a count of generations. */
    static List<Arguments> forStep(Method step, Set<Integer> boards) {
        boolean hasCount = step.getParameterCount() == boards.size() + 1
                && Stream.of(step.getParameterTypes()).anyMatch(Members::isWhole);
        Optional<Arguments> once = hasCount
                ? of(step.getParameterTypes(), boards, List.of(), List.of(), "1 generation")
                : Optional.empty();
        return Stream.concat(once.stream(), boards.isEmpty() && hasCount ? Stream.of() : allFor(step, boards).stream())
                .toList();
    }

    private static Optional<Arguments> of(
            Class<?>[] types,
            Set<Integer> boards,
            List<Integer> numbers,
            List<Function<Sample, Object>> sizes,
            String note) {
        List<@Nullable Function<Sample, Object>> slots = new ArrayList<>();
        for (int i = 0; i < types.length; i++) {
            if (boards.contains(i) || numbers.contains(i)) {
                slots.add(boards.contains(i) ? null : sizes.get(numbers.indexOf(i)));
                continue;
            }
            Optional<Supplier<Object>> value = madeUp(types[i]);
            if (value.isEmpty()) {
                return Optional.empty();
            }
            slots.add(board -> value.get().get());
        }
        Limits limits = sizes.size() == 1 ? Limits.NONE.withSquareOnly() : Limits.NONE;
        return Optional.of(
                new Arguments(note, limits, !sizes.isEmpty(), types.length > boards.size() + numbers.size(), slots));
    }

    /** An object of the user's, such as a set of rules, will do if it needs nothing itself. */
    private static Optional<Supplier<Object>> madeUp(Class<?> type) {
        return Optional.ofNullable(MADE_UP.get(type))
                .or(() -> Members.creators(type).stream()
                        .filter(creator -> Members.isUsers(type)
                                && creator instanceof Constructor
                                && creator.getParameterCount() == 0)
                        .findFirst()
                        .map(creator -> () -> Members.create(creator)));
    }

    Object[] with(Sample board, Object... boards) {
        Iterator<Object> next = List.of(boards).iterator();
        return slots.stream()
                .map(slot -> slot == null ? next.next() : slot.apply(board))
                .toArray();
    }

    /** What a maker that uses these arguments has to assume. */
    Maker restrict(Maker maker) {
        return (hasSizes ? maker.forBoards(limits) : maker).noting(note);
    }
}

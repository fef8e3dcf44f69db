package dev.lifekit.internal.testing.wiring;

import dev.lifekit.internal.testing.Sample;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One way to name a cell to a setter or a query: by two numbers or by a point, and for a setter perhaps with a state.
 *
 * @param origin the number of the first row and column
 * @param state the parameter that takes it, if there is one
 */
record Places(
        String note,
        int origin,
        boolean isRowFirst,
        boolean has32Bits,
        OptionalInt state,
        Function<Sample.Point, List<Object>> place) {
    /** The state, if any, is the last parameter or else the first. */
    static List<Places> allFor(Method method) {
        List<Type> types = List.of(method.getGenericParameterTypes());
        if (types.isEmpty()) {
            return List.of();
        }
        int last = types.size() - 1;
        return Stream.of(
                        allFor(types, OptionalInt.empty()),
                        allFor(types.subList(0, last), OptionalInt.of(last)),
                        allFor(types.subList(1, last + 1), OptionalInt.of(0)))
                .filter(ways -> !ways.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private static List<Places> allFor(List<Type> types, OptionalInt state) {
        if (types.size() == 1) {
            return PointClass.of(types.get(0))
                    .map(point -> new Places("", 0, true, point.has32Bits(), state, cell -> List.of(point.make(cell))))
                    .stream()
                    .toList();
        }
        if (types.size() != 2 || !types.stream().allMatch(Members::isWhole)) {
            return List.of();
        }
        Type type = types.get(0);
        boolean has32Bits = Members.whole(0, type) instanceof Integer;
        List<Places> all = new ArrayList<>();
        for (int origin : new int[] {0, 1}) {
            String from = origin == 0 ? "" : " from 1";
            all.add(new Places(
                    "cells by row and column" + from,
                    origin,
                    true,
                    has32Bits,
                    state,
                    cell -> List.of(Members.whole(cell.y() + origin, type), Members.whole(cell.x() + origin, type))));
            all.add(new Places(
                    "cells by column and row" + from,
                    origin,
                    false,
                    has32Bits,
                    state,
                    cell -> List.of(Members.whole(cell.x() + origin, type), Members.whole(cell.y() + origin, type))));
        }
        return all;
    }

    Object[] arguments(Sample.Point cell, Object value) {
        List<Object> arguments = new ArrayList<>(place.apply(cell));
        state.ifPresent(index -> arguments.add(index, value));
        return arguments.toArray();
    }
}

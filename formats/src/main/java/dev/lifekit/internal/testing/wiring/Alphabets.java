package dev.lifekit.internal.testing.wiring;

import dev.lifekit.internal.formats.Marks;
import dev.lifekit.internal.wording.Escapes;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The characters in which some code may keep its cells: those that the user named, those of its own constants, or else the usual ones. */
record Alphabets(List<Marks> marks, boolean areGuesses) {
    private static final String USUAL_DEAD = ".0 -_ODo□·";
    private static final String USUAL_ALIVE = "*O#X1ox@+AL0■█";

    static Alphabets of(Class<?> owner, Optional<Marks> given) {
        Optional<Marks> known = given.or(() -> constant(owner, CellType::meansDead)
                .flatMap(dead -> constant(owner, CellType::meansAlive).map(alive -> new Marks(dead, alive))));
        if (known.isPresent()) {
            return new Alphabets(List.of(known.get()), false);
        }
        Stream<Marks> pairs = USUAL_DEAD
                .chars()
                .boxed()
                .flatMap(dead -> USUAL_ALIVE
                        .chars()
                        .filter(alive -> alive != dead)
                        .mapToObj(alive -> new Marks(Character.toString(dead), Character.toString(alive))));
        return new Alphabets(
                Stream.concat(Marks.COMMON.stream(), pairs).distinct().toList(), true);
    }

    private static Optional<String> constant(Class<?> owner, Predicate<String> name) {
        return Members.fields(owner).stream()
                .filter(field -> Members.isStatic(field) && name.test(field.getName()))
                .filter(field -> field.getType() == char.class || field.getType() == String.class)
                .map(field -> String.valueOf(Members.get(field, owner)))
                .filter(mark -> mark.length() == 1)
                .findFirst();
    }

    static String note(Marks marks) {
        return "cells as " + Escapes.quote(marks.toString());
    }
}

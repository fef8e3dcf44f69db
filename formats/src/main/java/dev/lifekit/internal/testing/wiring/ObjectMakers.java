package dev.lifekit.internal.testing.wiring;

import dev.lifekit.internal.testing.Limits;
import dev.lifekit.internal.testing.Sample;
import dev.lifekit.internal.testing.wiring.Maker.Route;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Lists every way in which a board might be put into an object of the user's: by a constructor or a factory, by a setter, or
 * through a field. It proves none of them. Only members whose types or names suit the purpose are ever called.
 */
record ObjectMakers(Hints hints, Alphabets alphabets, Sandbox sandbox, List<Class<?>> enclosing) {
    private static final int MAX_DEPTH = 3;
    private static final Pattern SETTER = Pattern.compile(
            "(?i)(?:set|add|put|make|toggle|flip|revive|resurrect|spawn|activate|insert|place|create|born|birth|give|bring|live|alive"
                    + "|populate|seed|mark|turn|init|load|with|awake|raise|switch|change|invert).*");

    /** The ways for a type of any kind. */
    List<Maker> of(Type type) {
        List<Maker> plain = BoardTypes.makers(type, alphabets);
        Class<?> raw = Containers.raw(type);
        boolean mayHoldBoard = Members.isUsers(raw)
                && !enclosing.contains(raw)
                && enclosing.size() < MAX_DEPTH
                && PointClass.of(raw).isEmpty();
        return !plain.isEmpty() || !mayHoldBoard ? plain : inside(raw).ofObject(raw);
    }

    private ObjectMakers inside(Class<?> type) {
        return new ObjectMakers(
                hints,
                alphabets,
                sandbox,
                Stream.concat(enclosing.stream(), Stream.of(type)).toList());
    }

    /** For code that keeps its board in static fields. */
    List<Maker> ofStatics(Class<?> owner) {
        return inside(owner).fill(Maker.plain("", false, cells -> owner).onPlane(false), owner);
    }

    private List<Maker> ofObject(Class<?> type) {
        List<Maker> makers = new ArrayList<>();
        if (enclosing.size() > 1 || hints.set().isEmpty()) {
            creators(type).forEach(creator -> makers.addAll(takingBoard(nothing(), creator, Route.CONSTRUCTOR)));
        }
        blanks(type).forEach(blank -> makers.addAll(fill(blank, type)));
        return makers;
    }

    private static Maker nothing() {
        return Maker.plain("", false, cells -> cells).onPlane(false);
    }

    /** What the user has named counts for the outermost object alone. */
    private boolean isWanted(Member member, String hint, boolean byDefault) {
        return (hint.isEmpty() || enclosing.size() > 1) ? byDefault : Hints.names(hint, member);
    }

    private List<Executable> creators(Class<?> type) {
        List<Executable> all = new ArrayList<>(Members.creators(type));
        hints.factoryClass(type)
                .ifPresent(other -> Members.methods(other).stream()
                        .filter(method -> Members.isStatic(method) && type.isAssignableFrom(method.getReturnType()))
                        .forEach(all::add));
        // A factory such as load(String) takes a file's name.
        return all.stream()
                .filter(creator -> isWanted(
                        creator,
                        hints.create(),
                        !creator.getName().matches("(?i)(?:load|read|open).*|.*file")
                                || creator instanceof Constructor))
                .toList();
    }

    /** Objects that have no cells yet. */
    List<Maker> blanks(Class<?> type) {
        List<Maker> blanks = new ArrayList<>();
        for (Executable creator : creators(type)) {
            for (Arguments arguments : Arguments.allFor(creator, Set.of())) {
                Route route = arguments.areMadeUp() ? Route.MADE_UP_ARGUMENTS : Route.CONSTRUCTOR;
                Maker blank = arguments.restrict(nothing()
                        .then(
                                Members.label(creator),
                                route,
                                (none, cells) -> Members.create(creator, arguments.with(cells))));
                // The order of sizes that agrees with the object's own idea of them goes first.
                boolean agrees = arguments.hasSizes()
                        && sandbox.attempt(() -> BoardSizes.shown(blank.make().apply(Probes.OBLONG))
                                        .equals(Optional.of(Probes.OBLONG)))
                                .orElse(false);
                blanks.add(agrees ? 0 : blanks.size(), blank);
            }
        }
        return blanks;
    }

    /** Calls a constructor, a factory or a method with a whole board. */
    List<Maker> takingBoard(Maker start, Executable member, Route usual) {
        List<Maker> makers = new ArrayList<>();
        Type[] types = member.getGenericParameterTypes();
        for (int i = 0; i < types.length; i++) {
            for (Arguments arguments : Arguments.allFor(member, Set.of(i))) {
                Route route = arguments.areMadeUp() || Members.isPrivate(member) ? Route.MADE_UP_ARGUMENTS : usual;

                for (Maker inner : types[i] == String.class ? BoardTypes.ofText(alphabets) : of(types[i])) {
                    Maker maker =
                            arguments.restrict(start.then(Members.label(member), route, inner, (holder, cells) -> {
                                Object result = Members.call(
                                        member,
                                        holder,
                                        arguments.with(cells, inner.make().apply(cells)));
                                return usual == Route.CONSTRUCTOR
                                        ? Members.present(result)
                                        : sameOrNext(holder, result);
                            }));
                    makers.addAll(maker.takesPlane() ? atOwnSize(maker) : List.of(maker));
                }
            }
        }
        return makers;
    }

    /** An immutable object gives a changed copy of itself. */
    private static Object sameOrNext(Object holder, @Nullable Object result) {
        return result != null && holder.getClass().isInstance(result) ? result : holder;
    }

    /** An object that is told no size has one of its own, or else is the plane. */
    private List<Maker> atOwnSize(Maker maker) {
        List<Sample> sizes = sandbox.attempt(
                        () -> BoardSizes.possible(maker.make().apply(Sample.plane(Set.of()))))
                .orElse(List.of());
        return sizes.isEmpty() || hints.limits().isFixed()
                ? List.of(maker)
                : sizes.stream()
                        .map(size -> maker.forBoards(Limits.NONE.withSize(size.height(), size.width())))
                        .toList();
    }

    private List<Maker> fill(Maker unsized, Class<?> type) {
        List<Maker> makers = new ArrayList<>();
        for (Maker blank : unsized.takesPlane() ? atOwnSize(unsized) : List.of(unsized)) {
            for (Method method : Members.methods(type)) {
                boolean suits = SETTER.matcher(method.getName()).matches()
                        && !Members.isPrivate(method)
                        && Members.isAboutNow(method);
                if (isWanted(method, hints.set(), suits)
                        && (Members.isStatic(method) || !blank.members().isEmpty())) {
                    makers.addAll(cellByCell(blank, method));
                    if (!List.of(method.getParameterTypes()).contains(String.class)
                            || !hints.set().isEmpty()) {
                        takingBoard(blank, method, Route.SETTER).forEach(maker -> makers.add(maker.guessed()));
                    }
                }
            }
            Sample size = Probes.emptyFor(blank.limits().and(hints.limits()));
            sandbox.attempt(() -> blank.make().apply(size))
                    .ifPresent(sample -> makers.addAll(throughFields(blank, sample, holder -> holder, "", 1)));
        }
        return makers;
    }

    /** A setter that takes a state is told of the dead cells too, since a new board may be a random one. */
    private List<Maker> cellByCell(Maker blank, Method setter) {
        List<Maker> makers = new ArrayList<>();
        int preferred = 0;
        for (Places places : Places.allFor(setter)) {
            List<CellType> states = places.state().isPresent()
                    ? CellType.allFor(setter.getParameterTypes()[places.state().getAsInt()], alphabets)
                    : List.of(new CellType("", false, (alive, place) -> alive));
            for (CellType state : states) {
                Maker maker = blank.then(Members.label(setter), Route.SETTER, (start, cells) -> {
                            Object holder = start;
                            for (Sample.Point cell : places.state().isPresent() && !cells.isPlane()
                                    ? cells.places()
                                    : cells.inReadingOrder()) {
                                Object value =
                                        state.speller().spell(cells.alive().contains(cell), cell);
                                holder =
                                        sameOrNext(holder, Members.call(setter, holder, places.arguments(cell, value)));
                            }
                            return holder;
                        })
                        .noting(places.note())
                        .noting(state.note());
                maker = maker.takesPlane() ? maker.onPlane(places.has32Bits()) : maker;
                makers.add(
                        places.origin() == 1 && countsFromOne(blank, setter, places, state)
                                ? preferred++
                                : makers.size(),
                        state.isGuess() ? maker.guessed() : maker);
            }
        }
        return makers;
    }

    /** An array with a border holds a board from 0 as well as from 1, but only one that counts from 1 ends just before 0. */
    private boolean countsFromOne(Maker blank, Method setter, Places fromOne, CellType state) {
        Sample board = Probes.emptyFor(blank.limits());
        IntPredicate holds = index -> sandbox.attempt(() -> {
                    Sample.Point cell = new Sample.Point(index, index);
                    Members.call(
                            setter,
                            blank.make().apply(board),
                            fromOne.arguments(cell, state.speller().spell(true, cell)));
                    return true;
                })
                .isPresent();
        return !holds.test(-2) && holds.test(Math.min(board.width(), board.height()) - 1);
    }

    /** The sample shows which fields hold rows already, and which hold a further object. */
    private List<Maker> throughFields(Maker blank, Object sample, UnaryOperator<Object> reach, String path, int depth) {
        List<Maker> makers = new ArrayList<>();
        for (Field field : Members.fields(Members.classOf(sample))) {
            if (!Members.belongsTo(field, sample) || (depth == 1 && !isWanted(field, hints.set(), true))) {
                continue;
            }
            Object value = Members.get(field, sample);
            boolean isEmpty = value == null
                    || (Containers.isOne(value) && Containers.items(value).isEmpty());
            // A constant, such as a table of directions or a stock pattern, must never be written over.
            boolean isConstant = Members.isStatic(field)
                    && Modifier.isFinal(field.getModifiers())
                    && field.getName().matches("[A-Z_0-9]+");
            for (Maker inner : isConstant ? List.<Maker>of() : BoardTypes.makers(field.getGenericType(), alphabets)) {
                makers.add(blank.then("the field " + path + field.getName(), Route.FIELD, inner, (holder, cells) -> {
                    put(field, reach.apply(holder), cells, inner, isEmpty);
                    return holder;
                }));
            }
            if (value != null && Members.isUsers(value.getClass()) && depth < MAX_DEPTH && !Members.isStatic(field)) {
                makers.addAll(throughFields(
                        blank,
                        value,
                        holder -> Members.present(Members.get(field, reach.apply(holder))),
                        path + field.getName() + ".",
                        depth + 1));
            }
        }
        return makers;
    }

    /** Rows that exist are written into, since the object's other buffers have their size, and its cells may know each other. */
    private static void put(Field field, Object holder, Sample cells, Maker inner, boolean startsEmpty) {
        Object old = Members.get(field, holder);
        if (old instanceof Collection<?> && inner.takesPlane()) {
            Containers.changeable(old).clear();
            Containers.changeable(old).addAll(Containers.items(inner.make().apply(cells)));
        } else if (startsEmpty) {
            Members.set(field, holder, inner.make().apply(cells));
            BoardSizes.tell(holder, cells);
        } else {
            List<Object> fresh = List.of();
            int border = BoardSizes.haveBorder(holder, Containers.items(old), cells) ? 1 : 0;
            for (Sample.Point place : cells.places()) {
                List<Object> row = Containers.items(Containers.items(old).get((int) place.y() + border));
                Object cell = row.get((int) place.x() + border);
                if (cell == null
                        || !CellClass.of(cell.getClass())
                                .map(type -> type.change(cell, cells.alive().contains(place)))
                                .orElse(false)) {
                    fresh = fresh.isEmpty() ? Containers.items(inner.make().apply(cells)) : fresh;
                    row.set(
                            (int) place.x() + border,
                            Containers.items(fresh.get((int) place.y())).get((int) place.x()));
                }
            }
        }
    }
}

package dev.lifekit.internal.testing.program;

import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.wording.Words;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Java code that steps a pattern by one generation.
 *
 * @param type the type in which it takes the pattern
 * @param takesWhatItReturns whether its result can be its next argument as it is
 */
public record StepMethod(BoardType type, boolean takesWhatItReturns, Maker maker) {
    /** Gives the next generation. Code that works in place gives back its argument. */
    public interface Body {
        @Nullable
        Object next(Object board) throws ReflectiveOperationException;
    }

    /** Makes an object of the code's class, if it needs one, and gives the method of that object. */
    public interface Maker {
        Body make() throws ReflectiveOperationException;
    }

    /** Code that returns the type that it takes. Text is always spelt anew, since an answer may hold more than a board. */
    public StepMethod(BoardType type, Body body) {
        this(type, type != BoardType.TEXT, () -> body);
    }

    /**
     * Finds a method by its name, whatever its visibility. Among overloads, the first {@link BoardType} wins. If the method
     * is not static, each case has a new object. If it returns nothing or a primitive, it is taken to work in place.
     *
     * @throws Refusal if there is no such method that takes a board, or no object can be made for it
     */
    public static StepMethod find(Class<?> owner, String name) {
        Stream<Method> declared = Stream.<Class<?>>iterate(
                        owner, type -> type != null && type != Object.class, Class::getSuperclass)
                .flatMap(type -> Stream.of(type.getDeclaredMethods()));
        List<Method> all = Stream.concat(declared, Stream.of(owner.getMethods()).filter(Method::isDefault))
                .filter(method -> !method.isSynthetic())
                .toList();
        Method method = all.stream()
                .filter(each -> each.getName().equals(name) && typeOf(each).isPresent())
                .min(Comparator.comparing(each -> typeOf(each).orElseThrow()))
                .orElseThrow(() -> noSuchMethod(owner, name, all));
        method.setAccessible(true);
        Constructor<?> constructor = Modifier.isStatic(method.getModifiers()) ? null : constructorOf(owner, name);
        Class<?> returned = method.getReturnType();
        boolean returnsBoard = returned == String.class
                || returned == Object.class
                || returned.isArray()
                || Collection.class.isAssignableFrom(returned);
        if (!returnsBoard && !returned.isPrimitive()) {
            throw new Refusal("expected " + name
                    + " to return the next board as arrays, lists or a string, or else to be void and work in place; it returns "
                    + returned.getSimpleName());
        }
        BoardType type = typeOf(method).orElseThrow();
        boolean returnsItsType = method.getParameterTypes()[0].isAssignableFrom(returned)
                && BoardType.of(returned, method.getGenericReturnType()).equals(Optional.of(type));
        return new StepMethod(type, type != BoardType.TEXT && (returnsItsType || !returnsBoard), () -> {
            Object instance = constructor == null ? null : constructor.newInstance();
            return board -> {
                Object result = method.invoke(instance, board);
                return returnsBoard ? result : board;
            };
        });
    }

    private static Optional<BoardType> typeOf(Method method) {
        return method.getParameterCount() == 1
                ? BoardType.of(method.getParameterTypes()[0], method.getGenericParameterTypes()[0])
                : Optional.empty();
    }

    private static Refusal noSuchMethod(Class<?> owner, String name, List<Method> all) {
        List<String> fitting = all.stream()
                .filter(method -> typeOf(method).isPresent())
                .map(Method::getName)
                .distinct()
                .sorted()
                .toList();
        return new Refusal(
                owner.getName() + " has no method " + name + " whose one parameter is an int[][], a boolean[][],"
                        + " a List<List<Integer>>, a List<List<Boolean>> or a String"
                        + (fitting.isEmpty() ? "" : "; those that fit are " + Words.list(fitting, "and")));
    }

    private static Constructor<?> constructorOf(Class<?> owner, String name) {
        Constructor<?> constructor = Stream.of(owner.getDeclaredConstructors())
                .filter(each -> each.getParameterCount() == 0 && !Modifier.isAbstract(owner.getModifiers()))
                .findFirst()
                .orElseThrow(() -> new Refusal("expected " + name + " to be static, or " + owner.getName()
                        + " to have a constructor with no arguments"));
        constructor.setAccessible(true);
        return constructor;
    }
}

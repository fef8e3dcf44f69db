package dev.lifekit.internal.check.program;

import dev.lifekit.LifePattern;
import dev.lifekit.internal.message.Words;
import dev.lifekit.internal.support.Refusal;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Java code that steps a pattern by one generation, and the type in which it takes the pattern. */
public record StepMethod(BoardType type, Body body) {
    private static final int STACK_LINES = 4;

    /** Gives the next generation. Code that works in place gives back its argument. */
    public interface Body {
        @Nullable
        Object next(Object board) throws ReflectiveOperationException;
    }

    /**
     * Finds a method by its name, whatever its visibility. Among overloads, the first {@link BoardType} wins. If the method
     * is not static, each call has a new object. If it returns nothing or a primitive, it is taken to work in place.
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
        return new StepMethod(typeOf(method).orElseThrow(), board -> {
            Object result = method.invoke(constructor == null ? null : constructor.newInstance(), board);
            return returnsBoard ? result : board;
        });
    }

    private static Optional<BoardType> typeOf(Method method) {
        return method.getParameterCount() == 1 ? BoardType.of(method.getParameters()[0]) : Optional.empty();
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

    /** Steps on this thread, and stops early at a failure, at a board of another size, or if the thread is interrupted. */
    Answer run(LifePattern input, long generations, Dialect dialect) throws IOException {
        Answer.Given last = Answer.Given.of(input);
        for (long done = 0;
                done < generations
                        && last.wrongSize(input).isEmpty()
                        && !Thread.currentThread().isInterrupted();
                done++) {
            LifePattern current = input.withStates(last.pattern().states());
            Answer answer = step(current, dialect);
            if (!(answer instanceof Answer.Given given)) {
                return answer;
            }
            last = new Answer.Given(given.pattern(), given.isPlaced() && last.isPlaced(), given.printed());
        }
        return last;
    }

    private Answer step(LifePattern current, Dialect dialect) throws IOException {
        Object board = type.valueOf(current, dialect);
        Object next;
        try {
            next = body.next(board);
        } catch (ReflectiveOperationException | RuntimeException | Error e) {
            boolean isWrapped = e instanceof InvocationTargetException || e instanceof ExceptionInInitializerError;
            Throwable cause = isWrapped && e.getCause() != null ? e.getCause() : e;
            return Answer.Failed.of(Answer.Mishap.CRASH, "the method threw " + cause, top(cause.getStackTrace()));
        }
        return BoardType.answerOf(next, current, dialect);
    }

    /** The first frames of a stack, down to those that called the user's code. */
    static List<String> top(StackTraceElement[] stack) {
        return Stream.of(stack)
                .takeWhile(frame -> !frame.getClassName().startsWith("jdk.internal.reflect.")
                        && !frame.getClassName().equals(StepMethod.class.getName()))
                .limit(STACK_LINES)
                .map(frame -> "at " + frame)
                .toList();
    }
}

package dev.lifekit.internal.testing.wiring;

import dev.lifekit.internal.limits.Refusal;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The reflection that wiring needs, with members in a fixed order and no checked exceptions. */
final class Members {
    /** Matches the names of members that hold another generation than the present one. */
    private static final Pattern OTHER_TIME =
            Pattern.compile("(?i)next|new|future|prev|(?<![a-z])old|temp|will|should");

    private Members() {}

    /** Whether a class is the user's own, and may so be looked into. */
    static boolean isUsers(@Nullable Class<?> type) {
        return type != null
                && !type.isArray()
                && !type.isEnum()
                && type.getClassLoader() != null
                && !type.getName().matches("(java|javax|jdk|sun|kotlin|scala)\\..*");
    }

    static boolean isAboutNow(Member member) {
        return !OTHER_TIME.matcher(member.getName()).find();
    }

    static boolean isStatic(Member member) {
        return Modifier.isStatic(member.getModifiers());
    }

    static boolean isPrivate(Member member) {
        return Modifier.isPrivate(member.getModifiers());
    }

    /** Declared and inherited methods, without those that are overridden. */
    static List<Method> methods(Class<?> type) {
        Map<String, Method> methods = new TreeMap<>();
        Stream.concat(
                        lineage(type).flatMap(each -> Stream.of(each.getDeclaredMethods())),
                        Stream.of(type.getMethods()).filter(method -> isUsers(method.getDeclaringClass())))
                .filter(Members::isUsable)
                .forEach(method -> methods.putIfAbsent(method.getName() + List.of(method.getParameterTypes()), method));
        return List.copyOf(methods.values());
    }

    static List<Field> fields(Class<?> type) {
        return Stream.<Class<?>>iterate(type, each -> each != null, Class::getSuperclass)
                .flatMap(each -> Stream.of(each.getDeclaredFields()))
                .filter(Members::isUsable)
                .toList();
    }

    static List<Field> instanceFields(Class<?> type) {
        return fields(type).stream().filter(field -> !isStatic(field)).toList();
    }

    /** Constructors and static factories, those with the fewest parameters first. */
    static List<Executable> creators(Class<?> type) {
        Stream<Executable> constructors = Modifier.isAbstract(type.getModifiers())
                ? Stream.of()
                : Stream.<Executable>of(type.getDeclaredConstructors())
                        .filter(Members::isUsable)
                        .sorted(Comparator.comparing(Members::label));
        Stream<Method> factories = methods(type).stream()
                .filter(method -> isStatic(method) && type.isAssignableFrom(method.getReturnType()));
        return Stream.concat(constructors, factories)
                .sorted(Comparator.comparing(Executable::getParameterCount))
                .toList();
    }

    private static Stream<Class<?>> lineage(Class<?> type) {
        return Stream.iterate(type, Members::isUsers, Class::getSuperclass);
    }

    private static <M extends AccessibleObject & Member> boolean isUsable(M member) {
        return !member.isSynthetic() && member.trySetAccessible();
    }

    /** The class whose members a holder has. A class stands for itself, where code keeps its board in static fields. */
    static Class<?> classOf(Object holder) {
        return holder instanceof Class<?> statics ? statics : holder.getClass();
    }

    static boolean belongsTo(Member member, Object holder) {
        return isStatic(member) || !(holder instanceof Class);
    }

    static @Nullable Object call(Executable member, @Nullable Object receiver, @Nullable Object... arguments) {
        try {
            return member instanceof Method method
                    ? method.invoke(receiver, arguments)
                    : ((Constructor<?>) member).newInstance(arguments);
        } catch (InvocationTargetException | ExceptionInInitializerError e) {
            throw new Thrown(Objects.requireNonNullElse(e.getCause(), e));
        } catch (ReflectiveOperationException e) {
            throw new Thrown(e);
        }
    }

    static Object create(Executable creator, @Nullable Object... arguments) {
        return present(call(creator, null, arguments));
    }

    static Object present(@Nullable Object value) {
        if (value == null) {
            throw new Refusal("expected a board, found null");
        }
        return value;
    }

    /** The value of a field, or of a method with no arguments. */
    static @Nullable Object get(Member member, Object holder) {
        try {
            return member instanceof Field field ? field.get(holder) : call((Method) member, holder);
        } catch (IllegalAccessException e) {
            throw new Thrown(e);
        }
    }

    static void set(Field field, Object holder, @Nullable Object value) {
        try {
            field.set(holder, value);
        } catch (IllegalAccessException e) {
            throw new Thrown(e);
        }
    }

    static boolean isWhole(Type type) {
        return List.of(int.class, long.class, Integer.class, Long.class).contains(type);
    }

    /** A number as a value of a whole type. */
    static Object whole(long number, Type type) {
        return type == long.class || type == Long.class ? (Object) number : (Object) Math.toIntExact(number);
    }

    /** Such as {@code new Board(int, int)}, {@code isAlive(int, int)} or {@code the field cells}. */
    static String label(Member member) {
        if (!(member instanceof Executable executable)) {
            return "the field " + member.getName();
        }
        return (member instanceof Method
                        ? member.getName()
                        : "new " + member.getDeclaringClass().getSimpleName())
                + Stream.of(executable.getGenericParameterTypes())
                        .map(type -> type.getTypeName().replaceAll("\\w++[.$]", ""))
                        .collect(Collectors.joining(", ", "(", ")"));
    }
}

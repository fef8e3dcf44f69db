package dev.lifekit.internal.testing.wiring;

import dev.lifekit.internal.limits.Refusal;
import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Treats arrays and collections alike. */
final class Containers {
    private Containers() {}

    /** A wildcard, as Kotlin writes its read-only lists, stands for its bound. */
    static Type bound(Type type) {
        return type instanceof WildcardType wildcard
                ? bound(wildcard.getUpperBounds()[0])
                : type instanceof TypeVariable<?> variable ? bound(variable.getBounds()[0]) : type;
    }

    static Class<?> raw(Type type) {
        Type bound = bound(type);
        return bound instanceof GenericArrayType array
                ? raw(array.getGenericComponentType()).arrayType()
                : (Class<?>) (bound instanceof ParameterizedType generic ? generic.getRawType() : bound);
    }

    /** The type of the items, if the type is that of an array or a collection. */
    static Optional<Type> itemType(Type type) {
        Class<?> raw = raw(type);
        if (raw.isArray()) {
            return Optional.of(bound(
                    bound(type) instanceof GenericArrayType array
                            ? array.getGenericComponentType()
                            : raw.componentType()));
        }
        if (!Collection.class.isAssignableFrom(raw) && raw != Iterable.class) {
            return Optional.empty();
        }
        return bound(type) instanceof ParameterizedType generic
                ? Optional.of(bound(generic.getActualTypeArguments()[0]))
                : Members.isUsers(raw) && raw.getGenericSuperclass() != null
                        ? itemType(raw.getGenericSuperclass())
                        : Optional.of(Object.class);
    }

    /** A new array or collection, which its user may change. */
    static Object of(Type type, List<?> items) {
        Class<?> raw = raw(type);
        if (!raw.isArray()) {
            Collection<Object> collection = raw.isAssignableFrom(ArrayList.class)
                    ? new ArrayList<>()
                    : raw.isAssignableFrom(HashSet.class)
                            ? new HashSet<>()
                            : raw.isAssignableFrom(TreeSet.class) ? new TreeSet<>() : emptyOf(raw);
            collection.addAll(items);
            return collection;
        }
        Object array = Array.newInstance(raw.componentType(), items.size());
        for (int i = 0; i < items.size(); i++) {
            Array.set(array, i, items.get(i));
        }
        return array;
    }

    private static Collection<Object> emptyOf(Class<?> type) {
        return changeable(Members.create(Members.creators(type).stream()
                .filter(creator -> creator.getParameterCount() == 0)
                .findFirst()
                .orElseThrow(() -> new Refusal("cannot make a " + type.getSimpleName()))));
    }

    @SuppressWarnings("unchecked") // Its items are made for its own declared type.
    static Collection<Object> changeable(Object collection) {
        return (Collection<Object>) collection;
    }

    static boolean isOne(@Nullable Object value) {
        return value instanceof Collection || (value != null && value.getClass().isArray());
    }

    /** The items of an array or a collection. For an array or a list, setting one writes through. */
    @SuppressWarnings("unchecked")
    static List<Object> items(@Nullable Object value) {
        if (value == null || !isOne(value)) {
            throw new Refusal("expected rows of cells, found "
                    + (value == null ? null : value.getClass().getSimpleName()));
        }
        if (value instanceof Collection<?> collection) {
            return value instanceof List ? (List<Object>) value : new ArrayList<>(collection);
        }
        return new AbstractList<>() {
            @Override
            public Object get(int index) {
                return Array.get(value, index);
            }

            @Override
            public Object set(int index, Object item) {
                Object old = get(index);
                Array.set(value, index, item);
                return old;
            }

            @Override
            public int size() {
                return Array.getLength(value);
            }
        };
    }
}

package dev.lifekit.junit;

import dev.lifekit.LifePattern;
import dev.lifekit.internal.formats.Frames;
import dev.lifekit.internal.testing.golden.GoldenExample;
import dev.lifekit.internal.wording.BadRequest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.ArgumentsProvider;
import org.junit.jupiter.params.support.AnnotationConsumer;

/** Supplies the arguments of a {@link GoldenSource}, in the types that the test asks for. */
final class GoldenArguments implements ArgumentsProvider, AnnotationConsumer<GoldenSource> {
    private String folder = "";

    @Override
    public void accept(GoldenSource source) {
        folder = source.value();
    }

    @Override
    @SuppressWarnings("deprecation") // Its successor came with JUnit 5.13, and this one works with every version.
    public Stream<Arguments> provideArguments(ExtensionContext context) throws IOException {
        Class<?>[] types = Arrays.copyOf(context.getRequiredTestMethod().getParameterTypes(), 3);
        boolean takesInt = types[1] == int.class || types[1] == Integer.class;
        return GoldenExample.allIn(Path.of(folder)).stream()
                .map(each -> Arguments.of(
                        named(each.inputName(), each.input(), types[0]),
                        takesInt ? (Object) Math.toIntExact(each.generations()) : (Object) each.generations(),
                        named(each.goldenName(), each.golden(), types[2])));
    }

    private static Named<Object> named(String name, LifePattern pattern, @Nullable Class<?> type) {
        if (type != null && type.isArray() && Frames.finiteBoard(pattern.rule()).isEmpty()) {
            throw new BadRequest(name + " is on the plane, which no array can hold; take it as a LifePattern");
        }
        return Named.of(
                name,
                type == int[][].class
                        ? pattern.toIntArray()
                        : type == boolean[][].class ? pattern.toBooleanArray() : pattern);
    }
}

package dev.lifekit.architecture;

import static org.assertj.core.api.Assertions.assertThatCode;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Holds every regular expression that is a constant to linear time, by counting the characters that it looks at. The
 * texts are a start that leads into the expression, a long repeat, and an end that makes it fail.
 */
class RegularExpressionsTest {
    private static final int REPEATS = 400;
    private static final int LOOKS_AT_EACH = 60;

    /** These are searched for anywhere in a line. All others are matched from its start. */
    private static final Set<String> SEARCHED =
            Set.of("RULE_IN_PROSE", "JOINED_CELLS", "EMBEDDED", "AFTER_RULE", "MOVE");

    private static final List<String> STARTS = List.of(
            "",
            "a",
            "1",
            "x",
            "x=1",
            " 1",
            "(",
            "rule=",
            "rule=a,1",
            "pos=",
            "gen=",
            "! \"",
            "period ",
            "period 1",
            "population 1",
            "```",
            "[code",
            "generation",
            "B3/S2");
    private static final List<String> REPEATED =
            List.of(" ", "1", "a", "b", "o", ".", "*", ",", ", ", "`", "1 ", "$", "/", "\" ", "rule=", "rule:", "x=1 ");
    private static final List<String> ENDS = List.of("?", "\u2028x", " x ?");

    static Stream<Named<Field>> expressions() {
        return new ClassFileImporter()
                .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS).importPackages("dev.lifekit").stream()
                        .flatMap(type -> type.getFields().stream())
                        .filter(field -> field.getRawType().isEquivalentTo(Pattern.class))
                        .map(field -> Named.of(field.getFullName(), field.reflect()))
                        .filter(field -> Modifier.isStatic(field.getPayload().getModifiers()));
    }

    @ParameterizedTest
    @MethodSource("expressions")
    void takesLinearTime(Field field) throws IllegalAccessException {
        field.setAccessible(true);
        Pattern expression = (Pattern) field.get(null);
        for (String start : STARTS) {
            for (String repeated : REPEATED) {
                for (String end : ENDS) {
                    Matcher matcher = expression.matcher(new RationedText(start + repeated.repeat(REPEATS) + end));
                    assertThatCode(SEARCHED.contains(field.getName()) ? matcher::find : matcher::matches)
                            .as("%s on \"%s\", many of \"%s\", \"%s\"", field, start, repeated, end)
                            .doesNotThrowAnyException();
                }
            }
        }
    }

    /** Text that may be looked at only so often. */
    private static final class RationedText implements CharSequence {
        private final String text;
        private long looks;

        RationedText(String text) {
            this.text = text;
        }

        @Override
        public char charAt(int index) {
            if (++looks > (long) LOOKS_AT_EACH * text.length()) {
                throw new IllegalStateException("looked at too often");
            }
            return text.charAt(index);
        }

        @Override
        public int length() {
            return text.length();
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return text.subSequence(start, end);
        }

        @Override
        public String toString() {
            return text;
        }
    }
}

package dev.lifekit.internal.formats.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InputFilterTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            **/*.rle    | a.rle           | true
            **/*.rle    | x/y/a.rle       | true
            *.rle       | x/a.rle         | false
            old/        | old/x/a.rle     | true
            **/old/**   | old/a.rle       | true
            **/old/**   | bold/a.rle      | false
            x/**/a.rle  | x/a.rle         | true
            a[1]{2}.rl? | a[1]{2}.rle     | true
            ./x/a.rle   | x/a.rle         | true
            """)
    void matchesAsAntDoes(String pattern, String path, boolean matches) {
        assertThat(new InputFilter(List.of(pattern), List.of()).test(Path.of(path)))
                .isEqualTo(matches);
        assertThat(new InputFilter(List.of(), List.of(pattern)).test(Path.of(path)))
                .isEqualTo(!matches);
    }
}

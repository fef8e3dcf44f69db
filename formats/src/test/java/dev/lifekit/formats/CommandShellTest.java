package dev.lifekit.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.internal.wording.CommandShell;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandShellTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            C:\\life\\a.gen1.rle  | C:\\life\\a.gen1.rle
            --rule                | --rule
            B3/S23:T30,20         | "B3/S23:T30,20"
            -Dlifekit.input=a     | "-Dlifekit.input=a"
            @home                 | "@home"
            {input}               | "{input}"
            Day & Night           | "Day & Night"
            my suite\\            | "my suite\\\\"
            100%.rle              | "100%.rle"
            host\\c$\\a.rle       | "host\\c$\\a.rle"
            a$(b).rle             | "a\\u0024(b).rle"
            a`b.rle               | "a\\u0060b.rle"
            a”b.rle               | "a\\u201db.rle"
            %PATH%.rle            | "\\u0025PATH\\u0025.rle"
            R&D.rle               | "R\\u0026D.rle"
            """)
    void aWordIsSafeInBothWindowsShells(String word, String spelling) {
        assertThat(CommandShell.WINDOWS.word(word)).isEqualTo(spelling);
    }
}

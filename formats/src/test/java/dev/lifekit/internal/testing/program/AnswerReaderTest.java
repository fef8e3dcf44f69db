package dev.lifekit.internal.testing.program;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.LifePattern;
import dev.lifekit.formats.PatternFiles;
import dev.lifekit.internal.formats.detect.FileFormats;
import java.io.IOException;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnswerReaderTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x = 9, y = 1, rule = WireWorld~2CBA5C!~ | 2CBA5C
            Result:~x=9,y=1~2CBA5C!~Bye now~               | 2CBA5C
            x = 9, y = 2~C$~2CBA5C!~                | C$2CBA5C
            """)
    void aProgramsRunsOfStatesAreNotTakenForWords(String output, String runs) throws IOException {
        LifePattern expected = PatternFiles.parse("x=0,y=0,rule=WireWorld\n" + runs + "!");
        Dialect rle = new Dialect(FileFormats.RLE, Optional.empty(), "", "");

        Answer answer = AnswerReader.read(output.replace('~', '\n'), expected, rle);

        assertThat(((Answer.Given) answer).pattern().states()).isEqualTo(expected.states());
    }
}

package dev.lifekit.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How a format is told from the first lines, and what is said of a file that has none. */
class RecognitionTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            f       | #C a~.*~**                 | LIFE105
            f.cells | #C a~.*~**                 | PLAINTEXT
            f       | #C a~.O~**                 | PLAINTEXT
            f       | #p 1 2~.O                  | LIFE105
            f       | #Life 1.05~OO              | LIFE105
            f       | #Life 1.06~.*              | LIFE105
            f       | #Life 1.06~#C x = 1, y = 1 | LIFE106
            f       | #Lifelike~OO               | PLAINTEXT
            f       | #C x = 1, y = 1~OO         | PLAINTEXT
            f.lif   | #C a~0 1~1 0               | LIFE106
            f       | 0 1~5 6                    | LIFE106
            f.csv   | 0,1~1,0                    | CSV
            f.grid  | 2 2~0 1~1 0                | GRID
            f       | 2 2~01~10                  | GRID
            f.lif   | 2 2~0 1~1 0                | LIFE106
            f       | #.#~...                    | GRID
            f       | ...~###                    | GRID
            f       | ...~...                    | PLAINTEXT
            f       | ![a]~OO                    | PLAINTEXT
            f       | oo~oo                      | PLAINTEXT
            f       | oo!                        | RLE
            f       | obo~                       | RLE
            f       | 3o~                        | RLE
            f       | !a~3O                      | DBLIFE
            f       | 2k@!~O                     | DBLIFE
            """)
    void tellsTheFormatByContentAndBreaksATieByName(String name, String text, Format format) throws IOException {
        assertThat(Texts.read(PatternReader.standard(), name, text).format()).isEqualTo(format);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ~ ~                   | f:1:1: expected a pattern, found an empty file
            ~~<!DOCTYPE html>~OO  | f:3:1: expected a pattern, found a web page
            <HTML>~OO             | f:1:1: expected a pattern, found a web page
            <head>~OO             | f:1:1: expected a pattern, found a web page
            <!-- a -->~OO         | f:1:1: expected a pattern, found a web page
            <?xml version="1.0"?> | f:1:1: expected a pattern, found an XML document
            <svg>                 | f:1:1: expected a pattern, found an XML document
            OO~<<<<<<< HEAD~OO    | f:2:1: expected a pattern, found a merge conflict
            ~Dear reader~#C a     | f:2:1: expected a pattern in a known format, found "Dear reader"
            `#C a~???`            | f:1:1: expected a pattern in a known format, found "#C a"
            `#C a~!b`             | f:1:1: expected a pattern in a known format, found only comments
            [section]             | f:1:1: expected a pattern in a known format, found "[section]"
            """)
    void saysWhatAFileIsIfItIsNoPattern(String text, String message) {
        assertThat(Texts.refusal(text)).startsWith(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Boxer~OO             | //[Boxer]
            O my~.O~O.           | //[O my]
            p 2~.O~O.            | //[p 2]
            periods 100100100~OO | //[periods 100100100]
            """)
    void aLineOfWordsIsATitle(String text, String words) {
        PatternFile file = Texts.read(text);

        assertThat(Texts.words(file)).isEqualTo(words);
        assertThat(file.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            !a~xxxZ~OO       | f:2:4: expected '.' or 'O', found 'Z'
            !a~. Z~OO        | f:2:3: expected '.' or 'O', found 'Z'
            !a~.....ZZZZZ~OO | f:2:6: expected '.' or 'O', found 'Z'
            """)
    void aRowWithASlipIsNotATitle(String text, String message) {
        assertThat(Texts.refusal(text)).startsWith(message);
    }
}

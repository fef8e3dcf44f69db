package dev.lifekit.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifekit.Cells;
import dev.lifekit.LifePattern;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A gzip file is one or more members. The first here is a whole pattern by itself, so losing the rest would not show. */
class GzipTest {
    private static final String FIRST = "#Life 1.06\n0 0\n";
    private static final String SECOND = "1 0\n";
    private static final Cells BOTH = Cells.builder().add(0, 0).add(1, 0).build();

    private static byte[] member(String text) throws IOException {
        return member(text.getBytes(UTF_8));
    }

    private static byte[] member(byte[] content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(content);
        }
        return bytes.toByteArray();
    }

    /** A member whose header has an extra field, a name, a comment and a checksum of its own. */
    private static byte[] memberWithEveryField(String text) throws IOException {
        byte[] plain = member(text);
        byte[] header = join(Arrays.copyOf(plain, 10), "\5\0AB\1\0xname\0comment\0".getBytes(ISO_8859_1));
        header[3] = 0b11110;
        CRC32 crc = new CRC32();
        crc.update(header);
        return join(
                header,
                new byte[] {(byte) crc.getValue(), (byte) (crc.getValue() >> 8)},
                Arrays.copyOfRange(plain, 10, plain.length));
    }

    private static byte[] join(byte[]... parts) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        Arrays.stream(parts).forEach(all::writeBytes);
        return all.toByteArray();
    }

    private static Cells read(byte[] bytes) {
        return Texts.read(PatternReader.standard(), bytes).pattern().cells();
    }

    private static void assertRefused(byte[] bytes, String cause) {
        assertThatThrownBy(() -> read(bytes))
                .hasCauseInstanceOf(PatternFormatException.class)
                .hasMessageContainingAll("expected a whole gzip stream", cause);
    }

    @Test
    void readsEveryMember() throws IOException {
        assertThat(read(join(member(FIRST), member(""), memberWithEveryField(SECOND))))
                .isEqualTo(BOTH);
    }

    @Test
    void readsEveryMemberFromAPipeThatGivesOneByteAtATime() throws IOException {
        InputStream pipe = new ByteArrayInputStream(join(member(FIRST), memberWithEveryField(SECOND))) {
            @Override
            public synchronized int read(byte[] buffer, int offset, int length) {
                return super.read(buffer, offset, Math.min(length, 1));
            }

            @Override
            public synchronized int available() {
                return 0;
            }
        };

        assertThat(PatternReader.standard().read(pipe, "pipe").pattern().cells())
                .isEqualTo(BOTH);
    }

    @Test
    void refusesACutAnywhereInALaterMember() throws IOException {
        byte[] second = memberWithEveryField(SECOND);
        for (int kept = 1; kept < second.length; kept++) {
            assertRefused(join(member(FIRST), Arrays.copyOf(second, kept)), kept == 1 ? "damaged" : "cut off");
        }
    }

    @Test
    void refusesAChangeToAnyByteOfALaterMembersData() throws IOException {
        int header = 10;
        for (int place = header; place < member(SECOND).length; place++) {
            byte[] second = member(SECOND);
            second[place] ^= 1;
            assertRefused(join(member(FIRST), second), "found one that is ");
        }
    }

    /** A negative place counts from the member's end. */
    @ParameterizedTest
    @CsvSource({"2, 1, compression method", "3, 128, flags", "10, 4, corrupt", "-8, 1, CRC32", "-1, 128, size"})
    void namesTheDamage(int place, int bits, String cause) throws IOException {
        byte[] second = member(SECOND);
        second[Math.floorMod(place, second.length)] ^= (byte) bits;

        assertRefused(join(member(FIRST), second), cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", SECOND, "\0\0\0x", "\37x"})
    void refusesAnythingElseAfterTheLastMember(String rest) throws IOException {
        assertRefused(join(member(FIRST), rest.getBytes(UTF_8)), "data after");
    }

    /** Both the pattern and the empty lines after it are longer than any buffer on the way. */
    @ParameterizedTest
    @MethodSource("dev.lifekit.formats.Texts#twoWayFormats")
    @Tag("slow")
    void everyFormatIsReadToTheVeryEnd(Format format) throws IOException {
        String text = Texts.write(LifePattern.of(Texts.soup(new Random(1), 0, 0, 500, 500)), format);
        for (String whole : List.of(text, text + "\n".repeat(300_000), text + "\32" + "\n".repeat(300_000))) {
            byte[] cutHeader = Arrays.copyOf(member(""), 5);
            assertRefused(join(member(whole), cutHeader), "cut off");
            assertRefused(join(member(whole.getBytes(UTF_16)), cutHeader), "cut off");
            assertRefused(join(member(member(whole)), cutHeader), "cut off");
        }
    }
}

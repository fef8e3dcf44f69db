package dev.lifekit.internal.formats;

import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.wording.Escapes;
import java.util.List;
import java.util.stream.Stream;

/** The characters for a dead and a live cell. They are strings, so that they may lie beyond the 16-bit range. */
public record Marks(String dead, String alive) {
    /** The pairs in which nobody could doubt which is which, the commonest first. */
    public static final List<Marks> COMMON = Stream.of(
                    "01", ".*", ".#", ".O", ".X", ".o", ".x", "-X", "-*", "-#", "_X", "_#", "□■", ".■", ".█", "·█",
                    "░█", " #", " *", " O", " X", " █")
            .map(Marks::parse)
            .toList();

    /** From two characters, the dead one first. */
    public static Marks parse(String text) {
        List<String> marks = text.codePoints().mapToObj(Character::toString).toList();
        if (marks.size() != 2 || marks.get(0).equals(marks.get(1)) || text.contains("\n")) {
            throw new Refusal("expected the dead and the live character, such as .* or \\s# for a space and #, found "
                    + Escapes.quote(text));
        }
        return new Marks(marks.get(0), marks.get(1));
    }

    public boolean includes(char character) {
        return dead.indexOf(character) >= 0 || alive.indexOf(character) >= 0;
    }

    /** As a user would give them. Maven would drop a space, so that is spelt out. */
    public String typed() {
        return toString().replace(" ", "\\s");
    }

    @Override
    public String toString() {
        return dead + alive;
    }
}

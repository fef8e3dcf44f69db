package dev.lifekit.internal.formats.text;

import dev.lifekit.internal.wording.Escapes;

/** Some text from a file, and where it starts. */
public record Text(long line, long column, String value) {
    public Text from(int index) {
        return new Text(line, column + index, value.substring(index));
    }

    public Text stripped() {
        Text rest = from(value.length() - value.stripLeading().length());
        return new Text(line, rest.column, rest.value.stripTrailing());
    }

    public SyntaxError expected(String what) {
        return new SyntaxError(line, column, what, value.isEmpty() ? "the end of the line" : Escapes.quote(value));
    }
}

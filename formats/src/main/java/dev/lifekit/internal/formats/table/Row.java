package dev.lifekit.internal.formats.table;

import dev.lifekit.internal.formats.Marks;
import dev.lifekit.internal.formats.text.Lines;
import dev.lifekit.internal.formats.text.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One row of a sheet.
 *
 * @param written its fields as the file has them
 * @param fields the same in plain characters, with no spaces round them
 */
record Row(long line, List<String> written, List<String> fields, List<Field> kinds) {
    static Row of(long line, List<String> written, @Nullable Marks marks) {
        List<String> fields = new ArrayList<>(written.size());
        List<Field> kinds = new ArrayList<>(written.size());
        for (String field : written) {
            fields.add(Lines.plain(field).strip());
            kinds.add(Field.of(fields.get(fields.size() - 1), marks));
        }
        return new Row(line, written, fields, kinds);
    }

    int size() {
        return fields.size();
    }

    /** A row is empty beyond its end. */
    Field kind(int column) {
        return column < size() ? kinds.get(column) : Field.EMPTY;
    }

    /** A field, whose column is its number. */
    Text at(int column) {
        return new Text(line, column + 1L, column < size() ? fields.get(column) : "");
    }

    int count(Field kind) {
        return Collections.frequency(kinds, kind);
    }

    int cells() {
        return count(Field.DEAD) + count(Field.ALIVE);
    }

    /** How many fields are not empty. */
    int filled() {
        return size() - count(Field.EMPTY);
    }

    int[] columnsOfNumbers() {
        return IntStream.range(0, size())
                .filter(i -> Field.isNumber(fields.get(i)))
                .toArray();
    }

    /** The fields that are not empty, as one line. */
    Text text(char separator) {
        return new Text(
                line,
                1,
                written.stream()
                        .filter(field -> !field.isBlank())
                        .collect(Collectors.joining(String.valueOf(separator)))
                        .strip());
    }

    /** Whether it names the columns: by numbers from 0 or 1, as pandas does, or by different letters, among which may be O and X. */
    boolean namesColumns() {
        List<String> names = fields.stream().filter(name -> !name.isEmpty()).toList();
        int first = names.isEmpty() || names.get(0).equals("0") ? 0 : 1;
        boolean areNumbers =
                IntStream.range(0, names.size()).allMatch(i -> names.get(i).equals(Integer.toString(first + i)));
        boolean areLetters = names.stream().allMatch(name -> name.matches("[A-Za-z]{1,2}"))
                && Set.copyOf(names).size() == names.size();
        return names.size() > 2 && (areNumbers || (areLetters && count(Field.TEXT) > cells()));
    }
}

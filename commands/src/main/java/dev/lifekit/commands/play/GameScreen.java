package dev.lifekit.commands.play;

import dev.lifekit.Bounds;
import dev.lifekit.Cells;
import dev.lifekit.Life;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Draws the console's window, with its rows and columns numbered. */
public final class GameScreen {
    private static final int LINE = 80;

    private interface Marks {
        String at(long x, long y);
    }

    private GameScreen() {}

    public static List<String> cells(Game game) {
        boolean hasStates = game.pattern().hasStates();
        return draw(game, (x, y) -> mark(game.pattern().states().at(x, y), hasStates));
    }

    /** A state is its digit, or from 10 on a letter. */
    private static String mark(int state, boolean hasStates) {
        return state == 0
                ? "."
                : !hasStates ? "O" : state < Character.MAX_RADIX ? Integer.toString(state, Character.MAX_RADIX) : "#";
    }

    public static List<String> neighbours(Game game) {
        return draw(game, (x, y) -> Integer.toString(Life.neighbours(game.pattern(), x, y)));
    }

    private static List<String> draw(Game game, Marks marks) {
        Bounds window = game.window();
        List<String> numbers = IntStream.range(0, window.width().intValue())
                .mapToObj(column -> game.columnOf(window.minX() + column).toString())
                .toList();
        int label = Math.max(
                game.rowOf(window.minY()).toString().length(),
                game.rowOf(window.maxY()).toString().length());
        List<List<String>> rows = IntStream.range(0, window.height().intValue())
                .mapToObj(row -> IntStream.range(0, numbers.size())
                        .mapToObj(column -> marks.at(window.minX() + column, window.minY() + row))
                        .toList())
                .toList();
        int widest = rows.stream()
                .flatMap(List::stream)
                .mapToInt(String::length)
                .max()
                .orElse(1);
        int roomy = 1
                + Math.max(
                        widest, numbers.stream().mapToInt(String::length).max().orElse(1));
        int pitch = widest > 1 || label + roomy * numbers.size() <= LINE
                ? roomy
                : label + 2 * numbers.size() <= LINE ? 2 : 1;
        List<String> lines = new ArrayList<>();
        if (pitch < roomy) {
            lines.add(ruler(numbers, label, pitch));
        }
        lines.add(" ".repeat(label)
                + numbers.stream()
                        .map(number -> alignRight(pitch < roomy ? alignRight(number, 1) : number, pitch))
                        .collect(Collectors.joining()));
        for (int row = 0; row < window.height().intValue(); row++) {
            StringBuilder line =
                    new StringBuilder(alignRight(game.rowOf(window.minY() + row).toString(), label));
            rows.get(row).forEach(mark -> line.append(alignRight(mark, pitch)));
            lines.add(line.toString());
        }
        Cells cells = game.pattern().cells();
        BigInteger unseen = cells.population().subtract(cells.crop(window).population());
        lines.add("generation " + game.pattern().generation() + ", population " + cells.population()
                + (unseen.signum() > 0 ? " (" + unseen + " outside the window)" : ""));
        return lines;
    }

    /** Where the columns have room for their last digits only: the whole number of every tenth, starting above it. */
    private static String ruler(List<String> numbers, int label, int pitch) {
        StringBuilder ruler = new StringBuilder();
        for (int column = 0; column < numbers.size(); column++) {
            int place = label + pitch * column + pitch - 1;
            if (numbers.get(column).endsWith("0") && place > ruler.length()) {
                ruler.append(" ".repeat(place - ruler.length())).append(numbers.get(column));
            }
        }
        return ruler.toString();
    }

    private static String alignRight(String text, int width) {
        String padded = " ".repeat(width) + text;
        return padded.substring(padded.length() - width);
    }
}

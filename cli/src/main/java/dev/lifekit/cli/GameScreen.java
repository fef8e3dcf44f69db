package dev.lifekit.cli;

import dev.lifekit.Bounds;
import dev.lifekit.Cells;
import dev.lifekit.Life;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Draws the console's window, with its rows and columns numbered. */
final class GameScreen {
    /** Column numbers longer than this are shown by their last digits. */
    private static final int MAX_DIGITS = 3;

    private interface Marks {
        String at(long x, long y);
    }

    private GameScreen() {}

    static List<String> cells(Game game) {
        return draw(game, (x, y) -> game.pattern().cells().contains(x, y) ? "O" : ".");
    }

    static List<String> neighbours(Game game) {
        return draw(game, (x, y) -> Integer.toString(Life.neighbours(game.pattern(), x, y)));
    }

    private static List<String> draw(Game game, Marks marks) {
        Bounds window = game.window();
        BigInteger firstColumn = game.columnOf(window.minX());
        int digits = Math.max(
                firstColumn.toString().length(),
                game.columnOf(window.maxX()).toString().length());
        int pitch = 1 + (digits > MAX_DIGITS ? 2 : digits);
        int label = Math.max(
                game.rowOf(window.minY()).toString().length(),
                game.rowOf(window.maxY()).toString().length());
        StringBuilder heading = new StringBuilder(" ".repeat(label));
        for (int column = 0; column < window.width().intValue(); column++) {
            heading.append(' ')
                    .append(alignRight(game.columnOf(window.minX() + column).toString(), pitch - 1));
        }
        List<String> lines = new ArrayList<>(List.of(heading.toString()));
        for (int row = 0; row < window.height().intValue(); row++) {
            StringBuilder line =
                    new StringBuilder(alignRight(game.rowOf(window.minY() + row).toString(), label));
            for (int column = 0; column < window.width().intValue(); column++) {
                line.append(alignRight(marks.at(window.minX() + column, window.minY() + row), pitch));
            }
            lines.add(line.toString());
        }
        Cells cells = game.pattern().cells();
        BigInteger unseen = cells.population().subtract(cells.crop(window).population());
        lines.add("generation " + game.pattern().generation() + ", population " + cells.population()
                + (unseen.signum() > 0 ? " (" + unseen + " outside the window)" : "")
                + (digits > MAX_DIGITS ? ", columns from " + firstColumn : ""));
        return lines;
    }

    private static String alignRight(String text, int width) {
        String padded = " ".repeat(width) + text;
        return padded.substring(padded.length() - width);
    }
}

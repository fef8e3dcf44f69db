package dev.lifekit.internal.formats.picture;

import dev.lifekit.Cells;
import dev.lifekit.internal.formats.files.AtomicFile;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** A pattern's population over time, and below it the width and the height of its bounds. */
public final class Chart {
    private static final int WIDTH = 1000;
    private static final int HEIGHT = 660;
    private static final int LEFT = 110;
    private static final int RIGHT = 950;
    private static final int PANEL_HEIGHT = 230;
    private static final int UPPER_TOP = 50;
    private static final int LOWER_TOP = 360;

    /** From an axis to the middle of its labels, and from one name in a legend to the next. */
    private static final int GAP = 20;

    private static final int LEGEND_PITCH = 100;
    private static final int PEN = 2;
    private static final int BROAD_PEN = 4;
    private static final int MOST_TICKS_ACROSS = 8;
    private static final int MOST_TICKS_UP = 5;

    /** Numbers from here on are written with an exponent. */
    private static final double LONG_NUMBER = 1e6;

    private final BigInteger firstGeneration;
    private final double generations;
    private final Curve population = new Curve("population", Palette.CELL);
    private final Curve width = new Curve("width", Palette.MISSING);
    private final Curve height = new Curve("height", Palette.EXTRA);

    public Chart(BigInteger firstGeneration, long generations) {
        this.firstGeneration = firstGeneration;
        this.generations = (double) Math.max(1, generations);
    }

    /** Takes the cells so many generations after the first. */
    public void add(long generation, Cells cells) {
        int column = columnOf((double) generation);
        population.add(column, cells.population().doubleValue());
        width.add(
                column,
                cells.bounds().map(bounds -> bounds.width().doubleValue()).orElse(0.0));
        height.add(
                column,
                cells.bounds().map(bounds -> bounds.height().doubleValue()).orElse(0.0));
    }

    private int columnOf(double generation) {
        return LEFT + (int) Math.round((RIGHT - LEFT) * generation / generations);
    }

    /** The chart as the bytes of a file with this name. */
    public AtomicFile.Content drawnFor(Path file) {
        Sketch sketch = Sketch.forFile(file, WIDTH, HEIGHT);
        drawPanel(sketch, UPPER_TOP, List.of(population));
        drawPanel(sketch, LOWER_TOP, List.of(width, height));
        sketch.label(
                firstGeneration.signum() == 0 ? "generation" : "generations after " + firstGeneration,
                new Sketch.Point((LEFT + RIGHT) / 2, HEIGHT - GAP),
                Sketch.Anchor.MIDDLE,
                Palette.CELL);
        return sketch::writeTo;
    }

    private void drawPanel(Sketch sketch, int top, List<Curve> curves) {
        int bottom = top + PANEL_HEIGHT;
        double highest =
                Math.max(1, curves.stream().mapToDouble(Curve::highest).max().orElseThrow());
        BigDecimal stepUp = tickStep(highest, MOST_TICKS_UP);
        int ticksUp = (int) Math.ceil(highest / stepUp.doubleValue());
        for (int tick = 0; tick <= ticksUp; tick++) {
            int y = bottom - PANEL_HEIGHT * tick / ticksUp;
            sketch.fill(new Layout.Patch(LEFT, y, RIGHT - LEFT, 1), Palette.GRID);
            sketch.label(
                    tickLabel(stepUp, tick, highest),
                    new Sketch.Point(LEFT - GAP / 2, y),
                    Sketch.Anchor.END,
                    Palette.CELL);
        }
        BigDecimal stepAcross = tickStep(generations, MOST_TICKS_ACROSS);
        for (int tick = 0; tick * stepAcross.doubleValue() <= generations; tick++) {
            int x = columnOf(tick * stepAcross.doubleValue());
            sketch.fill(new Layout.Patch(x, top, 1, PANEL_HEIGHT), Palette.GRID);
            sketch.label(
                    tickLabel(stepAcross, tick, generations),
                    new Sketch.Point(x, bottom + GAP),
                    Sketch.Anchor.MIDDLE,
                    Palette.CELL);
        }
        for (int i = 0; i < curves.size(); i++) {
            Curve curve = curves.get(i);
            sketch.label(
                    curve.name,
                    new Sketch.Point(LEFT + i * LEGEND_PITCH, top - GAP),
                    Sketch.Anchor.START,
                    curve.colour);
            // An earlier curve is broader, so that it still shows where a later one lies on it.
            sketch.line(
                    curve.points(value ->
                            bottom - (int) Math.round(PANEL_HEIGHT * value / (ticksUp * stepUp.doubleValue()))),
                    i == curves.size() - 1 ? PEN : BROAD_PEN,
                    curve.colour);
        }
    }

    /** The least of 1, 2, 5, 10, 20, 50 and so on that reaches a value in so many steps. */
    private static BigDecimal tickStep(double value, int steps) {
        for (int power = 0; ; power++) {
            for (int digit : new int[] {1, 2, 5}) {
                BigDecimal step = BigDecimal.valueOf(digit).scaleByPowerOfTen(power);
                if (step.doubleValue() * steps >= value) {
                    return step;
                }
            }
        }
    }

    /** All the labels of an axis are written alike, as 20,000 or as 2.5e9. */
    private static String tickLabel(BigDecimal step, int tick, double highest) {
        BigDecimal value = step.multiply(BigDecimal.valueOf(tick)).stripTrailingZeros();
        int exponent = value.precision() - value.scale() - 1;
        return tick == 0 || highest < LONG_NUMBER
                ? String.format(Locale.ROOT, "%,d", value.longValue())
                : value.movePointLeft(exponent).stripTrailingZeros().toPlainString() + "e" + exponent;
    }
}

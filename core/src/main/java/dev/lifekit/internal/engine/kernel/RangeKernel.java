package dev.lifekit.internal.engine.kernel;

import dev.lifekit.internal.limits.Deadline;
import dev.lifekit.internal.rule.LargerThanLife;
import dev.lifekit.internal.tree.Planes;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Steps a {@link LargerThanLife} rule. It first makes running sums of the cells along each direction that the rule's {@link WeightedLines}
 * take. A row of counts then costs one pass for each line, which for a square or a diamond does not depend on the range.
 */
final class RangeKernel implements ByteKernel {

    private final int range;

    /** The neighbourhood, or on triangles those of the cells at even and at odd places. */
    private final List<WeightedLines> shapes;

    private final int[] weightOfState = new int[Planes.MAX_STATES];

    private final Fates fates;

    /** For each direction in use, the sum of the cells up to each place. A column or row of zeros lies to each side and above. */
    private final int[][] sums = new int[WeightedLines.DIRECTIONS.length][0];

    private final boolean[] isInUse = new boolean[WeightedLines.DIRECTIONS.length];
    private int sumsStride;

    /** For each shape, the counts of the current row. */
    private final int[][] counts;

    RangeKernel(LargerThanLife rule, List<WeightedLines> shapes, boolean oddGeneration) {
        this.shapes = shapes;
        range = rule.range();

        fates = new Fates(rule, oddGeneration, 0);
        counts = new int[shapes.size()][0];
        for (int state = 0; state < rule.states(); state++) {
            weightOfState[state] = rule.weightOf(state);
        }
        for (WeightedLines shape : shapes) {
            Stream.concat(shape.whole.stream(), shape.fromAbove.stream().flatMap(List::stream))
                    .forEach(line -> isInUse[line.direction()] = true);
        }
    }

    @Override
    public void step(byte[] cells, byte[] next, int corner, int stride, int width, int height, int parity) {
        sumsStride = width + 2 * range + 2;
        for (int direction = 0; direction < sums.length; direction++) {
            if (isInUse[direction]) {
                addUp(direction, cells, corner - range * stride - range, stride, height + 2 * range);
            }
        }
        if (counts[0].length < width) {
            Arrays.setAll(counts, any -> new int[width]);
        }
        for (int y = 0; y < height; y++) {
            for (int shape = 0; shape < counts.length; shape++) {
                countRow(shapes.get(shape), counts[shape], y, width);
            }
            applyRule(cells, next, corner + y * stride, width, parity + y);
        }
    }

    private void addUp(int direction, byte[] cells, int corner, int stride, int rows) {
        if (sums[direction].length < sumsStride * (rows + 1)) {
            sums[direction] = new int[sumsStride * (rows + 1)];
        }
        int[] running = sums[direction];
        Arrays.fill(running, 0, sumsStride, 0);
        for (int y = 0; y < rows; y++) {
            int start = (y + 1) * sumsStride + 1;
            running[start - 1] = 0;
            running[start + sumsStride - 2] = 0;
            addUpRow(running, start, stepOf(direction), cells, corner + y * stride);
        }
    }

    private void addUpRow(int[] running, int start, int step, byte[] cells, int from) {
        if (step == 1) {
            int sum = 0;
            for (int x = 0; x < sumsStride - 2; x++) {
                sum += weightOfState[cells[from + x] & 0xFF];
                running[start + x] = sum;
            }
        } else {
            for (int x = 0; x < sumsStride - 2; x++) {
                running[start + x] = running[start + x - step] + weightOfState[cells[from + x] & 0xFF];
            }
        }
    }

    private int stepOf(int direction) {
        return WeightedLines.DIRECTIONS[direction][0] + WeightedLines.DIRECTIONS[direction][1] * sumsStride;
    }

    private void countRow(WeightedLines shape, int[] row, int y, int width) {
        boolean isAfresh = y == 0 || shape.fromAbove.isEmpty();
        if (isAfresh) {
            Deadline.check();
            Arrays.fill(row, 0, width, 0);
        }
        for (WeightedLines.Line line : isAfresh ? shape.whole : shape.fromAbove.orElseThrow()) {
            int step = stepOf(line.direction());
            int before = (y + range + 1 + line.y()) * sumsStride + range + 1 + line.x() - step;
            addLine(row, width, sums[line.direction()], before, before + line.length() * step, line.weight());
        }
    }

    private static void addLine(int[] row, int width, int[] running, int before, int last, int weight) {
        for (int x = 0; x < width; x++) {
            row[x] += weight * (running[last + x] - running[before + x]);
        }
    }

    private void applyRule(byte[] cells, byte[] next, int start, int width, int parity) {
        int restOfCentre = shapes.get(0).restOfCentre;
        int[] row = counts.length == 1 ? counts[0] : rowOfTriangles(parity, width);
        for (int x = 0; x < width; x++) {
            int state = cells[start + x] & 0xFF;
            next[start + x] = fates.next(state, row[x] + restOfCentre * weightOfState[state]);
        }
    }

    /** Takes each cell's count from the shape that suits its place. */
    private int[] rowOfTriangles(int parity, int width) {
        int[] row = new int[width];
        Arrays.setAll(row, x -> counts[(parity + x) & 1][x]);
        return row;
    }
}

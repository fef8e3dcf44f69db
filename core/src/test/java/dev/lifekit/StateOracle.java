package dev.lifekit;

import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;

/** Multi-state rules as their definitions read, one cell at a time. The engines are checked against it. */
final class StateOracle {
    /** The state of the cell at an offset from the one that is being stepped. */
    interface View {
        int at(int dx, int dy);
    }

    interface Law {
        /** A place is odd if its column plus its row is, counted from a grid's top left. */
        int next(View view, boolean isOddPlace, int generation);
    }

    /** A rule's text, its rule file if it needs one, and what it does. */
    record Sample(String name, String file, int states, int range, Law law) {
        Rule on(String grid) {
            return file.isEmpty() ? Rule.parse(name + grid) : Rule.parse(name + grid, file);
        }
    }

    private StateOracle() {}

    /** Steps every cell of an area. Whatever the world shows outside it is in state 0. */
    static States evolve(States start, Law law, Oracle.World world, Bounds area, int generations) {
        int width = area.width().intValue();
        int[] cells = new int[width * area.height().intValue()];
        Arrays.setAll(cells, i -> start.at(area.minX() + i % width, area.minY() + i / width));
        boolean isGrid = !world.equals(Oracle.PLANE);
        for (int generation = 0; generation < generations; generation++) {
            int[] before = cells.clone();
            for (int i = 0; i < cells.length; i++) {
                long x = area.minX() + i % width;
                long y = area.minY() + i / width;
                View view = (dx, dy) -> {
                    boolean isInside = x + dx >= area.minX()
                            && x + dx <= area.maxX()
                            && y + dy >= area.minY()
                            && y + dy <= area.maxY();
                    if (isInside) {
                        return before[(int) ((y + dy - area.minY()) * width + x + dx - area.minX())];
                    }
                    return !isGrid
                            ? 0
                            : world.at(x + dx, y + dy)
                                    .map(cell ->
                                            before[(int) ((cell.y() - area.minY()) * width + cell.x() - area.minX())])
                                    .orElse(0);
                };
                cells[i] = law.next(view, ((isGrid ? i % width + i / width : x + y) & 1) != 0, generation);
            }
        }
        return states(cells, area);
    }

    /** From the states of an area in reading order. */
    static States states(int[] cells, Bounds area) {
        int width = area.width().intValue();
        Map<Integer, Cells.Builder> byState = new TreeMap<>();
        for (int i = 0; i < cells.length; i++) {
            if (cells[i] != 0) {
                byState.computeIfAbsent(cells[i], any -> Cells.builder())
                        .add(area.minX() + i % width, area.minY() + i / width);
            }
        }
        States states = States.empty();
        for (Map.Entry<Integer, Cells.Builder> each : byState.entrySet()) {
            states = states.with(each.getKey(), each.getValue().build());
        }
        return states;
    }
}

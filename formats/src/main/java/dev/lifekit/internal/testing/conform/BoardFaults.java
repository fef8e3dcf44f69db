package dev.lifekit.internal.testing.conform;

import dev.lifekit.internal.testing.Sample;
import dev.lifekit.internal.testing.Sample.Point;
import dev.lifekit.internal.testing.conform.Fault.Part;
import dev.lifekit.internal.testing.conform.SimulatedProgram.Scope;
import dev.lifekit.internal.testing.conform.SimulatedProgram.Sight;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The known faults in handling a board's edges and indices. More particular ones come first. */
final class BoardFaults {
    static final String ROW_COUNT = "row-count-as-column-bound";
    static final String COLUMN_COUNT = "column-count-as-row-bound";
    static final String SIZES_SWAPPED = "sizes-swapped";
    static final String EDGE_NOT_COUNTED = "edge-not-counted";
    static final String EDGES_WRAP = "edges-wrap";
    static final String EDGES_DEAD = "edges-do-not-wrap";

    private final boolean wraps;
    private final List<Fault> faults = new ArrayList<>();

    private BoardFaults(boolean wraps) {
        this.wraps = wraps;
    }

    static List<Fault> known(boolean wraps) {
        BoardFaults list = new BoardFaults(wraps);
        if (wraps) {
            list.addJoinedEdges();
        } else {
            list.addDeadEdges();
        }
        list.addBorder();
        list.addIndexing();
        list.addRowCountAsColumnBound();
        list.addSharedRows();
        return list.faults;
    }

    private void addSight(String id, String description, Sight sight) {
        faults.add(seeing(id, description, sight));
    }

    private static Fault seeing(String id, String description, Sight sight) {
        return Fault.of(id, description, Part.EDGES, program -> program.withSight(sight));
    }

    private void addJoinedEdges() {
        String partly = "some-edges-do-not-wrap";
        addSight(EDGES_DEAD, "the edges do not wrap", SimulatedProgram.wrapping(false, false));
        addSight(partly, "the top and bottom edges do not wrap", SimulatedProgram.wrapping(true, false));
        addSight(partly, "the left and right edges do not wrap", SimulatedProgram.wrapping(false, true));
        addSight(
                partly,
                "the top and left edges do not wrap",
                (world, x, y, dx, dy) -> new Point((x + dx) % world.width(), (y + dy) % world.height()));
    }

    private void addDeadEdges() {
        String partly = "some-edges-wrap";
        addSight(EDGES_WRAP, "the edges wrap, but should be dead", SimulatedProgram.wrapping(true, true));
        addSight(partly, "the left and right edges wrap, but should be dead", SimulatedProgram.wrapping(true, false));
        addSight(partly, "the top and bottom edges wrap, but should be dead", SimulatedProgram.wrapping(false, true));
        addSight(
                "negative-index",
                "the top and left edges wrap, as an index of -1 does in some languages",
                (world, x, y, dx, dy) ->
                        new Point(x + dx < 0 ? world.width() - 1 : x + dx, y + dy < 0 ? world.height() - 1 : y + dy));
        faults.add(Fault.of(
                "births-beyond-edges",
                "the edges are not dead: cells born beyond them live on",
                Part.HARNESS,
                right -> right.withHarness((program, trial) -> trial.input()
                        .with(program.withSight(SimulatedProgram.wrapping(false, false))
                                .step(Sample.plane(trial.input().alive()), trial.generations())
                                .alive())
                        .keep(cell -> trial.input().has(cell.x(), cell.y())))));
        addUnseen("first row", (world, cell) -> cell.y() == 0);
        addUnseen("first column", (world, cell) -> cell.x() == 0);
        addUnseen("first row or column", (world, cell) -> cell.x() == 0 || cell.y() == 0);
        addUnseen("last row", (world, cell) -> cell.y() == world.height() - 1);
        addUnseen("last column", (world, cell) -> cell.x() == world.width() - 1);
        addUnseen(
                "last row or column", (world, cell) -> cell.x() == world.width() - 1 || cell.y() == world.height() - 1);
    }

    private void addUnseen(String where, BiPredicate<Sample, Point> unseen) {
        addSight(
                EDGE_NOT_COUNTED,
                "a neighbour is missed along an edge: those in the " + where + " are not counted",
                (world, x, y, dx, dy) -> {
                    Point neighbour = new Point(x + dx, y + dy);
                    return unseen.test(world, neighbour) ? null : neighbour;
                });
    }

    private void addBorder() {
        BiPredicate<Sample, Point> border =
                (world, cell) -> !world.has(cell.x() - 1, cell.y() - 1) || !world.has(cell.x() + 1, cell.y() + 1);
        for (boolean keeps : new boolean[] {true, false}) {
            faults.add(Fault.of(
                    "border-skipped",
                    "the border is skipped: the loops leave out the first and last rows and columns, whose cells "
                            + (keeps ? "never change" : "come out dead"),
                    Part.LOOPS,
                    program -> program.withScope(new Scope(border, keeps))));
        }
        String clamped =
                "indices are clamped: a neighbour beyond the edge is replaced by the nearest cell on the board, which is so counted twice";
        addSight("indices-clamped", clamped, BoardFaults::clamped);
        addSight("indices-clamped", clamped, (world, x, y, dx, dy) -> {
            Point nearest = clamped(world, x, y, dx, dy);
            return nearest.equals(new Point(x, y)) ? null : nearest;
        });
        // On a board of one or two rows, the slice from -1 is not empty, but holds the last row.
        faults.add(seeing(
                        "empty-slice",
                        "cells in the top row and the left column see no neighbours: a slice such as board[r-1:r+2] starts at -1 there, and is empty",
                        (world, x, y, dx, dy) -> x == 0 || y == 0 ? null : new Point(x + dx, y + dy))
                .crashingOn(world -> Math.min(world.width(), world.height()) <= 2));
    }

    private static Point clamped(Sample world, long x, long y, int dx, int dy) {
        return new Point(
                Math.max(0, Math.min(world.width() - 1, x + dx)), Math.max(0, Math.min(world.height() - 1, y + dy)));
    }

    private void addIndexing() {
        addSight(
                "rows-run-together",
                "one row's end touches the next row's start, as in a flat array with no check on the column",
                (world, x, y, dx, dy) -> {
                    long index = (y + dy) * world.width() + x + dx;
                    return unflatten(
                            wraps ? Math.floorMod(index, (long) world.width() * world.height()) : index, world.width());
                });
        addSight(
                SIZES_SWAPPED,
                "rows and columns are swapped: width and height are mixed up at the edges",
                (world, x, y, dx, dy) -> wraps
                        ? new Point(Math.floorMod(x + dx, world.height()), Math.floorMod(y + dy, world.width()))
                        : x + dx < world.height() && y + dy < world.width() ? new Point(x + dx, y + dy) : null);
        faults.add(Fault.of(
                SIZES_SWAPPED,
                "rows and columns are swapped: the cells are read in order into a board of the other shape",
                Part.HARNESS,
                right -> right.withHarness(
                        (program, trial) -> reshaped(program.step(reshaped(trial.input()), trial.generations())))));
    }

    /** The slip may be in the check on a neighbour, in the loop over the columns, in both, or in the size of the new board too. */
    private void addRowCountAsColumnBound() {
        Sight narrow = (world, x, y, dx, dy) -> wraps
                ? new Point(Math.floorMod(x + dx, world.height()), Math.floorMod(y + dy, world.height()))
                : x + dx < world.height() ? new Point(x + dx, y + dy) : null;
        List<UnaryOperator<SimulatedProgram>> variants = new ArrayList<>(List.of(program -> program.withSight(narrow)));
        for (boolean keeps : new boolean[] {true, false}) {
            Scope leftSquare = new Scope((world, cell) -> cell.x() >= world.height(), keeps);
            variants.add(program -> program.withScope(leftSquare));
            variants.add(program -> program.withScope(leftSquare).withSight(narrow));
        }
        variants.add(right -> right.withHarness((program, trial) -> {
            int side = trial.input().height();
            return program.step(
                    new Sample(
                            side,
                            side,
                            trial.input().keep(cell -> cell.x() < side).alive()),
                    trial.generations());
        }));
        for (UnaryOperator<SimulatedProgram> variant : variants) {
            faults.add(new Fault(
                    ROW_COUNT,
                    "the number of rows is used as the bound for the columns too, so only square boards work",
                    Part.LOOPS,
                    variant,
                    world -> world.height() > world.width()));
            faults.add(new Fault(
                    COLUMN_COUNT,
                    "the number of columns is used as the bound for the rows too, so only square boards work",
                    Part.ALL,
                    right -> right.withHarness((program, trial) -> variant.apply(right)
                            .run(trial.with(trial.input().transposed()))
                            .transposed()),
                    world -> world.width() > world.height()));
        }
    }

    private void addSharedRows() {
        faults.add(Fault.of(
                "rows-shared",
                "all the rows of the new board are one and the same list, as [[0] * columns] * rows makes them",
                Part.HARNESS,
                right -> right.withHarness((program, trial) -> {
                    Sample world = trial.input();
                    for (long done = 0; done < trial.generations(); done++) {
                        world = lastRowThroughout(program.step(world, 1));
                    }
                    return world;
                })));
    }

    private static Sample lastRowThroughout(Sample board) {
        return board.with(board.alive().stream()
                .filter(cell -> cell.y() == board.height() - 1)
                .flatMap(cell -> IntStream.range(0, board.height()).mapToObj(y -> new Point(cell.x(), y)))
                .collect(Collectors.toSet()));
    }

    private static Sample reshaped(Sample board) {
        return new Sample(
                /* width= */ board.height(),
                /* height= */ board.width(),
                board.map(cell -> unflatten(cell.y() * board.width() + cell.x(), board.height()))
                        .alive());
    }

    private static Point unflatten(long index, int width) {
        return new Point(Math.floorMod(index, width), Math.floorDiv(index, width));
    }
}

package dev.lifekit.internal.check.conform;

import dev.lifekit.Bounds;
import dev.lifekit.Edges;
import dev.lifekit.internal.check.conform.SimulatedProgram.Order;
import dev.lifekit.internal.check.conform.World.Point;
import dev.lifekit.internal.rule.Transition;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.LongUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.LongStream;

/** The known faults, each as a program that has it. More particular ones come first. */
final class Faults {
    record Fault(String description, Function<Trial, World> program) {}

    private static final List<String> DIRECTIONS =
            List.of("north-west", "north", "north-east", "west", "", "east", "south-west", "south", "south-east");

    private final ProgramSpec spec;
    private final SimulatedProgram right;
    private final List<Fault> faults = new ArrayList<>();

    private Faults(ProgramSpec spec) {
        this.spec = spec;
        right = SimulatedProgram.of(spec);
    }

    static List<Fault> known(ProgramSpec spec) {
        Faults list = new Faults(spec);
        list.addGenerations();
        list.add(
                "cells are updated in place, so later cells see their neighbours' new states",
                list.right.with(Order.IN_PLACE_BY_ROWS));
        list.add(
                "cells are updated in place, column by column, so later cells see their neighbours' new states",
                list.right.with(Order.IN_PLACE_BY_COLUMNS));
        list.addCounting();
        list.faults.add(new Fault(
                "rows and columns are swapped in the output",
                trial -> list.right.run(trial).transposed()));
        list.faults.add(new Fault(
                "rows and columns are swapped in each generation",
                trial -> trial.generations() % 2 == 0
                        ? list.right.run(trial)
                        : list.right.run(trial).transposed()));
        if (spec.edges() == Edges.NONE) {
            list.addPlaneEdges();
        } else {
            list.addBoardEdges();
            list.addIndexing();
        }
        return list.faults;
    }

    private void add(String description, SimulatedProgram program) {
        faults.add(new Fault(description, program::run));
    }

    private void addGenerations() {
        addGenerations("none, and gives its input back", asked -> 0);
        addGenerations("one too many", asked -> asked + 1);
        addGenerations("one too few", asked -> asked - 1);
        addGenerations("one, however many are asked for", asked -> 1);
        addGenerations("twice as many as asked for", asked -> 2 * asked);
        LongStream.rangeClosed(2, 10)
                .forEach(fixed -> addGenerations(fixed + ", whatever is asked for", asked -> fixed));
    }

    private void addGenerations(String howMany, LongUnaryOperator generations) {
        faults.add(new Fault(
                "the wrong number of generations: it runs " + howMany,
                trial -> right.run(trial.input(), generations.applyAsLong(trial.generations()))));
    }

    private void addCounting() {
        Transition rule = right.transition();
        add("a cell counts itself as one of its neighbours", right.with(Transition.of(block -> {
            int firstDeadNeighbour = Integer.lowestOneBit(~block & Transition.NEIGHBOURS);
            return (block & Transition.CENTRE) == 0
                    ? rule.lives(block)
                    : firstDeadNeighbour != 0 && rule.lives(block | firstDeadNeighbour);
        })));
        for (int i = 0; i < 9; i++) {
            int missed = Transition.bit(i % 3 - 1, i / 3 - 1);
            if (i != 4) {
                add(
                        "a neighbour direction is missed: the " + DIRECTIONS.get(i) + " neighbour is never counted",
                        right.with(Transition.of(block -> rule.lives(block & ~missed))));
            }
        }
    }

    private void addPlaneEdges() {
        faults.add(new Fault("the pattern cannot grow: the edges of its bounding box are dead", trial -> {
            Bounds box = trial.input().bounds();
            return confined(
                    trial,
                    cell -> cell.x() >= box.minX()
                            && cell.x() <= box.maxX()
                            && cell.y() >= box.minY()
                            && cell.y() <= box.maxY());
        }));
        faults.add(new Fault(
                "no cell lives at a negative coordinate",
                trial -> confined(trial, cell -> cell.x() >= 0 && cell.y() >= 0)));
    }

    private World confined(Trial trial, Predicate<Point> allowed) {
        World world = trial.input();
        for (long done = 0; done < trial.generations(); done++) {
            world = right.run(world, 1).keep(allowed);
        }
        return world;
    }

    private void addBoardEdges() {
        if (spec.edges() == Edges.WRAP) {
            add("the edges do not wrap", right.with(SimulatedProgram.wrapping(false, false)));
            add("the top and bottom edges do not wrap", right.with(SimulatedProgram.wrapping(true, false)));
            add("the left and right edges do not wrap", right.with(SimulatedProgram.wrapping(false, true)));
            add(
                    "the top and left edges do not wrap",
                    right.with(
                            (world, x, y, dx, dy) -> new Point((x + dx) % world.width(), (y + dy) % world.height())));
            return;
        }
        add("the edges wrap, but should be dead", right.with(SimulatedProgram.wrapping(true, true)));
        add("the left and right edges wrap, but should be dead", right.with(SimulatedProgram.wrapping(true, false)));
        add("the top and bottom edges wrap, but should be dead", right.with(SimulatedProgram.wrapping(false, true)));
        add(
                "the top and left edges wrap, as an index of -1 does in some languages",
                right.with((world, x, y, dx, dy) ->
                        new Point(x + dx < 0 ? world.width() - 1 : x + dx, y + dy < 0 ? world.height() - 1 : y + dy)));
        faults.add(new Fault(
                "the edges are not dead: cells born beyond them live on",
                trial -> trial.input()
                        .with(right.run(World.plane(trial.input().alive()), trial.generations())
                                .alive())
                        .keep(cell -> trial.input().has(cell.x(), cell.y()))));
        addUnseen("first row", (world, cell) -> cell.y() == 0);
        addUnseen("first column", (world, cell) -> cell.x() == 0);
        addUnseen("first row or column", (world, cell) -> cell.x() == 0 || cell.y() == 0);
        addUnseen("last row", (world, cell) -> cell.y() == world.height() - 1);
        addUnseen("last column", (world, cell) -> cell.x() == world.width() - 1);
        addUnseen(
                "last row or column", (world, cell) -> cell.x() == world.width() - 1 || cell.y() == world.height() - 1);
    }

    private void addUnseen(String where, BiPredicate<World, Point> unseen) {
        add(
                "a neighbour is missed along an edge: those in the " + where + " are not counted",
                right.with((world, x, y, dx, dy) -> {
                    Point neighbour = new Point(x + dx, y + dy);
                    return unseen.test(world, neighbour) ? null : neighbour;
                }));
    }

    private void addIndexing() {
        boolean wraps = spec.edges() == Edges.WRAP;
        add(
                "one row's end touches the next row's start, as in a flat array with no check on the column",
                right.with((world, x, y, dx, dy) -> {
                    long index = (y + dy) * world.width() + x + dx;
                    return unflatten(
                            wraps ? Math.floorMod(index, (long) world.width() * world.height()) : index, world.width());
                }));
        add(
                "rows and columns are swapped: width and height are mixed up at the edges",
                right.with((world, x, y, dx, dy) -> wraps
                        ? new Point(Math.floorMod(x + dx, world.height()), Math.floorMod(y + dy, world.width()))
                        : x + dx < world.height() && y + dy < world.width() ? new Point(x + dx, y + dy) : null));
        faults.add(new Fault(
                "rows and columns are swapped: the cells are read in order into a board of the other shape",
                trial -> reshaped(right.run(reshaped(trial.input()), trial.generations()))));
    }

    private static World reshaped(World board) {
        return new World(
                /* width= */ board.height(),
                /* height= */ board.width(),
                board.map(cell -> unflatten(cell.y() * board.width() + cell.x(), board.height()))
                        .alive());
    }

    private static Point unflatten(long index, int width) {
        return new Point(Math.floorMod(index, width), Math.floorDiv(index, width));
    }
}

package dev.lifekit.internal.testing.conform;

import dev.lifekit.Bounds;
import dev.lifekit.Edges;
import dev.lifekit.internal.rule.Transition;
import dev.lifekit.internal.testing.Sample;
import dev.lifekit.internal.testing.Sample.Point;
import dev.lifekit.internal.testing.conform.Fault.Part;
import dev.lifekit.internal.testing.conform.SimulatedProgram.Harness;
import dev.lifekit.internal.testing.conform.SimulatedProgram.Order;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.LongUnaryOperator;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The known faults that any program can have, on a board or on the plane. More particular ones come first. */
final class Faults {
    static final String UNCHANGED = "unchanged";
    static final String ALL_DEAD = "all-dead";
    static final String OTHER_RULE = "other-rule";

    /** Conditions 0 to 8 are births with so many neighbours, and 9 to 17 survivals. */
    static final int CONDITIONS = 18;

    private static final List<String> DIRECTIONS =
            List.of("north-west", "north", "north-east", "west", "", "east", "south-west", "south", "south-east");
    private static final int ORTHOGONAL = 0b010_101_010;

    private final List<Fault> faults = new ArrayList<>();

    private Faults() {}

    static List<Fault> known(ProgramSpec spec) {
        Faults list = new Faults();
        list.addGenerations();
        list.addOrder();
        list.addCounting();
        list.addTransposing();
        if (spec.edges() == Edges.NONE) {
            list.addPlaneEdges();
        } else {
            list.faults.addAll(BoardFaults.known(spec.edges() == Edges.WRAP));
        }
        return list.faults;
    }

    /** The rule with one count too many or too few among its births or survivals. */
    static List<Fault> ruleSlips(ProgramSpec spec) {
        return IntStream.range(0, CONDITIONS)
                .mapToObj(condition -> flipped(spec.transition(), condition, condition))
                .filter(rule -> !rule.lives(0) && !rule.toString().startsWith("MAP"))
                .map(rule -> otherRule(rule, spec))
                .toList();
    }

    static Fault otherRule(Transition rule, ProgramSpec spec) {
        return Fault.of(
                OTHER_RULE,
                "another rule: it runs " + rule + ", not " + spec.rule(),
                Part.RULE,
                program -> program.withTransition(rule));
    }

    static Transition flipped(Transition rule, int first, int second) {
        return Transition.of(block -> {
            int condition = Integer.bitCount(block & Transition.NEIGHBOURS)
                    + ((block & Transition.CENTRE) == 0 ? 0 : CONDITIONS / 2);
            return rule.lives(block) != (condition == first || condition == second);
        });
    }

    private static Sample stepped(SimulatedProgram program, Trial trial) {
        return program.step(trial.input(), trial.generations());
    }

    private void addHarness(String id, String description, Harness harness) {
        faults.add(Fault.of(id, description, Part.HARNESS, program -> program.withHarness(harness)));
    }

    private void addTransposing() {
        String id = "transposed";
        String eachTime = "rows and columns are swapped in each generation";
        addHarness(
                id,
                "rows and columns are swapped in the output",
                (program, trial) -> stepped(program, trial).transposed());
        Harness toAndFro = (program, trial) -> trial.generations() % 2 == 0
                ? stepped(program, trial)
                : stepped(program, trial).transposed();
        addHarness(id, eachTime, toAndFro);
        // A method is not called again once it has returned a board of another shape.
        addHarness(
                id,
                eachTime,
                (program, trial) -> trial.input().width() == trial.input().height()
                        ? toAndFro.run(program, trial)
                        : program.step(trial.input(), 1).transposed());
    }

    private void addGenerations() {
        faults.add(Fault.of(
                UNCHANGED,
                "the input is returned unchanged: it runs none of the generations, or loses the new board",
                Part.ALL,
                running(asked -> 0)));
        faults.add(Fault.of(
                ALL_DEAD,
                "every cell comes out dead",
                Part.ALL,
                program -> program.withHarness((any, trial) -> trial.input().with(Set.of()))));
        addGenerations("one too many", Part.HARNESS, asked -> asked + 1);
        addGenerations("one too few", Part.HARNESS, asked -> asked - 1);
        addGenerations("one, however many are asked for", Part.HARNESS, asked -> 1);
        addGenerations("twice as many as asked for", Part.HARNESS, asked -> 2 * asked);
        LongStream.rangeClosed(2, 10)
                .forEach(fixed -> addGenerations(fixed + ", whatever is asked for", Part.ALL, asked -> fixed));
    }

    private void addGenerations(String howMany, Part part, LongUnaryOperator generations) {
        faults.add(Fault.of(
                "generations", "the wrong number of generations: it runs " + howMany, part, running(generations)));
    }

    private static UnaryOperator<SimulatedProgram> running(LongUnaryOperator generations) {
        return right -> right.withHarness(
                (program, trial) -> program.step(trial.input(), generations.applyAsLong(trial.generations())));
    }

    private void addOrder() {
        String effect = "so later cells see their neighbours' new states";
        faults.add(Fault.of(
                "in-place",
                "cells are updated in place, " + effect,
                Part.ORDER,
                program -> program.withOrder(Order.IN_PLACE_BY_ROWS)));
        faults.add(Fault.of(
                "in-place",
                "cells are updated in place, column by column, " + effect,
                Part.ORDER,
                program -> program.withOrder(Order.IN_PLACE_BY_COLUMNS)));
    }

    private void addCounting() {
        faults.add(Fault.of(
                "counts-itself",
                "a cell counts itself as one of its neighbours",
                Part.OWN_CELL,
                program -> program.withTransition(countingItself(program.transition()))));
        addSeeingOnly(
                "orthogonal-only",
                "only the four neighbours above, below, left and right are counted, and not the diagonal ones",
                ORTHOGONAL);
        addSeeingOnly(
                "diagonal-only",
                "only the four diagonal neighbours are counted, and not those above, below, left and right",
                Transition.NEIGHBOURS & ~ORTHOGONAL);
        for (int i = 0; i < 9; i++) {
            if (i != 4) {
                addSeeingOnly(
                        "direction-missed",
                        "a neighbour direction is missed: the " + DIRECTIONS.get(i) + " neighbour is never counted",
                        Transition.NEIGHBOURS & ~Transition.bit(i % 3 - 1, i / 3 - 1));
            }
        }
    }

    /** A live cell sees one more neighbour than it has. With nine it dies. */
    private static Transition countingItself(Transition rule) {
        return Transition.of(block -> {
            int firstDeadNeighbour = Integer.lowestOneBit(~block & Transition.NEIGHBOURS);
            return (block & Transition.CENTRE) == 0
                    ? rule.lives(block)
                    : firstDeadNeighbour != 0 && rule.lives(block | firstDeadNeighbour);
        });
    }

    private void addSeeingOnly(String id, String description, int neighbours) {
        faults.add(Fault.of(
                id,
                description,
                Part.DIRECTIONS,
                program -> program.withTransition(
                        Transition.of(block -> program.transition().lives(block & (neighbours | Transition.CENTRE))))));
    }

    private void addPlaneEdges() {
        addHarness(
                "cannot-grow", "the pattern cannot grow: the edges of its bounding box are dead", (program, trial) -> {
                    Bounds box = trial.input().bounds();
                    return confined(
                            program,
                            trial,
                            cell -> cell.x() >= box.minX()
                                    && cell.x() <= box.maxX()
                                    && cell.y() >= box.minY()
                                    && cell.y() <= box.maxY());
                });
        addHarness(
                "no-negative-coordinates",
                "no cell lives at a negative coordinate",
                (program, trial) -> confined(program, trial, cell -> cell.x() >= 0 && cell.y() >= 0));
    }

    private static Sample confined(SimulatedProgram program, Trial trial, Predicate<Point> allowed) {
        Sample world = trial.input();
        for (long done = 0; done < trial.generations(); done++) {
            world = program.step(world, 1).keep(allowed);
        }
        return world;
    }
}

package dev.lifekit.internal.testing.conform;

import dev.lifekit.Edges;
import dev.lifekit.internal.limits.Deadline;
import dev.lifekit.internal.limits.OutOfTime;
import dev.lifekit.internal.rule.Transition;
import dev.lifekit.internal.testing.Sample;
import java.time.Duration;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Names a fault only if it accounts for every run of the program, the right answers as well as the wrong ones. Most faults
 * are simulated, and must give the very same cells. Those that mostly crash are known by where they strike.
 */
final class Diagnosis {
    /** There are a few thousand faults and pairs to try. Nearly all fail on the first small board, unless none is small. */
    private static final Duration FOR_SIMULATING = Duration.ofSeconds(15);

    /** A board with more live cells than this is not right by luck. */
    private static final int BUSY = 30;

    private final ProgramSpec spec;
    private final SimulatedProgram right;
    private final List<Observation> seen;
    private final List<Observation> wrong;

    Diagnosis(ProgramSpec spec, List<Observation> observations) {
        this.spec = spec;
        right = SimulatedProgram.of(spec);
        seen = observations.stream()
                .sorted(Comparator.comparingDouble(Observation::size))
                .toList();
        wrong = seen.stream().filter(observation -> !observation.isRight()).toList();
    }

    Finding find() {
        List<Fault> singles = Faults.known(spec);
        return tooSlow()
                .or(() -> simulated(Stream.of(singles.stream(), otherRules()).flatMap(faults -> faults)))
                .or(this::overflow)
                .or(this::onlySquaresWork)
                .or(this::onlySmallCasesWork)
                .or(() -> simulated(pairs(singles)))
                .orElseGet(() -> new Symptoms(seen).describe());
    }

    private Optional<Finding> simulated(Stream<Fault> faults) {
        try {
            return Deadline.after(FOR_SIMULATING)
                    .enforce(() -> faults.filter(this::explainsAll).findFirst())
                    .map(Diagnosis::finding);
        } catch (OutOfTime tooLarge) {
            return Optional.empty();
        }
    }

    private static Finding finding(Fault fault) {
        Finding finding = Finding.fault(fault.id(), fault.description());
        return switch (fault.id()) {
            case BoardFaults.EDGES_WRAP -> finding.unlessMeant(Advice.Setting.EDGES, "wrap");
            case BoardFaults.EDGES_DEAD -> finding.unlessMeant(Advice.Setting.EDGES, "dead");
            case BoardFaults.ROW_COUNT, BoardFaults.COLUMN_COUNT ->
                finding.blaming(Group.SHAPES).unlessMeant(Advice.Setting.SQUARE, "");
            // Its wrong cells lie one step further in than those of other slips at an edge.
            case BoardFaults.EDGE_NOT_COUNTED -> finding.blaming(Group.EDGES);
            case BoardFaults.SIZES_SWAPPED -> finding.blaming(Group.SHAPES);
            default -> finding;
        };
    }

    /** A fault that may crash on some boards must also show itself on another, or it would explain any crash. */
    private boolean explainsAll(Fault fault) {
        Predicate<Observation> isForetold = observation -> !fault.mayCrashOn().test(observation.input());
        if (wrong.stream().noneMatch(isForetold)
                || seen.stream().anyMatch(isForetold.and(each -> each.actual() == null))) {
            return false;
        }
        SimulatedProgram program = fault.change().apply(right);
        return Stream.concat(wrong.stream().limit(1), seen.stream())
                .filter(isForetold)
                .allMatch(observation -> observation.is(program.run(observation.trial())));
    }

    private Stream<Fault> pairs(List<Fault> singles) {
        List<Fault> all =
                Stream.concat(singles.stream(), Faults.ruleSlips(spec).stream()).toList();
        return all.stream()
                .flatMap(first -> all.stream().filter(first::goesBefore).map(first::and));
    }

    /** The rule that can be read off the single generations, and then those with one or two counts changed. */
    private Stream<Fault> otherRules() {
        BitSet lives = new BitSet();
        for (Observation observation : seen) {
            Sample actual = observation.actual();
            if (observation.trial().generations() == 1 && actual != null && observation.isPlaced()) {
                right.places(observation.input()).stream()
                        .filter(actual.alive()::contains)
                        .forEach(cell -> lives.set(right.block(observation.input(), cell)));
            }
        }
        Stream<Transition> nearby = IntStream.range(0, Faults.CONDITIONS)
                .boxed()
                .flatMap(first -> IntStream.range(first, Faults.CONDITIONS)
                        .mapToObj(second -> Faults.flipped(right.transition(), first, second)));
        return Stream.concat(Stream.of(Transition.of(lives::get)), nearby)
                .filter(rule -> !rule.toString().startsWith("MAP"))
                .map(rule -> Faults.otherRule(rule, spec));
    }

    /** Code that hangs on a small case, yet gets through much larger ones, is not merely slow. */
    private Optional<Finding> tooSlow() {
        List<Observation> passed = seen.stream()
                .filter(each -> each.isRight() && !each.expected().alive().isEmpty())
                .toList();
        if (!wrong.stream().allMatch(Observation::hung)
                || passed.isEmpty()
                || passed.get(passed.size() - 1).size() > 4 * wrong.get(0).size()) {
            return Optional.empty();
        }
        long longer = 10 * Math.max(1, wrong.get(0).time().toSeconds());
        return Optional.of(new Finding(
                "too-slow",
                "Every answer is right, but the larger cases get none within the time limit.",
                Group.SIZES,
                "To give the program longer, say",
                List.of(new Advice(Advice.Setting.TIMEOUT, longer + "s"))));
    }

    /** An overflow can give anything, a crash included. */
    private Optional<Finding> overflow() {
        String id = "overflow-32";
        if (spec.edges() == Edges.NONE) {
            return wrong.stream().allMatch(observation -> observation.input().nears32Bits())
                    ? Optional.of(
                            Finding.fault(id, "32-bit overflow: it fails only where a coordinate does not fit 32 bits")
                                    .blaming(Group.SIZES)
                                    .unlessMeant(Advice.Setting.COORDINATES, "32"))
                    : Optional.empty();
        }
        int narrowest = wrong.stream()
                .mapToInt(observation -> observation.input().width())
                .min()
                .orElse(0);
        boolean everyWideBoardFails = seen.stream()
                .noneMatch(observation ->
                        observation.isRight() && observation.input().width() > 40 && isBusy(observation));
        boolean aTallBoardWorks = spec.limits().isSquare()
                || seen.stream()
                        .anyMatch(observation ->
                                observation.isRight() && observation.input().height() > Integer.SIZE);
        return Math.abs(narrowest - Integer.SIZE) <= 1
                        && everyWideBoardFails
                        && aTallBoardWorks
                        && wrong.stream().anyMatch(Observation::isAnswered)
                ? Optional.of(Finding.fault(
                                id, "32-bit overflow: it fails only on boards of " + narrowest + " columns or more")
                        .blaming(Group.SIZES)
                        .unlessMeant(Advice.Setting.MAX_SIZE, Integer.toString(narrowest - 1)))
                : Optional.empty();
    }

    private static boolean isBusy(Observation observation) {
        return observation.input().alive().size() > BUSY;
    }

    private Optional<Finding> onlySquaresWork() {
        boolean fits = spec.edges() != Edges.NONE
                && wrong.stream().allMatch(Observation::isOblong)
                && seen.stream().noneMatch(each -> each.isOblong() && isBusy(each) && each.isRight())
                && seen.stream().anyMatch(each -> isBusy(each) && each.isRight());
        return fits
                ? Optional.of(Finding.fault(
                                "square-only",
                                "rows and columns are swapped or confused: every square board is right, and no other of any size")
                        .blaming(Group.SHAPES)
                        .unlessMeant(Advice.Setting.SQUARE, ""))
                : Optional.empty();
    }

    /** A program's limit may be on its sides, on one of them, or on its area. An empty board may be right by luck. */
    private Optional<Finding> onlySmallCasesWork() {
        List<ToLongFunction<Observation>> measures = List.of(
                Observation::longerSide,
                each -> each.input().bounds().width().longValue(),
                each -> each.input().bounds().height().longValue(),
                each -> each.input().bounds().width().longValue()
                        * each.input().bounds().height().longValue());
        List<Observation> passed = seen.stream()
                .filter(each -> each.isRight() && !each.expected().alive().isEmpty())
                .toList();
        int smallestFailure =
                wrong.stream().mapToInt(Observation::longerSide).min().orElse(0);
        int safe = passed.stream()
                .mapToInt(Observation::longerSide)
                .filter(side -> side < smallestFailure)
                .max()
                .orElse(0);
        boolean fits = safe >= 5
                && measures.stream()
                        .anyMatch(measure -> passed.stream()
                                        .mapToLong(measure)
                                        .max()
                                        .orElseThrow()
                                < wrong.stream().mapToLong(measure).min().orElseThrow());
        return fits
                ? Optional.of(new Finding(
                        "size-limit",
                        "Only the large cases fail: all those of up to " + safe + " rows and columns are right.",
                        Group.SIZES,
                        "If the program has a largest size, say so, as in",
                        List.of(new Advice(Advice.Setting.MAX_SIZE, Integer.toString(safe)))))
                : Optional.empty();
    }
}

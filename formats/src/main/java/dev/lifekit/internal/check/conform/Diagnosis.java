package dev.lifekit.internal.check.conform;

import dev.lifekit.Edges;
import dev.lifekit.internal.check.conform.World.Point;
import dev.lifekit.internal.rule.Transition;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Names a fault only if it accounts for every run of the program, the right answers as well as the wrong ones. */
final class Diagnosis {
    private final ProgramSpec spec;
    private final List<Observation> seen;
    private final List<Observation> wrong;

    Diagnosis(ProgramSpec spec, List<Observation> observations) {
        this.spec = spec;
        seen = observations.stream()
                .sorted(Comparator.comparingDouble(Observation::size))
                .toList();
        wrong = seen.stream().filter(observation -> !observation.isRight()).toList();
    }

    Optional<String> fault() {
        return Faults.known(spec).stream()
                .filter(fault -> explainsAll(fault.program()))
                .map(Faults.Fault::description)
                .findFirst()
                .or(this::anotherRule)
                .or(this::overflow)
                .or(this::onlySquaresWork);
    }

    private boolean explainsAll(Function<Trial, World> program) {
        return seen.stream()
                .allMatch(observation -> observation.answer() instanceof Answer.Given
                        && observation.is(program.apply(observation.trial())));
    }

    /** Reads the rule off the single generations; failing that, tries those with one or two counts changed. */
    private Optional<String> anotherRule() {
        SimulatedProgram right = SimulatedProgram.of(spec);
        BitSet lives = new BitSet();
        for (Observation observation : seen) {
            if (observation.trial().generations() == 1
                    && observation.answer() instanceof Answer.Given given
                    && given.isPlaced()) {
                World input = observation.trial().input();
                right.places(input).stream()
                        .filter(given.world().alive()::contains)
                        .forEach(cell -> lives.set(right.block(input, cell)));
            }
        }
        Stream<Transition> nearby = IntStream.range(0, 18 * 18)
                .filter(pair -> pair / 18 <= pair % 18)
                .mapToObj(pair -> flipped(right.transition(), pair / 18, pair % 18));
        return Stream.concat(Stream.of(Transition.of(lives::get)), nearby)
                .filter(rule -> !rule.equals(right.transition())
                        && explainsAll(right.with(rule)::run)
                        && !rule.toString().startsWith("MAP"))
                .findFirst()
                .map(rule -> "another rule: it runs " + rule + ", not " + spec.rule());
    }

    /** Conditions 0 to 8 are births, and 9 to 17 survivals. */
    private static Transition flipped(Transition rule, int first, int second) {
        return Transition.of(block -> {
            int condition =
                    Integer.bitCount(block & Transition.NEIGHBOURS) + ((block & Transition.CENTRE) == 0 ? 0 : 9);
            return rule.lives(block) != (condition == first || condition == second);
        });
    }

    /** An overflow can give anything, a crash included, so it is known by where it strikes. */
    private Optional<String> overflow() {
        if (spec.edges() == Edges.NONE) {
            boolean fits = wrong.stream()
                    .allMatch(observation ->
                            observation.trial().input().alive().stream().anyMatch(Diagnosis::isAtOrBeyond32Bits));
            return fits
                    ? Optional.of("32-bit overflow: it fails only where a coordinate does not fit 32 bits")
                    : Optional.empty();
        }
        int narrowest = wrong.stream()
                .mapToInt(observation -> observation.trial().input().width())
                .min()
                .orElse(0);
        boolean everyWideBoardFails = seen.stream()
                .noneMatch(observation -> observation.isRight()
                        && observation.trial().input().width() > 40
                        && observation.trial().input().alive().size() > 50);
        return narrowest >= 31 && narrowest <= 33 && everyWideBoardFails
                ? Optional.of("32-bit overflow: it fails only on boards of " + narrowest + " columns or more")
                : Optional.empty();
    }

    private static boolean isAtOrBeyond32Bits(Point cell) {
        return Math.max(Math.abs(cell.x()), Math.abs(cell.y())) >= Integer.MAX_VALUE;
    }

    /** Swapped sizes mostly crash, so they too are known by where they strike. */
    private Optional<String> onlySquaresWork() {
        Predicate<Observation> oblong =
                observation -> observation.trial().input().width()
                        != observation.trial().input().height();
        Predicate<Observation> large =
                observation -> observation.trial().input().alive().size() > 30;
        boolean fits = spec.edges() != Edges.NONE
                && wrong.stream().allMatch(oblong)
                && seen.stream().filter(oblong.and(large)).noneMatch(Observation::isRight)
                && seen.stream().anyMatch(large.and(Observation::isRight));
        return fits
                ? Optional.of(
                        "rows and columns are swapped or confused: every square board is right, and no other of any size")
                : Optional.empty();
    }
}

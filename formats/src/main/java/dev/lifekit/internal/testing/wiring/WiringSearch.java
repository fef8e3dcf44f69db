package dev.lifekit.internal.testing.wiring;

import dev.lifekit.internal.testing.Limits;
import dev.lifekit.internal.testing.Sample;
import dev.lifekit.internal.testing.program.Job;
import dev.lifekit.internal.testing.program.Traits;
import dev.lifekit.internal.wording.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Chooses among the ways of making, calling and reading, so that a mistake of ours is never taken for the user's.
 *
 * <p>A maker and a viewer go together only if every probe that is put in comes back out. The code is then run on the probes. A
 * wrong wiring cannot give right answers, so those settle any doubt, such as the order of two sizes. With wrong answers, a
 * wiring stands only if it is no guess, or if the code at least made sense of it. Where two that the author offers disagree,
 * neither is chosen.
 */
final class WiringSearch {
    private static final List<Integer> SMALL_SIDES = List.of(1, 2, 3, 4, 5, 10);

    /** How a wiring did. There is a result for each probe, unless the code gave none. */
    private record Candidate(
            Maker maker,
            Call call,
            Viewer viewer,
            List<Sample> probes,
            List<Optional<Sample>> results,
            List<Double> errors) {
        double error() {
            return errors.stream().mapToDouble(each -> each).sum();
        }

        boolean isRight() {
            return errors.get(0) == 0;
        }

        Optional<Sample> onBoard() {
            return results.get(0).map(next -> next.keep(cell -> next.has(cell.x(), cell.y())));
        }

        boolean grows() {
            return !onBoard().equals(results.get(0));
        }

        /** Code that cannot make out its cells gives none, or the same, or throws. */
        boolean isBelievable() {
            return !(maker.isGuess() || call.isGuess())
                    || isRight()
                    || results.get(0)
                            .filter(next -> !next.alive().isEmpty() && !next.equals(probes.get(0)))
                            .isPresent();
        }

        /** Wrong code is about as wrong under each convention, and then the more usual one stays. */
        Candidate orClearlyBetter(Candidate other) {
            return other.error() < error() / 2 || (other.isBelievable() && !isBelievable()) ? other : this;
        }
    }

    private final String step;
    private final Hints hints;
    private final Sandbox sandbox;
    private final Map<String, String> failures = new LinkedHashMap<>();
    private boolean stepHangs;

    WiringSearch(String step, Hints hints, Sandbox sandbox) {
        this.step = step;
        this.hints = hints;
        this.sandbox = sandbox;
    }

    /** What was tried, and what came of it. */
    List<String> attempts() {
        return failures.entrySet().stream()
                .map(each -> (each.getKey().isEmpty() ? "a plain board" : each.getKey()) + ": " + each.getValue())
                .toList();
    }

    Optional<Wiring> find(String label, List<Maker> makers, List<Call> calls) {
        Optional<Candidate> fallback = Optional.empty();
        for (Maker.Route route : Maker.Route.values()) {
            Map<String, List<Maker>> families = makers.stream()
                    .filter(maker -> maker.route() == route)
                    .collect(Collectors.groupingBy(Maker::members, LinkedHashMap::new, Collectors.toList()));
            List<Candidate> found = families.values().stream()
                    .flatMap(family -> bestOf(family, calls).stream())
                    .toList();
            List<Candidate> right = found.stream().filter(Candidate::isRight).toList();
            List<Candidate> sure = found.stream()
                    .filter(each -> !each.isRight() && !each.maker.isGuess())
                    .toList();
            if (!right.isEmpty() && !sure.isEmpty()) {
                failures.put(
                        sure.get(0).maker.members(),
                        "it disagrees with " + right.get(0).maker.members() + " after a step");
                return Optional.empty();
            }
            if (!right.isEmpty() || !sure.isEmpty()) {
                return Stream.concat(right.stream(), sure.stream())
                        .min(Comparator.comparing(each -> each.maker.limits().isFixed()
                                || each.maker.limits().isSquare()))
                        .map(chosen -> wiringOf(label, chosen));
            }
            fallback = fallback.or(() -> found.stream().findFirst());
        }
        return fallback.map(chosen -> wiringOf(label, chosen));
    }

    private Optional<Candidate> bestOf(List<Maker> family, List<Call> calls) {
        Optional<Candidate> best = Optional.empty();
        for (Maker maker : family) {
            for (Call call : calls) {
                if (best.isEmpty() || best.get().error() > 0) {
                    best = Stream.concat(best.stream(), assess(maker, call).stream())
                            .reduce(Candidate::orClearlyBetter);
                }
            }
        }
        if (best.isPresent() && !best.get().isBelievable()) {
            failures.put(
                    family.get(0).members(),
                    "the code made no sense of the board; if it has characters of its own, name them with cells");
            return Optional.empty();
        }
        return best;
    }

    private Limits limitsOf(Maker maker, Call call) {
        return maker.limits().and(call.sizes().orElse(Limits.NONE)).and(hints.limits());
    }

    private Optional<Candidate> assess(Maker maker, Call call) {
        Limits limits = limitsOf(maker, call);
        List<Sample> probes =
                Probes.within(limits, maker.takesPlane() && call.sizes().isEmpty() && !limits.isFixed());
        List<Viewer> proven = proven(maker, probes);
        if (proven.isEmpty()) {
            return Optional.empty();
        }
        if (hints.job() == Job.WRITE) {
            return tryOut(maker, call, List.of(FileWiring.parserOf(hints)), probes).stream()
                    .findFirst();
        }
        if (call.givesWhatItTakes()) {
            List<Candidate> all = tryOut(maker, call, proven, probes);
            // A query shows only the board, where a set may show that the pattern has rightly grown beyond it.
            return agreed(all)
                    .map(chosen -> all.stream()
                            .filter(each -> each.grows()
                                    && each.isRight()
                                    && each.onBoard().equals(chosen.onBoard()))
                            .findFirst()
                            .orElse(chosen));
        }
        // A result of another type cannot be proven, so it is read in the way that makes the most sense.
        Optional<Object> sample = run(maker, call, probes.get(0));
        List<Viewer> viewers = sample.isEmpty()
                ? proven
                : new Viewers(hints, sandbox, probes.get(0), step)
                        .of(sample::get).stream()
                                .filter(viewer -> !viewer.isTurned())
                                .toList();
        return tryOut(maker, call, viewers, probes).stream().reduce(Candidate::orClearlyBetter);
    }

    /** Each result is read at once, since code with static fields has only one board. */
    private List<Candidate> tryOut(Maker maker, Call call, List<Viewer> viewers, List<Sample> probes) {
        List<Candidate> all = viewers.stream()
                .map(viewer -> new Candidate(maker, call, viewer, probes, new ArrayList<>(), new ArrayList<>()))
                .toList();
        for (Sample probe : probes) {
            Optional<Object> value = run(maker, call, probe);
            for (Candidate each : all) {
                Optional<Sample> result = value.flatMap(
                        next -> sandbox.attempt(() -> each.viewer.view().of(next, probe)));
                each.results.add(result);
                each.errors.add(result.map(cells -> error(probe, cells)).orElse(1.0));
            }
        }
        return all;
    }

    private double error(Sample probe, Sample result) {
        return hints.job() == Job.STEP ? Probes.error(probe, result, hints.rule()) : probe.hasShapeOf(result) ? 0 : 1;
    }

    /** A field is no part of what the author offers, so among fields the one that gives right answers is the board. */
    private Optional<Candidate> agreed(List<Candidate> all) {
        // A getter that shows no board after a step, such as one of the cells' ages, contradicts no other.
        List<Candidate> readable =
                all.stream().filter(each -> each.results.get(0).isPresent()).toList();
        List<Candidate> byViewer =
                readable.stream().anyMatch(each -> each.viewer.route() == Viewer.Route.METHOD) ? readable : all;
        for (Viewer.Route route : Viewer.Route.values()) {
            List<Candidate> peers = byViewer.stream()
                    .filter(each -> each.viewer.route() == route)
                    .toList();
            Optional<Candidate> other = peers.stream()
                    .filter(each ->
                            !each.results.get(0).equals(peers.get(0).results.get(0)))
                    .findFirst();
            if (other.isEmpty() && !peers.isEmpty()) {
                return Optional.of(peers.get(0));
            }
            if (other.isPresent()) {
                failures.put(
                        other.get().maker.members(),
                        peers.get(0).viewer.members() + " and "
                                + other.get().viewer.members() + " disagree after a step");
            }
            if (other.isPresent()
                    && (route == Viewer.Route.METHOD || peers.stream().anyMatch(Candidate::isRight))) {
                return peers.stream()
                        .filter(each -> route != Viewer.Route.METHOD && each.isRight())
                        .findFirst();
            }
        }
        return Optional.empty();
    }

    /** The viewers by which every probe comes back, one for each set of members. */
    private List<Viewer> proven(Maker maker, List<Sample> probes) {
        if (sandbox.attempt(() -> maker.make().apply(probes.get(0))).isEmpty()) {
            failures.putIfAbsent(maker.members(), sandbox.lastFailure());
            return List.of();
        }
        Map<String, Viewer> proven = new LinkedHashMap<>();
        List<Viewer> all = new Viewers(hints, sandbox, probes.get(0), step)
                .of(() -> maker.make().apply(probes.get(0)));
        for (Viewer viewer : all) {
            if (!proven.containsKey(viewer.members())
                    && probes.stream().allMatch(probe -> comesBack(maker, viewer, probe))) {
                proven.put(viewer.members(), viewer);
            }
        }
        if (proven.isEmpty()) {
            List<String> ways = all.stream().map(Viewer::members).distinct().toList();
            boolean squareWorks = all.stream().anyMatch(viewer -> comesBack(maker, viewer, probes.get(0)))
                    && !probes.get(0).isPlane();
            failures.putIfAbsent(
                    maker.members(),
                    ways.isEmpty()
                            ? "there is no getter, query, field or text to read the board by"
                            : squareWorks
                                    ? "a square board comes back, but no other; if that is meant, say square"
                                    : "the board does not come back by " + Words.list(ways, "or"));
        }
        return List.copyOf(proven.values());
    }

    private boolean comesBack(Maker maker, Viewer viewer, Sample probe) {
        return sandbox.attempt(
                        () -> viewer.view().of(maker.make().apply(probe), probe).equals(probe))
                .orElse(false);
    }

    private Optional<Object> run(Maker maker, Call call, Sample probe) {
        int hangs = sandbox.hangs();
        Optional<Object> value = stepHangs
                ? Optional.empty()
                : sandbox.attempt(
                        () -> call.start().apply(probe, maker).next(maker.make().apply(probe), probe));
        stepHangs |= sandbox.hangs() > hangs;
        return value;
    }

    private Wiring wiringOf(String label, Candidate chosen) {
        Maker maker = chosen.maker;
        boolean holdsBoard = !maker.members().isEmpty();
        Sample probe = chosen.probes.get(0);
        boolean grows = holdsBoard && hints.job() == Job.STEP && chosen.grows();
        Limits limits = maker.limits().and(chosen.call.sizes().orElse(Limits.NONE));
        if (holdsBoard && !probe.isPlane() && !limits.isFixed() && chosen.call.givesWhatItTakes()) {
            limits = limits.withMinSide(SMALL_SIDES.stream()
                    .filter(side -> comesBack(maker, chosen.viewer, Probes.soup(side, side)))
                    .findFirst()
                    .orElse(Math.min(probe.width(), probe.height())));
        }
        String description = Stream.of(
                        maker.members().isEmpty() ? "" : "built by " + maker.members(),
                        chosen.viewer.members().isEmpty() ? "" : "read by " + chosen.viewer.members(),
                        maker.note(),
                        chosen.call.note())
                .reduce(label, (all, part) -> Maker.joined(all, "; ", part));
        Traits.Takes takes =
                probe.isPlane() ? Traits.Takes.PLANE : grows ? Traits.Takes.GROWING_BOARD : Traits.Takes.BOARD;
        return new Wiring(
                new Traits(description, takes, limits, holdsBoard, Traits.ANY_RUN), maker, chosen.call, chosen.viewer);
    }
}

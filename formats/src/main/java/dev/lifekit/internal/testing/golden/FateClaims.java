package dev.lifekit.internal.testing.golden;

import dev.lifekit.Analysis;
import dev.lifekit.Identity;
import dev.lifekit.LifePattern;
import dev.lifekit.ObjectCount;
import dev.lifekit.Stepper;
import dev.lifekit.internal.analysis.PeriodFinder;
import dev.lifekit.internal.analysis.fate.FateFinder;
import dev.lifekit.internal.wording.Words;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;

/** Checks the claims about what a pattern becomes. Each method gives what is so instead, if its claim is false. */
final class FateClaims {
    /** The search for a source needs some periods to go by, and so many more to find them. */
    private static final long PERIODS_TO_SEE = 8;

    private final LifePattern pattern;
    private final Stepper stepper;

    FateClaims(LifePattern pattern, Stepper stepper) {
        this.pattern = pattern;
        this.stepper = stepper;
    }

    /** The word is {@code lifespan} or {@code synthesis}, or else a fate that has a period. The search goes as far as the number needs. */
    Optional<Claim.Refutation> refuteNumber(String word, long number) {
        if (word.equals("synthesis")) {
            return refuteSynthesis(number);
        }
        boolean isLifespan = word.equals("lifespan");
        long needed = isLifespan ? number : Math.min(number, Long.MAX_VALUE / PERIODS_TO_SEE) * PERIODS_TO_SEE;
        Analysis analysis = stepper.analyse(pattern, Math.max(FateFinder.USUAL_BOUND, needed));
        boolean holds = isLifespan
                ? analysis.lifespan().equals(OptionalLong.of(number))
                : analysis.fate().name().equalsIgnoreCase(word)
                        && analysis.period().equals(OptionalLong.of(number));
        return holds ? Optional.empty() : Optional.of(truth(analysis));
    }

    /** Whether it is valid does not depend on what it makes, so the search for that is cut short. */
    private Optional<Claim.Refutation> refuteSynthesis(long cost) {
        Analysis analysis = stepper.analyse(pattern, 1);
        return analysis.gliders().isPresent() && analysis.gliders().getAsInt() == cost
                ? Optional.empty()
                : Optional.of(new Claim.Refutation(
                        analysis.whyNoSynthesis()
                                .orElseGet(() -> "it takes "
                                        + Words.count(analysis.gliders().orElse(0), "glider")),
                        false));
    }

    /** The code may also be that of several objects together, such as a bi-block. */
    Optional<Claim.Refutation> refuteBecoming(String code) {
        Analysis analysis = stepper.analyse(pattern, FateFinder.USUAL_BOUND);
        if (analysis.lifespan().isEmpty()) {
            return Optional.of(truth(analysis));
        }
        LifePattern end = stepper.evolve(pattern, analysis.lifespan().getAsLong());
        boolean holds =
                censusOf(analysis).equals(Map.of(code, 1L)) || codeOf(end).equals(Optional.of(code));
        return holds ? Optional.empty() : Optional.of(truthWithCodes(analysis));
    }

    /** On a grid, an object counts if it does there just what it does on the plane. */
    private Optional<String> codeOf(LifePattern end) {
        Identity onPlane = stepper.identify(end.withRule(end.rule().onPlane()), PeriodFinder.USUAL_BOUND);
        return onPlane.apgcode()
                .filter(any -> end.rule().board().isEmpty()
                        || (onPlane.dx() == 0
                                && onPlane.dy() == 0
                                && stepper.identifyWithPeriod(end, onPlane.period())
                                                .period()
                                        == onPlane.period()));
    }

    /** The list must be of all the objects. */
    Optional<Claim.Refutation> refuteCensus(String list) {
        Map<String, Long> claimed = new HashMap<>();
        for (String item : list.split(",", -1)) {
            String[] words = item.strip().split(" +", 2);
            claimed.merge(words[1], Long.parseLong(words[0]), Long::sum);
        }
        claimed.values().removeIf(count -> count == 0);
        Analysis analysis = stepper.analyse(pattern, FateFinder.USUAL_BOUND);
        if (analysis.lifespan().isEmpty()) {
            return Optional.of(truth(analysis));
        }
        boolean isCounted = !analysis.objects().isEmpty() || analysis.fate() == Analysis.Fate.DIES;
        return isCounted && censusOf(analysis).equals(claimed)
                ? Optional.empty()
                : Optional.of(truthWithCodes(analysis));
    }

    private static Map<String, Long> censusOf(Analysis analysis) {
        return analysis.objects().stream()
                .collect(Collectors.toMap(
                        objects -> objects.apgcode().orElse("with no apgcode"),
                        ObjectCount::count,
                        Long::sum,
                        LinkedHashMap::new));
    }

    private static Claim.Refutation truth(Analysis analysis) {
        return new Claim.Refutation(analysis.toString(), false, analysis.fate() != Analysis.Fate.UNKNOWN);
    }

    /** With the census as it could be pasted into a claim. */
    private static Claim.Refutation truthWithCodes(Analysis analysis) {
        if (analysis.objects().isEmpty()) {
            return analysis.fate() == Analysis.Fate.DIES
                    ? truth(analysis)
                    : new Claim.Refutation(analysis.toString(), false, false);
        }
        String census = censusOf(analysis).entrySet().stream()
                .map(each -> each.getValue() + " " + each.getKey())
                .collect(Collectors.joining(", "));
        return new Claim.Refutation(analysis + " That is census " + census, false);
    }
}

package dev.lifekit;

import dev.lifekit.internal.analysis.Measurements;
import dev.lifekit.internal.analysis.Recurrence;
import dev.lifekit.internal.analysis.fate.Finding;
import dev.lifekit.internal.analysis.fate.Synthesis;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a pattern becomes. Generations count from the pattern's own. Every fate but {@link Fate#UNKNOWN} has been shown to hold for ever.
 *
 * @see Stepper#analyse
 * @since 1.1
 */
public final class Analysis {
    /** The fates. */
    public enum Fate {
        /** It becomes empty, or is. */
        DIES,
        /** It is a still life, an oscillator or a spaceship from the start. */
        PERIODIC,
        /** From some generation it is only periodic objects, moving or not, that never meet again. */
        STABILISES,
        /** A part that stays in place recurs, and emits spaceships for ever. */
        GUN,
        /** A moving part recurs, and leaves debris. */
        PUFFER,
        /** A moving part recurs, and leaves only spaceships. */
        RAKE,
        /** None of the others could be shown within the bound. */
        UNKNOWN
    }

    private static final int MOST_KINDS_NAMED = 12;
    private static final int MOST_PERIOD_BITS = 58;

    private final Finding finding;
    private final Optional<String> apgcode;

    private final Optional<Measurements> measures;
    private final Synthesis synthesis;

    /** Why there are no objects, if there should be some. */
    private final String uncounted;

    Analysis(
            Finding finding,
            Optional<String> apgcode,
            Optional<Measurements> measures,
            Synthesis synthesis,
            String uncounted) {
        this.finding = finding;
        this.apgcode = apgcode;
        this.measures = measures;
        this.synthesis = synthesis;
        this.uncounted = uncounted;
    }

    /** {@return the fate} */
    public Fate fate() {
        if (finding instanceof Finding.Settled settled) {
            return settled.population().signum() == 0
                    ? Fate.DIES
                    : settled.lifespan() == 0 && settled.recurs() ? Fate.PERIODIC : Fate.STABILISES;
        }
        if (finding instanceof Finding.Emitting source) {
            return source.dx() == 0 && source.dy() == 0
                    ? Fate.GUN
                    : source.objects().stream().allMatch(Finding.Tally::moves) ? Fate.RAKE : Fate.PUFFER;
        }
        return Fate.UNKNOWN;
    }

    /** {@return the first generation at which it is empty or has stabilised, which is 0 if it is periodic} */
    public OptionalLong lifespan() {
        return finding instanceof Finding.Settled settled ? OptionalLong.of(settled.lifespan()) : OptionalLong.empty();
    }

    /** {@return the population at the end of its lifespan} */
    public Optional<BigInteger> population() {
        return finding instanceof Finding.Settled settled ? Optional.of(settled.population()) : Optional.empty();
    }

    private Optional<Recurrence> motion() {
        if (finding instanceof Finding.Emitting source) {
            return Optional.of(new Recurrence(0, source.period(), source.dx(), source.dy(), false));
        }
        return finding instanceof Finding.Settled settled && fate() != Fate.DIES ? settled.whole() : Optional.empty();
    }

    /**
     * {@return the least period of a periodic pattern, a gun, a puffer or a rake, or the final one of a pattern that stabilises} That is
     * the least after which each of its objects is back, wherever it has moved to. There is none above 2^58.
     */
    public OptionalLong period() {
        if (motion().isPresent()
                || !(finding instanceof Finding.Settled settled)
                || settled.objects().isEmpty()) {
            return motion().stream().mapToLong(Recurrence::period).findFirst();
        }
        BigInteger common = settled.objects().stream()
                .map(objects -> BigInteger.valueOf(objects.period()))
                .reduce(BigInteger.ONE, (a, b) -> a.multiply(b).divide(a.gcd(b)));
        return common.bitLength() <= MOST_PERIOD_BITS ? OptionalLong.of(common.longValue()) : OptionalLong.empty();
    }

    /**
     * {@return whether it has one motion, which <code>dx</code> and <code>dy</code> give} Ash that flies apart has a period, but none.
     *
     * @since 2.0
     */
    public boolean hasOneMotion() {
        return motion().isPresent();
    }

    /**
     * {@return whether a periodic pattern is a still life, an oscillator or a spaceship}
     *
     * @since 2.0
     */
    public Optional<Identity.Kind> kind() {
        return fate() == Fate.PERIODIC
                ? motion().map(motion -> Identity.of(motion, "").kind())
                : Optional.empty();
    }

    /**
     * {@return the measures of a periodic pattern} There are none if its period is above 65,536, or if its population times its
     * period is above 20,000,000.
     *
     * @since 2.0
     */
    public Optional<Measures> measures() {
        return measures.map(Measures::new);
    }

    /**
     * {@return the cost of a glider synthesis, if the pattern is a valid one} Its gliders could then have come from infinitely far
     * away, and all else in it is periodic and stays in place.
     *
     * @since 2.0
     */
    public OptionalInt gliders() {
        return synthesis instanceof Synthesis.Valid valid ? OptionalInt.of(valid.gliders()) : OptionalInt.empty();
    }

    /**
     * {@return why the pattern is not known to be a valid synthesis, in words that may change}
     *
     * @since 2.0
     */
    public Optional<String> whyNoSynthesis() {
        return synthesis instanceof Synthesis.Invalid invalid ? Optional.of(invalid.reason()) : Optional.empty();
    }

    /** {@return how far it moves to the right in a period, or 0 if it has none} */
    public long dx() {
        return motion().map(Recurrence::dx).orElse(0L);
    }

    /** {@return how far it moves down in a period, or 0 if it has none} */
    public long dy() {
        return motion().map(Recurrence::dy).orElse(0L);
    }

    /** {@return the speed, such as <code>c/2 orthogonal</code>, if it has a period and moves} */
    public Optional<String> speed() {
        return motion().flatMap(Phrases::speedOf);
    }

    /** {@return the apgcode of a periodic pattern as a whole, within the limits of <code>Identity.apgcode</code>} */
    public Optional<String> apgcode() {
        return apgcode;
    }

    /**
     * {@return the objects that it ends as, or that one period emits, with the commonest first} There are none on a bounded grid,
     * under a rule with more than two states, or for a pattern that is too large to take apart.
     */
    public List<ObjectCount> objects() {
        List<Finding.Tally> tallies = finding instanceof Finding.Settled settled
                ? settled.objects()
                : finding instanceof Finding.Emitting source ? source.objects() : List.of();
        return tallies.stream().map(ObjectCount::new).toList();
    }

    @Override
    @SuppressWarnings("exports")
    public boolean equals(@Nullable Object other) {
        return other instanceof Analysis analysis
                && finding.equals(analysis.finding)
                && apgcode.equals(analysis.apgcode)
                && measures.equals(analysis.measures)
                && gliders().equals(analysis.gliders());
    }

    @Override
    public int hashCode() {
        return finding.hashCode();
    }

    /** {@return a sentence for people to read, whose wording may change} */
    @Override
    public String toString() {
        String story = switch (fate()) {
            case DIES -> "It " + Phrases.dies(lifespan().orElseThrow()) + ".";
            case PERIODIC ->
                "It is " + withArticle(motion().map(Phrases::kindOf).orElse("periodic pattern"))
                        + (isOneNamelessObject() ? "" : list(": ")) + ".";
            case STABILISES ->
                "It "
                        + Phrases.stabilises(motion().orElse(
                                        new Recurrence(lifespan().orElseThrow(), period().orElse(0), 0, 0, false)))
                        + " and a population of " + population().orElseThrow() + list(": ") + ".";
            case GUN, PUFFER, RAKE ->
                "It is a " + fate().name().toLowerCase(Locale.ROOT) + Phrases.periodOf(motion().orElseThrow())
                        + list(". Each period " + (fate() == Fate.PUFFER ? "leaves " : "emits ")) + ".";
            case UNKNOWN -> describe((Finding.Unknown) finding);
        };
        boolean lacksObjects =
                lifespan().isPresent() && fate() != Fate.DIES && objects().isEmpty();
        return story
                + (lacksObjects ? " Its objects are not counted, since " + uncounted + "." : "")
                + (gliders().isPresent()
                        ? " It is a synthesis with " + gliders().getAsInt()
                                + (gliders().getAsInt() == 1 ? " glider." : " gliders.")
                        : "");
    }

    private static String withArticle(String phrase) {
        return (phrase.startsWith("o") ? "an " : "a ") + phrase;
    }

    private static String describe(Finding.Unknown unknown) {
        return "Its fate is " + Phrases.unknown(unknown.searched())
                + (unknown.ranAway() ? ", when its population had grown too large to go on." : ".")
                + unknown.meeting().stream()
                        .mapToObj(when -> " Its objects meet at generation " + when + ".")
                        .findFirst()
                        .orElse("");
    }

    private boolean isOneNamelessObject() {
        return objects().size() == 1
                && objects().get(0).count() == 1
                && objects().get(0).name().isEmpty();
    }

    private String list(String opening) {
        List<ObjectCount> all = objects();
        int named = all.size() == MOST_KINDS_NAMED + 1 ? all.size() : MOST_KINDS_NAMED;
        List<String> kinds =
                all.stream().limit(named).map(ObjectCount::toString).collect(Collectors.toCollection(ArrayList::new));
        if (all.size() > named) {
            kinds.add(all.stream().skip(named).mapToLong(ObjectCount::count).sum() + " other objects");
        }
        int last = kinds.size() - 1;
        return last < 0
                ? ""
                : opening + (last == 0 ? "" : String.join(", ", kinds.subList(0, last)) + " and ") + kinds.get(last);
    }
}

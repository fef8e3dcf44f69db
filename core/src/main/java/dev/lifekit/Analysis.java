package dev.lifekit;

import dev.lifekit.internal.analysis.Recurrence;
import dev.lifekit.internal.analysis.fate.Finding;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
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

    private final Finding finding;
    private final Optional<String> apgcode;

    Analysis(Finding finding, Optional<String> apgcode) {
        this.finding = finding;
        this.apgcode = apgcode;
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
        return finding instanceof Finding.Settled settled && fate() == Fate.PERIODIC
                ? settled.whole()
                : Optional.empty();
    }

    /** {@return the least period of a periodic pattern, a gun, a puffer or a rake} There is none above 2^58. */
    public OptionalLong period() {
        return motion().stream().mapToLong(Recurrence::period).findFirst();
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
        return motion().flatMap(motion -> Identity.of(motion, "").speed());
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
                && apgcode.equals(analysis.apgcode);
    }

    @Override
    public int hashCode() {
        return finding.hashCode();
    }

    /** {@return a sentence for people to read, whose wording may change} */
    @Override
    public String toString() {
        String period = period().stream()
                        .mapToObj(value -> " of period " + value)
                        .findFirst()
                        .orElse("")
                + speed().map(speed -> " that moves " + dx() + "," + dy() + " (" + speed + ")")
                        .orElse("");
        return switch (fate()) {
            case DIES -> "It dies at generation " + lifespan().orElseThrow() + ".";
            case PERIODIC ->
                "It is "
                        + (speed().isPresent()
                                ? "a spaceship" + period
                                : period().orElse(0) == 1 ? "a still life" : "an oscillator" + period)
                        + (isOneNamelessObject() ? "" : list(": ")) + ".";
            case STABILISES ->
                "It stabilises at generation " + lifespan().orElseThrow() + " with a population of "
                        + population().orElseThrow() + list(": ") + ".";
            case GUN, PUFFER, RAKE ->
                "It is a " + fate().name().toLowerCase(Locale.ROOT) + period
                        + list(". Each period " + (fate() == Fate.PUFFER ? "leaves " : "emits ")) + ".";
            case UNKNOWN -> describe((Finding.Unknown) finding);
        };
    }

    private static String describe(Finding.Unknown unknown) {
        return "Its fate is unknown after " + unknown.searched() + " generations"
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

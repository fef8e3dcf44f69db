package dev.lifekit;

import dev.lifekit.internal.analysis.Measurements;
import dev.lifekit.internal.rule.Transition;
import java.math.BigInteger;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * The measures of a periodic pattern over one period, in the LifeWiki's terms.
 *
 * @see Analysis#measures
 * @since 2.0
 */
public final class Measures {
    private final Measurements of;

    Measures(Measurements of) {
        this.of = of;
    }

    /** {@return the least population of any phase} */
    public long minPopulation() {
        return of.minPopulation();
    }

    /** {@return the greatest population of any phase} */
    public long maxPopulation() {
        return of.maxPopulation();
    }

    /** {@return the width of the box that holds all the phases, unless the pattern moves} */
    public Optional<BigInteger> width() {
        return of.inPlace().map(Measurements.InPlace::width);
    }

    /** {@return the height of that box} */
    public Optional<BigInteger> height() {
        return of.inPlace().map(Measurements.InPlace::height);
    }

    /** {@return the first generation that is the pattern again, turned, mirrored or moved} */
    public long mod() {
        return of.mod();
    }

    /** {@return the mean number of cells that change in a generation} */
    public double heat() {
        return of.heat();
    }

    /** {@return the share of the cells that are ever alive and that change, unless the pattern moves} */
    public OptionalDouble volatility() {
        return of.inPlace().stream()
                .mapToDouble(Measurements.InPlace::volatility)
                .findFirst();
    }

    /** {@return the share of those cells whose own period is the whole one} It is 0 for a still life. */
    public OptionalDouble strictVolatility() {
        return of.inPlace().stream()
                .mapToDouble(Measurements.InPlace::strictVolatility)
                .findFirst();
    }

    /**
     * {@return the Life-like rule with just the births and survivals that occur} The rules are given only for a pattern on the plane
     * under a two-state rule of range 1 with no B0, and only if some rule of that family steps it as its own does.
     */
    public Optional<Rule> minRule() {
        return of.lifeLike().map(range -> ruleOf(range.least()));
    }

    /** {@return the Life-like rule with all but B0 and what must not occur} */
    public Optional<Rule> maxRule() {
        return of.lifeLike().map(range -> ruleOf(range.greatest()));
    }

    /** {@return the least isotropic rule under which the pattern behaves the same} */
    public Optional<Rule> minIsotropicRule() {
        return of.isotropic().map(range -> ruleOf(range.least()));
    }

    /** {@return the greatest such rule} */
    public Optional<Rule> maxIsotropicRule() {
        return of.isotropic().map(range -> ruleOf(range.greatest()));
    }

    private static Rule ruleOf(Transition transition) {
        return Rule.parse(transition.toString());
    }

    @Override
    @SuppressWarnings("exports")
    public boolean equals(@Nullable Object other) {
        return other instanceof Measures measures && of.equals(measures.of);
    }

    @Override
    public int hashCode() {
        return of.hashCode();
    }

    /** {@return a line for each few measures, for people to read, whose wording may change} */
    @Override
    public String toString() {
        StringJoiner lines = new StringJoiner("\n");
        lines.add("population " + minPopulation() + " to " + maxPopulation()
                + of.inPlace()
                        .map(box -> ", box " + box.width() + " x " + box.height())
                        .orElse("")
                + ", mod " + mod() + ", heat " + rounded(heat())
                + of.inPlace()
                        .map(cells -> ", volatility " + rounded(cells.volatility()) + ", strict volatility "
                                + rounded(cells.strictVolatility()))
                        .orElse(""));
        of.lifeLike().ifPresent(range -> lines.add("rules " + range.least() + " to " + range.greatest()));
        of.isotropic().ifPresent(range -> lines.add("isotropic rules " + range.least() + " to " + range.greatest()));
        return lines.toString();
    }

    private static String rounded(double value) {
        return String.format(Locale.ROOT, "%.2f", value);
    }
}

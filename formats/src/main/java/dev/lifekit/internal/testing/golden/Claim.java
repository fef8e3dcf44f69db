package dev.lifekit.internal.testing.golden;

import dev.lifekit.Cells;
import dev.lifekit.Evolution;
import dev.lifekit.Identity;
import dev.lifekit.LifePattern;
import dev.lifekit.LimitException;
import dev.lifekit.Stepper;
import dev.lifekit.internal.analysis.PeriodFinder;
import dev.lifekit.internal.wording.Counts;
import dev.lifekit.internal.wording.Words;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A comment such as {@code expect: period 4 moves 1,1}. */
public final class Claim {

    private static final String FORMS =
            "still, period P, period P moves DX,DY, dies at N, population P at N, apgcode CODE, lifespan N, gun P, puffer P, rake P, synthesis N, becomes CODE or census N CODE, N CODE";
    private static final Pattern KEYWORD = Pattern.compile("(?is)\\W*+([a-z]++) *+([:=;-]*+) *+(.*)");
    private static final String COUNT = "\\d[\\d_e^*]*+";
    private static final String CODE = "x[spq][1-9]\\d{0,17}+_[0-9a-z]++";
    private static final Pattern FORM = Pattern.compile("(?i)(?<still>still)"
            + "|period +(?<period>" + COUNT + ")(?: +moves +\\(?(?<dx>[-+]?\\d{1,18}) *, *(?<dy>[-+]?\\d{1,18})\\)?)?"
            + "|dies +at +(?<death>" + COUNT + ")"
            + "|population +(?<population>\\d[\\d_]{0,99}) +at +(?<at>" + COUNT + ")"
            + "|apgcode +(?<apgcode>x(?:s\\d+|[pq](?<codePeriod>[1-9]\\d{0,17}))_[0-9a-z]+)"
            + "|(?<fate>lifespan|gun|puffer|rake|synthesis) +(?<number>" + COUNT + ")"
            + "|becomes +(?<becomes>" + CODE + ")"
            + "|census +(?<census>\\d{1,18}+ ++" + CODE + "(?: *+, *+\\d{1,18}+ ++" + CODE + ")*+)");

    private static final List<String> FIRST_WORDS =
            List.of("still", "period", "dies", "population", "apgcode", "lifespan", "becomes", "census", "synthesis");

    /** What follows the first word of a claim that has a slip in it: numbers, codes and the words that join them. */
    private static final Pattern TERSE_REST =
            Pattern.compile("(?i)\\S++(?: ++(?:[^\\s\\d]*+\\d\\S*+|at|moves|life)){0,8}+");

    /** English words that are spelt nearly like "expect", and are no slip for it. */
    private static final Set<String> OTHER_WORDS = Set.of(
            "aspect", "effect", "eject", "elect", "erect", "exact", "exert", "expat", "expel", "expels", "expend",
            "expert", "experts", "export", "extent", "respect");

    /** English words that are a slip for "expect" only before a colon or the like, or before a whole claim. */
    private static final Set<String> KINDRED_WORDS = Set.of("except", "expected", "expects");

    private final String comment;
    private final Matcher form;
    private final boolean wellFormed;

    private Claim(String comment, Matcher form, boolean wellFormed) {
        this.comment = comment;
        this.form = form;
        this.wellFormed = wellFormed;
    }

    /** The claims among a pattern's comments. A file's first comment may have been taken for its name, so that counts too. */
    static List<Claim> allIn(LifePattern pattern) {
        return Stream.concat(Stream.of(pattern.name()), pattern.comments().stream())
                .distinct()
                .flatMap(comment -> in(comment).stream())
                .toList();
    }

    /** The claim that a comment makes, or was evidently meant to make. */
    public static Optional<Claim> in(String comment) {
        Matcher keyword = KEYWORD.matcher(comment.replace('\t', ' ').replace('\u00a0', ' '));
        if (!keyword.matches()
                || Words.closest(keyword.group(1), List.of("expect")).isEmpty()) {
            return Optional.empty();
        }
        Matcher form = FORM.matcher(keyword.group(3).strip());
        boolean announced =
                keyword.group(1).equalsIgnoreCase("expect") && keyword.group(2).equals(":");
        boolean parses = form.matches();
        return announced || isSlip(keyword, parses)
                ? Optional.of(new Claim(comment.strip(), form, announced && parses))
                : Optional.empty();
    }

    /** The more a comment's start reads as English, the more its rest must read as a claim. */
    private static boolean isSlip(Matcher keyword, boolean parses) {
        String word = keyword.group(1).toLowerCase(Locale.ROOT);
        String rest = keyword.group(3).strip();
        boolean hasMark = !keyword.group(2).isEmpty();
        if (OTHER_WORDS.contains(word) || (KINDRED_WORDS.contains(word) && !hasMark)) {
            return parses && word.startsWith("expect");
        }
        boolean startsAsClaim =
                Words.closest(rest.split(" ", 2)[0], FIRST_WORDS).isPresent();
        boolean mayRunOn = hasMark && !word.equals("except");
        return parses || (startsAsClaim && (mayRunOn || TERSE_REST.matcher(rest).matches()));
    }

    @Override
    public String toString() {
        return comment;
    }

    /**
     * Why a claim is false.
     *
     * @param isVague whether the fact says only what the pattern is not, so that {@link #truth} is worth adding
     */
    record Refutation(String fact, boolean isVague, boolean isCertain) {
        Refutation(String fact, boolean isVague) {
            this(fact, isVague, true);
        }

        /** What to say after the claim. One that can be neither shown nor refuted fails too. */
        String verdict() {
            return (isCertain ? " does not hold: " : " cannot be confirmed: ") + fact;
        }
    }

    /** What is so instead, if the claim is false. */
    Optional<Refutation> refute(LifePattern pattern, Stepper stepper) {
        if (!wellFormed) {
            return Optional.of(new Refutation("it is misspelt; after \"expect:\" comes " + FORMS, false));
        }
        if (form.group("fate") != null || form.group("becomes") != null || form.group("census") != null) {
            return refuteFate(new FateClaims(pattern, stepper));
        }
        if (form.group("death") != null) {
            return refuteDeath(pattern, Counts.count(form.group("death")), stepper)
                    .map(fact -> new Refutation(fact, true));
        }
        if (form.group("population") != null) {
            BigInteger population = stepper.evolve(pattern, Counts.count(form.group("at")))
                    .cells()
                    .population();
            return population.equals(new BigInteger(form.group("population").replace("_", "")))
                    ? Optional.empty()
                    : Optional.of(new Refutation("the population then is " + population, false));
        }
        String period = form.group("period") != null
                ? form.group("period")
                : Objects.requireNonNullElse(form.group("codePeriod"), "1");
        Identity identity = stepper.identifyWithPeriod(pattern, Counts.positiveCount(period));
        if (isBorneOutBy(identity, Counts.count(period))) {
            return Optional.empty();
        }
        return Optional.of(
                identity.kind() == Identity.Kind.UNDECIDED
                        ? new Refutation("it is not back at generation " + period, true)
                        : new Refutation(
                                "found " + describe(identity)
                                        + (form.group("apgcode") != null
                                                        && identity.apgcode().isEmpty()
                                                ? ", which has no apgcode"
                                                : ""),
                                false));
    }

    private Optional<Refutation> refuteFate(FateClaims claims) {
        if (form.group("fate") != null) {
            return claims.refuteNumber(form.group("fate").toLowerCase(Locale.ROOT), Counts.count(form.group("number")));
        }
        return form.group("becomes") != null
                ? claims.refuteBecoming(form.group("becomes"))
                : claims.refuteCensus(form.group("census"));
    }

    private boolean isBorneOutBy(Identity identity, long period) {
        if (form.group("apgcode") != null) {
            return identity.apgcode().equals(Optional.of(form.group("apgcode")));
        }
        long dx = Long.parseLong(Objects.requireNonNullElse(form.group("dx"), "0"));
        long dy = Long.parseLong(Objects.requireNonNullElse(form.group("dy"), "0"));
        return identity.period() == period && identity.dx() == dx && identity.dy() == dy;
    }

    private static Optional<String> refuteDeath(LifePattern pattern, long generation, Stepper stepper) {
        try (Evolution evolution = stepper.start(pattern)) {
            if (generation > 0 && evolution.advance(generation - 1).cells().isEmpty()) {
                return Optional.of("it is already empty at generation " + (generation - 1));
            }
            Cells then = evolution.advance(Math.min(generation, 1)).cells();
            return then.isEmpty()
                    ? Optional.empty()
                    : Optional.of("it still has " + Words.count(then.population(), "cell") + " then");
        }
    }

    /** What the pattern is, if a short search can tell. */
    static String truth(LifePattern pattern, Stepper stepper) {
        try {
            Identity identity = stepper.withTimeout(Duration.ofSeconds(2)).identify(pattern, PeriodFinder.USUAL_BOUND);
            return identity.kind() == Identity.Kind.UNDECIDED ? "" : "; found " + describe(identity);
        } catch (LimitException e) {
            return "";
        }
    }

    private static String describe(Identity identity) {
        return identity
                + identity.apgcode()
                        .filter(code -> code.length() < 80)
                        .map(code -> ", " + code)
                        .orElse("");
    }
}

package dev.lifekit.internal.rule;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The notations that other programs step and lifekit does not. They are told apart only so that a refusal names its true cause. */
public enum OtherNotation {
    /** Such as {@code B3/S23|B36/S23}. */
    ALTERNATING("alternating", "[^|]++\\|.++"),
    /** Such as {@code B2o/S2m34H}. */
    ISOTROPIC_HEXAGONAL("isotropic hexagonal", "(?=.*\\d-?[omp])[\\d/_bscgomp-]++h(?:history|super|investigator)?"),
    /** Such as {@code B456/S34L}. The counts from 10 to 12 are X, Y and Z. */
    TRIANGULAR("triangular", "(?=.*/|b\\d)[\\d/_bscgxyz]++l[evio]?(?:history|super|investigator)?"),
    /** Such as {@code M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15}. */
    MARGOLUS("Margolus", "m\\d++,[\\d,]++");

    private final String family;
    private final Pattern spelling;

    OtherNotation(String family, String spelling) {
        this.family = family;
        this.spelling = Pattern.compile(spelling, Pattern.CASE_INSENSITIVE);
    }

    public static Optional<OtherNotation> of(String text) {
        return Stream.of(values())
                .filter(notation -> notation.spelling.matcher(text).matches())
                .findFirst();
    }

    /** A rule file that has the notation for its name may still define it, as in Golly. */
    UnknownRule rule(String text) {
        return new UnknownRule(text, 0, "lifekit does not step " + family + " rules", true);
    }
}

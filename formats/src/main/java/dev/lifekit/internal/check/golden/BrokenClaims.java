package dev.lifekit.internal.check.golden;

import dev.lifekit.LifePattern;
import dev.lifekit.LimitException;
import dev.lifekit.Stepper;
import dev.lifekit.internal.message.Escapes;
import dev.lifekit.internal.support.Deadline;
import dev.lifekit.internal.support.OutOfTime;
import dev.lifekit.internal.support.Refusal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** Finds the false claims of a pattern, outside a golden suite. */
public final class BrokenClaims {
    private static final Duration FOR_ONE_CLAIM = Duration.ofSeconds(5);

    private BrokenClaims() {}

    /** Tells what is wrong with each claim that fails, and whether it is surely false. */
    public static void in(LifePattern pattern, Stepper stepper, BiConsumer<String, Boolean> faults) {
        for (Claim claim : Claim.allIn(pattern)) {
            claim.refute(pattern, stepper)
                    .ifPresent(refutation -> faults.accept(
                            Escapes.quote(claim.toString())
                                    + refutation.verdict()
                                    + (refutation.isVague() ? Claim.truth(pattern, stepper) : ""),
                            refutation.isCertain()));
        }
    }

    /** A warning for each claim that was true before a change, and is not after it. A claim that would take long to check is not waited for. */
    public static List<String> warnings(LifePattern before, LifePattern after, Stepper stepper) {
        List<String> warnings = new ArrayList<>();
        for (Claim claim : Claim.allIn(after)) {
            String about = "the claim " + Escapes.quote(claim.toString());
            try {
                Deadline.after(FOR_ONE_CLAIM)
                        .enforce(() -> claim.refute(after, stepper)
                                .filter(any -> claim.refute(before, stepper).isEmpty()))
                        .ifPresent(refutation -> warnings.add(about + " no longer holds: " + refutation.fact()));
            } catch (OutOfTime | LimitException | Refusal e) {
                warnings.add(about + " could not be checked, and may no longer hold");
            }
        }
        return warnings;
    }
}

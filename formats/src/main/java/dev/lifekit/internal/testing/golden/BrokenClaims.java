package dev.lifekit.internal.testing.golden;

import dev.lifekit.LifePattern;
import dev.lifekit.LimitException;
import dev.lifekit.Stepper;
import dev.lifekit.internal.limits.Deadline;
import dev.lifekit.internal.limits.OutOfTime;
import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.wording.Escapes;
import java.time.Duration;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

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

    /**
     * A pattern that a command has changed, with only those of its claims that are true of it now. One that would take long
     * to check is not waited for.
     */
    public static LifePattern leftOutOf(LifePattern changed, Stepper stepper, Consumer<String> warnings) {
        Set<String> broken = new HashSet<>();
        for (Claim claim : Claim.allIn(changed)) {
            faultOf(claim, changed, stepper).ifPresent(fault -> {
                broken.add(claim.toString());
                warnings.accept("left out the claim " + Escapes.quote(claim.toString()) + ", which" + fault);
            });
        }
        return SuiteFiles.without(changed, line -> broken.contains(line.strip()));
    }

    private static Optional<String> faultOf(Claim claim, LifePattern pattern, Stepper stepper) {
        try {
            return Deadline.after(FOR_ONE_CLAIM)
                    .enforce(() -> claim.refute(pattern, stepper))
                    .map(Claim.Refutation::verdict);
        } catch (OutOfTime | LimitException | Refusal e) {
            return Optional.of(" could not be checked");
        }
    }
}

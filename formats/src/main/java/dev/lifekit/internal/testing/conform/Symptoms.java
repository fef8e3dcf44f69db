package dev.lifekit.internal.testing.conform;

import dev.lifekit.internal.testing.Sample;
import dev.lifekit.internal.testing.program.Answer;
import dev.lifekit.internal.wording.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Says what still holds of a program whose failures no known fault explains. */
record Symptoms(List<Observation> seen) {
    private static final String LEAD = "No known fault explains all of the failures.";

    /** Finds what Python and a Java source file say where they are compiled as they are run. */
    private static final Pattern COMPILER =
            Pattern.compile("^(?:Syntax|Indentation|Tab)Error\\b|^error: compilation failed");

    Finding describe() {
        if (seen.stream()
                .allMatch(each -> each.answer() instanceof Answer.Failed failed
                        && failed.lastWords().stream().anyMatch(COMPILER.asPredicate()))) {
            return new Finding("does-not-compile", "The program does not compile.", null, "", List.of());
        }
        for (Answer.Mishap mishap : Answer.Mishap.values()) {
            if (seen.stream().allMatch(each -> each.ended(mishap))) {
                String fact = switch (mishap) {
                    case CRASH -> "Every run crashed.";
                    case HANG -> "No run came to an end.";
                    case UNREADABLE -> "No run gave an answer that could be read.";
                };
                return new Finding(Words.lower(mishap), fact, null, "", List.of());
            }
        }
        List<String> facts = new ArrayList<>(List.of(LEAD));
        whichCases().ifPresent(facts::add);
        whichCells().ifPresent(facts::add);
        return new Finding(null, String.join(" ", facts), null, "", List.of());
    }

    private Stream<Observation> wrong() {
        return seen.stream().filter(each -> !each.isRight());
    }

    private Optional<String> whichCases() {
        if (wrong().allMatch(each -> each.trial().generations() > 1)
                && seen.stream().anyMatch(each -> each.trial().generations() == 1)) {
            return Optional.of("One generation is always right; only runs of several go wrong.");
        }
        if (wrong().allMatch(Symptoms::isThin)) {
            return Optional.of("Only boards with fewer than three rows or columns fail.");
        }
        List<Observation> unanswered =
                seen.stream().filter(each -> !each.isAnswered()).toList();
        if (!unanswered.isEmpty()
                && unanswered.size() < seen.size()
                && unanswered.stream().allMatch(Observation::isLarge)) {
            return Optional.of("Only large cases got no answer of the right size.");
        }
        return 3 * unanswered.stream().filter(each -> each.actual() != null).count() > seen.size()
                ? Optional.of("Many boards come back in another size than they were sent in.")
                : Optional.empty();
    }

    private static boolean isThin(Observation observation) {
        Sample board = observation.input();
        return !board.isPlane() && Math.min(board.width(), board.height()) < 3;
    }

    private Optional<String> whichCells() {
        List<Observation> answers = wrong().filter(Observation::isAnswered).toList();
        if (answers.isEmpty()) {
            return seen.stream().anyMatch(Observation::isRight)
                    ? Optional.of("Every readable answer of the right size is right.")
                    : Optional.empty();
        }
        List<Observation> single =
                answers.stream().filter(each -> each.trial().generations() == 1).toList();
        if (!single.isEmpty() && answers.stream().allMatch(Observation::isInteriorRight)) {
            boolean onlyCorners =
                    single.stream().allMatch(each -> each.wrongCells().allMatch(cell -> isCorner(each.input(), cell)));
            return Optional.of("The interior is right; only " + (onlyCorners ? "corner" : "edge") + " cells differ.");
        }
        List<Observation> telling = single.isEmpty() ? answers : single;
        if (telling.stream().allMatch(each -> each.extra().isEmpty())) {
            return Optional.of("Cells are only ever missing, and never extra.");
        }
        return telling.stream().allMatch(each -> each.missing().isEmpty())
                ? Optional.of("Cells are only ever extra, and never missing.")
                : Optional.empty();
    }

    private static boolean isCorner(Sample board, Sample.Point cell) {
        return (cell.x() == 0 || cell.x() == board.width() - 1) && (cell.y() == 0 || cell.y() == board.height() - 1);
    }
}

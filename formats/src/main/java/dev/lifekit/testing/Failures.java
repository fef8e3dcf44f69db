package dev.lifekit.testing;

import dev.lifekit.Bounds;
import dev.lifekit.States;
import dev.lifekit.internal.compare.Difference;
import dev.lifekit.internal.formats.Frames;
import dev.lifekit.internal.testing.Verdict;
import java.util.Optional;
import java.util.stream.Stream;
import org.opentest4j.AssertionFailedError;

/** Makes the error of a failed check: the kind whose two sides an IDE can compare, if JUnit is there, and else a plain one. */
final class Failures {
    private static final int MAX_COLUMNS = 200;
    private static final int MAX_ROWS = 100;

    private Failures() {}

    static AssertionError of(String message, Verdict verdict) {
        try {
            return WithJUnit.of(message, verdict);
        } catch (NoClassDefFoundError | IllegalAccessError noJUnit) {
            return new AssertionError(message, verdict.thrown());
        }
    }

    /** It is a class of its own so that only a call loads JUnit's. */
    private static final class WithJUnit {
        static AssertionError of(String message, Verdict verdict) {
            Verdict.Evidence evidence = verdict.evidence();
            if (evidence == null) {
                return new AssertionFailedError(message, verdict.thrown());
            }
            Bounds frame = frameOf(evidence);
            return new AssertionFailedError(
                    message,
                    picture(evidence.difference().expected(), frame),
                    picture(evidence.difference().actual(), frame));
        }
    }

    /** The board and all the cells, or if those are too many the part round the first difference. */
    private static Bounds frameOf(Verdict.Evidence evidence) {
        Difference difference = evidence.difference();
        Bounds whole = Stream.of(
                        Frames.finiteBoard(evidence.actual().rule()),
                        difference.expected().bounds(),
                        difference.actual().bounds())
                .flatMap(Optional::stream)
                .reduce(Frames::around)
                .orElse(new Bounds(0, 0, 0, 0));
        boolean fits =
                whole.width().doubleValue() <= MAX_COLUMNS && whole.height().doubleValue() <= MAX_ROWS;
        return fits ? whole : difference.window(MAX_COLUMNS, MAX_ROWS);
    }

    private static String picture(States cells, Bounds frame) {
        StringBuilder rows = new StringBuilder();
        for (int y = 0; y < frame.height().intValue(); y++) {
            for (int x = 0; x < frame.width().intValue(); x++) {
                int state = cells.at(frame.minX() + x, frame.minY() + y);
                rows.append(
                        state < 2
                                ? ".O".charAt(state)
                                : state < Character.MAX_RADIX ? Character.forDigit(state, Character.MAX_RADIX) : '#');
            }
            rows.append('\n');
        }
        return rows.toString();
    }
}

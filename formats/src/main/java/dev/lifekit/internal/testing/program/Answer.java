package dev.lifekit.internal.testing.program;

import dev.lifekit.Bounds;
import dev.lifekit.Cells;
import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import dev.lifekit.internal.formats.Frames;
import dev.lifekit.internal.wording.Words;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a program made of a pattern. */
public sealed interface Answer {
    /** The start of what the program printed, for a user who must find out why it was not understood. */
    List<String> printed();

    /**
     * A result. If it is a board, its rule has a grid of the size that the program gave it.
     *
     * @param isPlaced false if the output had no position, so that only its shape can be judged
     */
    record Given(LifePattern pattern, boolean isPlaced, List<String> printed) implements Answer {
        public static Given of(LifePattern pattern) {
            return new Given(pattern, true, List.of());
        }

        /**
         * The result as the input of a further call, some generations after a start. It has no words, and of its
         * generation only the parity that a rule that strobes needs.
         */
        public LifePattern asInputAfter(LifePattern start, long generations) {
            Rule rule = start.rule();
            BigInteger parity =
                    start.generation().add(BigInteger.valueOf(generations)).and(BigInteger.ONE);
            return LifePattern.of(Cells.empty())
                    .withStates(pattern.states())
                    .withRule(rule)
                    .withGeneration(rule.strobes() ? parity : BigInteger.ZERO);
        }

        /** How the result's size differs from that of a board that was sent, if it does. */
        public Optional<String> wrongSize(LifePattern input) {
            Optional<Bounds> sent = Frames.finiteBoard(input.rule());
            Optional<Bounds> back = Frames.finiteBoard(pattern.rule());
            return sent.filter(board -> !sent.equals(back))
                    .map(board -> "expected " + size(board) + ", found "
                            + back.map(Given::size).orElse("no rows"));
        }

        private static String size(Bounds board) {
            return Words.count(board.height(), "row") + " of " + board.width();
        }
    }

    /** The text of a file that the program wrote. */
    record Written(String text) implements Answer {
        @Override
        public List<String> printed() {
            return AnswerReader.excerpt(text);
        }
    }

    /**
     * No result.
     *
     * @param lastWords the end of the program's standard error, or the top of a method's stack
     * @param thrown what a method in this JVM threw
     */
    record Failed(
            Mishap mishap,
            String reason,
            List<String> lastWords,
            List<String> printed,
            @Nullable Throwable thrown) implements Answer {
        public Failed(Mishap mishap, String reason, List<String> lastWords, List<String> printed) {
            this(mishap, reason, lastWords, printed, null);
        }

        public static Failed of(Mishap mishap, String reason, List<String> lastWords) {
            return new Failed(mishap, reason, lastWords, List.of());
        }

        public static Failed late(Duration timeout, List<String> lastWords) {
            return of(Mishap.HANG, "no answer within the time limit of " + Words.seconds(timeout), lastWords);
        }
    }

    /** The ways of giving no result. */
    enum Mishap {
        CRASH,
        HANG,
        UNREADABLE
    }

    /** What the program said, under headings, as lines of an explanation. */
    default List<String> transcript() {
        List<String> lines = new ArrayList<>();
        if (!printed().isEmpty()) {
            lines.add("The program printed:");
            printed().forEach(line -> lines.add("  " + line));
        }
        if (this instanceof Failed failed && !failed.lastWords.isEmpty()) {
            lines.add("The program's last words:");
            failed.lastWords.forEach(line -> lines.add("  " + line));
        }
        return lines;
    }
}

package dev.lifekit.internal.testing.conform;

import dev.lifekit.Edges;
import dev.lifekit.Rule;
import dev.lifekit.internal.testing.Limits;
import dev.lifekit.internal.testing.Sample;
import dev.lifekit.internal.testing.Sample.Point;
import dev.lifekit.internal.testing.program.Answer;
import dev.lifekit.internal.testing.program.Dialect;
import dev.lifekit.internal.testing.program.Traits;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes up runs of a program. A picture has a slash between its rows. */
final class Runs {
    private Runs() {}

    static ProgramSpec spec(Edges edges, Limits limits) {
        return new ProgramSpec(Rule.LIFE, edges, 1, Dialect.usual(), limits, Traits.ANY_RUN, true);
    }

    static Sample board(String picture) {
        String[] rows = picture.split("/", -1);
        int width = rows[0].length();
        return new Sample(
                width,
                rows.length,
                IntStream.range(0, width * rows.length)
                        .filter(i -> rows[i / width].charAt(i % width) == 'O')
                        .mapToObj(i -> new Point(i % width, i / width))
                        .collect(Collectors.toSet()));
    }

    static Sample plane(String picture, long x, long y) {
        return Sample.plane(board(picture).alive()).map(cell -> new Point(cell.x() + x, cell.y() + y));
    }

    static Sample empty(int width, int height) {
        return new Sample(width, height, Set.of());
    }

    static Trial trial(Sample input) {
        return new Trial("case", input, 1, Group.INTERIOR);
    }

    static Observation answered(Trial trial, Sample expected, Sample actual) {
        return new Observation(
                trial, expected, Answer.Given.of(actual.toPattern(Rule.LIFE, Edges.DEAD)), actual, Duration.ZERO);
    }

    /** The right answer is the input, and the program's has these cells as well. */
    static Observation withExtra(Sample input, Point... extra) {
        return answered(
                trial(input),
                input,
                input.with(
                        Stream.concat(input.alive().stream(), Stream.of(extra)).collect(Collectors.toSet())));
    }

    static Observation failed(Sample input, Answer.Mishap mishap) {
        return new Observation(
                trial(input), input, new Answer.Failed(mishap, "no answer", List.of(), List.of()), null, Duration.ZERO);
    }
}

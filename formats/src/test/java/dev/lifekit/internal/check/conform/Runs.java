package dev.lifekit.internal.check.conform;

import dev.lifekit.Edges;
import dev.lifekit.Rule;
import dev.lifekit.internal.check.conform.World.Point;
import dev.lifekit.internal.check.program.Answer;
import dev.lifekit.internal.check.program.Dialect;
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
        return new ProgramSpec(Rule.LIFE, edges, 1, Dialect.usual(), limits, true, true);
    }

    static World board(String picture) {
        String[] rows = picture.split("/", -1);
        int width = rows[0].length();
        return new World(
                width,
                rows.length,
                IntStream.range(0, width * rows.length)
                        .filter(i -> rows[i / width].charAt(i % width) == 'O')
                        .mapToObj(i -> new Point(i % width, i / width))
                        .collect(Collectors.toSet()));
    }

    static World plane(String picture, long x, long y) {
        return World.plane(board(picture).alive()).map(cell -> new Point(cell.x() + x, cell.y() + y));
    }

    static World empty(int width, int height) {
        return new World(width, height, Set.of());
    }

    static Trial trial(World input) {
        return new Trial("case", input, 1, Group.INTERIOR);
    }

    static Observation answered(Trial trial, World expected, World actual) {
        return new Observation(
                trial, expected, Answer.Given.of(actual.toPattern(Rule.LIFE, Edges.DEAD)), actual, Duration.ZERO);
    }

    /** The right answer is the input, and the program's has these cells as well. */
    static Observation withExtra(World input, Point... extra) {
        return answered(
                trial(input),
                input,
                input.with(
                        Stream.concat(input.alive().stream(), Stream.of(extra)).collect(Collectors.toSet())));
    }

    static Observation failed(World input, Answer.Mishap mishap) {
        return new Observation(
                trial(input), input, new Answer.Failed(mishap, "no answer", List.of(), List.of()), null, Duration.ZERO);
    }
}

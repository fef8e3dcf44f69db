package dev.lifekit.internal.testing.conform;

import dev.lifekit.Edges;
import dev.lifekit.internal.formats.FileFormat;
import dev.lifekit.internal.formats.Marks;
import dev.lifekit.internal.formats.detect.FileFormats;
import dev.lifekit.internal.formats.write.WritableFormat;
import dev.lifekit.internal.testing.Limits;
import dev.lifekit.internal.testing.Sample;
import dev.lifekit.internal.testing.program.Dialect;
import dev.lifekit.internal.testing.program.ProgramUnderTest;
import dev.lifekit.internal.wording.BadRequest;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Tries the common ways of spelling a board, and the common fixed sizes, on a program that fails every case alike. Such a
 * program is far more often misunderstood than wrong. Only its input is varied, never its arguments.
 */
final class DialectSearch {
    private static final Duration MAX_TIME = Duration.ofSeconds(15);
    private static final int MAX_HANGS = 2;
    private static final String ONE_SIZE = "{rows}";
    private static final List<String> HEADERS =
            List.of("", "{rows} {columns}", "{columns} {rows}", ONE_SIZE, "{rows}\n{columns}", "{columns}\n{rows}");
    private static final List<String> SEPARATORS = List.of("", " ", ",");
    private static final List<Marks> MARKS = Marks.COMMON.subList(0, 5);
    private static final List<Integer> FIXED_SIDES = List.of(10, 20, 8, 12, 5, 15, 16, 25, 30, 6, 32, 40, 50);

    /** The board that is tried on a program with no fixed size. It is oblong, to tell rows from columns. */
    private static final int ROWS = 7;

    private static final int COLUMNS = 9;

    /** One way to try, and the options that would ask for it. A size of 0 rows is none. */
    private record Candidate(Dialect dialect, int rows, int columns, List<Advice> advice) {}

    private final ProgramSpec spec;
    private final ProgramUnderTest program;

    DialectSearch(ProgramSpec spec, ProgramUnderTest program) {
        this.spec = spec;
        this.program = program;
    }

    /** Whether a program is right, but for its edges, on no size of board, or on just one of several. */
    static boolean failsAlike(List<Observation> cases) {
        List<Observation> telling =
                cases.stream().filter(DialectSearch::hasLiveInterior).toList();
        long working = countSizes(telling.stream().filter(Observation::isInteriorRight));
        return working == 0 || (working == 1 && countSizes(telling.stream()) > 1);
    }

    /** Such a case is not right by luck. */
    private static boolean hasLiveInterior(Observation observation) {
        return observation.expected().alive().stream().anyMatch(observation::isInterior);
    }

    private static long countSizes(Stream<Observation> cases) {
        return cases.map(each -> List.of(each.input().width(), each.input().height()))
                .distinct()
                .count();
    }

    Optional<Finding> find(List<Observation> cases) throws IOException {
        Duration spent = Duration.ZERO;
        int hangs = 0;
        for (Iterator<Candidate> each = candidates(cases).iterator();
                each.hasNext() && hangs < MAX_HANGS && spent.compareTo(MAX_TIME) < 0; ) {
            Candidate candidate = each.next();
            Observation observation;
            try {
                observation = Observation.of(program, spec.with(candidate.dialect), trial(candidate));
            } catch (BadRequest notForThisProgram) {
                continue;
            }
            if (observation.isInteriorRight() && hasLiveInterior(observation)) {
                return Optional.of(new Finding(
                        "other-dialect",
                        "The program expects its board in another form.",
                        null,
                        "It works with",
                        candidate.advice));
            }
            spent = spent.plus(observation.time());
            hangs += observation.hung() ? 1 : 0;
        }
        return Optional.empty();
    }

    /** Those that change the least come first. */
    private List<Candidate> candidates(List<Observation> cases) {
        List<Dialect> dialects = program.takesText() ? dialects() : List.of(spec.dialect());
        List<Candidate> candidates = new ArrayList<>();
        Optional<Sample> printed = sizeAlwaysPrinted(cases);
        printed.ifPresent(
                size -> dialects.forEach(dialect -> candidates.add(candidate(dialect, size.height(), size.width()))));
        dialects.forEach(dialect -> candidates.add(candidate(dialect, 0, 0)));
        if (!spec.limits().isFixed() && spec.edges() != Edges.NONE) {
            FIXED_SIDES.forEach(side -> candidates.add(candidate(spec.dialect(), side, side)));
        }
        candidates.removeIf(candidate -> candidate.advice.isEmpty()
                || (candidate.rows > 0 && !spec.limits().allows(candidate.columns, candidate.rows)));
        candidates.sort(Comparator.comparingInt(candidate -> candidate.advice.size()));
        return candidates;
    }

    /** A program with a fixed size often prints a board of that size, whatever it was sent. */
    private Optional<Sample> sizeAlwaysPrinted(List<Observation> cases) {
        List<Sample> sizes = cases.stream()
                .filter(each -> !each.isAnswered())
                .flatMap(each -> Stream.ofNullable(each.actual()))
                .filter(world -> !world.isPlane())
                .map(world -> world.with(Set.of()))
                .distinct()
                .toList();
        return sizes.size() == 1 && !spec.limits().isFixed() && spec.edges() != Edges.NONE
                ? Optional.of(sizes.get(0))
                : Optional.empty();
    }

    private List<Dialect> dialects() {
        Dialect given = spec.dialect();
        WritableFormat rows = given.format().cellMarks().isPresent()
                ? given.format()
                : Dialect.usual().format();
        List<Dialect> dialects = new ArrayList<>(List.of(given));
        for (String header : HEADERS) {
            for (Marks marks : MARKS) {
                SEPARATORS.forEach(separator -> dialects.add(new Dialect(rows, Optional.of(marks), separator, header)));
            }
        }
        for (FileFormat format : FileFormats.ALL) {
            if (format instanceof WritableFormat writable
                    && FileFormats.isTwoWay(format)
                    && writable.cellMarks().isEmpty()) {
                dialects.add(Dialect.of(writable));
            }
        }
        return dialects;
    }

    private Candidate candidate(Dialect dialect, int rows, int columns) {
        Dialect given = spec.dialect();
        List<Advice> advice = new ArrayList<>();
        BiConsumer<Advice.Setting, Function<Dialect, String>> ifChanged = (setting, value) -> {
            if (!value.apply(dialect).equals(value.apply(given))) {
                advice.add(new Advice(setting, value.apply(dialect).replace("\n", "\\n")));
            }
        };
        ifChanged.accept(Advice.Setting.FORMAT, each -> each.format().name());
        if (dialect.format().cellMarks().isPresent()) {
            ifChanged.accept(Advice.Setting.CELLS, each -> each.marksInUse().toString());
        }
        ifChanged.accept(Advice.Setting.SEPARATOR, Dialect::separator);
        ifChanged.accept(Advice.Setting.HEADER, Dialect::header);
        if (rows > 0) {
            advice.add(new Advice(Advice.Setting.SIZE, rows + "x" + columns));
        } else if (dialect.header().equals(ONE_SIZE)
                && !spec.limits().isSquare()
                && !spec.limits().isFixed()) {
            advice.add(new Advice(Advice.Setting.SQUARE, ""));
        }
        return new Candidate(dialect, rows, columns, advice);
    }

    /** A soup away from the edges, so that a program works whatever it does there, on a board or on the plane. */
    private Trial trial(Candidate candidate) {
        Limits limits = spec.limits();
        boolean isSquare = limits.isSquare() || candidate.dialect.header().equals(ONE_SIZE);
        int columns = candidate.rows > 0
                ? candidate.columns
                : limits.isFixed() ? limits.columns() : Math.min(COLUMNS, limits.maxSide());
        int rows = candidate.rows > 0
                ? candidate.rows
                : limits.isFixed() ? limits.rows() : isSquare ? columns : Math.min(ROWS, columns);
        Random random = new Random(ProgramSpec.DEFAULT_SEED);
        Set<Sample.Point> soup = new HashSet<>();
        for (int y = 1; y < rows - 1; y++) {
            for (int x = 1; x < columns - 1; x++) {
                if (random.nextInt(5) < 2 || (y == rows / 2 && Math.abs(x - columns / 2) <= 1)) {
                    soup.add(new Sample.Point(x, y));
                }
            }
        }
        boolean onPlane =
                spec.edges() == Edges.NONE || !candidate.dialect.format().spellsOutRows();
        return new Trial(
                "probe",
                onPlane ? Sample.plane(soup) : new Sample(columns, rows, soup),
                spec.generations(),
                Group.INTERIOR);
    }
}

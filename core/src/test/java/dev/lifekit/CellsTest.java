package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifekit.Oracle.Cell;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class CellsTest {
    private static Set<Cell> scattered(Random random) {
        long[] places = {0, -20, 1000, -70_000, Long.MIN_VALUE + 200, Long.MAX_VALUE - 200};
        Set<Cell> cells = new HashSet<>();
        for (int patch = random.nextInt(4); patch > 0; patch--) {
            cells.addAll(Samples.soup(
                    random,
                    places[random.nextInt(6)],
                    places[random.nextInt(6)],
                    random.nextInt(40),
                    random.nextInt(40)));
        }
        return cells;
    }

    private static Set<Cell> moved(Set<Cell> cells, int dx, int dy) {
        return cells.stream()
                .map(cell -> new Cell(cell.x() + dx, cell.y() + dy))
                .collect(Collectors.toSet());
    }

    @Property(seed = "1", tries = 200)
    void holdsExactlyWhatWasAdded(@ForAll long seed) {
        Set<Cell> set = scattered(new Random(seed));
        Cells cells = Samples.cells(set);

        assertThat(Samples.set(cells)).isEqualTo(set);
        assertThat(cells.population()).isEqualTo(set.size());
        assertThat(moved(set, 1, 0)).allMatch(cell -> cells.contains(cell.x(), cell.y()) == set.contains(cell));
        assertThat(cells.bounds().map(Bounds::minX))
                .isEqualTo(set.stream().map(Cell::x).min(Long::compare));
        assertThat(cells.bounds().map(Bounds::maxY))
                .isEqualTo(set.stream().map(Cell::y).max(Long::compare));
    }

    @Property(seed = "2", tries = 200)
    void isEqualByContentHoweverItWasMade(@ForAll long seed) {
        Random random = new Random(seed);
        Set<Cell> set = scattered(random);
        int dx = random.nextInt(200) - 100;
        int dy = random.nextInt(200) - 100;

        assertThat(Samples.cells(set).translate(dx, dy))
                .isEqualTo(Samples.cells(moved(set, dx, dy)))
                .hasSameHashCodeAs(Samples.cells(moved(set, dx, dy)));
    }

    @Property(seed = "3", tries = 200)
    void combinesLikeASet(@ForAll long seed) {
        Random random = new Random(seed);
        Set<Cell> a = scattered(random);
        Set<Cell> b = scattered(random);
        Cells second = Samples.cells(b).translate(7, -3);
        Set<Cell> union = new HashSet<>(a);
        union.addAll(moved(b, 7, -3));
        Set<Cell> difference = new HashSet<>(a);
        difference.removeAll(moved(b, 7, -3));

        assertThat(Samples.set(Samples.cells(a).union(second))).isEqualTo(union);
        assertThat(Samples.set(Samples.cells(a).minus(second))).isEqualTo(difference);
        assertThat(Samples.set(Samples.cells(a).crop(new Bounds(-9, 5, 1017, Long.MAX_VALUE))))
                .isEqualTo(a.stream()
                        .filter(cell -> cell.x() >= -9 && cell.x() <= 1017 && cell.y() >= 5)
                        .collect(Collectors.toSet()));
    }

    @Test
    void setsWithOneBoundingBoxAndPopulationCanDiffer() {
        assertThat(Samples.cells("o$bo!")).isNotEqualTo(Samples.cells("bo$o!"));
    }

    @Test
    void aRunAcrossTheWholeRangeStaysOneRun() {
        Cells cells = Cells.builder()
                .addRun(5, Long.MIN_VALUE, Long.MAX_VALUE)
                .addRun(6, -3, 4_000_000_000_000L)
                .add(-4, 6)
                .build();
        List<List<Long>> runs = new ArrayList<>();

        cells.forEachRun((y, first, last) -> runs.add(List.of(y, first, last)));

        assertThat(runs)
                .containsExactly(List.of(5L, Long.MIN_VALUE, Long.MAX_VALUE), List.of(6L, -4L, 4_000_000_000_000L));
        assertThat(cells.population()).isEqualTo(BigInteger.TWO.pow(64).add(BigInteger.valueOf(4_000_000_000_005L)));
    }

    @Test
    void refusesToMoveBeyondTheRange() {
        assertThatThrownBy(() -> Samples.cells("2o!").translate(Long.MAX_VALUE, 0))
                .isInstanceOf(LimitException.class);
    }

    @Test
    void setsIntersectAndDifferAsJavaSetsDo() {
        Random random = new Random(17);
        Set<Cell> first = Samples.soup(random, -20, -3, 45, 30);
        Set<Cell> second = Samples.soup(random, 1, -17, 37, 41);
        Set<Cell> both = new HashSet<>(first);
        both.retainAll(second);
        Set<Cell> justOne = new HashSet<>(first);
        justOne.addAll(second);
        justOne.removeAll(both);

        assertThat(Samples.set(Samples.cells(first).intersect(Samples.cells(second))))
                .isEqualTo(both)
                .isNotEmpty();
        assertThat(Samples.set(Samples.cells(first).xor(Samples.cells(second)))).isEqualTo(justOne);
    }

    @Test
    void cellsAreSetClearedAndVisitedOneByOne() {
        Cells cells = Samples.cells("3o!")
                .without(1, 0)
                .without(9, 9)
                .with(Long.MAX_VALUE, -1)
                .with(Long.MAX_VALUE - 1, -1)
                .with(0, 0);
        List<Cell> visited = new ArrayList<>();

        cells.forEachCell((x, y) -> visited.add(new Cell(x, y)));

        assertThat(visited)
                .containsExactly(
                        new Cell(Long.MAX_VALUE - 1, -1), new Cell(Long.MAX_VALUE, -1), new Cell(0, 0), new Cell(2, 0));
    }

    @Test
    void scatteredCellsSurviveEveryOperation() {
        Random random = new Random(19);
        Set<Cell> scattered = new HashSet<>();
        for (int i = 0; i < 200; i++) {
            scattered.add(new Cell(random.nextLong() >> (2 + i % 60), random.nextLong() >> (2 + i % 50)));
        }
        Cells cells = Samples.cells(scattered);

        assertThat(Samples.set(cells)).isEqualTo(scattered);
        assertThat(Samples.set(cells.rotate(90).translate(7, -9).union(cells).minus(cells)))
                .isEqualTo(scattered.stream()
                        .map(cell -> new Cell(7 - cell.y(), cell.x() - 9))
                        .filter(cell -> !scattered.contains(cell))
                        .collect(Collectors.toSet()));
        assertThat(cells.translate(1, 1).translate(-1, -1).union(cells))
                .isEqualTo(cells)
                .hasSameHashCodeAs(cells);
    }
}

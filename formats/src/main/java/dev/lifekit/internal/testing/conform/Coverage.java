package dev.lifekit.internal.testing.conform;

import dev.lifekit.internal.rule.Transition;
import dev.lifekit.internal.testing.Sample;
import dev.lifekit.internal.testing.Sample.Point;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Keeps track of which neighbourhoods the cases have shown, and makes boards of one size that show the rest.
 *
 * <p>A cell in the interior can have 512 neighbourhoods, one along each edge 64, and one in each corner 16. A new board is
 * filled cell by cell, corners first. Each cell takes a neighbourhood that is still wanted, if one agrees with the cells
 * that have been settled already. A 12 x 12 board so shows them all in fewer than twenty boards.
 */
final class Coverage {
    private final int width;
    private final int height;

    /** For each kind of place, given by the bits of its block that are on the board, the blocks that are still wanted. */
    private final Map<Integer, Set<Integer>> wanted = new HashMap<>();

    private final int total;

    /** On the plane there are no edges, and only the interior's neighbourhoods are wanted. */
    Coverage(int width, int height, boolean hasEdges) {
        this.width = width;
        this.height = height;
        Sample board = new Sample(width, height, Set.of());
        for (Point cell : places(board)) {
            int kind = kindOf(board, cell);
            if (hasEdges || kind == Transition.BLOCKS - 1) {
                wanted.computeIfAbsent(
                        kind,
                        any -> IntStream.range(0, Transition.BLOCKS)
                                .filter(block -> (block & ~kind) == 0)
                                .boxed()
                                .collect(Collectors.toCollection(TreeSet::new)));
            }
        }
        total = unseen();
    }

    int total() {
        return total;
    }

    int unseen() {
        return wanted.values().stream().mapToInt(Set::size).sum();
    }

    void noteShown(Sample board) {
        for (Point cell : places(board)) {
            wanted.getOrDefault(kindOf(board, cell), new HashSet<>()).remove(bits(cell, board.alive()::contains));
        }
    }

    /** The next board, whose neighbourhoods are then noted as shown. */
    Sample nextBoard(Random random) {
        Sample empty = new Sample(width, height, Set.of());
        Map<Point, Boolean> settled = new HashMap<>();
        List<Point> places = places(empty);
        for (Point cell : places.stream()
                .sorted(Comparator.comparingInt(each -> Integer.bitCount(kindOf(empty, each))))
                .toList()) {
            int known = bits(cell, settled::containsKey);
            int alive = bits(cell, near -> settled.getOrDefault(near, false));
            Set<Integer> blocks = wanted.getOrDefault(kindOf(empty, cell), Set.of());
            List<Integer> fitting =
                    blocks.stream().filter(block -> (block & known) == alive).toList();
            if (!fitting.isEmpty()) {
                int block = fitting.get(random.nextInt(fitting.size()));
                blocks.remove(block);
                around(cell, (near, bit) -> {
                    if (empty.has(near.x(), near.y())) {
                        settled.put(near, (block & bit) != 0);
                    }
                });
            }
        }
        Sample board = empty.with(places.stream()
                .filter(cell -> settled.computeIfAbsent(cell, any -> random.nextInt(5) < 2))
                .collect(Collectors.toSet()));
        noteShown(board);
        return board;
    }

    private static List<Point> places(Sample board) {
        return IntStream.range(0, board.width() * board.height())
                .mapToObj(i -> new Point(i % board.width(), i / board.width()))
                .toList();
    }

    private static int kindOf(Sample board, Point cell) {
        return bits(cell, near -> board.has(near.x(), near.y()));
    }

    /** The bits of a cell's block whose cells pass a test. */
    private static int bits(Point cell, Predicate<Point> test) {
        int bits = 0;
        for (int i = 0; i < 9; i++) {
            bits |= test.test(new Point(cell.x() + i % 3 - 1, cell.y() + i / 3 - 1))
                    ? Transition.bit(i % 3 - 1, i / 3 - 1)
                    : 0;
        }
        return bits;
    }

    private static void around(Point cell, BiConsumer<Point, Integer> visitor) {
        for (int i = 0; i < 9; i++) {
            visitor.accept(new Point(cell.x() + i % 3 - 1, cell.y() + i / 3 - 1), Transition.bit(i % 3 - 1, i / 3 - 1));
        }
    }
}

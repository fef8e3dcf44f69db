package dev.lifekit.internal.analysis.fate;

import dev.lifekit.internal.limits.Deadline;
import dev.lifekit.internal.tree.Tree;
import java.util.ArrayList;
import java.util.List;

/** Cuts cells into islands, which are the groups that touch. Runs that touch from one row to the next are merged. */
final class Islands {
    private record Run(long y, long first, long last) {}

    private Islands() {}

    static List<Piece> of(Tree cells, LocalRule rule) {
        List<Run> runs = new ArrayList<>();
        cells.forEachRun((y, first, last) -> runs.add(new Run(y, first, last)));
        // On hexagons and in von Neumann's neighbourhood, some diagonals do not count.
        int falling = rule.automaton.weightAt(1, 1) == 0 ? 0 : 1;
        int rising = rule.automaton.weightAt(1, -1) == 0 ? 0 : 1;
        DisjointSets sets = new DisjointSets(runs.size());
        int above = 0;
        for (int i = 0; i < runs.size(); i++) {
            Run run = runs.get(i);
            while (runs.get(above).y < run.y - 1
                    || (runs.get(above).y < run.y && runs.get(above).last + falling < run.first)) {
                above++;
            }
            for (int j = above; runs.get(j).y < run.y && runs.get(j).first <= run.last + rising; j++) {
                sets.merge(i, j);
            }
        }
        Deadline.check();
        List<Piece> islands = new ArrayList<>();
        sets.group(runs).forEach(island -> islands.add(toPiece(island, rule)));
        return islands;
    }

    private static Piece toPiece(List<Run> runs, LocalRule rule) {
        Run first = runs.get(0);
        int size = 0;
        for (Run run : runs) {
            size += (int) (run.last - run.first + 1);
        }
        long[] cells = new long[size];
        for (Run run : runs) {
            for (long x = run.first; x <= run.last; x++) {
                cells[--size] = Shape.cell(x - first.first, run.y - first.y);
            }
        }
        return rule.piece(cells, first.first, first.y);
    }
}

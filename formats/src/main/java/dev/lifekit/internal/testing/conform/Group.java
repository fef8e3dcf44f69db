package dev.lifekit.internal.testing.conform;

import dev.lifekit.internal.testing.program.Job;
import dev.lifekit.internal.wording.Words;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The kinds of thing that the cases test. A program's result in each is a fairer mark than a count of cases. */
public enum Group {
    /** Cells away from any edge. */
    INTERIOR,
    /** Cells at the edges and corners of a board; on the plane, growth and negative coordinates. */
    EDGES,
    /** Boards that are not square. */
    SHAPES,
    /** Large boards; on the plane, far coordinates. */
    SIZES,
    /** Files that a format's description requires a reader to take. */
    CORE,
    /** Files that real collections hold as well. */
    COMMON,
    /** The cells of a file that was written. */
    CELLS,
    /** The rest of that file: its header, its end and its lines. */
    FORM;

    public static List<Group> of(Job job) {
        return switch (job) {
            case STEP -> List.of(INTERIOR, EDGES, SHAPES, SIZES);
            case READ -> List.of(CORE, COMMON);
            case WRITE -> List.of(CELLS, FORM);
        };
    }

    /** The results of a program that has not been run. */
    public static Map<Group, Result> untested(Job job) {
        Map<Group, Result> results = new EnumMap<>(Group.class);
        of(job).forEach(group -> results.put(group, Result.UNTESTED));
        return results;
    }

    /** How a program did in a group. */
    public enum Result {
        PASS,
        FAIL,
        UNTESTED;

        @Override
        public String toString() {
            return Words.lower(this);
        }
    }

    @Override
    public String toString() {
        return Words.lower(this);
    }
}

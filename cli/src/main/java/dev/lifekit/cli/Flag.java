package dev.lifekit.cli;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Every flag. Its name is that of its constant, and is also the name of the task's option. */
enum Flag {
    OUTPUT("o", "FILE|DIR", "where to write; standard output by default"),
    TO("", "FORMAT", "rle, plaintext, life106, life105, macrocell, json, grid, png, svg or gif"),
    GENERATIONS("g", "N", "how many: 1000000, 1_000_000, 1e6 or 2^20"),
    EVERY("", "K", "also write generation 0 and every Kth"),
    CELL_SIZE("", "PIXELS", "the side of a cell in a picture"),
    EXPECTED("", "FILE", "what the one input must be after -g generations"),
    MATCH("", "MODE", "auto, exact, translation or symmetry"),
    ACTUAL("", "DIR", "check another program's files against the goldens"),
    REPORT("", "FILE.xml", "also write a JUnit XML report"),
    IDENTIFY("", "", "say what each pattern is"),
    BOUND("", "N", "how many generations --identify searches (4096)"),
    JSON("", "", "print one JSON object a line"),
    FORMAT("", "FORMAT", "what the program reads and writes (grid)"),
    SEED("", "S", "the seed of the cases"),
    SAVE("", "DIR", "write the cases as a golden suite"),
    SIZE("", "ROWSxCOLUMNS", "play on a fixed board"),

    FROM("", "FORMAT", "the input's format, which is otherwise told by content"),
    RULE("", "RULE", "use this rule, such as B36/S23 or B3/S23:T30,20"),
    EDGES("", "dead|wrap|none", "what lies beyond the rectangle of cells"),
    STRICT("", "", "refuse an input that would give a warning"),

    ENGINE("", "auto|tiles|hashlife", "how to step (auto)"),
    THREADS("", "N", "how many threads (all cores)"),
    MAX_MEMORY("", "SIZE", "the engines' memory, such as 500m (half the heap)"),
    TIMEOUT("", "TIME", "for each input or case, such as 30s; 0 is none"),

    MAX_INPUT("", "SIZE", "limit on an input after gzip (512m)"),
    MAX_COMMENTS("", "SIZE", "limit on an input's comments (4m)"),
    MAX_NESTING("", "N", "limit on the nesting of JSON (64)"),
    MAX_OUTPUT("", "SIZE", "limit on an output that spells out cells (512m)"),

    HELP("h", "", "show this help");

    final String letter;
    final String argument;
    final String help;

    Flag(String letter, String argument, String help) {
        this.letter = letter;
        this.argument = argument;
        this.help = help;
    }

    String longName() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The flags of a command that reads patterns, and perhaps steps them, with its own. */
    static Set<Flag> reading(boolean steps, Flag... own) {
        Set<Flag> flags = EnumSet.range(FROM, STRICT);
        flags.addAll(List.of(MAX_INPUT, MAX_COMMENTS, MAX_NESTING, THREADS, HELP));
        flags.addAll(steps ? EnumSet.range(ENGINE, TIMEOUT) : Set.of());
        flags.addAll(List.of(own));
        return flags;
    }
}

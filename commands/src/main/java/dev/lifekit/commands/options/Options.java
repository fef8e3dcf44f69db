package dev.lifekit.commands.options;

import static dev.lifekit.commands.options.CommandName.ANALYSE;
import static dev.lifekit.commands.options.CommandName.CATALOGUE;
import static dev.lifekit.commands.options.CommandName.COMBINE;
import static dev.lifekit.commands.options.CommandName.CONFORM;
import static dev.lifekit.commands.options.CommandName.CONVERT;
import static dev.lifekit.commands.options.CommandName.DIFF;
import static dev.lifekit.commands.options.CommandName.EVOLVE;
import static dev.lifekit.commands.options.CommandName.INFO;
import static dev.lifekit.commands.options.CommandName.PLAY;
import static dev.lifekit.commands.options.CommandName.UPDATE;
import static dev.lifekit.commands.options.CommandName.VERIFY;

import dev.lifekit.Bounds;
import dev.lifekit.Edges;
import dev.lifekit.Match;
import dev.lifekit.Rule;
import dev.lifekit.Stepper;
import dev.lifekit.internal.analysis.PeriodFinder;
import dev.lifekit.internal.analysis.fate.FateFinder;
import dev.lifekit.internal.batch.Settings;
import dev.lifekit.internal.formats.Marks;
import dev.lifekit.internal.formats.PairOrder;
import dev.lifekit.internal.formats.detect.FileFormats;
import dev.lifekit.internal.formats.files.FileName;
import dev.lifekit.internal.formats.input.Sources;
import dev.lifekit.internal.formats.picture.SketchFiles;
import dev.lifekit.internal.formats.read.ReadOptions;
import dev.lifekit.internal.formats.read.ReadableFormat;
import dev.lifekit.internal.formats.write.PictureOptions;
import dev.lifekit.internal.formats.write.WritableFormat;
import dev.lifekit.internal.formats.write.WriteOptions;
import dev.lifekit.internal.limits.Cores;
import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.testing.conform.Advice;
import dev.lifekit.internal.testing.conform.Judge;
import dev.lifekit.internal.testing.conform.ProgramSpec;
import dev.lifekit.internal.testing.files.ReadingExam;
import dev.lifekit.internal.wording.Counts;
import dev.lifekit.internal.wording.Escapes;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Every option, in the order in which help lists them. The command line's flags and help are built from these
 * declarations, and tests check the Maven parameters and the manual against them.
 */
public final class Options {
    private static final List<Option<?>> ALL = new ArrayList<>();

    private static final CommandName[] READING = {
        CONVERT, EVOLVE, COMBINE, DIFF, VERIFY, UPDATE, INFO, ANALYSE, CATALOGUE, PLAY
    };
    private static final CommandName[] STEPPING = {EVOLVE, COMBINE, DIFF, VERIFY, UPDATE, INFO, ANALYSE, CATALOGUE, PLAY
    };

    private static final Function<String, Long> COUNTS = Counts::count;
    private static final Function<String, Long> POSITIVE_COUNTS = Counts::positiveCount;
    private static final Function<String, Path> PATHS = Sources::path;
    private static final Function<String, Path> SKETCHES = PATHS.andThen(SketchFiles::checked);
    private static final Function<String, String> TEXTS = Values::unescaped;
    private static final Function<String, Boolean> SWITCHES = Boolean::valueOf;
    private static final Function<String, Size> LIMITS = Options::limit;

    /** It is text and not a path, since a slash at its end means a folder. */
    public static final Option<String> OUTPUT = declare("output", "FILE|DIR", Function.<String>identity())
            .withLetter("o")
            .withHelp("where to write; standard output by default")
            .of(CONVERT, EVOLVE);

    public static final Option<String> ONE_OUTPUT = declare("output", "FILE", Function.<String>identity())
            .withLetter("o")
            .withHelp("where to write; standard output by default")
            .of(COMBINE);
    public static final Option<Path> SITE = declare("output", "DIR", PATHS)
            .withLetter("o")
            .withHelp("the folder for the site")
            .of(CATALOGUE);
    public static final Option<Path> PICTURE = declare("output", "FILE.svg|png", SKETCHES)
            .withLetter("o")
            .withHelp("also draw the difference")
            .of(DIFF);
    public static final Option<WritableFormat> TO = declare(
                    "to", "FORMAT", text -> (WritableFormat) Values.format(text, WritableFormat.class::isInstance))
            .withHelp(Values.formats(WritableFormat.class::isInstance))
            .of(CONVERT, EVOLVE, COMBINE);

    public static final Option<Long> GENERATIONS = declare("generations", "N", COUNTS)
            .withLetter("g")
            .withHelp("how many: 1000000, 1_000_000, 1e6 or 2^20")
            .of(EVOLVE, VERIFY);

    public static final Option<Integer> PROGRAM_GENERATIONS = declare(
                    "generations", "N", text -> Values.within(text, 1, ProgramSpec.MAX_GENERATIONS, "generations"))
            .withLetter("g")
            .withHelp("how many the program runs, up to " + ProgramSpec.MAX_GENERATIONS)
            .of(CONFORM)
            .withDefault(1);

    public static final Option<List<Long>> NEW_GOLDENS = declare("generations", "N[,N...]", Values::counts)
            .withLetter("g")
            .withHelp("create goldens at these, such as 4,30 or 2^20")
            .of(UPDATE);

    public static final Option<Boolean> PRUNE = declare("prune", "", SWITCHES)
            .withHelp("remove the goldens whose input is gone")
            .of(UPDATE);

    public static final Option<Long> EVERY = declare("every", "K", POSITIVE_COUNTS)
            .withHelp("also write generation 0 and every Kth")
            .of(EVOLVE);

    public static final Option<String> STATS = declare("stats", "FILE.csv", Options::table)
            .withHelp("write the population and the bounds over time")
            .of(EVOLVE);
    public static final Option<Path> PLOT = declare("plot", "FILE.svg|png", SKETCHES)
            .withHelp("draw them as a chart")
            .of(EVOLVE);
    public static final Option<Bounds> CROP = declare("crop", "X,Y,W,H", Values::rectangle)
            .withHelp("keep only the cells in this rectangle")
            .withAnyText()
            .of(CONVERT, EVOLVE);
    public static final Option<Axis> FLIP = choice("flip", "x|y", Axis.class)
            .withHelp("then mirror, by negating x or y")
            .of(CONVERT, EVOLVE);
    public static final Option<Integer> ROTATE = declare("rotate", "90|180|270", Values::degrees)
            .withHelp("then turn clockwise about (0,0)")
            .of(CONVERT, EVOLVE);
    public static final Option<Offset> MOVE = declare("move", "DX,DY", Offset::parse)
            .withHelp("then move right and down")
            .withAnyText()
            .of(CONVERT, EVOLVE);
    public static final Option<Integer> CELL_SIZE = declare(
                    "cell-size", "PIXELS", text -> Values.within(text, 1, PictureOptions.MAX_CELL_SIZE, "pixels"))
            .withHelp("the side of a cell in a picture")
            .of(CONVERT, EVOLVE, COMBINE);

    public static final Option<Integer> FIT = declare(
                    "fit",
                    "PIXELS",
                    text -> Values.within(text, PictureOptions.MIN_FIT, PictureOptions.MAX_FIT, "pixels"))
            .withHelp("the longer side of a picture")
            .of(CONVERT, EVOLVE, COMBINE);
    public static final Option<Bounds> VIEW = declare("view", "X,Y,W,H", Values::rectangle)
            .withHelp("the cells that a picture shows")
            .withAnyText()
            .of(CONVERT, EVOLVE, COMBINE);
    public static final Option<Double> FPS = declare("fps", "N", PictureOptions::parseRate)
            .withHelp("the pictures a second of an animation")
            .of(EVOLVE)
            .withDefault(PictureOptions.STANDARD.framesPerSecond());
    public static final Option<Boolean> FOLLOW = declare("follow", "", SWITCHES)
            .withHelp("keep a spaceship still, and loop without a jump")
            .of(EVOLVE);
    public static final Option<String> EXPECTED = declare("expected", "FILE", Function.<String>identity())
            .withHelp("what the one input must be after -g generations")
            .of(VERIFY);

    public static final Option<Match> MATCH = choice("match", "MODE", Match.class)
            .withHelp("auto, exact, translation or symmetry")
            .of(VERIFY, UPDATE, DIFF)
            .withDefault(Match.AUTO);
    public static final Option<Boolean> ANY_PHASE = declare("any-phase", "", SWITCHES)
            .withHelp("accept another phase of a periodic pattern")
            .of(DIFF);

    public static final Option<Path> ACTUAL = declare("actual", "DIR", PATHS)
            .withHelp("check another program's files against the goldens")
            .of(VERIFY);

    public static final Option<Path> REPORT = declare("report", "FILE.xml", PATHS)
            .withHelp("also write a JUnit XML report")
            .of(VERIFY, CONFORM);

    public static final Option<Boolean> IDENTIFY = declare("identify", "", SWITCHES)
            .withHelp("say what each pattern is")
            .of(INFO);

    public static final Option<Long> BOUND = declare("bound", "N", POSITIVE_COUNTS)
            .withHelp("how many generations to search")
            .of(INFO, DIFF, ANALYSE, CATALOGUE)
            .withDefault(PeriodFinder.USUAL_BOUND)
            .withDefault(FateFinder.USUAL_BOUND, ANALYSE, CATALOGUE);

    public static final Option<Boolean> JSON = declare("json", "", SWITCHES)
            .withHelp("print one JSON object a line")
            .of(INFO, ANALYSE, CONFORM)
            .onCommandLineOnly();

    public static final Option<Boolean> RUN = declare("run", "", SWITCHES)
            .withHelp("step with the program after -- in place of lifekit's engine")
            .of(VERIFY)
            .onCommandLineOnly();

    public static final Option<String> METHOD = declare("method", "CLASS#NAME", Function.<String>identity())
            .withHelp("a Java method to test, or a Python function such as life.py#step")
            .of(CONFORM, VERIFY);
    public static final Option<String> CLASSPATH = declare("classpath", "PATH", Function.<String>identity())
            .withHelp("where its classes are (the current folder)")
            .of(CONFORM, VERIFY)
            .onCommandLineOnly();
    public static final Option<String> CREATE = declare("create", "NAME", Function.<String>identity())
            .withHelp("the factory that builds its object, or new")
            .of(CONFORM, VERIFY);
    public static final Option<String> SET = declare("set", "NAME", Function.<String>identity())
            .withHelp("the method or field that takes the object's cells")
            .of(CONFORM, VERIFY);
    public static final Option<String> READ = declare("read", "NAME", Function.<String>identity())
            .withHelp("the method or field that gives them back")
            .of(CONFORM, VERIFY);
    public static final Option<Boolean> ANIMATES = declare("animates", "", SWITCHES)
            .withHelp("the program prints one generation after another")
            .of(CONFORM, VERIFY);
    public static final Option<String> BUILD = declare("build", "COMMAND", Function.<String>identity())
            .withHelp("compile each program first, with this line for the shell")
            .of(CONFORM)
            .onCommandLineOnly();
    public static final Option<WritableFormat> READS = declare("reads", "FORMAT", Options::examined)
            .withHelp("test a reader of rle, plaintext or life106")
            .of(CONFORM);
    public static final Option<WritableFormat> WRITES = declare("writes", "FORMAT", Options::examined)
            .withHelp("test a writer of one of those")
            .of(CONFORM);
    public static final Option<ReadingExam.Level> LEVEL = choice("level", "core|common", ReadingExam.Level.class)
            .withHelp("how much a reader must take")
            .of(CONFORM)
            .withDefault(ReadingExam.Level.COMMON);
    public static final Option<WritableFormat> FORMAT = declare(
                    "format", "FORMAT", text -> (WritableFormat) Values.format(text, FileFormats::isTwoWay))
            .withHelp("what the program reads and writes: " + Values.formats(FileFormats::isTwoWay))
            .of(CONFORM, VERIFY)
            .withDefault(FileFormats.GRID);

    public static final Option<Marks> CELLS = declare("cells", "'.*'", text -> Marks.parse(Values.unescaped(text)))
            .withHelp("the dead and the live character of a picture")
            .withAnyText()
            .of(READING)
            .of(CONFORM);

    public static final Option<String> SEPARATOR = declare("separator", "' '", TEXTS)
            .withHelp("what the program wants between cells")
            .withAnyText()
            .of(CONFORM, VERIFY);

    public static final Option<String> HEADER = declare("header", "'{rows} {columns}'", TEXTS)
            .withHelp("what the program wants before the board")
            .withAnyText()
            .of(CONFORM, VERIFY);

    public static final Option<Long> SEED = declare("seed", "S", Values::signedCount)
            .withHelp("the seed of the cases")
            .of(CONFORM)
            .withDefault(ProgramSpec.DEFAULT_SEED);

    public static final Option<Path> SAVE = declare("save", "DIR", PATHS)
            .withHelp("write the cases and their answers")
            .of(CONFORM)
            .onCommandLineOnly();

    public static final Option<Path> EACH = declare("each", "DIR", PATHS)
            .withHelp("judge one submission for each subfolder")
            .of(CONFORM)
            .onCommandLineOnly();

    public static final Option<Path> CSV = declare("csv", "FILE", PATHS)
            .withHelp("also write a row for each program")
            .of(CONFORM)
            .onCommandLineOnly();

    public static final Option<BoardSize> SIZE = declare("size", "ROWSxCOLUMNS", BoardSize::parse)
            .withHelp("use a board of this one size")
            .of(PLAY, CONFORM);

    public static final Option<Long> MAX_SIZE = declare("max-size", "N", POSITIVE_COUNTS)
            .withHelp("the most rows and columns that the program takes")
            .of(CONFORM);

    public static final Option<Boolean> SQUARE = declare("square", "", SWITCHES)
            .withHelp("the program takes only square boards")
            .of(CONFORM);

    public static final Option<Integer> COORDINATES = declare("coordinates", "32|64", Values::bits)
            .withHelp("how many bits the program's coordinates have")
            .of(CONFORM)
            .withDefault(Long.SIZE);

    public static final Option<ReadableFormat> FROM = declare(
                    "from", "FORMAT", text -> (ReadableFormat) Values.format(text, ReadableFormat.class::isInstance))
            .withHelp("the input's format, which is otherwise told by content: "
                    + Values.formats(ReadableFormat.class::isInstance))
            .of(READING);

    public static final Option<PairOrder> ORDER = declare("order", "x,y|row,col", PairOrder::parse)
            .withHelp("which number of a pair comes first, if a file does not say")
            .of(READING);

    public static final Option<Rule> RULE = declare("rule", "RULE", Rule::parse)
            .withHelp("use this rule, such as B36/S23 or B3/S23:T30,20")
            .withHelp("the program's rule, such as B36/S23", CONFORM)
            .of(READING)
            .of(CONFORM);

    public static final Option<Path> RULES = declare("rules", "DIR", PATHS)
            .withHelp("also look for rule files in this folder")
            .of(READING);

    public static final Option<Edges> EDGES = choice("edges", "dead|wrap|none", Edges.class)
            .withHelp("what lies beyond the rectangle of cells")
            .withHelp("what lies beyond the board (dead for a format of rows, else none)", CONFORM)
            .of(READING)
            .of(CONFORM);

    public static final Option<Boolean> ALL_PATTERNS = declare("all", "", SWITCHES)
            .withHelp("read every pattern of an input that holds several")
            .of(CONVERT, EVOLVE, DIFF, VERIFY, INFO, ANALYSE, CATALOGUE);

    /** The goals have {@code excludes}, as Maven's own plugins do. */
    public static final Option<List<String>> EXCLUDE = declare(
                    "exclude", "PATTERN", text -> text.lines().toList())
            .withHelp("leave out the inputs of a folder that match, such as '**/old/**'")
            .withRepeats()
            .of(CONVERT, EVOLVE, DIFF, VERIFY, UPDATE, INFO, ANALYSE, CATALOGUE)
            .onCommandLineOnly();

    public static final Option<Boolean> STRICT = declare("strict", "", SWITCHES)
            .withHelp("refuse an input that would give a warning")
            .of(READING);

    public static final Option<Stepper.Engine> ENGINE = choice("engine", "auto|tiles|hashlife", Stepper.Engine.class)
            .withHelp("how to step")
            .of(STEPPING)
            .withDefault(Stepper.Engine.AUTO);

    public static final Option<Integer> THREADS = declare(
                    "threads", "N", text -> Values.within(text, 1, Cores.MAX_THREADS, "threads"))
            .withHelp("how many threads (all cores)")
            .of(READING)
            .of(CONFORM)
            .onCommandLineOnly(CONFORM);

    public static final Option<Size> MAX_MEMORY = declare("max-memory", "SIZE", Options::memory)
            .withHelp("the engines' memory, such as 500m (half the heap)")
            .of(STEPPING);

    /** In play it is for each step, so that a slip such as {@code step 1e15} on a chaotic pattern gives the game back. */
    public static final Option<Duration> TIMEOUT = declare("timeout", "TIME", Values::duration)
            .withHelp("for each input or case, such as 30s; 0 is none")
            .withHelp("for each run of the program; 0 is none", CONFORM)
            .of(STEPPING)
            .of(CONFORM)
            .withDefault(Settings.USUAL_TIMEOUT, VERIFY, UPDATE, CATALOGUE)
            .withDefault(Judge.USUAL_TIMEOUT, CONFORM)
            .withDefault(Duration.ofSeconds(30), PLAY);

    public static final Option<Size> MAX_INPUT = declare("max-input", "SIZE", LIMITS)
            .withHelp("limit on an input after gzip")
            .of(READING)
            .withDefault(new Size(ReadOptions.STANDARD.limits().input()));

    public static final Option<Size> MAX_COMMENTS = declare("max-comments", "SIZE", LIMITS)
            .withHelp("limit on an input's comments")
            .of(READING)
            .withDefault(new Size(ReadOptions.STANDARD.limits().comments()));

    public static final Option<Integer> MAX_NESTING = declare("max-nesting", "N", Values::smallLimit)
            .withHelp("limit on the nesting of JSON")
            .of(READING)
            .withDefault(ReadOptions.STANDARD.limits().nesting());

    public static final Option<Size> MAX_OUTPUT = declare("max-output", "SIZE", LIMITS)
            .withHelp("limit on an output that spells out cells")
            .of(CONVERT, EVOLVE, COMBINE, UPDATE)
            .withDefault(new Size(WriteOptions.STANDARD.maxOutput()));

    public static final Option<Boolean> HELP = declare("help", "", SWITCHES)
            .withLetter("h")
            .withHelp("show this help")
            .of(CommandName.values())
            .onCommandLineOnly();

    private Options() {}

    public static List<Option<?>> of(CommandName command) {
        List<Option<?>> options = new ArrayList<>();
        for (Option<?> option : ALL) {
            if (option.belongsTo(command)) {
                options.add(option);
            }
        }
        return options;
    }

    /** The option that some advice is about. */
    public static Option<?> of(Advice.Setting setting) {
        return switch (setting) {
            case FORMAT -> FORMAT;
            case CELLS -> CELLS;
            case SEPARATOR -> SEPARATOR;
            case HEADER -> HEADER;
            case EDGES -> EDGES;
            case SIZE -> SIZE;
            case MAX_SIZE -> MAX_SIZE;
            case SQUARE -> SQUARE;
            case COORDINATES -> COORDINATES;
            case TIMEOUT -> TIMEOUT;
        };
    }

    private static <T> Option<T> declare(String name, String argument, Function<String, T> parser) {
        Option<T> option = new Option<>(name, argument, parser);
        ALL.add(option);
        return option;
    }

    private static <E extends Enum<E>> Option<E> choice(String name, String argument, Class<E> type) {
        return declare(name, argument, text -> Values.choice(text, type));
    }

    private static WritableFormat examined(String name) {
        return (WritableFormat)
                Values.format(name, List.of(FileFormats.RLE, FileFormats.PLAINTEXT, FileFormats.LIFE106)::contains);
    }

    /** The name must say what the file is, so that a slip cannot turn a pattern or a rule file into a table. */
    private static String table(String name) {
        if (!name.equals("-")
                && !name.startsWith("/dev/")
                && !FileName.of(name).extension().equals("csv")) {
            throw new Refusal("expected a name that ends in .csv, or -, found " + Escapes.quote(name));
        }
        return name;
    }

    /** A stepper knows what it can take, and refuses the rest. */
    private static Size memory(String text) {
        long bytes = Values.bytes(text);
        Stepper.standard().withMaxMemory(bytes);
        return new Size(bytes);
    }

    private static Size limit(String text) {
        return new Size(ReadOptions.positive(Values.bytes(text)));
    }
}

package dev.lifekit.commands.play;

import dev.lifekit.Bounds;
import dev.lifekit.Cells;
import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import dev.lifekit.States;
import dev.lifekit.Stepper;
import dev.lifekit.internal.formats.Frames;
import dev.lifekit.internal.formats.input.Input;
import dev.lifekit.internal.formats.input.Soup;
import dev.lifekit.internal.formats.read.ReadOptions;
import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.tree.Planes;
import dev.lifekit.internal.wording.Words;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * The state of the console: a pattern, its past, and a window on it. Rows and columns count from 1, at a board's top left
 * or at (0,0) on the plane. A method that refuses throws Refusal and changes nothing.
 */
public final class Game {
    private static final int WINDOW = 20;
    private static final int MAX_WINDOW = 60;
    private static final int MAX_UNDOS = 1000;
    private static final int SEEDS = 1_000_000;

    private record State(LifePattern pattern, Bounds window) {}

    /** Whether the board stays as it is when a file is loaded. */
    private final boolean keepsBoard;

    private final Deque<State> past = new ArrayDeque<>();
    private LifePattern pattern;
    private Bounds window;

    public Game(Rule rule, boolean keepsBoard) {
        this.keepsBoard = keepsBoard;
        pattern = LifePattern.of(Cells.empty()).withRule(rule);
        window = homeWindow();
    }

    public LifePattern pattern() {
        return pattern;
    }

    public Bounds window() {
        return window;
    }

    /** The cell in row 1, column 1, and the last one. */
    private Bounds world() {
        return pattern.rule()
                .board()
                .orElse(new Bounds(Long.MIN_VALUE, Long.MIN_VALUE, Long.MAX_VALUE, Long.MAX_VALUE));
    }

    private static long first(long worldStart) {
        return Frames.isEndless(worldStart) ? 0 : worldStart;
    }

    BigInteger rowOf(long y) {
        return BigInteger.valueOf(y - first(world().minY())).add(BigInteger.ONE);
    }

    BigInteger columnOf(long x) {
        return BigInteger.valueOf(x - first(world().minX())).add(BigInteger.ONE);
    }

    private Bounds cellAt(long row, long column) {
        Bounds world = world();
        long x = first(world.minX()) + column - 1;
        long y = first(world.minY()) + row - 1;
        if (x < world.minX() || x > world.maxX() || y < world.minY() || y > world.maxY()) {
            throw new Refusal("row " + row + ", column " + column + " is off the board, which has "
                    + Words.count(world.height(), "row") + " and " + Words.count(world.width(), "column"));
        }
        return new Bounds(x, y, x, y);
    }

    public void set(long row, long column, int state) {
        Bounds at = cellAt(row, column);
        int states = pattern.rule().states().orElse(Planes.MAX_STATES);
        if (state >= states) {
            throw new Refusal("expected a state from 0 to " + (states - 1) + ", found " + state);
        }
        change(pattern.withStates(pattern.states()
                .with(state, Cells.builder().add(at.minX(), at.minY()).build())));
    }

    /** Adds cells, with their top left at a row and a column. */
    public void paste(States cells, long row, long column) {
        paste(cells, cellAt(row, column));
    }

    public void pasteInWindow(States cells) {
        paste(cells, window);
    }

    private void paste(States cells, Bounds corner) {
        States added = cells.movedTo(corner.minX(), corner.minY());
        if (!added.bounds().map(world()::contains).orElse(true)) {
            throw new Refusal("the pattern does not fit the board there");
        }
        change(requireSteppable(pattern.withStates(pattern.states().coveredBy(added))));
    }

    /** Replaces all that the window shows with a soup, and returns the name under which that can be had again. */
    public String fillWindow(@Nullable String density, @Nullable String seed) throws IOException {
        Soup soup = new Soup(
                window.width().intValue(),
                window.height().intValue(),
                seed == null ? ThreadLocalRandom.current().nextInt(SEEDS) : Soup.seed(seed),
                density == null ? Soup.USUAL_DENSITY : Soup.density(density));
        States cells = new Input.Literal(soup.literal())
                .read(ReadOptions.STANDARD)
                .pattern()
                .states();
        States outside = pattern.states().with(0, pattern.states().crop(window).occupied());
        change(pattern.withStates(
                outside.with(1, cells.translate(window.minX(), window.minY()).occupied())));
        return soup.literal();
    }

    /** A board turns with its grid. On the plane, the pattern's top left stays where it is. */
    public void rotate(int degrees) {
        LifePattern turned = pattern.rotate(degrees);
        if (pattern.rule().board().isPresent()) {
            change(turned);
            showAll();
        } else {
            Bounds corner = pattern.states().bounds().orElse(window);
            change(turned.withStates(turned.states().movedTo(corner.minX(), corner.minY())));
        }
    }

    /** The grid stays unless the rule names one. */
    public void setRule(Rule rule) {
        boolean namesGrid = rule.board().isPresent();
        change(requireSteppable(pattern.withRule(namesGrid ? rule : rule.onGridOf(pattern.rule()))));
        if (namesGrid) {
            showAll();
        }
    }

    /** Refuses a rule that cannot be stepped, and cells that are outside its grid or its states. */
    private static LifePattern requireSteppable(LifePattern next) {
        Stepper.standard().start(next).close();
        return next;
    }

    /** Goes on to another pattern, so that undo comes back to this one. */
    public void change(LifePattern next) {
        past.push(new State(pattern, window));
        if (past.size() > MAX_UNDOS) {
            past.removeLast();
        }
        pattern = next;
    }

    /** Goes on as part of the last change. */
    public void amend(LifePattern next) {
        pattern = next;
    }

    public void undo() {
        if (past.isEmpty()) {
            throw new Refusal("there is nothing to undo");
        }
        pattern = past.element().pattern();
        window = past.pop().window();
    }

    public void load(LifePattern loaded) {
        LifePattern placed = loaded;
        if (keepsBoard) {
            Bounds board = world();
            Bounds frame = Frames.whole(loaded).orElse(board);
            if (frame.width().compareTo(board.width()) > 0 || frame.height().compareTo(board.height()) > 0) {
                throw new Refusal("the pattern has " + frame.height() + " rows and " + frame.width()
                        + " columns, and does not fit the board");
            }
            States centred = loaded.states()
                    .translate(
                            -frame.minX() - frame.width().longValue() / 2,
                            -frame.minY() - frame.height().longValue() / 2);
            placed = loaded.withRule(loaded.rule().onGridOf(pattern.rule())).withStates(centred);
        }
        change(placed);
        showAll();
    }

    private void showAll() {
        window = homeWindow();
        if (!pattern.states().occupied().crop(window).equals(pattern.states().occupied())) {
            fit();
        }
    }

    private Bounds homeWindow() {
        Bounds world = world();
        boolean small = world.width().max(world.height()).doubleValue() <= MAX_WINDOW;
        return small ? world : windowAt(first(world.minX()), first(world.minY()), WINDOW, WINDOW);
    }

    public void view(long row, long column) {
        Bounds corner = cellAt(row, column);
        window = windowAt(
                corner.minX(),
                corner.minY(),
                window.width().intValue(),
                window.height().intValue());
    }

    /** Centres the window on the pattern, and widens it as far as a terminal allows. */
    public void fit() {
        Bounds live = pattern.states().occupied().bounds().orElse(null);
        if (live == null || homeWindow().equals(world())) {
            window = homeWindow();
            return;
        }
        int columns = (int) Math.max(WINDOW, Math.min(MAX_WINDOW, live.width().doubleValue() + 2));
        int rows = (int) Math.max(WINDOW, Math.min(MAX_WINDOW, live.height().doubleValue() + 2));
        window = windowAt(
                start(live.minX(), live.width(), columns), start(live.minY(), live.height(), rows), columns, rows);
        if (pattern.states().occupied().crop(window).isEmpty()) {
            long x = pattern.states()
                    .occupied()
                    .crop(new Bounds(live.minX(), live.minY(), live.maxX(), live.minY()))
                    .bounds()
                    .orElseThrow()
                    .minX();
            window = windowAt(start(x, BigInteger.ONE, columns), live.minY(), columns, rows);
        }
    }

    private static long start(long min, BigInteger extent, int side) {
        return BigInteger.valueOf(min)
                .add(extent.subtract(BigInteger.valueOf(side)).shiftRight(1))
                .max(BigInteger.valueOf(Long.MIN_VALUE))
                .longValue();
    }

    /** A window of this size, or less, moved to lie within the world. */
    private Bounds windowAt(long x, long y, int columns, int rows) {
        Bounds world = world();
        long left = Math.max(world.minX(), Math.min(x, world.maxX() - columns + 1));
        long top = Math.max(world.minY(), Math.min(y, world.maxY() - rows + 1));
        return new Bounds(
                left, top, Math.min(left + columns - 1, world.maxX()), Math.min(top + rows - 1, world.maxY()));
    }
}

package dev.lifekit.internal.engine.select;

import dev.lifekit.internal.engine.kernel.Work;
import dev.lifekit.internal.rule.Automaton;
import dev.lifekit.internal.rule.Grid;
import dev.lifekit.internal.tree.TreeStats;
import java.util.OptionalLong;

/**
 * Decides which engine should run, from the {@link Work} that each has done and that tiles would need.
 *
 * <p>Tiles keep a steady pace, so what they need can be foretold. HashLife starts slowly and may then speed up without bound, so the
 * only way to know is to try it. It earns what tiles would have spent on its generations, and stays until it has lost its
 * <em>budget</em>, which is a share of what tiles need for the job, and has used up the {@link #patience}. It gets a
 * turn when a like share would pay for learning the pattern's squares. Each further turn waits until the budget covers its <em>stake</em>, which doubles.
 *
 * <pre>
 * order      HHH finished
 * chaos      H ---------- HH -------------------- HHHH ----------
 * settling   H ---------- HH finished
 * </pre>
 *
 * <p>Patches count the different squares that they meet, and so show what HashLife would cost without its being tried. A pattern that
 * fits them starts there, unless the job is long enough to pay for a trial.
 */
final class EngineSelector implements SwitchingPolicy {
    /** What it costs to start a second engine. No turn of HashLife is shorter. */
    private static final long START_UP = 40_000_000;

    /** A review of patches costs nothing and may show order, so it comes after this little work. */
    private static final long REVIEW_OF_PATCHES = 1_000_000;

    /** HashLife takes about so many results for each distinct square to learn a pattern. Up to half of them step leaves. */
    private static final int RESULTS_TO_LEARN = 200;

    /** A machine may take so many times as long, and is given that time up to a limit. A pattern that takes longer still is chaos. */
    private static final int SLOWEST_LEARNING = 5;

    /** That limit. */
    private static final double MOST_FOR_LEARNING = 200e6;

    /** The edges of a grid make learning so many times as hard, since HashLife must lay out copies, or hand over to tiles. It is given that much less time. */
    private static final int HANDICAP_OF_EDGES = 8;

    /** Before tiles have run, every square is taken to be restless. That may overstate their need so many times. */
    private static final double OVERSTATEMENT = 3.5;

    /** In chaos, a distinct square costs HashLife about so many times what a square costs tiles. */
    private static final int COST_OF_CHAOS = 10;

    /** The budget is a large share of a short job, up to a limit, and a small share of a long one. */
    private static final double SHARE_OF_SHORT_JOB = 1.0 / 8;

    private static final double MOST_FOR_SHORT_JOB = 750e6;
    private static final double SHARE_OF_LONG_JOB = 1.0 / 16;

    /** Once tiles have shown what they need, HashLife gets a turn if learning would cost no more than this share of it. */
    private static final double SHARE_FOR_LEARNING = 1.0 / 6;

    /** A pattern that changes at all does so in at least this part of a square. */
    private static final double LEAST_RESTLESS = 0.25;

    private final TileForecast tiles;
    private final int handicap;
    private final double learningPerSquare;
    private final double workPerSquareMet;

    /** It is NEITHER before the first review. */
    private Choice current = Choice.NEITHER;

    private boolean mustSwitch;

    private boolean hasOutgrownTiles;
    private boolean hasLostATurn;

    /** The work of tiles for a generation, and that of learning the pattern, as they were last seen. */
    private double tilesPace;

    private double learning;

    /** The share by which that pace had risen when HashLife last saw it, from 0 to 1. */
    private double growth;

    private double workOnTiles;

    /** What HashLife's earlier turns lost, and the least that its next one may. */
    private double lost;

    private double stake = START_UP;

    private long turnWork;
    private double turnGenerations;
    private double turnEarnings;
    private long nextReview;

    /** What has been done since the pace of tiles was last seen. */
    private double recentWork;

    private double recentGenerations;

    /** What HashLife would have spent on this turn of the patches, up to the last review. */
    private double workOfSquaresMet;

    /** The work on tiles when the pattern was last copied out of them. */
    private double workAtLastLook;

    EngineSelector(Automaton rule, Grid grid, long maxMemory) {
        handicap = grid.isBounded() ? HANDICAP_OF_EDGES : 1;
        learningPerSquare =
                (double) RESULTS_TO_LEARN * (Work.RESULT + Work.under(rule).leaves() / 2.0) * handicap;
        workPerSquareMet = Work.RESULT + Work.under(rule).leaves();
        tiles = new TileForecast(rule, grid, maxMemory);
    }

    @Override
    public void record(long generations, long work) {
        turnWork += work;
        turnGenerations += (double) generations;
        recentWork += (double) work;
        recentGenerations += (double) generations;
        workOnTiles += current == Choice.TILES ? (double) work : 0;
    }

    @Override
    public long workUntilReview() {
        return nextReview - turnWork;
    }

    @Override
    public void disqualifyCurrent() {
        mustSwitch = true;
    }

    @Override
    public Choice review(long remaining, Evidence evidence) {
        boolean isDue = current != Choice.NEITHER && workUntilReview() <= 0;
        Choice next;
        if (mustSwitch && current == Choice.TILES) {
            hasOutgrownTiles = true;
            next = Choice.HASHLIFE;
        } else if (mustSwitch) {
            boolean haveTilesFailed = hasOutgrownTiles && workOnTiles > 0;
            next = haveTilesFailed ? Choice.NEITHER : endTurn(Math.max(stake, (double) turnWork), remaining);
        } else if (current == Choice.HASHLIFE) {
            next = isDue ? reviewHashLife(remaining, evidence) : current;
        } else {
            next = isDue ? reviewTiles(remaining, evidence) : open(remaining, look(evidence));
        }

        mustSwitch = false;
        if (next != current) {
            current = next;
            turnWork = 0;
            turnGenerations = 0;
            turnEarnings = 0;
            growth = 0;
            workOfSquaresMet = 0;
            nextReview = 0;
            notePace(tilesPace);
        }
        if (workUntilReview() <= 0) {
            long least = next == Choice.TILES && tiles.fitsPatches() ? REVIEW_OF_PATCHES : START_UP / 2;
            nextReview = turnWork + Math.max(least, turnWork / 4);
        }
        return next;
    }

    /** For a pattern that has just been loaded. */
    private Choice open(long remaining, TreeStats pattern) {
        learning = learningPerSquare * pattern.distinctSquares();
        tilesPace = tiles.pace(pattern.squares());
        double need = tiles.entry() + tilesPace * (double) remaining;
        if (tiles.fitsPatches() && SHARE_OF_SHORT_JOB * need < MOST_FOR_LEARNING) {
            return Choice.TILES;
        }
        // Going first saves starting the tiles, and then HashLife after them. That is most of what a small job costs.
        double affordable = SHARE_OF_SHORT_JOB * need + Math.min(need, 2 * START_UP);
        boolean isPromising = OVERSTATEMENT * learning <= affordable || repeatsInSpace(pattern);
        return (isPromising && !hasLostATurn) || !tiles.fitsMemory() ? Choice.HASHLIFE : Choice.TILES;
    }

    private Choice reviewTiles(long remaining, Evidence evidence) {
        double work = recentWork;
        notePace(work / Math.max(1, recentGenerations));
        OptionalLong squaresMet = evidence.squaresMet();
        if (squaresMet.isPresent()) {
            double earlier = workOfSquaresMet;
            workOfSquaresMet = workPerSquareMet * (double) squaresMet.getAsLong();
            double shareSaved = 1 - (workOfSquaresMet - earlier) / work;
            if (shareSaved <= 0) {
                return Choice.TILES;
            }
            // HashLife must learn those squares too, but fewer of them if the pattern has calmed down since.
            double toLearn = workOfSquaresMet * Math.min(1, tilesPace * turnGenerations / (double) turnWork);
            if (toLearn < shareSaved * tilesPace * (double) remaining && !hasLostATurn) {
                stake = Math.max(stake, 2 * toLearn);
                return Choice.HASHLIFE;
            }
        }
        return tryHashLifeIfAffordable(remaining, evidence);
    }

    /** A soup calms down, so its pace is believed only once it has been kept up for a while. */
    private Choice tryHashLifeIfAffordable(long remaining, Evidence evidence) {
        double affordable = Math.min(SHARE_FOR_LEARNING * job(remaining), 2 * workOnTiles);
        double least = Math.max(stake, Math.min(learning, MOST_FOR_LEARNING));
        if (budget(remaining) < least || learning > affordable || workOnTiles < 2 * workAtLastLook) {
            return Choice.TILES;
        }
        workAtLastLook = workOnTiles;
        TreeStats pattern = look(evidence);
        learning = learningPerSquare * pattern.distinctSquares();
        if (learning > affordable && !repeatsInSpace(pattern)) {
            return Choice.TILES;
        }
        stake = Math.max(stake, Math.min(learning, affordable));
        return Choice.HASHLIFE;
    }

    private Choice reviewHashLife(long remaining, Evidence evidence) {
        // A look at the pattern is costly, and is not needed while HashLife is surely ahead.
        double unseenEarnings = recentGenerations * (turnEarnings == 0 ? tiles.pace(LEAST_RESTLESS) : tilesPace);
        if ((double) turnWork - turnEarnings - unseenEarnings < Math.min(stake, mostToLose(evidence))) {
            return Choice.HASHLIFE;
        }
        if (recentGenerations > 0) {
            double pace = tiles.pace(evidence.restlessSquares());
            turnEarnings += pace * recentGenerations;
            growth = pace > tilesPace ? Math.min(pace / tilesPace - 1, 1) : 0;
            notePace(pace);
        }
        double loss = (double) turnWork - turnEarnings;
        double most = mostToLose(evidence);
        // Its steps double, so once it has done as much as remains, it is in the last. To leave would throw that away.
        double lastStep = turnGenerations >= (double) remaining ? tilesPace * (double) remaining : 0;
        if (loss < Math.min(Math.max(stake, budget(remaining)), most) + lastStep) {
            return Choice.HASHLIFE;
        }
        TreeStats pattern = hasOutgrownTiles ? null : look(evidence);
        if (pattern == null || !tiles.fitsMemory()) {
            // Chaos that has outgrown the tiles would soon outgrow HashLife too, after a long struggle.
            hasOutgrownTiles = true;
            return loss < most ? Choice.HASHLIFE : Choice.NEITHER;
        }
        stake = Math.max(stake, tiles.entry());
        return loss < Math.min(Math.max(stake, patience(pattern)), most) ? Choice.HASHLIFE : endTurn(loss, remaining);
    }

    /** A full store forgets what it has learnt, so only the step in hand is likely to pay, and not the stake or patience. */
    private double mostToLose(Evidence evidence) {
        return workOnTiles > 0 && evidence.isMemoryFull()
                ? Math.max(START_UP, workOnTiles / 4) + stepInHand()
                : Double.POSITIVE_INFINITY;
    }

    /** What HashLife may lose early on, whatever its budget. It has these squares to learn. Growth that has been seen is credited beyond the limit. */
    private double patience(TreeStats pattern) {
        double toLearn = SLOWEST_LEARNING * learningPerSquare * pattern.distinctSquares();
        return (Math.min(Math.max(toLearn, stepInHand()), MOST_FOR_LEARNING) + growth * stepInHand()) / handicap;
    }

    /** That step has earned nothing yet, but in a growing pattern may be worth three times as much as those before it. */
    private double stepInHand() {
        return 3 * turnEarnings;
    }

    /**
     * A soup often settles just after an opening turn, whose budget came from a guess. So that turn raises no stake, and what it lost
     * beyond the present budget is forgiven.
     */
    private Choice endTurn(double loss, long remaining) {
        if (workOnTiles == 0) {
            lost += Math.min(loss, budget(remaining));
        } else {
            lost += loss;
            stake *= 2;
        }
        hasLostATurn = true;
        return Choice.TILES;
    }

    private void notePace(double pace) {
        tilesPace = pace;
        recentWork = 0;
        recentGenerations = 0;
    }

    /** All that tiles need. What they have done counts too, since a job may be asked for a few generations at a time. */
    private double job(long remaining) {
        return workOnTiles + tilesPace * (double) remaining;
    }

    private double budget(long remaining) {
        double job = job(remaining);
        return Math.min(SHARE_OF_SHORT_JOB * job, MOST_FOR_SHORT_JOB / handicap)
                + Math.min(SHARE_OF_LONG_JOB * job, workOnTiles)
                - lost;
    }

    private TreeStats look(Evidence evidence) {
        TreeStats pattern = evidence.squares();
        tiles.see(pattern);
        return pattern;
    }

    /** Whether HashLife would win even if no square ever came back in time. */
    private boolean repeatsInSpace(TreeStats pattern) {
        return COST_OF_CHAOS * tiles.pace(pattern.distinctSquares()) < tilesPace;
    }
}

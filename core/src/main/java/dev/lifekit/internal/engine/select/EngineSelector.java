package dev.lifekit.internal.engine.select;

import dev.lifekit.internal.tree.TreeStats;

/**
 * Decides which engine should run, from how fast each has been going. All times are in nanoseconds.
 *
 * <p>Tiles keep a steady pace, so their finishing time can be foretold. HashLife starts slowly and may then speed up
 * without bound, so the only way to know is to try it. Trials are paid for from a budget: a few percent of the time
 * that tiles have taken and would still take, and a credit for a pattern that is no soup, less what earlier trials have lost.
 *
 * <pre>
 * chaos      tiles ----- H ---------- HH -------------------- HHHH ----------
 * settling   tiles ----- H ---------- HHHHH finished
 * </pre>
 *
 * <p>Each stretch on one engine is a <em>turn</em>. A trial starts when the budget covers it, and is planned to be
 * twice as long as the one before. HashLife stays for as long as it outruns tiles or the budget covers its losses. So a
 * run that is all chaos loses only those few percent, and one that turns orderly is soon noticed.
 */
final class EngineSelector implements SwitchingPolicy {
    /** What a wholly unsettled tile costs for a generation. It stands in for measurements made before the JIT is warm. */
    private static final double BUSY_TILE_COST = 70;

    /** Until tiles have run this long, their measured pace is not trusted to be any slower than that. */
    private static final double WARM_UP = 1.5e9;

    /** Settled tiles cost nothing, so tiles may have become this much faster than when they were last measured. */
    private static final double SETTLING = 16;

    /** The budget is these shares of the time that tiles have taken, and of the time that they would still take. */
    private static final double SHARE_OF_PAST = 0.06;

    private static final double SHARE_OF_FUTURE = 0.04;

    /** A future longer than this buys HashLife no more time, or it would be left to struggle with chaos for hours. */
    private static final double HORIZON = 25e9;

    /** The horizon moves out by this multiple of the time that tiles have taken. */
    private static final int HORIZON_GROWTH = 16;

    /** A trial must be long enough to load the pattern and see it through the first, slow steps. */
    private static final double SHORTEST_TRIAL = 20e6;

    private static final double TRIAL_PER_TILE = 60e3;
    private static final double MOST_TRIAL_FACTOR = 3;
    /** Between reviews the tiles are not counted, but estimated from the engine's memory. */
    private static final double BYTES_PER_TILE = 2000;

    /** A pattern is taken for a soup if it is denser than this, and its squares repeat no more often than that. */
    private static final double SOUP_DENSITY = 0.1;

    private static final double ORDERLY = 8;

    /** A soup soon thins out. It is then known by being large, and by filling its area with squares that never repeat. */
    private static final double ASH_DENSITY = 0.025;

    private static final double ASH_TILES = 100;

    /** That gives a repetition of three quarters. Gaps lower the figure, and repeats raise it. */
    private static final double ASH_REPETITION = 0.75;

    private static final double ASH_TOLERANCE = 0.12;

    /**
     * Any other pattern was probably built, and then HashLife usually wins once it has learnt the parts and its code is compiled.
     * So the budget has a credit of this much for each tile, up to a limit.
     */
    private static final double CREDIT_PER_TILE = 5e6;

    private static final double MOST_CREDIT = 800e6;

    /** HashLife goes first for this many generations. */
    private static final long MANY_GENERATIONS = 1 << 17;

    /** It also goes first for a pattern that is no soup, if tiles would take longer than this. */
    private static final double QUICK_RUN = MOST_CREDIT / 2;

    /** In so many generations such a pattern may grow far beyond the estimate. So HashLife gets a glance at it in any case. */
    private static final long ROOM_TO_GROW = 1 << 13;

    private static final double GLANCE = 80e6;

    /** When HashLife goes first, it is reviewed after no more than this share of the time that tiles would take. */
    private static final int OPENING_DIVISOR = 4;

    // An engine's pace is judged on about the last eighth of its turn. HashLife's comes in bursts, so it takes a half.
    private static final int TILES_WINDOW_DIVISOR = 8;
    private static final int HASHLIFE_WINDOW_DIVISOR = 2;

    /** The pace of tiles is out of date once HashLife's turn is this many times as long as its trial and their time. */
    private static final int STALE_AFTER = 16;

    /** Going back to tiles must promise to save the cost of this many reviews. */
    private static final int REVIEWS_TO_SAVE = 4;

    // After going back, tiles run undisturbed for this share of HashLife's turn, and for the cost of so many reviews.
    private static final int REST_DIVISOR = 32;
    private static final int REVIEWS_OF_REST = 2;

    // While HashLife stays, the next review waits until its turn has grown by half, and by the cost of so many reviews.
    private static final double REVIEW_BACKOFF = 1.5;
    private static final int REVIEW_SPACING = 20;

    /** A review that seems pointless is put off by at most this factor, since the pattern may have shrunk. */
    private static final int LONGEST_REVIEW_DELAY = 8;

    private final double busyTileCost;
    private final double bytesPerTile;

    /** Several states make HashLife slower to load and to get going. */
    private final double trialFactor;

    private boolean onTiles = true;
    private boolean started;
    private boolean mustSwitch;

    private double tileCount;

    private boolean isSoup;

    /** What one tile cost for one generation when tiles last ran. */
    private double tileCost;

    private double timeOnTiles;
    /** How much longer the past turns of HashLife took than tiles would have. */
    private double timeLost;

    /** Tiles are left at once if they take longer than this for a generation. */
    private double paceToBeat = Double.MAX_VALUE;

    private double lastTrial;
    /** How long the current turn must have lasted before the next review. */
    private double nextReview;

    private double reviewCost;

    /** The time and the generations of the current turn, and then the same with older work fading out. */
    private double turnTime;

    private double turnGenerations;
    private double recentTime;
    private double recentGenerations;

    EngineSelector(TileCost cost) {
        busyTileCost = BUSY_TILE_COST * cost.time();
        bytesPerTile = BYTES_PER_TILE * cost.memory();
        tileCost = busyTileCost;
        trialFactor = Math.min(cost.time(), MOST_TRIAL_FACTOR);
    }

    @Override
    public boolean onTiles() {
        return onTiles;
    }

    @Override
    public void record(long generations, long nanos) {
        turnTime += (double) nanos;
        turnGenerations += (double) generations;
        double kept = Math.exp(-nanos / (turnTime / (onTiles ? TILES_WINDOW_DIVISOR : HASHLIFE_WINDOW_DIVISOR) + 1));
        recentTime = recentTime * kept + nanos;
        recentGenerations = recentGenerations * kept + generations;
        timeOnTiles += onTiles ? (double) nanos : 0;
    }

    /** The current engine's time for a generation. */
    private double pace(double tiles) {
        double measured = recentTime / Math.max(recentGenerations, 1e-9);
        return onTiles && timeOnTiles < WARM_UP ? Math.min(measured, tiles * busyTileCost) : measured;
    }

    @Override
    public boolean wantsReview(long remaining, long memory) {
        if (turnTime < nextReview) {
            return false;
        }
        if (!onTiles) {
            // A review copies the whole pattern, so it waits while HashLife beats the tiles that were last counted.
            return pace(tileCount) > expectedTilesPace() || turnTime >= LONGEST_REVIEW_DELAY * nextReview;
        }
        double tiles = Math.max(1, memory / bytesPerTile);
        return pace(tiles) > paceToBeat || trialBudget(tiles, remaining * pace(tiles)) >= nextTrial(tiles);
    }

    private boolean tileCostIsStale() {
        return turnTime > STALE_AFTER * Math.max(lastTrial, timeOnTiles);
    }

    /** What tiles would take for a generation, as far as can be told while HashLife runs. */
    private double expectedTilesPace() {
        return tileCount * (tileCostIsStale() ? Math.min(tileCost, busyTileCost / SETTLING) : tileCost);
    }

    private double credit(double tiles) {
        return isSoup ? 0 : Math.min(MOST_CREDIT, CREDIT_PER_TILE * trialFactor * tiles);
    }

    private double trialBudget(double tiles, double tilesStillNeed) {
        return (tilesStillNeed > QUICK_RUN ? Math.min(credit(tiles), tilesStillNeed) : 0)
                + SHARE_OF_PAST * timeOnTiles
                + SHARE_OF_FUTURE * Math.min(tilesStillNeed, HORIZON + HORIZON_GROWTH * timeOnTiles)
                - timeLost;
    }

    private double nextTrial(double tiles) {
        return Math.max(
                Math.max(2 * lastTrial, credit(tiles) / 2), (SHORTEST_TRIAL + TRIAL_PER_TILE * tiles) * trialFactor);
    }

    @Override
    public void review(long remaining, TreeStats stats, boolean tilesFit) {
        tileCount = Math.max(1, stats.squares());
        if (mustSwitch) {
            mustSwitch = false;
            paceToBeat = Double.MAX_VALUE;
            startTurn(!onTiles, Double.MAX_VALUE);
        } else if (!started) {
            open(remaining, stats, tilesFit);
        } else if (onTiles) {
            // A review on tiles is asked for only when HashLife is due another turn.
            tileCost = pace(tileCount) / tileCount;
            lastTrial = nextTrial(tileCount);
            startTurn(false, lastTrial);
        } else {
            reviewHashLife(remaining, tilesFit);
        }
        started = true;
    }

    private void open(long remaining, TreeStats stats, boolean tilesFit) {
        isSoup = looksRandom(stats);
        double tilesNeed = remaining * tileCount * tileCost;
        if (!tilesFit || remaining >= MANY_GENERATIONS || (!isSoup && tilesNeed > QUICK_RUN)) {
            startTurn(
                    false,
                    Math.max(credit(tileCount) / 2, Math.min(nextTrial(tileCount), tilesNeed / OPENING_DIVISOR)));
        } else if (!isSoup && remaining >= ROOM_TO_GROW) {
            startTurn(false, GLANCE);
        } else {
            startTurn(true, 0);
        }
        // A soup may settle at any moment, which makes the estimate stale at once. A machine keeps its tiles busy.
        lastTrial = isSoup ? 0 : nextReview;
    }

    private static boolean looksRandom(TreeStats stats) {
        return stats.density() > SOUP_DENSITY
                ? stats.repetition() <= ORDERLY
                : stats.density() > ASH_DENSITY
                        && stats.squares() >= ASH_TILES
                        && Math.abs(stats.repetition() - ASH_REPETITION) < ASH_TOLERANCE;
    }

    private void reviewHashLife(long remaining, boolean tilesFit) {
        double tilesPace = expectedTilesPace();
        double lost = Math.max(0, turnTime - turnGenerations * tilesPace);
        boolean tilesWouldWin = tilesFit && remaining * (pace(tileCount) - tilesPace) > REVIEWS_TO_SAVE * reviewCost;
        double budgetLeft = trialBudget(tileCount, remaining * tilesPace) - lost;
        // Staying until the next review could lose half as much time again as the turn has taken.
        if (tilesWouldWin && turnTime / 2 > budgetLeft) {
            // With a stale cost, tiles are only hoped to have settled. They must show it, and HashLife is not blamed.
            paceToBeat = tileCostIsStale() ? pace(tileCount) : Double.MAX_VALUE;
            timeLost += tileCostIsStale() ? reviewCost : Math.max(lost, reviewCost);
            startTurn(true, Math.max(turnTime / REST_DIVISOR, REVIEWS_OF_REST * reviewCost));
        } else {
            nextReview = Math.max(REVIEW_BACKOFF * turnTime, turnTime + REVIEW_SPACING * reviewCost);
            if (isSoup && tilesWouldWin) {
                // A large soup is costly to review, but it is costlier to leave it on HashLife past the budget.
                nextReview = Math.min(nextReview, turnTime + budgetLeft);
            }
        }
    }

    private void startTurn(boolean tiles, double firstReview) {
        onTiles = tiles;
        nextReview = firstReview;
        turnTime = 0;
        turnGenerations = 0;
        recentTime = 0;
        recentGenerations = 0;
    }

    @Override
    public void reviewTook(long nanos) {
        reviewCost = (double) nanos;
    }

    @Override
    public void disqualifyCurrent() {
        mustSwitch = true;
    }
}

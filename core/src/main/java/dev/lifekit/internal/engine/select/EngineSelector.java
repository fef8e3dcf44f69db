package dev.lifekit.internal.engine.select;

import dev.lifekit.internal.tree.TreeStats;

/**
 * Decides which engine should run, from how fast each has been going. All times are in nanoseconds.
 *
 * <p>Tiles keep a steady pace, so their finishing time can be foretold. HashLife starts slowly and may then speed up
 * without bound, so it can only be tried. What it may lose against tiles is a small share of what they have taken and
 * would still take, and it keeps the lead for as long as it outruns them.
 */
final class EngineSelector implements SwitchingPolicy {
    /** What a wholly unsettled tile costs for a generation. It stands in for measurements made before the JIT is warm. */
    private static final double BUSY_TILE_COST = 70;

    private static final double WARM_UP = 400e6;

    /** Settled tiles cost nothing, so tiles may have become this much faster than when they were last measured. */
    private static final double SETTLING = 16;

    private static final double SHARE_OF_PAST = 0.06;
    private static final double SHARE_OF_FUTURE = 0.04;

    /** A future longer than this buys HashLife no more time, or it would be left to struggle with chaos for hours. */
    private static final double HORIZON = 25e9;

    /** A trial must be long enough to load the pattern and see it through the first, slow steps. */
    private static final double SHORTEST_TRIAL = 20e6;

    private static final double TRIAL_PER_TILE = 60e3;
    private static final double BYTES_PER_TILE = 2000;

    /** HashLife goes first for this many generations, or for a pattern whose squares repeat this often. */
    private static final long MANY_GENERATIONS = 1 << 17;

    private static final double ORDERLY = 8;

    private boolean onTiles = true;
    private boolean started;
    private boolean forced;

    private double tileCount;
    private double tileCost = BUSY_TILE_COST;
    private double timeOnTiles;
    private double timeLost;
    private double lastTrial;
    private double nextReview;
    private double reviewCost;

    /** The current engine's turn, and the same with older work fading out. */
    private double turnTime;

    private double turnGenerations;
    private double recentTime;
    private double recentGenerations;

    @Override
    public boolean onTiles() {
        return onTiles;
    }

    @Override
    public void record(long generations, long nanos) {
        turnTime += (double) nanos;
        turnGenerations += (double) generations;
        double kept = Math.exp(-nanos / (turnTime / (onTiles ? 8 : 2) + 1));
        recentTime = recentTime * kept + nanos;
        recentGenerations = recentGenerations * kept + generations;
        timeOnTiles += onTiles ? (double) nanos : 0;
    }

    /** The current engine's time for a generation. */
    private double pace(double tiles) {
        double measured = recentTime / Math.max(recentGenerations, 1e-9);
        return onTiles && timeOnTiles < WARM_UP ? Math.min(measured, tiles * BUSY_TILE_COST) : measured;
    }

    @Override
    public boolean wantsReview(long remaining, long memory) {
        double tiles = Math.max(1, memory / BYTES_PER_TILE);
        return turnTime >= nextReview && (!onTiles || allowance(remaining * pace(tiles)) >= nextTrial(tiles));
    }

    private double allowance(double tilesStillNeed) {
        return SHARE_OF_PAST * timeOnTiles
                + SHARE_OF_FUTURE * Math.min(tilesStillNeed, HORIZON + 16 * timeOnTiles)
                - timeLost;
    }

    private double nextTrial(double tiles) {
        return Math.max(2 * lastTrial, SHORTEST_TRIAL + TRIAL_PER_TILE * tiles);
    }

    @Override
    public void review(long remaining, TreeStats stats, boolean tilesFit) {
        tileCount = Math.max(1, stats.squares());
        if (forced) {
            forced = false;
            startTurn(!onTiles, Double.MAX_VALUE);
        } else if (!started) {
            double tilesNeed = remaining * tileCount * tileCost;
            boolean orderly = stats.repetition() > ORDERLY && tilesNeed > 10 * SHORTEST_TRIAL;
            boolean tiles = tilesFit && !orderly && remaining < MANY_GENERATIONS;
            startTurn(tiles, tiles ? 0 : Math.min(nextTrial(tileCount), tilesNeed / 4));
        } else if (onTiles) {
            tileCost = pace(tileCount) / tileCount;
            lastTrial = nextTrial(tileCount);
            startTurn(false, lastTrial);
        } else {
            reviewHashLife(remaining, tilesFit);
        }
        started = true;
    }

    private void reviewHashLife(long remaining, boolean tilesFit) {
        boolean measurementIsStale = turnTime > 16 * Math.max(lastTrial, timeOnTiles);
        double tilesPace = tileCount * (measurementIsStale ? Math.min(tileCost, BUSY_TILE_COST / SETTLING) : tileCost);
        double lost = Math.max(0, turnTime - turnGenerations * tilesPace);
        boolean tilesWouldWin = tilesFit && remaining * (pace(tileCount) - tilesPace) > 4 * reviewCost;
        if (tilesWouldWin && lost + turnTime / 2 > allowance(remaining * tilesPace)) {
            timeLost += Math.max(lost, reviewCost);
            startTurn(true, Math.max(turnTime / 32, 2 * reviewCost));
        } else {
            nextReview = Math.max(1.5 * turnTime, turnTime + 20 * reviewCost);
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
        forced = true;
    }
}

package dev.lifekit.driver;

import dev.lifekit.tree.Census;

/**
 * Decides which engine should run, from how fast each has been going. All times are in nanoseconds.
 *
 * <p>Tiles keep a steady pace, so their finishing time can be foretold. HashLife starts slowly and may then speed up
 * without bound, so it can only be tried. It gets trials of doubling length, paid for from a small share of what tiles
 * have taken and would still take, and keeps the lead for as long as it outruns them.
 */
final class Referee {
    /** What an unsettled tile costs for a generation, until it has been measured. */
    private static final double FIRST_GUESS_AT_TILE_COST = 80;

    /** Settled tiles cost nothing, so tiles may have become this much faster while HashLife ran. */
    private static final double SETTLING = 16;

    private static final double SHARE_OF_PAST = 0.06;
    private static final double SHARE_OF_FUTURE = 0.04;
    private static final double SHORTEST_TRIAL = 20e6;
    private static final double TRIAL_PER_TILE = 40e3;
    private static final double BYTES_PER_TILE = 2000;

    /** A pattern whose squares repeat this often is plainly HashLife's. */
    private static final double ORDERLY = 8;

    private boolean onTiles = true;
    private boolean started;
    private boolean forced;

    private double tileCount;
    private double tileCost = FIRST_GUESS_AT_TILE_COST;
    private double timeOnTiles;

    /** What HashLife has lost against tiles, and how many times their time so far it may lose. */
    private double timeLost;

    private double patience = 4;
    private double trial;
    private double nextReview;
    private double reviewCost;

    /** The current engine's turn: its length, and its pace with older work fading out. */
    private double turnTime;

    private double turnGenerations;
    private double recentTime;
    private double recentGenerations;

    boolean onTiles() {
        return onTiles;
    }

    void record(long generations, long nanos) {
        turnTime += nanos;
        turnGenerations += generations;
        double kept = Math.exp(-nanos / (turnTime / (onTiles ? 8 : 2) + 1));
        recentTime = recentTime * kept + nanos;
        recentGenerations = recentGenerations * kept + generations;
        timeOnTiles += onTiles ? nanos : 0;
    }

    private double timeAGeneration() {
        return recentTime / Math.max(recentGenerations, 1e-9);
    }

    /** Whether it is worth counting the pattern's tiles, which takes a copy of it. */
    boolean wantsReview(long remaining, long memory) {
        if (turnTime < nextReview) {
            return false;
        }
        if (!onTiles) {
            return true;
        }
        return allowance(remaining * timeAGeneration()) >= nextTrial(memory / BYTES_PER_TILE);
    }

    private double allowance(double tilesStillNeed) {
        return SHARE_OF_PAST * timeOnTiles
                + Math.min(SHARE_OF_FUTURE * tilesStillNeed, patience * timeOnTiles)
                - timeLost;
    }

    private double nextTrial(double tiles) {
        return Math.max(2 * trial, SHORTEST_TRIAL + TRIAL_PER_TILE * tiles);
    }

    void review(long remaining, Census census, boolean tilesFit) {
        tileCount = Math.max(1, census.squares());
        if (forced) {
            forced = false;
            startTurn(!onTiles, Double.MAX_VALUE);
        } else if (!started) {
            double tilesNeed = remaining * tileCount * tileCost;
            boolean orderly = census.repetition() > ORDERLY && tilesNeed > 10 * SHORTEST_TRIAL;
            startTurn(tilesFit && !orderly, tilesFit && !orderly ? 0 : Math.min(nextTrial(tileCount), tilesNeed / 4));
        } else if (onTiles) {
            tileCost = timeAGeneration() / tileCount;
            trial = nextTrial(tileCount);
            startTurn(false, trial);
        } else {
            reviewHashLife(remaining, tilesFit);
        }
        started = true;
    }

    private void reviewHashLife(long remaining, boolean tilesFit) {
        double tilesPace = tileCost * tileCount;
        double hoped = turnTime > 16 * Math.max(trial, timeOnTiles) ? tilesPace / SETTLING : tilesPace;
        double lost = Math.max(0, turnTime - turnGenerations * tilesPace);
        boolean hopeless = timeAGeneration() > 64 * tilesPace;
        boolean affordable = !hopeless
                && lost + turnTime
                        < allowance(remaining * tilesPace) + SHARE_OF_FUTURE * Math.min(remaining * tilesPace, 25e9);
        boolean worthMoving = remaining * (timeAGeneration() - hoped) > 4 * reviewCost;
        if (tilesFit && worthMoving && !affordable) {
            timeLost += lost;
            patience = hopeless ? Math.max(0.25, patience / 4) : patience;
            trial = Math.min(turnTime, 4 * Math.max(trial, SHORTEST_TRIAL));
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

    void reviewTook(long nanos) {
        reviewCost = nanos;
    }

    /** The current engine has run out of room, so the other runs from now on. */
    void disqualifyCurrent() {
        forced = true;
    }
}

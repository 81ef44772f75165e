package dev.wakeline.evenkeel.modes;

/** Bounds the extra boat ticks in one server tick, and shares them evenly, so that catching up can't cause lag. */
public final class TickBudget {

    private static final int MOST_FOR_ALL = 1000;
    private static final int MOST_FOR_ONE = 40;

    private int asking;
    private int share = MOST_FOR_ONE;
    private int left = MOST_FOR_ALL;

    public void beginTick() {
        share = Math.max(1, Math.min(MOST_FOR_ONE, MOST_FOR_ALL / Math.max(1, asking)));
        asking = 0;
        left = MOST_FOR_ALL;
    }

    /** How many ticks a boat may have now. One is always granted, since the game would run that anyway. */
    int grant(int wanted) {
        if (wanted <= 0) return 0;
        asking++;
        int extra = Math.min(wanted - 1, Math.min(share, left));
        left -= extra;
        return extra + 1;
    }
}

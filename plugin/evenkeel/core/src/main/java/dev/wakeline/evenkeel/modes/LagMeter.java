package dev.wakeline.evenkeel.modes;

/** How long the last 20 ticks took. */
public final class LagMeter {

    public static final long TICK_NANOS = 50_000_000;
    private static final long MILLISECOND = 1_000_000;
    private static final int WINDOW = 20;

    /** One more than the window, since 20 ticks lie between 21 instants. */
    private final long[] instants = new long[WINDOW + 1];
    private long count;

    public void tick(long nanos, boolean nanoseconds) {
        instants[(int) (count++ % instants.length)] = nanoseconds ? nanos : nanos - Math.floorMod(nanos, MILLISECOND);
    }

    public void reset() {
        count = 0;
    }

    public boolean isKnown() {
        return count > 1;
    }

    /** Client ticks for each server tick: 1 with no lag, 2 at 10 TPS. */
    public double factor() {
        if (!isKnown()) return 1;
        long ticks = Math.min(count - 1, WINDOW);
        return (double) (instant(count - 1) - instant(count - 1 - ticks)) / (ticks * TICK_NANOS);
    }

    /** A server that is making up for a freeze runs faster than 20, which is no lag. */
    public double ticksPerSecond() {
        return WINDOW / Math.max(1, factor());
    }

    private long instant(long index) {
        return instants[(int) (index % instants.length)];
    }
}

package wakeline.probe.tick;

import wakeline.probe.link.Clock;

/**
 * When the server's own loop starts a tick, if nothing holds it up: 50 ms after the last. But Paper 1.8 ticks
 * in pairs, 100 ms apart. Its forks have other names, so that is known from the ticks themselves.
 */
final class OwnPace {

    private static final double AT_ONCE_MS = 0.5 * Clock.TICK_MS;
    /** A server that is merely disturbed does not make so many in a row. */
    private static final int PAIRS_TO_BE_SURE = 4;

    private double last = Clock.now();
    private double beforeLast = last;
    private int alternations;
    private boolean ticksInPairs;

    double nextDue() {
        double due = last + Clock.TICK_MS;
        return ticksInPairs ? Math.max(due, beforeLast + 2 * Clock.TICK_MS) : due;
    }

    void noteTick(double time) {
        boolean alternates = time - last < AT_ONCE_MS != last - beforeLast < AT_ONCE_MS;
        alternations = alternates ? alternations + 1 : 0;
        ticksInPairs |= alternations >= 2 * PAIRS_TO_BE_SURE;
        beforeLast = last;
        last = time;
    }
}

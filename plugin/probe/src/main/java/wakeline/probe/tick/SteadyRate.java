package wakeline.probe.tick;

import wakeline.probe.link.Clock;

/** An endless schedule at one rate, for a person at the console. */
public final class SteadyRate implements Schedule {

    private final double periodMs;
    private final int entitiesEvery;
    private double deadline = Clock.now();

    public SteadyRate(double tps, int entitiesEvery) {
        periodMs = 1000 / tps;
        this.entitiesEvery = entitiesEvery;
    }

    @Override
    public double holdUntil(double now) {
        // At full speed the server keeps its own time.
        if (periodMs <= Clock.TICK_MS) return Double.NaN;
        // Deadlines are absolute, so that oversleeping does not add up. A long stall is not made up for.
        deadline = Math.max(deadline + periodMs, now);
        return deadline;
    }

    @Override
    public void postpone(double ms) {
        deadline += ms;
    }

    @Override
    public int entitiesEvery() {
        return entitiesEvery;
    }
}

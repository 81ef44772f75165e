package wakeline.probe.tick;

/** The harness's schedule: pairs of from and until, each used up by one tick. */
public final class Holds implements Schedule {

    private final double[][] holds;
    private final int entitiesEvery;
    private int next;
    private double shiftMs;

    public Holds(double[][] holds, int entitiesEvery) {
        this.holds = holds;
        this.entitiesEvery = entitiesEvery;
    }

    @Override
    public double holdUntil(double now) {
        if (next == holds.length || now < holds[next][0] + shiftMs) return Double.NaN;
        return holds[next++][1] + shiftMs;
    }

    @Override
    public void postpone(double ms) {
        shiftMs += ms;
    }

    @Override
    public int entitiesEvery() {
        return entitiesEvery;
    }
}

package bugs;

/** Gives a head start by the best of six round trips. Its table is too short for a distant player. */
public class HeadStart extends RidePlugin {

    protected static final int[] BLOCKS = { 0, 1 };
    /** Taken off each round trip, so that a slow server is not mistaken for a distant player. */
    private static final int SLOWEST_TICK_MS = 200;
    private long askedAt;
    private long bestMs = Long.MAX_VALUE;
    private int answers;

    @Override
    protected void command(String name) {
        if (askedAt > 0) bestMs = Math.min(bestMs, now() - askedAt - SLOWEST_TICK_MS);
        askedAt = now();
        if (answers++ < 6) {
            rider.sendMessage("Ping");
            return;
        }
        rider.sendMessage("Measured");
        rider.sendMessage("Head start: " + BLOCKS[rowOf(Math.max(0, bestMs))]);
    }

    protected int rowOf(long ms) {
        return (int) (ms / 100);
    }

    public static class Mended extends HeadStart {

        @Override
        protected int rowOf(long ms) {
            return Math.min(BLOCKS.length - 1, super.rowOf(ms));
        }
    }
}

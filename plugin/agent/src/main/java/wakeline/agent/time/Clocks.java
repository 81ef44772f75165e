package wakeline.agent.time;

import wakeline.agent.time.ManagedThread.Wait;

/** What the clocks of managed threads read. All but the server's `nanoTime` start again with each ride. */
public final class Clocks {

    /** Far from any count or size, so that a snapshot can tell which numbers are times. */
    public static final long FIRST_NANO_TIME = 7_000_000_000_000_000L;
    /** Plugins' starts again with each ride, so a snapshot must not take it for the server's. */
    private static final long PLUGINS_FIRST_NANO_TIME = 5_000_000_000_000_000L;
    /** 2025-06-02 at noon, UTC. */
    private static final long FIRST_EPOCH_MS = 1_748_865_600_000L;
    /** A thread that reads the clock this often in one turn is waiting in a loop. The server's work reads it often. */
    private static final int MOST_PLUGIN_READS = 10_000;
    private static final int MOST_SERVER_READS = 1_000_000;
    private static final long NANOS_PER_BUSY_READ = 100_000;

    private static long rideStart;
    private static long epochMs = FIRST_EPOCH_MS;

    private Clocks() {}

    /** A preparation comes before the rides, so nothing that it stores lies in their future. */
    public static void beginEarlier(long ms) {
        epochMs = FIRST_EPOCH_MS - ms;
    }

    public static long rideStartEpochMs() {
        return epochMs;
    }

    public static void beginRide() {
        rideStart = Scheduler.now();
    }

    /** Gives what sets the ride's clocks back to now. */
    public static Runnable save() {
        long sinceStart = Scheduler.now() - rideStart;
        return () -> rideStart = Scheduler.now() - sinceStart;
    }

    /** A time of the scheduler's, as the harness has it. */
    public static double toRideMs(long time) {
        return time == Scheduler.NEVER ? Double.POSITIVE_INFINITY : (time - rideStart) / 1e6;
    }

    public static long fromRideMs(double ms) {
        return Double.isInfinite(ms) ? Scheduler.NEVER : rideStart + Math.round(ms * 1e6);
    }

    public static long nanoTime(ManagedThread self, boolean forPlugin) {
        return read(self, forPlugin) + (forPlugin ? PLUGINS_FIRST_NANO_TIME - rideStart : FIRST_NANO_TIME);
    }

    public static long epochNanos(ManagedThread self, boolean forPlugin) {
        return epochMs * 1_000_000 + read(self, forPlugin) - rideStart;
    }

    private static long read(ManagedThread self, boolean forPlugin) {
        int reads = ++self.clockReads;
        if (reads > (forPlugin ? MOST_PLUGIN_READS : MOST_SERVER_READS) && Scheduler.running() == self) {
            Scheduler.suspend(self, Wait.SLEEP, Scheduler.after(NANOS_PER_BUSY_READ));
            self.clockReads = reads;
        }
        return Scheduler.now();
    }
}

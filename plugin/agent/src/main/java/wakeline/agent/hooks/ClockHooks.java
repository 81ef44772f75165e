package wakeline.agent.hooks;

import wakeline.agent.time.Clocks;
import wakeline.agent.time.ManagedThread;
import wakeline.agent.time.Scheduler;

/** What rewritten code calls to read the time. Threads that are not managed get the real one. */
public final class ClockHooks {

    private static final long NANOS_PER_MS = 1_000_000;
    private static final long NANOS_PER_SECOND = 1_000_000_000;

    private ClockHooks() {}

    public static long nanoTime() {
        ManagedThread self = Scheduler.current();
        return self == null ? System.nanoTime() : Clocks.nanoTime(self, false);
    }

    public static long pluginNanoTime() {
        ManagedThread self = Scheduler.current();
        return self == null ? System.nanoTime() : Clocks.nanoTime(self, true);
    }

    public static long currentTimeMillis() {
        return epochNanos(false) / NANOS_PER_MS;
    }

    public static long pluginCurrentTimeMillis() {
        return epochNanos(true) / NANOS_PER_MS;
    }

    /** How java.time reads the clock from Java 9 on. */
    public static long nanosSince(long epochSecond) {
        return epochNanos(false) - epochSecond * NANOS_PER_SECOND;
    }

    private static long epochNanos(boolean forPlugin) {
        ManagedThread self = Scheduler.current();
        return self == null ? System.currentTimeMillis() * NANOS_PER_MS : Clocks.epochNanos(self, forPlugin);
    }
}

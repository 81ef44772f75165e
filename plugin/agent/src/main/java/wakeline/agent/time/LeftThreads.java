package wakeline.agent.time;

import wakeline.agent.given.PluginClasses;
import wakeline.agent.time.ManagedThread.Wait;

/** Ends what stopped plugins have left running, as the JVM's exit would. Each of its waits throws, until it has unwound. */
public final class LeftThreads {

    /** A loop that catches everything never unwinds. */
    private static final int MOST_THROWS = 200;
    private static volatile boolean isEnding;

    private LeftThreads() {}

    @SuppressWarnings("serial")
    private static final class Ended extends Error {

        Ended() {
            super("The ride is over.", null, false, false);
        }
    }

    /** While this is so, nothing that threads say or throw is a part of any ride, and plugins start no new ones. */
    public static boolean isEnding() {
        return isEnding;
    }

    public static void refuseStart() {
        throw new Ended();
    }

    /** Gives the name of one that would not end, or null. No time passes. */
    public static String endAll() {
        ManagedThread self = Scheduler.current();
        isEnding = true;
        try {
            for (int round = 0; ; round++) {
                String left = null;
                for (ManagedThread each : Threads.all()) {
                    each.isToEnd = each != self && isPlugins(each);
                    if (!each.isToEnd) continue;
                    left = each.thread.getName();
                    if (round < MOST_THROWS) Scheduler.wake(each);
                    else each.isToEnd = false;
                }
                if (left == null || round == MOST_THROWS) return left;
                Scheduler.suspend(self, Wait.SLEEP, Scheduler.now());
            }
        } finally {
            isEnding = false;
        }
    }

    /** For a thread whose wait is over. */
    static void throwIfToEnd(ManagedThread self) {
        if (!self.isToEnd) return;
        self.isToEnd = false;
        self.thread.setUncaughtExceptionHandler(self.startedBy == null ? null : (thread, thrown) -> {});
        throw new Ended();
    }

    // Java's shared pool, and its timer for futures, are nobody's.
    public static boolean isPlugins(ManagedThread each) {
        boolean isShared = each.thread.getName().matches("ForkJoinPool\\.commonPool.*|CompletableFutureDelayScheduler");
        return (each.startedBy != null && !isShared) || PluginClasses.frameIn(each.thread.getStackTrace()) != null;
    }
}

package wakeline.agent.time;

import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;

/** How long the plugin under test holds up the server's main thread, by waiting and by computing. */
public final class Delays {

    private static final AtomicLong COMPUTED_NANOS = new AtomicLong();
    private static volatile Thread main;
    private static volatile Predicate<String> isTested;
    private static volatile String lastFrame = "";
    private static boolean isExcused;
    private static boolean isFault;
    private static long waitedNanos;
    /** When the plugin began the wait that the main thread is in. */
    private static long waitingSince = Scheduler.NEVER;

    private Delays() {}

    /** The caller is the main thread. `classes` knows the tested plugin's by name, and is null if there is none. */
    public static void watch(Predicate<String> classes) {
        main = Thread.currentThread();
        isTested = classes;
    }

    public static boolean isMain(Thread thread) {
        return thread == main;
    }

    /** For any thread. Whether its time may be the tested plugin's. */
    public static boolean isMeasured(Thread thread) {
        return isTested != null && thread == main;
    }

    /** For any thread. Notes the tested plugin's innermost frame, and says whether there is one. */
    public static boolean seesPlugin(StackTraceElement[] stack) {
        Predicate<String> classes = isTested;
        if (classes == null) return false;
        for (StackTraceElement frame : stack) {
            if (!classes.test(frame.getClassName())) continue;
            lastFrame = frame.toString();
            return true;
        }
        return false;
    }

    public static boolean isTested(String className) {
        Predicate<String> classes = isTested;
        return classes != null && classes.test(className);
    }

    public static String lastFrame() {
        return lastFrame;
    }

    /** For any thread. */
    public static void addComputed(long nanos) {
        COMPUTED_NANOS.addAndGet(nanos);
    }

    /** Processor time, which differs from run to run. */
    public static double computedMs() {
        return COMPUTED_NANOS.get() / 1e6;
    }

    /** Simulated time, with the wait that is under way. */
    public static double waitedMs() {
        return (waitedNanos + Math.max(0, Scheduler.now() - waitingSince)) / 1e6;
    }

    public static void clear() {
        COMPUTED_NANOS.set(0);
        waitedNanos = 0;
    }

    /** Saves the look at the stack, which would be a twentieth of a ride's work. */
    public static void excuseNextWait() {
        isExcused = true;
    }

    /** For a delay that the ride puts on any plugin, which would otherwise pass for a server that is late. */
    public static void countNextWait() {
        isFault = isMain(Thread.currentThread());
    }

    static void beforeWait(ManagedThread self, long deadline) {
        if (self.thread != main) return;
        boolean mayBePlugins = !isExcused && isTested != null && (deadline > Scheduler.now() || self.wanted != null);
        isExcused = false;
        if ((mayBePlugins && seesPlugin(self.thread.getStackTrace())) || isFault) waitingSince = Scheduler.now();
        isFault = false;
    }

    static void afterWait(ManagedThread self) {
        if (self.thread != main || waitingSince == Scheduler.NEVER) return;
        waitedNanos += Scheduler.now() - waitingSince;
        waitingSince = Scheduler.NEVER;
    }
}

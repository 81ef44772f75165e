package wakeline.agent.time;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.locks.AbstractOwnableSynchronizer;
import wakeline.agent.time.ManagedThread.Wait;

/** Java's ways to wait and to wake, in simulated time. */
public final class Waits {

    /** A loop around a sleep of zero would otherwise never see the time change. */
    private static final long SLEEP_OF_ZERO_NANOS = 100_000;
    /** A thread that yields this often in one instant waits for time to pass. */
    private static final int MOST_YIELDS = 1000;

    /** In the order in which they began to wait. */
    private static final List<ManagedThread> IN_MONITORS = new ArrayList<>();
    private static long yieldedAt;
    private static int yields;

    private Waits() {}

    public static void sleep(ManagedThread self, long nanos) throws InterruptedException {
        throwIfInterrupted();
        Scheduler.suspend(self, Wait.SLEEP, Scheduler.after(nanos == 0 ? SLEEP_OF_ZERO_NANOS : nanos));
        throwIfInterrupted();
    }

    public static void letOthersRun(ManagedThread self) {
        yields = yieldedAt == Scheduler.now() ? yields + 1 : 0;
        Scheduler.suspend(self, Wait.SLEEP, Scheduler.after(yields > MOST_YIELDS ? SLEEP_OF_ZERO_NANOS : 0));
        yieldedAt = Scheduler.now();
    }

    public static void park(ManagedThread self, long deadline) {
        if (!self.permit && !self.thread.isInterrupted()) Scheduler.suspend(self, Wait.PARK, deadline);
        self.permit = false;
    }

    /** Parks with no time limit. `blocker` is as LockSupport's. */
    public static void parkAt(ManagedThread self, Object blocker) {
        if (blocker instanceof AbstractOwnableSynchronizer) self.lock = (AbstractOwnableSynchronizer) blocker;
        park(self, Scheduler.NEVER);
        self.lock = null;
    }

    public static void unpark(ManagedThread other) {
        other.permit = true;
        if (other.wait == Wait.PARK) Scheduler.wake(other);
    }

    /** Counts a try at a lock that no managed thread holds, and says how many this turn has made. */
    public static int retryLock(ManagedThread self) {
        return ++self.lockRetries;
    }

    public static void await(ManagedThread self, Object monitor, long deadline) throws InterruptedException {
        if (!Thread.holdsLock(monitor)) throw new IllegalMonitorStateException("current thread is not owner");
        throwIfInterrupted();
        self.monitor = monitor;
        self.wanted = monitor;
        IN_MONITORS.add(self);
        boolean notified;
        try {
            Scheduler.suspend(self, Wait.MONITOR, deadline);
        } finally {
            notified = !IN_MONITORS.remove(self);
        }
        if (!notified) throwIfInterrupted();
    }

    public static void notify(Object monitor, boolean all) {
        for (Iterator<ManagedThread> waiting = IN_MONITORS.iterator(); waiting.hasNext(); ) {
            ManagedThread each = waiting.next();
            if (each.monitor != monitor || each.wait != Wait.MONITOR) continue;
            waiting.remove();
            Scheduler.wake(each);
            if (!all) return;
        }
    }

    /** For any thread. */
    public static boolean isAwaited(Object monitor) {
        for (ManagedThread each : Threads.all()) if (each.monitor == monitor) return true;
        return false;
    }

    private static void throwIfInterrupted() throws InterruptedException {
        if (Thread.interrupted()) throw new InterruptedException();
    }

    /** For any thread. */
    public static void sleepOnEitherClock(long ms, int nanos) throws InterruptedException {
        ManagedThread self = Scheduler.current();
        if (self == null || ms < 0) Thread.sleep(ms, nanos);
        else sleep(self, toNanos(ms, nanos));
    }

    public static long toNanos(long ms, int nanos) {
        return Math.min(MILLISECONDS.toNanos(ms), Scheduler.NEVER / 2) + nanos;
    }
}

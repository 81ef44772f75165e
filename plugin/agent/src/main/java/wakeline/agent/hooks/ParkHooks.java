package wakeline.agent.hooks;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import wakeline.agent.time.Deadlocks;
import wakeline.agent.time.ManagedThread;
import wakeline.agent.time.Scheduler;
import wakeline.agent.time.Threads;
import wakeline.agent.time.Waits;
import wakeline.agent.watch.Escapes;

/** What rewritten code calls in place of LockSupport, on which every lock, queue, pool and future rests. */
public final class ParkHooks {

    private static final int MOST_LOCK_RETRIES = 2000;
    private static final long LOCK_RETRY_NANOS = 100_000;
    private static final String LOCK_STATE = ReentrantLock.class.getName() + "$NonfairSync";

    private ParkHooks() {}

    public static void park() {
        park(null);
    }

    public static void park(Object blocker) {
        ManagedThread self = Scheduler.current();
        if (self == null) LockSupport.park(blocker);
        else if (isHeldOutside(blocker) && Waits.retryLock(self) < MOST_LOCK_RETRIES) {
            LockSupport.parkNanos(LOCK_RETRY_NANOS);
        } else Waits.parkAt(self, blocker);
    }

    public static void parkNanos(long nanos) {
        parkNanos(null, nanos);
    }

    public static void parkNanos(Object blocker, long nanos) {
        ManagedThread self = Scheduler.current();
        if (self == null) LockSupport.parkNanos(blocker, nanos);
        else if (nanos > 0) Waits.park(self, Scheduler.after(nanos));
    }

    public static void parkUntil(long epochMs) {
        parkUntil(null, epochMs);
    }

    public static void parkUntil(Object blocker, long epochMs) {
        parkNanos(blocker, MILLISECONDS.toNanos(epochMs - ClockHooks.currentTimeMillis()));
    }

    public static void unpark(Thread thread) {
        ManagedThread other = Threads.find(thread);
        if (other == null) LockSupport.unpark(thread);
        else if (Scheduler.current() != null) Waits.unpark(other);
        else Escapes.wakeFromOutside(() -> Waits.unpark(other));
    }

    public static void unsafePark(Object unsafe, boolean isAbsolute, long time) {
        if (isAbsolute) parkUntil(time);
        else if (time == 0) park();
        else parkNanos(time);
    }

    public static void unsafeUnpark(Object unsafe, Object thread) {
        unpark((Thread) thread);
    }

    // The JVM's own threads take some locks for a moment, such as a reference queue's. No time may pass for that.
    private static boolean isHeldOutside(Object blocker) {
        return (
            blocker != null &&
            blocker.getClass().getName().equals(LOCK_STATE) &&
            Threads.find(Deadlocks.ownerOf(blocker)) == null
        );
    }
}

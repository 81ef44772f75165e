package wakeline.agent.hooks;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.time.Duration;
import wakeline.agent.time.Delays;
import wakeline.agent.time.ManagedThread;
import wakeline.agent.time.Scheduler;
import wakeline.agent.time.Threads;
import wakeline.agent.time.Waits;
import wakeline.agent.watch.Escapes;

/** What rewritten code calls in place of sleep, yield, wait and notify. */
public final class WaitHooks {

    private WaitHooks() {}

    public static void sleep(long ms) throws InterruptedException {
        sleep(ms, 0);
    }

    public static void sleep(long ms, int nanos) throws InterruptedException {
        Waits.sleepOnEitherClock(ms, nanos);
    }

    public static void sleep(Duration length) throws InterruptedException {
        if (!length.isNegative()) sleep(length.toMillis(), length.getNano() % 1_000_000);
    }

    /** Comes before a call of `owner.sleep`, which may be the one that it inherits. Gives what is left to sleep. */
    public static long sleepIfInherited(long ms, Class<?> owner) throws InterruptedException, NoSuchMethodException {
        if (!Thread.class.isAssignableFrom(owner)) return ms;
        if (owner.getMethod("sleep", long.class).getDeclaringClass() != Thread.class) return ms;
        sleep(ms);
        return 0;
    }

    /** Comes before the sleeps of the tick loop and the throttle. */
    public static void serverWaits() {
        if (Delays.isMain(Thread.currentThread())) Delays.excuseNextWait();
    }

    /** When garbage is collected is chance, so a plugin that waits for it never hears of any. */
    public static Reference<?> awaitGarbage(ReferenceQueue<?> queue) throws InterruptedException {
        return awaitGarbageFor(queue, 0);
    }

    public static Reference<?> awaitGarbageFor(ReferenceQueue<?> queue, long ms) throws InterruptedException {
        if (Scheduler.current() == null || ms < 0) return queue.remove(ms);
        sleep(ms == 0 ? Long.MAX_VALUE : ms);
        return null;
    }

    public static void letOthersRun() {
        ManagedThread self = Scheduler.current();
        if (self == null) Thread.yield();
        else Waits.letOthersRun(self);
    }

    public static void await(Object monitor) throws InterruptedException {
        await(monitor, 0, 0);
    }

    public static void await(Object monitor, long ms) throws InterruptedException {
        await(monitor, ms, 0);
    }

    public static void await(Object monitor, long ms, int nanos) throws InterruptedException {
        ManagedThread self = Scheduler.current();
        if (self == null || ms < 0 || isUnmanagedThread(monitor)) monitor.wait(ms, nanos);
        else Waits.await(
            self,
            monitor,
            ms == 0 && nanos == 0 ? Scheduler.NEVER : Scheduler.after(Waits.toNanos(ms, nanos))
        );
    }

    public static void notifyOne(Object monitor) {
        notify(monitor, false);
    }

    public static void notifyEvery(Object monitor) {
        notify(monitor, true);
    }

    private static void notify(Object monitor, boolean all) {
        // For threads that are not managed. A single notify could go to a managed one, which ignores it.
        monitor.notifyAll();
        if (Scheduler.current() != null) Waits.notify(monitor, all);
        else if (Waits.isAwaited(monitor)) Escapes.wakeFromOutside(() -> Waits.notify(monitor, all));
    }

    // The JVM itself notifies those who join it.
    private static boolean isUnmanagedThread(Object monitor) {
        return monitor instanceof Thread && ((Thread) monitor).isAlive() && Threads.find((Thread) monitor) == null;
    }
}

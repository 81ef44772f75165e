package wakeline.agent.time;

import java.lang.management.LockInfo;
import java.lang.management.ManagementFactory;
import java.lang.management.MonitorInfo;
import java.lang.management.ThreadInfo;
import java.util.concurrent.locks.LockSupport;

/**
 * Ends the turn of a thread that is stuck at a `synchronized` method, whose monitor a waiting thread holds. No hook can
 * come before such a method without changing its modifiers, and with them its class's serial version. When this notices
 * makes no difference to the ride, since nothing else runs meanwhile.
 */
public final class BlockedThreads implements Runnable {

    /** It looks often after it has found one, since the next is then likely. */
    private static final long LEAST_PAUSE_NANOS = 100_000;
    private static final long MOST_PAUSE_NANOS = 10_000_000;

    private BlockedThreads() {}

    public static void watch() {
        Thread thread = new Thread(new BlockedThreads(), "Wakeline monitors");
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void run() {
        for (long pause = MOST_PAUSE_NANOS; ; ) {
            LockSupport.parkNanos(pause);
            boolean found = Monitors.isAnyHeld() && suspendIfBlocked();
            pause = found ? LEAST_PAUSE_NANOS : Math.min(MOST_PAUSE_NANOS, pause + pause / 4);
        }
    }

    /** Whether the caller holds the monitor in one frame only, so that it may let go of it at that frame's start. */
    static boolean hasEnteredOnce(Object monitor) {
        return timesHeld(infoOn(Thread.currentThread()), monitor) == 1;
    }

    /** Whether the caller holds a monitor of the game's or of Java's, at which another thread would be stuck in its turn. */
    public static boolean holdsUnknownMonitor(ManagedThread self) {
        ThreadInfo info = infoOn(self.thread);
        int known = 0;
        for (Object monitor : self.entered) known += timesHeld(info, monitor);
        return known < info.getLockedMonitors().length;
    }

    private static boolean suspendIfBlocked() {
        long turn = Scheduler.turns();
        ManagedThread blocked = Scheduler.runningOrNew();
        if (blocked == null || blocked.thread.getState() != Thread.State.BLOCKED) return false;
        ThreadInfo info = infoOn(blocked.thread);
        if (info == null || info.getThreadState() != Thread.State.BLOCKED || !isAtHookedMethod(info)) return false;
        Object monitor = heldByWaitingThread(info);
        if (monitor == null || turn != Scheduler.turns() || Scheduler.runningOrNew() != blocked) return false;
        blocked.monitor = monitor;
        blocked.wanted = monitor;
        blocked.isBlocked = true;
        Scheduler.suspendBlocked(blocked, each -> timesHeld(info, each) > 0);
        return true;
    }

    // Anywhere else the thread would run on, out of turn, as soon as the monitor is free.
    private static boolean isAtHookedMethod(ThreadInfo info) {
        StackTraceElement[] stack = info.getStackTrace();
        return stack.length > 0 && !stack[0].isNativeMethod() && Monitors.covers(stack[0].getClassName());
    }

    @SuppressWarnings("deprecation")
    private static Object heldByWaitingThread(ThreadInfo info) {
        for (ManagedThread owner : Threads.all()) {
            if (owner.thread.getId() != info.getLockOwnerId()) continue;
            for (Object monitor : owner.entered.toArray()) {
                if (monitor != owner.monitor && isOf(info.getLockInfo(), monitor)) return monitor;
            }
        }
        return null;
    }

    private static int timesHeld(ThreadInfo info, Object monitor) {
        int times = 0;
        for (MonitorInfo held : info.getLockedMonitors()) if (isOf(held, monitor)) times++;
        return times;
    }

    private static boolean isOf(LockInfo lock, Object monitor) {
        return lock != null && monitor != null && lock.getIdentityHashCode() == System.identityHashCode(monitor);
    }

    @SuppressWarnings("deprecation")
    private static ThreadInfo infoOn(Thread thread) {
        return ManagementFactory.getThreadMXBean().getThreadInfo(new long[] { thread.getId() }, true, false)[0];
    }
}

package wakeline.agent.time;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import wakeline.agent.time.ManagedThread.Wait;

/**
 * Runs one thread at a time, in the order of simulated time and then by a TurnOrder. A turn lasts until its thread waits
 * or ends, and that thread then picks the next. Only the thread whose turn it is may call what is here, unless stated.
 */
public final class Scheduler {

    public static final long NEVER = Long.MAX_VALUE;

    /** What lets time pass. */
    public interface Pace {
        /** Whether time may go on to `next`, without a pause. */
        boolean allows(long next);

        /** Returns when there is input, or leave to go further. `next` is when the next turn is due. */
        void pause(long next);
    }

    private static final TreeSet<ManagedThread> BOOKED = new TreeSet<>();
    /** No thread, but a place among the booked ones: after all that are due. */
    private static final ManagedThread LATER = new ManagedThread(null, null);
    private static final List<Runnable> FROM_OUTSIDE = new ArrayList<>();
    private static volatile boolean hasWorkFromOutside;
    private static volatile ManagedThread running;
    private static volatile boolean betweenTurns;
    private static volatile long turns;
    private static Pace pace;
    private static TurnOrder order;
    private static Thread dying;
    private static long now;
    private static long bookings;

    private Scheduler() {}

    /** The caller becomes the first managed thread. */
    public static void start(Pace givenPace, TurnOrder givenOrder) {
        pace = givenPace;
        order = givenOrder;
        running = Threads.add(Thread.currentThread(), null);
        running.hasBegun = true;
    }

    /** Nanoseconds since the JVM's start. */
    public static long now() {
        return now;
    }

    /** For any thread. Null for one that is not managed. */
    public static ManagedThread current() {
        ManagedThread candidate = running;
        return candidate != null && candidate.thread == Thread.currentThread() ? candidate : null;
    }

    /** For any thread. Null between turns. */
    public static ManagedThread running() {
        return betweenTurns ? null : running;
    }

    /** For any thread. It may also be a new thread, which has been given its first turn and has not got to any hook. */
    static ManagedThread runningOrNew() {
        ManagedThread candidate = running;
        return betweenTurns && (candidate.hasBegun || candidate.isBlocked) ? null : candidate;
    }

    /** For any thread: how many turns have begun. */
    public static long turns() {
        return turns;
    }

    /** Moves the clock on, and lets no other thread run meanwhile. */
    public static void advanceTo(long time) {
        now = Math.max(now, time);
    }

    public static long after(long nanos) {
        return nanos >= NEVER / 2 ? NEVER : now + nanos;
    }

    /** Gives a waiting thread a turn in this instant, after those that have one already. */
    public static void wake(ManagedThread other) {
        if (other.wait == Wait.NONE) return;
        other.wait = Wait.NONE;
        if (other.dueAt > now) book(other, now);
    }

    /** For any thread: the work is done between two turns. */
    public static void fromOutside(Runnable work) {
        synchronized (FROM_OUTSIDE) {
            FROM_OUTSIDE.add(work);
            hasWorkFromOutside = true;
        }
    }

    /** Ends the turn. The next begins at `deadline`, or when the thread is woken. */
    public static void suspend(ManagedThread self, Wait wait, long deadline) {
        Delays.beforeWait(self, deadline);
        Monitors.endTurn(self, Monitors.HELD_BY_CALLER);
        self.wait = wait;
        book(self, deadline);
        if (self.lock != null) Deadlocks.lookFrom(self);
        ManagedThread next = pickNext();
        if (next != self) handOver(next);
        awaitTurn(self);
        LeftThreads.throwIfToEnd(self);
    }

    /** Lets the other threads do all that they have to do in this instant. */
    public static void finishInstant() {
        while (isAnyReady()) suspend(current(), Wait.SLEEP, now);
    }

    /** Whether another thread could run in this instant. */
    public static boolean isAnyReady() {
        return !BOOKED.isEmpty() && BOOKED.first().dueAt <= now;
    }

    /** Ends the turn of a thread that is stuck at a monitor, and so can't do that itself. For any thread. */
    static void suspendBlocked(ManagedThread blocked, Predicate<Object> holds) {
        Delays.beforeWait(blocked, NEVER);
        Monitors.endTurn(blocked, holds);
        Monitors.passOver(blocked);
        handOver(pickNext());
    }

    /** Ends the thread's last turn. */
    static void leave(ManagedThread self, boolean dies) {
        Monitors.endTurn(self, monitor -> false);
        ManagedThread next = pickNext();
        if (dies) dying = self.thread;
        handOver(next);
    }

    static void book(ManagedThread thread, long time) {
        if (thread.isBooked()) BOOKED.remove(thread);
        thread.dueAt = time;
        thread.booking = bookings++;
        if (thread.isBooked()) BOOKED.add(thread);
    }

    private static ManagedThread pickNext() {
        betweenTurns = true;
        while (true) {
            if (hasWorkFromOutside) doWorkFromOutside();
            long next = BOOKED.isEmpty() ? NEVER : BOOKED.first().dueAt;
            if (next > now && (next == NEVER || !pace.allows(next))) {
                pace.pause(next);
                continue;
            }
            advanceTo(next);
            LATER.dueAt = now + 1;
            ManagedThread first = order.pick(BOOKED.headSet(LATER));
            BOOKED.remove(first);
            first.dueAt = NEVER;
            first.wait = Wait.NONE;
            if (!Monitors.passOver(first)) return first;
        }
    }

    private static void doWorkFromOutside() {
        synchronized (FROM_OUTSIDE) {
            for (Runnable work : FROM_OUTSIDE) work.run();
            FROM_OUTSIDE.clear();
            hasWorkFromOutside = false;
        }
    }

    private static void handOver(ManagedThread next) {
        Object monitor = next.monitor;
        if (monitor == null) {
            running = next;
            LockSupport.unpark(next.thread);
            return;
        }
        // A suspended thread may hold this monitor. The watchdog sees that only during a turn.
        betweenTurns = false;
        synchronized (monitor) {
            betweenTurns = true;
            running = next;
            monitor.notifyAll();
        }
    }

    /** For a thread whose turn has ended, or that has had none yet. */
    static void awaitTurn(ManagedThread self) {
        self.hasBegun = true;
        boolean interrupted = false;
        while (running != self) {
            if (self.monitor != null) interrupted |= reallyWait(self.monitor, 0);
            else if (!self.thread.isInterrupted()) LockSupport.park();
            // It can't park with that flag set. Unless it waits for a monitor, it has a turn in this instant.
            else if (self.wanted != null) interrupted |= Thread.interrupted();
            else Thread.yield();
        }
        if (interrupted) self.thread.interrupt();
        beginTurn(self);
    }

    /** For a new thread whose `run` is synchronized, so that it holds a monitor before its first turn. */
    static void awaitFirstTurnOutside(ManagedThread self, Object monitor) {
        boolean interrupted = false;
        while (running != self && !self.isBlocked) interrupted |= reallyWait(monitor, 1);
        if (interrupted) self.thread.interrupt();
    }

    private static void beginTurn(ManagedThread self) {
        if (dying != null) awaitDeath(self);
        Monitors.beginTurn(self);
        self.lock = null;
        Delays.afterWait(self);
        self.clockReads = 0;
        self.lockRetries = 0;
        turns++;
        betweenTurns = false;
    }

    // Or `isAlive` would depend on how fast the thread gets through the JVM's own clean-up.
    private static void awaitDeath(ManagedThread self) {
        boolean interrupted = false;
        synchronized (dying) {
            while (dying.isAlive()) interrupted |= reallyWait(dying, 1);
        }
        dying = null;
        if (interrupted) self.thread.interrupt();
    }

    /** Says whether it was interrupted. */
    private static boolean reallyWait(Object monitor, long ms) {
        try {
            monitor.wait(ms);
            return false;
        } catch (InterruptedException e) {
            return true;
        }
    }
}

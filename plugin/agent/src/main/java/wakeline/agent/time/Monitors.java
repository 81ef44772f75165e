package wakeline.agent.time;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import wakeline.agent.time.ManagedThread.Wait;

/**
 * `synchronized`, among threads that take turns. The monitors stay real, and a thread keeps its own while it waits. So
 * another that wants one of them gets no turn until it is free. The lists are walked by index, since hooks in Java's
 * own collections lead here.
 */
public final class Monitors {

    /** A constant, since linking a lambda uses a map that leads here. */
    static final Predicate<Object> HELD_BY_CALLER = Thread::holdsLock;
    /** A long turn forgets the monitors that it has left after so many. */
    private static final int MOST_ENTRIES = 64;

    /** Those that wait while they hold a monitor. */
    private static final List<ManagedThread> HOLDERS = new ArrayList<>();
    /** Those that would have a turn if the monitor that they want were free, in the order in which they came. */
    private static final List<ManagedThread> PASSED_OVER = new ArrayList<>();
    private static final Set<String> COVERED = ConcurrentHashMap.newKeySet();
    private static volatile boolean isAnyHeld;

    private Monitors() {}

    /** For any thread: the `synchronized` methods of this class call `entered`. */
    public static void cover(String className) {
        COVERED.add(className);
    }

    static boolean covers(String className) {
        return COVERED.contains(className);
    }

    /** For any thread: whether a waiting thread holds any. */
    static boolean isAnyHeld() {
        return isAnyHeld;
    }

    /** Comes before a `synchronized` block. Threads that are waiting for the monitor get it first. */
    public static void entering(ManagedThread self, Object monitor) {
        if (isHeld(monitor) || (isWanted(monitor) && !Thread.holdsLock(monitor))) {
            self.wanted = monitor;
            Scheduler.suspend(self, Wait.SLEEP, Scheduler.now());
        }
        note(self, monitor);
    }

    /** Comes first in a `synchronized` method, so the monitor is held already, and perhaps out of turn. */
    public static void entered(ManagedThread self, Object monitor) {
        if (!self.hasBegun) Scheduler.awaitFirstTurnOutside(self, monitor);
        if (self.isBlocked || !self.hasBegun) {
            self.isBlocked = false;
            Scheduler.awaitTurn(self);
        }
        if (Scheduler.running() != self) return;
        if (isWanted(monitor) && BlockedThreads.hasEnteredOnce(monitor)) {
            self.monitor = monitor;
            self.wanted = monitor;
            Scheduler.suspend(self, Wait.SLEEP, Scheduler.now());
        }
        note(self, monitor);
    }

    static void beginTurn(ManagedThread self) {
        self.monitor = null;
        self.wanted = null;
        if (isAnyHeld && HOLDERS.remove(self)) isAnyHeld = !HOLDERS.isEmpty();
    }

    static void endTurn(ManagedThread self, Predicate<Object> holds) {
        keepOnly(self.entered, holds);
        if (self.entered.size() > (self.monitor != null && has(self.entered, self.monitor) ? 1 : 0)) {
            HOLDERS.add(self);
            isAnyHeld = true;
        }
        for (int i = 0; i < PASSED_OVER.size(); ) {
            if (isHeld(PASSED_OVER.get(i).wanted)) i++;
            else Scheduler.book(PASSED_OVER.remove(i), Scheduler.now());
        }
    }

    /** Says whether the thread's turn has to wait for a monitor. It is then booked again once that is free. */
    static boolean passOver(ManagedThread next) {
        if (next.wanted == null || !isHeld(next.wanted)) return false;
        PASSED_OVER.add(next);
        Deadlocks.lookFrom(next);
        return true;
    }

    /** Null unless the thread has been passed over. */
    static ManagedThread holderAwaitedBy(ManagedThread waiting) {
        return PASSED_OVER.contains(waiting) ? holderOf(waiting.wanted) : null;
    }

    /** The thread no longer wants a monitor. */
    static void giveUp(ManagedThread waiting) {
        PASSED_OVER.remove(waiting);
        waiting.wanted = null;
    }

    /** Whether a waiting thread holds the monitor. In its `wait` it does not. */
    static boolean holds(ManagedThread waiting, Object monitor) {
        return waiting.monitor != monitor && has(waiting.entered, monitor);
    }

    private static boolean isHeld(Object monitor) {
        return holderOf(monitor) != null;
    }

    private static ManagedThread holderOf(Object monitor) {
        for (int i = 0; i < HOLDERS.size(); i++) if (holds(HOLDERS.get(i), monitor)) return HOLDERS.get(i);
        return null;
    }

    private static boolean isWanted(Object monitor) {
        for (int i = 0; i < PASSED_OVER.size(); i++) if (PASSED_OVER.get(i).wanted == monitor) return true;
        return false;
    }

    private static void note(ManagedThread self, Object monitor) {
        if (monitor == null || has(self.entered, monitor)) return;
        if (self.entered.size() % MOST_ENTRIES == MOST_ENTRIES - 1) keepOnly(self.entered, HELD_BY_CALLER);
        self.entered.add(monitor);
    }

    private static boolean has(List<Object> monitors, Object monitor) {
        for (int i = monitors.size() - 1; i >= 0; i--) if (monitors.get(i) == monitor) return true;
        return false;
    }

    private static void keepOnly(List<Object> monitors, Predicate<Object> keeps) {
        for (int i = monitors.size() - 1; i >= 0; i--) if (!keeps.test(monitors.get(i))) monitors.remove(i);
    }
}

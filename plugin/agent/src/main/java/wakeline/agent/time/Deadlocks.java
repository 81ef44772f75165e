package wakeline.agent.time;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.AbstractOwnableSynchronizer;
import java.util.function.Predicate;

/** Finds threads that wait for each other's monitors and locks. One of them is then ended, so that the JVM can go on to the next ride. */
public final class Deadlocks {

    /** Takes the threads, each of which waits for the next. Says whether they are a plugin's. */
    public static Predicate<List<Thread>> onFound = threads -> false;

    private Deadlocks() {}

    /** Null if nobody holds it. */
    public static Thread ownerOf(Object lock) {
        try {
            Field owner = AbstractOwnableSynchronizer.class.getDeclaredField("exclusiveOwnerThread");
            owner.setAccessible(true);
            return (Thread) owner.get(lock);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    /** For a thread that begins to wait for a monitor or a lock. */
    static void lookFrom(ManagedThread first) {
        List<ManagedThread> circle = new ArrayList<>();
        ManagedThread next = first;
        for (; next != null && !circle.contains(next); next = awaitedBy(next)) circle.add(next);
        if (next != first) return;
        List<Thread> threads = new ArrayList<>();
        ManagedThread toEnd = null;
        for (ManagedThread each : circle) {
            if (each.isToEnd) return;
            threads.add(each.thread);
            // One that is stuck at a real monitor can't be made to throw.
            if (each.monitor == null && (toEnd == null || Delays.isMain(toEnd.thread))) toEnd = each;
        }
        if (!onFound.test(threads) || toEnd == null) return;
        toEnd.isToEnd = true;
        Monitors.giveUp(toEnd);
        Scheduler.book(toEnd, Scheduler.now());
    }

    private static ManagedThread awaitedBy(ManagedThread waiting) {
        if (waiting.isBooked()) return null;
        return waiting.lock != null ? Threads.find(ownerOf(waiting.lock)) : Monitors.holderAwaitedBy(waiting);
    }
}

package wakeline.agent.time;

import java.util.Arrays;
import java.util.List;

/** Which threads are managed, from their start to their end. */
public final class Threads {

    /** Replaced and never changed, so that any thread may read it. */
    private static volatile ManagedThread[] all = {};

    private Threads() {}

    public static List<ManagedThread> all() {
        return Arrays.asList(all);
    }

    /** Null if it is not managed. */
    public static ManagedThread find(Thread thread) {
        for (ManagedThread each : all) if (each.thread == thread) return each;
        return null;
    }

    /** For a thread that is about to start. Its first turn is in this instant. */
    public static void manage(Thread thread, String startedBy) {
        Scheduler.book(add(thread, startedBy), Scheduler.now());
    }

    /** For any thread, at the top of any `run`. */
    public static void awaitFirstTurn() {
        ManagedThread self = Scheduler.current();
        if (self == null) self = find(Thread.currentThread());
        if (self != null && !self.hasBegun) Scheduler.awaitTurn(self);
    }

    /** Whether the JVM would live on without this one. */
    public static boolean othersKeepAlive(ManagedThread self) {
        for (ManagedThread each : all) if (each != self && !each.thread.isDaemon()) return true;
        return false;
    }

    public static void end(ManagedThread self) {
        remove(self);
        Waits.notify(self.thread, true);
        Scheduler.leave(self, true);
    }

    /** From now on the thread runs freely, on the wall clock. */
    public static void release(ManagedThread self) {
        remove(self);
        Scheduler.leave(self, false);
    }

    static ManagedThread add(Thread thread, String startedBy) {
        ManagedThread added = new ManagedThread(thread, startedBy);
        ManagedThread[] more = Arrays.copyOf(all, all.length + 1);
        more[all.length] = added;
        all = more;
        return added;
    }

    private static void remove(ManagedThread gone) {
        ManagedThread[] fewer = new ManagedThread[all.length - 1];
        int count = 0;
        for (ManagedThread each : all) if (each != gone) fewer[count++] = each;
        all = fewer;
    }
}

package wakeline.agent.watch;

import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import wakeline.agent.given.PluginClasses;
import wakeline.agent.link.Link;
import wakeline.agent.time.ManagedThread;
import wakeline.agent.time.Scheduler;

/** What leaves the simulation ends it: the harness is told the cause, and the JVM halts before the deed is done. */
public final class Escapes {

    private static final Set<Thread> EXCUSED = Collections.synchronizedSet(
        Collections.newSetFromMap(new WeakHashMap<>())
    );

    private Escapes() {}

    /** `deed` completes "A plugin ...". */
    public static void ifByPlugin(String deed, String cure) {
        String frame = PluginClasses.frameIn(new Throwable().getStackTrace());
        ManagedThread self = Scheduler.current();
        if (frame != null) report("A plugin " + deed + ", at " + frame + ".", cure);
        if (self != null && self.startedBy != null) {
            report("A plugin " + deed + ", in a thread that it started at " + self.startedBy + ".", cure);
        }
    }

    /** For a thread that is not managed, and wakes one that is. The JVM's housekeeping does so without harm. */
    public static void wakeFromOutside(Runnable wake) {
        Thread waker = Thread.currentThread();
        ThreadGroup group = waker.getThreadGroup();
        boolean isJvms = group == null || group.getParent() == null || group.getName().startsWith("Innocuous");
        if (isJvms || EXCUSED.contains(waker)) Scheduler.fromOutside(wake);
        else report(
            "The thread \"" + waker.getName() + "\", which runs on the wall clock, woke one of the server's.",
            "Switch off what uses that thread, with the set-up's `files`."
        );
    }

    /** Counts a thread as housekeeping. */
    public static void excuse(Thread thread) {
        EXCUSED.add(thread);
    }

    public static void report(String cause, String cure) {
        Link.escape(cause + " " + cure);
    }
}

package wakeline.agent.hooks;

import java.util.regex.Pattern;
import wakeline.agent.link.Link;
import wakeline.agent.time.ManagedThread;
import wakeline.agent.time.ManagedThread.Wait;
import wakeline.agent.time.Scheduler;
import wakeline.agent.time.Threads;
import wakeline.agent.watch.Escapes;
import wakeline.agent.watch.PluginClasses;

/** What rewritten code calls as threads, and the JVM, start and end. */
public final class ThreadHooks {

    /** These start threads for whoever calls them. */
    private static final Pattern STARTS_FOR_OTHERS = Pattern.compile(
        "(wakeline\\.agent\\.hooks|java\\.lang\\.(Thread|System|reflect|invoke)|java\\.util\\.(concurrent|stream|Timer|Arrays)" +
            "|java\\.security\\.AccessController|jdk\\.internal\\.(vm|reflect)|sun\\.reflect).*"
    );
    private static final Pattern JDK = Pattern.compile("(javax?|jdk|sun|com\\.sun)\\..*");

    private ThreadHooks() {}

    /** The JDK's own threads wait in native code, where the scheduler can't follow. They stay on the wall clock. */
    public static void starting(Object thread) {
        ManagedThread parent = Scheduler.current();
        if (parent == null) return;
        StackTraceElement[] stack = new Throwable().getStackTrace();
        String starter = starterIn(stack);
        if (JDK.matcher(starter).matches()) {
            Escapes.ifByPlugin("had Java start its own thread \"" + ((Thread) thread).getName() + "\"");
        } else {
            Threads.manage(
                (Thread) thread,
                PluginClasses.has(starter) ? PluginClasses.frameIn(stack) : parent.startedBy
            );
        }
    }

    public static void running() {
        Threads.awaitFirstTurn();
    }

    public static void interrupting(Object thread) {
        ManagedThread other = Threads.find((Thread) thread);
        if (other == null || thread == Thread.currentThread()) return;
        if (Scheduler.current() != null) Scheduler.wake(other);
        else Escapes.wakeFromOutside(() -> Scheduler.wake(other));
    }

    public static void ending() {
        ManagedThread self = Scheduler.current();
        if (self == null) return;
        if (Threads.othersKeepAlive(self)) Threads.end(self);
        else exiting(0);
    }

    /** The other threads get this instant, in which to log. No shutdown hook runs: nothing here is worth saving. */
    public static void exiting(int status) {
        ManagedThread self = Scheduler.current();
        if (self == null) return;
        Link.exitAfterThisInstant(status);
        while (true) {
            Thread.interrupted();
            Scheduler.suspend(self, Wait.SLEEP, Scheduler.NEVER);
        }
    }

    /** Comes before a wait for the garbage collector, which keeps no simulated time. */
    public static void awaitingGarbage() {
        ManagedThread self = Scheduler.current();
        if (self == null) return;
        Escapes.ifByPlugin("waited for the garbage collector");
        Escapes.excuse(self.thread);
        Threads.release(self);
    }

    private static String starterIn(StackTraceElement[] stack) {
        for (StackTraceElement frame : stack) {
            if (!STARTS_FOR_OTHERS.matcher(frame.getClassName()).matches()) return frame.getClassName();
        }
        return "";
    }
}

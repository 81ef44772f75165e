package wakeline.agent.hooks;

import java.util.concurrent.Executor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.regex.Pattern;
import wakeline.agent.given.PluginClasses;
import wakeline.agent.link.Link;
import wakeline.agent.time.LeftThreads;
import wakeline.agent.time.ManagedThread;
import wakeline.agent.time.ManagedThread.Wait;
import wakeline.agent.time.Scheduler;
import wakeline.agent.time.Threads;
import wakeline.agent.watch.Escapes;

/** What rewritten code calls as threads, and the JVM, start and end. */
public final class ThreadHooks {

    /** These start threads for whoever calls them. */
    private static final Pattern STARTS_FOR_OTHERS = Pattern.compile(
        "(wakeline\\.agent\\.hooks|java\\.lang\\.(Thread|System|Iterable|ScopedValue|reflect|invoke)|java\\.util\\.(?!prefs)" +
            "|java\\.security\\.AccessController|jdk\\.internal\\.(vm|reflect|misc\\.ThreadFlock)|sun\\.reflect).*"
    );
    /** The JDK's threads whose waits the scheduler can follow. */
    private static final Pattern FOLLOWED = Pattern.compile(
        "(jdk\\.internal\\.net\\.http|sun\\.net\\.httpserver|sun\\.nio\\.ch\\.SimpleAsynchronousFileChannelImpl).*"
    );
    /** Those that only tidy up, and run nothing of a plugin's that a ride could see. */
    private static final Pattern HOUSEKEEPING = Pattern.compile(
        "(sun\\.net\\.www|sun\\.java2d|sun\\.security|jdk\\.internal\\.ref|java\\.util\\.prefs|jdk\\.nashorn).*"
    );

    private ThreadHooks() {}

    /** A virtual thread's carrier would hold the turn for it. One thread runs at a time, so a plain one does as well. */
    private static final class Virtual extends Thread {

        Virtual(Runnable task, String name) {
            super(task, name == null ? "" : name);
            setDaemon(true);
        }
    }

    public static Thread newVirtualThread(Executor scheduler, String name, int characteristics, Runnable task) {
        return new Virtual(task, name);
    }

    public static boolean isVirtual(Thread thread) {
        return thread instanceof Virtual;
    }

    /** Most of the JDK's own threads wait in native code, where the scheduler can't follow. */
    public static void starting(Object thread) {
        ManagedThread parent = Scheduler.current();
        if (parent == null) return;
        StackTraceElement[] stack = new Throwable().getStackTrace();
        String starter = starterIn(stack);
        boolean isJdks = PluginClasses.isJdks(starter);
        if (!isJdks || FOLLOWED.matcher(starter).matches()) {
            String frame = isJdks || PluginClasses.has(starter) ? PluginClasses.frameIn(stack) : null;
            String startedBy = frame != null ? frame : parent.startedBy;
            if (startedBy != null && LeftThreads.isEnding()) LeftThreads.refuseStart();
            Threads.manage((Thread) thread, startedBy);
        } else if (HOUSEKEEPING.matcher(starter).matches()) {
            Escapes.excuse((Thread) thread);
        } else {
            Escapes.ifByPlugin(
                "had Java start its own thread \"" + ((Thread) thread).getName() + "\"",
                "Switch that feature of the plugin off, with the set-up's `files`."
            );
        }
    }

    public static void running() {
        Threads.awaitFirstTurn();
    }

    public static void workingFor(Object pool) {
        ManagedThread self = Scheduler.current();
        if (self != null) self.pool = (ThreadPoolExecutor) pool;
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

    /** Comes before the server's wait for the garbage collector, which keeps no simulated time. */
    public static void awaitingGarbage() {
        ManagedThread self = Scheduler.current();
        if (self == null) return;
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

package wakeline.agent.rewrite;

import java.time.Duration;
import java.util.Arrays;
import wakeline.agent.hooks.ClockHooks;
import wakeline.agent.hooks.JarScanHooks;
import wakeline.agent.hooks.ParkHooks;
import wakeline.agent.hooks.ThreadHooks;
import wakeline.agent.hooks.WaitHooks;

/** The edits that put clocks, waits and threads on simulated time. */
final class TimeRules {

    private static final String LOCK_SUPPORT = "java/util/concurrent/locks/LockSupport";
    private static final String CONCURRENT_MAP = "java/util/concurrent/ConcurrentHashMap";
    private static final String GARBAGE_QUEUE = "java/lang/ref/ReferenceQueue.remove";
    private static final String[] TICK_LOOP = {
        "/MinecraftServer",
        "/BlockableEventLoop",
        "/IAsyncTaskHandler",
        "wakeline/probe/link/Clock",
    };
    private static final String[] JDK_CLOCKS = {
        "java/util/Date",
        "java/util/GregorianCalendar",
        "java/util/JapaneseImperialCalendar",
        "java/time/Clock",
        "java/util/logging/LogRecord",
        "sun/util/locale/provider/CalendarProviderImpl",
    };
    private static final String[] JDK_WAITS = {
        "java/util/concurrent/",
        "java/util/concurrent/locks/",
        "java/util/Timer",
        "java/util/TimerThread",
        "java/io/PipedInputStream",
        "java/io/PipedOutputStream",
    };
    /** These run threads of their own, which the scheduler can follow. */
    private static final String[] JDK_SERVICES = {
        "jdk/internal/net/http/",
        "jdk/internal/net/http/common/",
        "jdk/internal/net/http/websocket/",
        "sun/net/httpserver/",
    };
    /** These call back, or are locked from outside, so a thread may wait while it holds their monitor. */
    private static final String[] JDK_MONITORS = {
        CONCURRENT_MAP,
        "java/util/Collections",
        "java/util/Hashtable",
        "java/util/Vector",
    };

    private TimeRules() {}

    static void addTo(Rules rules) {
        addJdk(rules);
        for (Edits edits : rules.applications) {
            waits(edits)
                .replace("java/lang/Thread.yield", Hook.of(WaitHooks.class, "letOthersRun"))
                .replace("java/lang/Thread.onSpinWait", Hook.of(WaitHooks.class, "letOthersRun"))
                .replace("java/lang/Thread.isVirtual", Hook.of(ThreadHooks.class, "isVirtual"))
                .beforeCall("*.sleep(J)V", Hook.of(WaitHooks.class, "sleepIfInherited"));
        }
        for (Edits edits : Arrays.asList(rules.server, rules.shared)) {
            edits.beforeCall(GARBAGE_QUEUE, Hook.of(ThreadHooks.class, "awaitingGarbage"));
        }
        for (String name : TICK_LOOP) {
            rules
                .endingIn(name)
                .beforeCall("java/lang/Thread.sleep", Hook.of(WaitHooks.class, "serverWaits"))
                .beforeCall(LOCK_SUPPORT + ".parkNanos", Hook.of(WaitHooks.class, "serverWaits"));
        }
        rules.shared.guardMonitors();
        rules.plugin
            .guardMonitors()
            .replace("java/lang/System.nanoTime", Hook.of(ClockHooks.class, "pluginNanoTime"))
            .replace("java/lang/System.currentTimeMillis", Hook.of(ClockHooks.class, "pluginCurrentTimeMillis"))
            .replace(GARBAGE_QUEUE + "()Ljava/lang/ref/Reference;", Hook.of(WaitHooks.class, "awaitGarbage"))
            .replace(GARBAGE_QUEUE + "(J)Ljava/lang/ref/Reference;", Hook.of(WaitHooks.class, "awaitGarbageFor"));
        rules
            .endingIn("org/apache/logging/log4j/core/config/plugins/ResolverUtil")
            .beforeCall("java/io/FileInputStream.<init>(Ljava/io/File;)V", Hook.of(JarScanHooks.class, "opening"))
            .replace("java/util/jar/JarInputStream.getNextJarEntry", Hook.of(JarScanHooks.class, "nextEntry"));
    }

    private static void addJdk(Rules rules) {
        for (String name : JDK_CLOCKS) clocks(rules.jdk(name));
        for (String name : JDK_WAITS) waits(rules.jdk(name));
        for (String name : JDK_SERVICES) waits(rules.jdk(name)).guardMonitors();
        for (String name : JDK_MONITORS) rules.jdk(name).guardMonitors();
        // The scheduler itself waits with the first, and classes are loaded with the second.
        rules.keepApart(LOCK_SUPPORT);
        rules.keepApart(CONCURRENT_MAP);

        Hook virtual = Hook.of(ThreadHooks.class, "newVirtualThread");
        rules.jdk("java/lang/ThreadBuilders").replace("java/lang/ThreadBuilders.newVirtualThread", virtual);
        monitors(rules.jdk("java/lang/Thread"))
            .replace("java/lang/ThreadBuilders.newVirtualThread", virtual)
            .beforeCall("java/lang/Thread.start0", Hook.of(ThreadHooks.class, "starting", 0))
            .atStart("java/lang/Thread.interrupt", Hook.of(ThreadHooks.class, "interrupting", 0))
            .atStart("java/lang/Thread.exit", Hook.of(ThreadHooks.class, "ending"));
        rules.atStartOf("java/lang/Runtime.exit", Hook.of(ThreadHooks.class, "exiting", 1));
    }

    private static Edits clocks(Edits edits) {
        return edits
            .replace("java/lang/System.nanoTime", Hook.of(ClockHooks.class, "nanoTime"))
            .replace("java/lang/System.currentTimeMillis", Hook.of(ClockHooks.class, "currentTimeMillis"))
            .replace("jdk/internal/misc/VM.getNanoTimeAdjustment", Hook.of(ClockHooks.class, "nanosSince"));
    }

    private static Edits monitors(Edits edits) {
        return clocks(edits)
            .replace("*.wait()V", Hook.overload(WaitHooks.class, "await", Object.class))
            .replace("*.wait(J)V", Hook.overload(WaitHooks.class, "await", Object.class, long.class))
            .replace("*.wait(JI)V", Hook.overload(WaitHooks.class, "await", Object.class, long.class, int.class))
            .replace("*.notify()V", Hook.of(WaitHooks.class, "notifyOne"))
            .replace("*.notifyAll()V", Hook.of(WaitHooks.class, "notifyEvery"))
            .atStart("*.run()V", Hook.of(ThreadHooks.class, "running"));
    }

    private static Edits waits(Edits edits) {
        for (Hook hook : new Hook[] {
            Hook.overload(WaitHooks.class, "sleep", long.class),
            Hook.overload(WaitHooks.class, "sleep", long.class, int.class),
            Hook.overload(WaitHooks.class, "sleep", Duration.class),
        }) {
            edits.replace("java/lang/Thread.sleep" + hook.descriptor, hook);
        }
        for (Hook hook : new Hook[] {
            Hook.overload(ParkHooks.class, "park"),
            Hook.overload(ParkHooks.class, "park", Object.class),
            Hook.overload(ParkHooks.class, "parkNanos", long.class),
            Hook.overload(ParkHooks.class, "parkNanos", Object.class, long.class),
            Hook.overload(ParkHooks.class, "parkUntil", long.class),
            Hook.overload(ParkHooks.class, "parkUntil", Object.class, long.class),
            Hook.of(ParkHooks.class, "unpark"),
        }) {
            edits.replace(LOCK_SUPPORT + '.' + hook.name + hook.descriptor, hook);
        }
        for (String unsafe : new String[] { "sun/misc/Unsafe", "jdk/internal/misc/Unsafe" }) {
            edits.replace(unsafe + ".park", Hook.of(ParkHooks.class, "unsafePark"));
            edits.replace(unsafe + ".unpark", Hook.of(ParkHooks.class, "unsafeUnpark"));
        }
        return monitors(edits);
    }
}

package wakeline.agent.work;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.regex.Pattern;
import wakeline.agent.given.PluginClasses;
import wakeline.agent.link.Json;
import wakeline.agent.link.Link;
import wakeline.agent.reset.Initialisers;
import wakeline.agent.time.BlockedThreads;
import wakeline.agent.time.Clocks;
import wakeline.agent.time.Delays;
import wakeline.agent.time.LeftThreads;
import wakeline.agent.time.ManagedThread;
import wakeline.agent.time.Scheduler;

/** Plugins' background tasks and storage calls during a ride. Each is told to the harness, and some are delayed. */
public final class Work {

    private static final int MOST_TOLD_OF_SITE = 100;
    private static final int MOST_TOLD = 2000;
    /** Threads are numbered from the start of the JVM, which is no part of the ride. */
    private static final Pattern NUMBERS = Pattern.compile("[-\\s#]*\\d+");

    private static final Queue<double[]> STORAGE_FAULTS = new ArrayDeque<>();
    private static final Queue<double[]> TASK_FAULTS = new ArrayDeque<>();
    private static final Map<String, Integer> TOLD_OF_SITE = new HashMap<>();
    private static volatile boolean isWatched;
    private static int told;
    private static int delayed;

    private Work() {}

    /** Each fault is a time on the harness's clock, a length and how many pieces it lets pass first, in order. */
    public static void watch(double[][] storage, double[][] tasks) {
        stopWatching();
        STORAGE_FAULTS.addAll(Arrays.asList(storage));
        TASK_FAULTS.addAll(Arrays.asList(tasks));
        isWatched = true;
    }

    /** The faults that have met nothing are dropped. */
    public static void stopWatching() {
        isWatched = false;
        STORAGE_FAULTS.clear();
        TASK_FAULTS.clear();
        TOLD_OF_SITE.clear();
        told = 0;
    }

    /** For any thread. */
    public static boolean isWatched() {
        return isWatched && Scheduler.current() != null && !LeftThreads.isEnding() && !Initialisers.isAnyRunning();
    }

    public static boolean isAnyDelayed() {
        return delayed > 0;
    }

    /** Comes at the first line of a plugin's own that a task gets to. */
    public static void beginTask(Point line) {
        if (isWatched()) begin("task", TASK_FAULTS, line.method.className, line.site(), line.method.title());
    }

    static void beginStorage(String className, String site, String what) {
        begin("storage", STORAGE_FAULTS, className, site, what);
    }

    private static void begin(String kind, Queue<double[]> faults, String className, String site, String what) {
        double now = Clocks.toRideMs(Scheduler.now());
        boolean isDue = !faults.isEmpty() && faults.peek()[0] <= now && faults.peek()[2]-- <= 0;
        // A task of the server's that calls a plugin under a monitor of its own has started already.
        boolean hasStarted = isDue && faults == TASK_FAULTS && BlockedThreads.holdsUnknownMonitor(Scheduler.current());
        Double heldMs = isDue && !hasStarted ? faults.remove()[1] : null;
        int earlier = TOLD_OF_SITE.getOrDefault(kind + site, 0);
        TOLD_OF_SITE.put(kind + site, earlier + 1);
        if (heldMs != null || (earlier < MOST_TOLD_OF_SITE && told++ < MOST_TOLD)) {
            String thread = nameOf(Thread.currentThread());
            Link.send(
                Json.object(
                    "type",
                    "work",
                    "t",
                    now,
                    "kind",
                    kind,
                    "thread",
                    thread,
                    "site",
                    site,
                    "what",
                    what,
                    "heldMs",
                    heldMs,
                    "isOthers",
                    Delays.isTested(className) ? null : true
                )
            );
        }
        if (heldMs != null) holdUntil(Clocks.fromRideMs(now + heldMs));
    }

    /** Tells the harness of threads that each wait for the next, if any is in a plugin's code. Says whether one is. */
    public static boolean tellDeadlock(List<Thread> circle) {
        List<String> places = new ArrayList<>();
        boolean isPlugins = false;
        for (Thread each : circle) {
            String frame = PluginClasses.frameIn(each.getStackTrace());
            isPlugins |= frame != null;
            places.add("the thread \"" + nameOf(each) + '"' + (frame == null ? "" : " at " + frame));
        }
        if (!isPlugins || LeftThreads.isEnding()) return isPlugins;
        Collections.sort(places);
        String message = "Deadlock: " + String.join(" and ", places) + " wait for each other's locks.";
        Link.send(Json.object("type", "blocked", "t", Clocks.toRideMs(Scheduler.now()), "message", message));
        return true;
    }

    private static String nameOf(Thread thread) {
        return NUMBERS.matcher(thread.getName()).replaceAll("");
    }

    // Neither a disk nor a busy machine is hurried by an interrupt.
    private static void holdUntil(long time) {
        boolean interrupted = false;
        delayed++;
        try {
            while (Scheduler.now() < time) {
                interrupted |= Thread.interrupted();
                Delays.countNextWait();
                Scheduler.suspend(Scheduler.current(), ManagedThread.Wait.SLEEP, time);
            }
        } finally {
            delayed--;
            if (interrupted) Thread.currentThread().interrupt();
        }
    }
}

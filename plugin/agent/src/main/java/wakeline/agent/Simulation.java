package wakeline.agent;

import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import wakeline.agent.chance.IdentityHashes;
import wakeline.agent.chance.Seeds;
import wakeline.agent.given.OwnCode;
import wakeline.agent.given.Settings;
import wakeline.agent.hooks.EventHooks;
import wakeline.agent.hooks.FailureHooks;
import wakeline.agent.link.Json;
import wakeline.agent.link.Link;
import wakeline.agent.net.Network;
import wakeline.agent.reset.Holders;
import wakeline.agent.reset.PoolThreads;
import wakeline.agent.reset.Snapshot;
import wakeline.agent.reset.Unsavable;
import wakeline.agent.rewrite.CodeMap;
import wakeline.agent.seal.Refusals;
import wakeline.agent.sql.Databases;
import wakeline.agent.time.Clocks;
import wakeline.agent.time.Delays;
import wakeline.agent.time.LeftThreads;
import wakeline.agent.time.Scheduler;
import wakeline.agent.watch.Watchdog;
import wakeline.agent.work.Coverage;
import wakeline.agent.work.TurnLoss;
import wakeline.agent.work.Work;

/** All that the probe asks of the agent. It calls by reflection, so only the JDK's types appear here. */
public final class Simulation {

    static Instrumentation instrumentation;

    private Simulation() {}

    /** Or else the JVM is on the wall clock, and only the next five methods may be called. */
    public static boolean keepsTime() {
        return Settings.KEEPS_TIME;
    }

    /** The thread's name and where it is, in words. */
    public static String placeOf(Thread thread) {
        return Watchdog.placeOf(thread);
    }

    /** Whether a message or an exception, which may be null, comes of a call-out that the sealed server refused. */
    public static boolean isRefusal(String message, Throwable thrown) {
        return message.contains(Refusals.WORDS) || Refusals.caused(thrown);
    }

    /**
     * The listener gets the level, Log4j's message and the exception of all that is logged, on the thread that logs it.
     * A stack trace that is only printed has no message.
     */
    public static void watchLog(Consumer<Object[]> listener) {
        FailureHooks.watchLog(listener);
    }

    /** The listener gets each of Bukkit's events once the plugins have, until the server is put back. */
    public static void watchEvents(Consumer<Object> listener) {
        EventHooks.onFired = listener;
    }

    /** What plugins' code has thrown into futures, and nobody has read. Each is given once. */
    public static List<Throwable> takeUnread() {
        return FailureHooks.takeUnread();
    }

    /** Milliseconds on the harness's clock. */
    public static double now() {
        return Clocks.toRideMs(Scheduler.now());
    }

    public static void send(String message) {
        Link.send(message);
    }

    /** Waits for the harness's next message. For one thread. */
    public static String receive() {
        return Link.receive();
    }

    /** Lets time pass as if the caller were computing. */
    public static void spend(double ms) {
        Scheduler.advanceTo(Scheduler.after(Math.round(ms * 1e6)));
    }

    /** Starts the clocks and all chance again. */
    public static void beginRide(long seed) {
        Link.beginRide();
        Seeds.beginRide(seed);
        IdentityHashes.beginRide();
        Network.beginRide();
        Refusals.beginRide();
        Delays.clear();
        Coverage.clear();
    }

    /** From now on plugins' work is told to the harness, and meets these faults: each a time, a length and a number to skip. */
    public static void watchWork(double[][] storage, double[][] tasks, int order) {
        Work.watch(storage, tasks);
        TurnLoss.follow(order);
        Coverage.beginRide();
    }

    /** A delay that has begun runs on. */
    public static void stopWatchingWork() {
        Work.stopWatching();
    }

    public static boolean isWorkDelayed() {
        return Work.isAnyDelayed();
    }

    /** As JSON: what the ride has reached of the plugin with this main class. Given its jar, also all that there is. */
    public static String coverage(String mainClass, String jar) throws IOException {
        String root = OwnCode.rootOf(mainClass);
        return Json.object(
            "usesThreads",
            Coverage.usesThreads(),
            "reached",
            Coverage.reached(root),
            "map",
            jar == null ? null : Coverage.describe(CodeMap.of(jar, root))
        );
    }

    /** The next ride's date starts so much later than usual. */
    public static void beginLater(long ms) {
        Clocks.beginEarlier(-ms);
    }

    /** All chance from now on follows this seed. */
    public static void followSeed(long seed) {
        Seeds.follow(seed);
    }

    /** The caller is the main thread. `classes` knows the tested plugin's by name, and is null if there is none. */
    public static void watchPlugin(Predicate<String> classes) {
        Delays.watch(classes);
    }

    /** How long the tested plugin has waited and has computed on the main thread, since this was last cleared. */
    public static double[] pluginMs(boolean clears) {
        double[] ms = { Delays.waitedMs(), Delays.computedMs() };
        if (clears) Delays.clear();
        return ms;
    }

    /** Where the tested plugin last did either. */
    public static String pluginFrame() {
        return Delays.lastFrame();
    }

    /**
     * Ends the threads that plugins started or are running in, and closes their databases. Gives the name of a thread that
     * would not end, or null.
     */
    public static String endPluginThreads() throws Exception {
        String left = LeftThreads.endAll();
        if (left == null) Databases.closeAll();
        return left;
    }

    /** What refers to the classes of a plugin, in words. Null if that can't be told. */
    public static String holderOfPlugins() {
        return Holders.find(instrumentation.getAllLoadedClasses());
    }

    /** Those whose static fields have their values. */
    public static List<Class<?>> initialisedClasses() {
        List<Class<?>> classes = new ArrayList<>();
        for (Class<?> type : instrumentation.getInitiatedClasses(ClassLoader.getSystemClassLoader())) {
            if (Snapshot.hasStatics(type)) classes.add(type);
        }
        classes.sort(Comparator.comparing(Class::getName));
        return classes;
    }

    /** Lets the other threads finish this instant. Says whether no pool is then in the middle of a plugin's task. */
    public static boolean comeToRest() {
        Scheduler.finishInstant();
        return !PoolThreads.isAnyAtWork();
    }

    /**
     * Saves these objects, Java's own settings, and from the second time on all that plugins hold. A root that is a Class
     * stands for its static fields. Gives null, or what the plugins hold that could not be put back.
     */
    public static String addCheckpoint(List<Object> roots, Predicate<Class<?>> skips) throws Exception {
        try {
            Checkpoint.add(roots, skips);
            return null;
        } catch (Unsavable e) {
            return e.getMessage();
        }
    }

    /** They count from 0. Gives null, or why it has done nothing. */
    public static String goBackTo(int checkpoint) throws Exception {
        try {
            Checkpoint.goBackTo(checkpoint, false);
            return null;
        } catch (Unsavable e) {
            return e.getMessage();
        }
    }

    /** With the first checkpoint: the objects that `goBackKeepingWorlds` puts back. */
    public static void saveBesideWorlds(List<Object> roots, Predicate<Class<?>> skips) {
        Checkpoint.besideWorlds = new Snapshot(roots, skips);
    }

    public static void goBackKeepingWorlds() throws Exception {
        Checkpoint.goBackTo(0, true);
    }

    /** Takes the lists of listeners that plugins' events have made since this was last called. */
    public static List<Object> takePluginsLists() {
        List<Object> lists = new ArrayList<>(EventHooks.PLUGINS_LISTS);
        EventHooks.PLUGINS_LISTS.clear();
        return lists;
    }

    /** At the end of this instant, waits for a harness to call again. It gets what is sent from now on. */
    public static void awaitHarness() {
        Link.awaitHarness();
    }
}

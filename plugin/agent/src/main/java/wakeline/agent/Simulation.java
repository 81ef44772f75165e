package wakeline.agent;

import java.util.List;
import java.util.function.Predicate;
import wakeline.agent.chance.IdentityHashes;
import wakeline.agent.chance.Seeds;
import wakeline.agent.link.Link;
import wakeline.agent.net.Network;
import wakeline.agent.reset.Snapshot;
import wakeline.agent.time.Clocks;
import wakeline.agent.time.Delays;
import wakeline.agent.time.ManagedThread;
import wakeline.agent.time.Scheduler;
import wakeline.agent.time.Threads;
import wakeline.agent.watch.PluginClasses;

/** All that the probe asks of the agent. It calls by reflection, so only the JDK's types appear here. */
public final class Simulation {

    private Simulation() {}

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
        Delays.clear();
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

    /** The name of a thread that a plugin started or is running in, or null. Java's shared pool is nobody's. */
    public static String pluginThread() {
        for (ManagedThread each : Threads.all()) {
            boolean isStarted = each.startedBy != null && !each.thread.getName().startsWith("ForkJoinPool.commonPool");
            if (isStarted || PluginClasses.frameIn(each.thread.getStackTrace()) != null) return each.thread.getName();
        }
        return null;
    }

    /** Gives what puts the objects back. A root that is a Class stands for its static fields. */
    public static Runnable snapshot(List<Object> roots, Predicate<Class<?>> skips) {
        return new Snapshot(roots, skips)::restore;
    }
}

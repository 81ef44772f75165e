package wakeline.agent;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Predicate;
import wakeline.agent.chance.IdentityHashes;
import wakeline.agent.chance.Seeds;
import wakeline.agent.given.PluginClasses;
import wakeline.agent.hooks.CheckpointHooks;
import wakeline.agent.hooks.EventHooks;
import wakeline.agent.hooks.FailureHooks;
import wakeline.agent.net.Network;
import wakeline.agent.reset.JavaState;
import wakeline.agent.reset.PoolThreads;
import wakeline.agent.reset.Snapshot;
import wakeline.agent.reset.Statics;
import wakeline.agent.reset.Unsavable;
import wakeline.agent.seal.Refusals;
import wakeline.agent.sql.Databases;
import wakeline.agent.time.Clocks;
import wakeline.agent.time.Delays;
import wakeline.agent.work.Coverage;

/**
 * All that a JVM holds at one moment, to go back to. The first is of the bare server. A later one has plugins that are
 * running, and their classes stay loaded for as long as it is kept.
 */
final class Checkpoint {

    private static final List<Checkpoint> KEPT = new ArrayList<>();
    /** The part of the first that a restart goes back to. */
    static Snapshot besideWorlds;

    private final List<Object> queued = PoolThreads.queuedElsewhere();
    private final List<ClassLoader> loaders = PluginClasses.loadersOfRide();
    private final Set<Class<?>> classes = Statics.inUse(Simulation.instrumentation);
    private final PoolThreads pools = new PoolThreads();
    private final JavaState java = new JavaState();
    private final List<Runnable> counts = Arrays.asList(
        Clocks.save(),
        Seeds.save(),
        IdentityHashes.save(),
        Refusals.save(),
        Coverage.save()
    );
    private final Callable<Object> openDatabases = Databases.save();
    private final Consumer<Object> onFired = EventHooks.onFired;
    private final Snapshot objects;

    private Checkpoint(List<Object> roots, Predicate<Class<?>> skips) throws Exception {
        if (!KEPT.isEmpty() && !KEPT.get(0).queued.containsAll(queued)) throw new Unsavable(
            "a task of its own waits in a timer of the server's or of Java's"
        );
        for (ClassLoader each : loaders) {
            if (PluginClasses.has(each.getClass())) throw new Unsavable(
                "it has a class loader of its own, " + each.getClass().getName()
            );
        }
        pools.end();
        try {
            objects = new Snapshot(roots, skips);
            if (!KEPT.isEmpty()) objects.addPlugins(classes, java.threads);
        } finally {
            pools.start(java.threads);
            counts.forEach(Runnable::run);
        }
    }

    static void add(List<Object> roots, Predicate<Class<?>> skips) throws Exception {
        KEPT.add(new Checkpoint(roots, skips));
        keepFirst(KEPT.size());
    }

    /** Forgets the later ones. No thread of a plugin's may be left, and the files must have been put back. */
    static void goBackTo(int index, boolean keepsWorlds) throws Exception {
        Checkpoint wanted = KEPT.get(index);
        if (index == 0) Statics.clear();
        else Statics.forget(wanted.lateClasses());
        keepFirst(index + 1);
        PluginClasses.keepLoaders(wanted.loaders);
        (keepsWorlds ? besideWorlds : wanted.objects).restore();
        wanted.java.restore();
        FailureHooks.takeUnread();
        EventHooks.onFired = wanted.onFired;
        if (index == 0) return;
        wanted.openDatabases.call();
        wanted.pools.start(wanted.java.threads);
        wanted.counts.forEach(Runnable::run);
        Network.beginRide();
        Delays.clear();
    }

    private Set<Class<?>> lateClasses() {
        Set<Class<?>> late = Statics.inUse(Simulation.instrumentation);
        late.removeAll(classes);
        return late;
    }

    private static void keepFirst(int count) {
        KEPT.subList(count, KEPT.size()).clear();
        CheckpointHooks.keepsJarsOpen = count > 1;
        Statics.follow(count > 1 ? KEPT.get(count - 1).objects : null);
    }
}

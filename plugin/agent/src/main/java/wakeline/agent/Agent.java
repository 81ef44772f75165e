package wakeline.agent;

import java.lang.instrument.Instrumentation;
import java.util.Arrays;
import wakeline.agent.chance.Seeds;
import wakeline.agent.given.Settings;
import wakeline.agent.hooks.ChanceHooks;
import wakeline.agent.hooks.CheckpointHooks;
import wakeline.agent.hooks.FailureHooks;
import wakeline.agent.hooks.MonitorHooks;
import wakeline.agent.hooks.WorkHooks;
import wakeline.agent.link.Link;
import wakeline.agent.link.StandardStreams;
import wakeline.agent.net.Network;
import wakeline.agent.reset.Initialisers;
import wakeline.agent.reset.Statics;
import wakeline.agent.rewrite.Transformer;
import wakeline.agent.seal.DeafSocket;
import wakeline.agent.time.BlockedThreads;
import wakeline.agent.time.Clocks;
import wakeline.agent.time.Deadlocks;
import wakeline.agent.time.ManagedThread;
import wakeline.agent.time.Monitors;
import wakeline.agent.time.Scheduler;
import wakeline.agent.time.Threads;
import wakeline.agent.time.TurnOrder;
import wakeline.agent.watch.Watchdog;
import wakeline.agent.work.Work;

/** Seals the JVM before the server's first class is loaded. Given a seed, it also puts it on the harness's clock. */
public final class Agent {

    private Agent() {}

    public static void premain(String options, Instrumentation instrumentation) throws Exception {
        Simulation.instrumentation = instrumentation;
        Modules.open(instrumentation);
        if (Settings.KEEPS_TIME) keepTime(instrumentation, "debug".equals(options));
        else Transformer.install(instrumentation, false);
        DeafSocket.install();
    }

    private static void keepTime(Instrumentation instrumentation, boolean isDebugged) throws Exception {
        Link link = Link.open(Settings.text("CHANNEL", ""), Settings.text("SECRET", ""), new Network());
        // The maps that load classes are about to call these, and so could not load them.
        ChanceHooks.keyHash(Agent.class);
        ChanceHooks.identityHashCode(link);
        for (Class<?> type : Arrays.asList(
            MonitorHooks.class,
            Monitors.class,
            Threads.class,
            ManagedThread.class,
            FailureHooks.class,
            CheckpointHooks.class,
            Statics.class,
            Initialisers.class,
            Deadlocks.class,
            WorkHooks.class,
            Work.class
        )) {
            Class.forName(type.getName());
        }
        Transformer.install(instrumentation, true);
        Watchdog.start(isDebugged);
        BlockedThreads.watch();
        Deadlocks.onFound = Work::tellDeadlock;
        Seeds.beginRide(Long.parseLong(Settings.text("SEED", "")));
        Clocks.beginEarlier(Long.parseLong(Settings.text("EARLIER_MS", "0")));
        StandardStreams.capture();
        Scheduler.start(link, TurnOrder.FIRST_COME);
    }
}

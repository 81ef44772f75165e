package wakeline.agent;

import java.lang.instrument.Instrumentation;
import java.util.Map;
import wakeline.agent.chance.Seeds;
import wakeline.agent.hooks.ChanceHooks;
import wakeline.agent.link.Link;
import wakeline.agent.link.StandardStreams;
import wakeline.agent.rewrite.Transformer;
import wakeline.agent.time.Scheduler;
import wakeline.agent.watch.Watchdog;

/** Puts the JVM on the harness's clock and seed, before the server's first class is loaded. */
public final class Agent {

    private Agent() {}

    public static void premain(String options, Instrumentation instrumentation) throws Exception {
        Map<String, String> settings = System.getenv();
        Modules.open(instrumentation);
        Link link = Link.open(settings.getOrDefault("WAKELINE_CHANNEL", ""), settings.get("WAKELINE_SECRET"));
        // The maps that load classes are about to call these, and so could not load them.
        ChanceHooks.keyHash(Agent.class);
        ChanceHooks.identityHashCode(link);
        Transformer.install(instrumentation);
        Watchdog.start("debug".equals(options));
        Seeds.beginRide(Long.parseLong(settings.getOrDefault("WAKELINE_SEED", "0")));
        StandardStreams.capture();
        Scheduler.start(link);
    }
}

package wakeline.probe;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.util.Arrays;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;
import org.bukkit.Bukkit;
import org.bukkit.plugin.Plugin;
import wakeline.probe.era.current.Current;
import wakeline.probe.era.current.PlayerEvents;
import wakeline.probe.lane.Console;
import wakeline.probe.lane.Lanes;
import wakeline.probe.link.Agent;
import wakeline.probe.link.Clock;
import wakeline.probe.link.HarnessLink;
import wakeline.probe.link.Json;
import wakeline.probe.link.Request;
import wakeline.probe.signals.PluginFiles;
import wakeline.probe.simulated.SimulatedTimer;
import wakeline.probe.simulated.WarmServer;
import wakeline.probe.tested.ExceptionWatch;
import wakeline.probe.tested.PluginTimer;
import wakeline.probe.tested.Sampler;
import wakeline.probe.tested.TestedPlugin;
import wakeline.probe.tick.Holds;
import wakeline.probe.tick.LaterJobs;
import wakeline.probe.tick.Throttle;
import wakeline.probe.tick.TickDebt;

/** Carries out the harness's requests, and reports every tick to it. */
final class Session {

    private final Throttle throttle = new Throttle();
    private final TickDebt debt = new TickDebt();
    private final Queue<Request> inbox = new ConcurrentLinkedQueue<>();
    private final HarnessLink link;
    private final TestedPlugin tested;
    private final PluginTimer timer;
    private final WarmServer warm;
    private final Lanes lanes;
    private final Outage outage;
    private final ExceptionWatch exceptions;
    private final LaterJobs later = new LaterJobs();
    private long tick;

    Session(HarnessLink link, String testedJar) throws IOException {
        this.link = link;
        tested = new TestedPlugin(testedJar);
        timer = Agent.KEEPS_TIME ? new SimulatedTimer(tested, throttle, link) : new Sampler(tested, throttle, link);
        warm = new WarmServer(this, tested, throttle);
        lanes = new Lanes(tested, throttle, debt, link);
        outage = new Outage(lanes, warm);
        exceptions = new ExceptionWatch(tested, link);
        link.open(this::receive);
        timer.start();
    }

    void enable(Plugin probe) {
        Bukkit.getPluginManager().registerEvents(outage.freezer, probe);
        Bukkit.getPluginManager().registerEvents(lanes.events, probe);
        Bukkit.getPluginManager().registerEvents(outage, probe);
        new PlayerEvents(probe, lanes.events).listen();
        if (Agent.KEEPS_TIME) Bukkit.getPluginManager().registerEvents(warm, probe);
        Current.ERA.hookTicks(probe, this::beginTick, this::endTick);
    }

    // Some requests can't wait for the main thread, which may be asleep for a long time.
    private void receive(JsonObject message) {
        Request request = new Request(message, link);
        if (request.name().equals("ping")) {
            request.answer("t", Clock.now());
        } else if (request.name().equals("throttle")) {
            Current.ERA.sendChunksAtOnce(false);
            throttle.follow(new Holds(request.get("holds", double[][].class), request.get("entitiesEvery", int.class)));
            if (Agent.KEEPS_TIME) Agent.watchWork(
                request.get("storage", double[][].class),
                request.get("tasks", double[][].class),
                request.get("threadOrder", int.class)
            );
            request.answer();
        } else if (request.name().equals("coverage")) {
            request.attempt(() -> {
                request.answer("json", tested.coverage(request.get("withMap", boolean.class)));
                return true;
            });
        } else if (Agent.KEEPS_TIME && Outage.isCrash(request)) {
            request.attempt(() -> outage.goDown(request));
        } else if (!warm.take(request)) {
            // What a plugin does as its players hang up is no part of the course, which is where faults belong.
            if (request.name().equals("end")) Agent.stopWatchingWork();
            inbox.add(request);
        }
    }

    private void beginTick() {
        debt.beginTick();
        throttle.hold(lanes::reportMovedBoats);
        Current.ERA.skipEntities(entity -> lanes.keepsStill(entity) || throttle.skips(entity), lanes.count() > 1);
        lanes.crossBorders();
        while (!inbox.isEmpty()) {
            Request request = inbox.remove();
            request.attempt(() -> {
                carryOut(request);
                return true;
            });
        }
        later.tick();
        lanes.work();
    }

    private void carryOut(Request request) {
        if (request.name().equals("describe")) {
            Object enabled = Arrays.stream(Bukkit.getPluginManager().getPlugins())
                .filter(Plugin::isEnabled)
                .map(Plugin::getName)
                .collect(Collectors.toList());
            String java = System.getProperty("java.version");
            request.answer("version", Bukkit.getVersion(), "java", java, "enabled", enabled);
        } else if (request.name().equals("console")) {
            Console.runMarked(request.get("reply", int.class), request.get("command", String.class));
            request.answer();
        } else if (request.name().equals("end")) {
            throttle.follow(new Holds(new double[0][], 1));
            Ending ending = new Ending(request, exceptions);
            later.keepTrying(() -> request.attempt(ending));
        } else if (request.name().equals("down")) {
            outage.goDown(request);
        } else if (request.name().equals("read")) {
            PluginFiles.send(request);
        } else if (request.name().equals("files")) {
            lanes.removeOwnEntities();
            PreparedFiles.send(request);
        } else {
            // Its players start with all the chunks in view, as if they had been there a while.
            if (request.name().equals("open")) Current.ERA.sendChunksAtOnce(true);
            lanes.carryOut(request);
        }
    }

    private void endTick() {
        debt.endTick();
        double pluginMs = timer.endTick();
        if (warm.endTick()) return;
        double now = Clock.now();
        JsonObject timing = Json.object("tick", tick++, "lateMs", throttle.lateMs(), "sleptMs", throttle.sleptMs());
        Json.extend(timing, "busyMs", now - throttle.leftAt(), "pluginMs", pluginMs);
        link.send(Json.object("type", "tick", "t", now, "timing", timing, "lanes", lanes.endTick()));
    }
}

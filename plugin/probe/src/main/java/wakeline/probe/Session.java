package wakeline.probe;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.util.Arrays;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;
import org.bukkit.Bukkit;
import org.bukkit.entity.Entity;
import org.bukkit.plugin.Plugin;

/** The probe at the harness's service: takes its orders, and tells it of every tick. */
final class Session implements TickLoop.Observer {

    private final Throttle throttle = new Throttle();
    private final Queue<Order> inbox = new ConcurrentLinkedQueue<>();
    private final Channel channel;
    private final Sampler sampler;
    private final Lanes lanes;

    Session(Channel channel, String testedJar) throws IOException {
        this.channel = channel;
        TestedPlugin tested = new TestedPlugin(testedJar);
        sampler = new Sampler(tested, throttle, channel);
        lanes = new Lanes(tested, throttle, channel);
        ExceptionWatch.install(tested, message ->
            channel.send(Json.object("type", "exception", "t", Clock.now(), "message", message))
        );
        channel.open(this::receive);
        sampler.start();
        Bukkit.getLogger().info("[WakelineProbe] Listening on port " + channel.port());
    }

    void enable(Plugin probe) {
        Bukkit.getPluginManager().registerEvents(new Calm(), probe);
        Bukkit.getPluginManager().registerEvents(lanes.events, probe);
        new TickLoop(probe, throttle, this);
    }

    // Two orders can't wait for the main thread, which may be asleep for a long time.
    private void receive(JsonObject message) {
        Order order = new Order(message, channel);
        if (order.name().equals("ping")) {
            order.answer("t", Clock.now());
        } else if (order.name().equals("throttle")) {
            throttle.follow(new Holds(order.get("holds", double[][].class), order.get("entitiesEvery", int.class)));
            order.answer();
        } else {
            inbox.add(order);
        }
    }

    @Override
    public void released() {
        lanes.crossBorders();
        while (!inbox.isEmpty()) {
            Order order = inbox.remove();
            order.attempt(() -> {
                carryOut(order);
                return true;
            });
        }
        lanes.work();
    }

    private void carryOut(Order order) {
        if (order.name().equals("describe")) {
            Object enabled = Arrays.stream(Bukkit.getPluginManager().getPlugins())
                .filter(Plugin::isEnabled)
                .map(Plugin::getName)
                .collect(Collectors.toList());
            order.answer(
                "version",
                Bukkit.getVersion(),
                "java",
                System.getProperty("java.version"),
                "enabled",
                enabled
            );
        } else if (order.name().equals("console")) {
            Console.runMarked(order.get("reply", int.class), order.get("command", String.class));
            order.answer();
        } else {
            lanes.carryOut(order);
        }
    }

    @Override
    public boolean keepsStill(Entity entity) {
        return lanes.keepsStill(entity);
    }

    @Override
    public boolean isShared() {
        return lanes.count() > 1;
    }

    @Override
    public void ended(long tick) {
        double now = Clock.now();
        JsonObject timing = Json.object("tick", tick, "lateMs", throttle.lateMs(), "sleptMs", throttle.sleptMs());
        Json.extend(timing, "busyMs", now - throttle.leftAt(), "pluginMs", sampler.endTick());
        channel.send(Json.object("type", "tick", "t", now, "timing", timing, "lanes", lanes.endTick()));
    }
}

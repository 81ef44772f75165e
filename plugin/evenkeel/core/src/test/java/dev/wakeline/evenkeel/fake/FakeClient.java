package dev.wakeline.evenkeel.fake;

import dev.wakeline.evenkeel.platform.Keys;
import dev.wakeline.evenkeel.platform.Place;
import dev.wakeline.evenkeel.platform.Signal;
import java.util.AbstractMap.SimpleEntry;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.function.LongFunction;

/** A client that runs its own boat, at the far end of a delayed connection. */
public final class FakeClient {

    public static final Keys FORWARD = new Keys(0.98f, 0, false);
    public static final Keys SNEAK = new Keys(0, 0, true);

    public final Hull shown = new Hull(FakeServer.START);
    public Keys keys = Keys.NONE;
    public float yaw;
    public boolean seated;
    public boolean knowsBoat = true;
    /** Never takes in a boat that it is sent. */
    public boolean blind;
    /** Never says where it shows the rider. */
    public boolean neverAnswers;
    /** An honest client's is 50. */
    public int tickMs = 50;
    public int oneWayMs;
    public long stalledUntilMs;

    private final FakeServer server;
    private final FakePlayer player;
    private final Deque<Map.Entry<Long, Runnable>> down = new ArrayDeque<>();
    private final Deque<Map.Entry<Long, Runnable>> up = new ArrayDeque<>();
    private Keys acting = Keys.NONE;

    FakeClient(FakeServer server, FakePlayer player) {
        this.server = server;
        this.player = player;
    }

    void live(long nowMs) {
        // Out of step with the server's ticks, as a real client is.
        if ((nowMs + 20) % tickMs == 0) {
            deliver(down);
            tick();
        }
        deliver(up);
    }

    void receive(Runnable packet) {
        down.add(new SimpleEntry<>(server.nowMs + oneWayMs, packet));
    }

    void answer(double height) {
        Place at = shown.place;
        if (!neverAnswers) send(nanos -> Signal.position(nanos, at.x, height, at.z, Float.NaN));
    }

    private void tick() {
        if (!seated) {
            send(Signal::idle);
            return;
        }
        shown.tick(acting, yaw);
        Keys pressed = keys;
        float heading = yaw;
        acting = pressed;
        send(nanos -> Signal.look(nanos, heading));
        send(nanos -> Signal.steer(nanos, pressed));
    }

    private void send(LongFunction<Signal> packet) {
        up.add(new SimpleEntry<>(server.nowMs + oneWayMs, () -> player.arrived(packet.apply(server.nanoTime()))));
    }

    private void deliver(Deque<Map.Entry<Long, Runnable>> line) {
        if (server.nowMs < stalledUntilMs) return;
        while (!line.isEmpty() && line.peek().getKey() <= server.nowMs) line.remove().getValue().run();
    }
}

package wakeline.probe;

import com.google.gson.JsonObject;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.bukkit.entity.Boat;
import org.bukkit.entity.Entity;

/** The open lanes, and the orders about them. Main thread only. */
final class Lanes {

    /** How much of a tick goes to building courses. */
    private static final double BUILD_MS = 200;
    /** How long a plugin may go on declining a hand-off. */
    private static final double HAND_OFF_WITHIN_MS = 30_000;

    private final Map<Integer, Lane> open = new LinkedHashMap<>();
    private final Map<Lane, HandOffs> handOffs = new LinkedHashMap<>();
    private final List<Course> loaded = new ArrayList<>();
    private final List<Course> abandoned = new ArrayList<>();
    private final Queue<BooleanSupplier> building = new ArrayDeque<>();
    private final Agenda agenda = new Agenda();
    private final TestedPlugin tested;
    private final Throttle throttle;
    private final Channel channel;
    final LaneEvents events = new LaneEvents(open.values(), loaded);

    Lanes(TestedPlugin tested, Throttle throttle, Channel channel) {
        this.tested = tested;
        this.throttle = throttle;
        this.channel = channel;
    }

    void carryOut(Order order) {
        int id = order.get("lane", int.class);
        if (order.name().equals("open")) {
            build(id, order);
            return;
        }
        Lane lane = open.get(id);
        if (lane == null) throw new Refusal("The lane is closed.");
        switch (order.name()) {
            case "teleport":
                teleport(lane, order);
                return;
            case "spawnBoat":
                spawnBoat(lane, order.get("time", double.class), order.get("yaw", float.class));
                break;
            case "permit":
                lane.guests.get(0).permit(order.get("permissions", String[].class));
                break;
            case "close":
                close(lane);
                break;
            default:
                throw new Refusal("The probe knows no order called " + order.name() + ".");
        }
        order.answer();
    }

    /** Borders come before orders, since a border's freeze belongs to the throttle's sleep. */
    void crossBorders() {
        handOffs.values().forEach(each -> each.tick(throttle));
    }

    void work() {
        agenda.tick();
        double until = Clock.now() + BUILD_MS;
        while (!building.isEmpty() && Clock.now() < until) if (building.peek().getAsBoolean()) building.remove();
    }

    boolean keepsStill(Entity entity) {
        for (Lane lane : open.values()) if (lane.course.keepsStill(entity)) return true;
        return false;
    }

    int count() {
        return open.size();
    }

    List<JsonObject> endTick() {
        List<Boat> boats = Lane.everyBoat();
        open.values().forEach(lane -> lane.course.steady());
        return open
            .values()
            .stream()
            .map(lane -> lane.state(boats))
            .collect(Collectors.toList());
    }

    private void build(int id, Order order) {
        // Not when their lanes closed, because others were still being ridden then.
        abandoned.forEach(Course::discard);
        loaded.removeAll(abandoned);
        abandoned.clear();

        Lane lane = new Lane(id, order.get("plan", LanePlan.class), channel::send);
        loaded.add(lane.course);
        BooleanSupplier step = () -> {
            if (!lane.course.build()) return false;
            open.put(id, lane);
            handOffs.put(lane, new HandOffs(lane, tested));
            events.expect(lane);
            order.answer("surface", lane.course.surface);
            return true;
        };
        building.add(() -> order.attempt(step));
    }

    private void spawnBoat(Lane lane, double time, float yaw) {
        agenda.keepTrying(() -> {
            if (!open.containsKey(lane.id)) return true;
            if (throttle.leftAt() < time) return false;
            lane.spawnBoat(yaw);
            return true;
        });
    }

    private void teleport(Lane lane, Order order) {
        double deadline = Clock.now() + HAND_OFF_WITHIN_MS;
        BooleanSupplier begin = () -> {
            if (!open.containsKey(lane.id)) throw new Refusal("The lane is closed.");
            if (handOffs.get(lane).step(order.get("to", LanePlan.Spot.class), order.get("otherWorld", boolean.class))) {
                order.answer();
                return true;
            }
            if (Clock.now() > deadline) throw new Refusal("The plugin under test kept declining the hand-off.");
            return false;
        };
        agenda.keepTrying(() -> order.attempt(begin));
    }

    private void close(Lane lane) {
        open.remove(lane.id);
        handOffs.remove(lane);
        events.forget(lane);
        abandoned.add(lane.course);
        lane.close(Lane.everyBoat());
    }
}

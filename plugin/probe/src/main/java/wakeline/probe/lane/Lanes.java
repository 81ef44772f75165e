package wakeline.probe.lane;

import com.google.gson.JsonObject;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.BooleanSupplier;
import org.bukkit.entity.Boat;
import org.bukkit.entity.Entity;
import wakeline.probe.era.current.Current;
import wakeline.probe.link.Clock;
import wakeline.probe.link.HarnessLink;
import wakeline.probe.link.Refusal;
import wakeline.probe.link.Request;
import wakeline.probe.signals.ItemCount;
import wakeline.probe.tested.TestedPlugin;
import wakeline.probe.tick.LaterJobs;
import wakeline.probe.tick.Throttle;
import wakeline.probe.tick.TickDebt;

/** The open lanes, and the requests about them. Main thread only. */
public final class Lanes {

    /** How much of a tick goes to building courses. Where tick debt matters, building runs up none. */
    private static final double BUILD_MS = Current.ERA.clientMovesBoats() ? 45 : 200;
    /** A machine that is too busy ever to clear the debt is left to the ride's own checks. */
    private static final double DEBT_WITHIN_MS = 30_000;
    /** How long a plugin may go on declining a hand-off. */
    private static final double HAND_OFF_WITHIN_MS = 30_000;

    private final Map<Integer, Lane> open = new LinkedHashMap<>();
    private final Map<Lane, HandOffs> handOffs = new LinkedHashMap<>();
    private final List<Course> loaded = new ArrayList<>();
    private final List<Course> abandoned = new ArrayList<>();
    private final Queue<BooleanSupplier> building = new ArrayDeque<>();
    private LaterJobs later = new LaterJobs();
    private final TestedPlugin tested;
    private final Throttle throttle;
    private final TickDebt debt;
    private final HarnessLink link;
    public final LaneEvents events = new LaneEvents(open.values(), loaded);

    public Lanes(TestedPlugin tested, Throttle throttle, TickDebt debt, HarnessLink link) {
        this.tested = tested;
        this.throttle = throttle;
        this.debt = debt;
        this.link = link;
    }

    public void carryOut(Request request) {
        int id = request.get("lane", int.class);
        if (request.name().equals("open")) {
            build(id, request);
            return;
        }
        Lane lane = open.get(id);
        if (lane == null) throw new Refusal("The lane is closed.");
        switch (request.name()) {
            case "teleport":
                teleport(lane, request);
                return;
            case "watch":
                lane.signals().watch(request, tested.instance());
                return;
            case "count":
                request.answer("counts", countItems(lane.course).toJson());
                return;
            case "spawnBoat":
                spawnBoat(lane, request.get("time", double.class), request.get("yaw", float.class));
                break;
            case "permit":
                lane.players.get(0).permit(request.get("permissions", String[].class));
                break;
            case "close":
                close(lane);
                break;
            default:
                throw new Refusal("The probe knows no order called " + request.name() + ".");
        }
        request.answer();
    }

    /** Borders come before requests, since a border's freeze belongs to the throttle's sleep. */
    public void crossBorders() {
        handOffs.values().forEach(each -> each.tick(throttle));
    }

    public void work() {
        later.tick();
        double until = Clock.now() + BUILD_MS;
        while (!building.isEmpty() && Clock.now() < until) if (building.peek().getAsBoolean()) building.remove();
    }

    public boolean keepsStill(Entity entity) {
        for (Lane lane : open.values()) if (lane.course.keepsStill(entity)) return true;
        return false;
    }

    /** The boats that the riders were given, and the course's entities. Each ride spawns its own. */
    public void removeOwnEntities() {
        for (Lane lane : open.values()) {
            if (lane.boat() != null) Current.ERA.removeAtOnce(lane.boat());
            lane.course.removeEntities();
        }
    }

    /** What each has to know on the ride's next server. */
    public List<JsonObject> memories() {
        List<JsonObject> memories = new ArrayList<>();
        for (Lane lane : open.values()) memories.add(lane.memory());
        return memories;
    }

    /** For a restart, after which they are opened again. */
    public void leaveAll() {
        open.values().forEach(Lane::leave);
        open.values().forEach(events::forget);
        open.clear();
        handOffs.clear();
        loaded.clear();
        later = new LaterJobs();
    }

    public int count() {
        return open.size();
    }

    /** The state at a tick's end lacks the moves that came after it, and would stand for the whole of a long sleep. */
    public void reportMovedBoats() {
        if (Current.ERA.clientMovesBoats()) open.values().forEach(Lane::reportIfMoved);
    }

    public List<JsonObject> endTick() {
        List<Boat> boats = Lane.everyBoat();
        open.values().forEach(lane -> lane.course.stopEntities());
        open.values().forEach(Lane::checkSignals);
        // A lane with no boat must not take the one in which another's rider has just logged in.
        open.values().forEach(Lane::boat);
        List<JsonObject> states = new ArrayList<>();
        for (Lane lane : open.values()) states.add(lane.state(boats));
        return states;
    }

    // A map has containers of its own, and which of those are loaded beyond the course depends on the ride.
    private ItemCount countItems(Course course) {
        ItemCount count = new ItemCount();
        for (Lane lane : open.values()) for (LanePlayer player : lane.players) count.add(player.items());
        count.addWorlds(chunk -> chunk.getWorld().getGenerator() != null || course.keepsLoaded(chunk));
        return count;
    }

    private void build(int id, Request request) {
        // Not when their lanes closed, because others were still being ridden then.
        abandoned.forEach(Course::discard);
        loaded.removeAll(abandoned);
        abandoned.clear();

        Lane lane = new Lane(id, request.get("plan", LanePlan.class), link::send, open.values());
        loaded.add(lane.course);
        BooleanSupplier step = () -> {
            if (!lane.course.build()) return false;
            open.put(id, lane);
            handOffs.put(lane, new HandOffs(lane, tested));
            events.expect(lane);
            boolean isNewcomer = lane.players.stream().limit(1).allMatch(LanePlayer::isNewcomer);
            whenDebtIsClear(() -> request.answer("surface", lane.course.surface, "isNewcomer", isNewcomer));
            return true;
        };
        building.add(() -> request.attempt(step));
    }

    private void whenDebtIsClear(Runnable action) {
        double deadline = Clock.now() + DEBT_WITHIN_MS;
        BooleanSupplier attempt = () -> {
            if (Current.ERA.clientMovesBoats() && !debt.isClear() && Clock.now() < deadline) return false;
            action.run();
            return true;
        };
        if (!attempt.getAsBoolean()) later.keepTrying(attempt);
    }

    private void spawnBoat(Lane lane, double time, float yaw) {
        later.keepTrying(() -> {
            if (!open.containsKey(lane.id)) return true;
            if (throttle.leftAt() < time) return false;
            lane.spawnBoat(yaw);
            return true;
        });
    }

    private void teleport(Lane lane, Request request) {
        double deadline = Clock.now() + HAND_OFF_WITHIN_MS;
        BooleanSupplier begin = () -> {
            if (!open.containsKey(lane.id)) throw new Refusal("The lane is closed.");
            if (
                handOffs
                    .get(lane)
                    .step(request.get("to", LanePlan.Spot.class), request.get("otherWorld", boolean.class))
            ) {
                request.answer();
                return true;
            }
            if (Clock.now() > deadline) throw new Refusal("The plugin under test kept declining the hand-off.");
            return false;
        };
        later.keepTrying(() -> request.attempt(begin));
    }

    private void close(Lane lane) {
        open.remove(lane.id);
        handOffs.remove(lane);
        events.forget(lane);
        abandoned.add(lane.course);
        lane.close(Lane.everyBoat());
    }
}

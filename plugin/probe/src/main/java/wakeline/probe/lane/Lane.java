package wakeline.probe.lane;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.bukkit.Bukkit;
import org.bukkit.Location;
import org.bukkit.entity.Boat;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import wakeline.probe.era.current.Current;
import wakeline.probe.link.Clock;
import wakeline.probe.link.Json;
import wakeline.probe.signals.SignalWatch;

/** One ride's part of the server. It follows the rider from boat to boat. */
final class Lane {

    final int id;
    final LanePlan plan;
    final Course course;
    final List<LanePlayer> players = new ArrayList<>();
    private final Consumer<JsonObject> link;
    private final Collection<Lane> open;
    private final ExtraBoats extras;
    private SignalWatch signals;
    private Boat boat;
    private JsonObject reportedPose;

    Lane(int id, LanePlan plan, Consumer<JsonObject> link, Collection<Lane> open) {
        this.id = id;
        this.plan = plan;
        this.link = link;
        this.open = open;
        course = new Course(plan);
        extras = new ExtraBoats(this);
        for (LanePlan.Member member : plan.players) players.add(new LanePlayer(member, this));
    }

    /** Null while offline. */
    Player rider() {
        return players.isEmpty() ? null : players.get(0).player();
    }

    /** Null unless the rider sits in a boat of the ride's. */
    Boat riddenBoat() {
        Entity vehicle = vehicle();
        return vehicle instanceof Boat && !course.keepsStill(vehicle) ? (Boat) vehicle : null;
    }

    /** The ridden boat, else the last one while it lives. May be null. */
    Boat boat() {
        Boat ridden = riddenBoat();
        if (ridden != null) boat = ridden;
        else if (boat != null && !boat.isValid()) boat = null;
        return boat;
    }

    void spawnBoat(float yaw) {
        Location at = plan.start.in(course.world, course.surface);
        at.setYaw(yaw);
        boat = Current.ERA.spawnBoat(at, plan.boat);
    }

    JsonObject state(List<Boat> everyBoat) {
        extras.endTick(everyBoat);
        List<Boat> own = ownBoats(everyBoat);
        own.removeIf(extras::contains);
        if (boat() == null) boat = own.stream().max(Comparator.comparingInt(Boat::getEntityId)).orElse(null);
        reportedPose = boatPose();
        // A rider who has changed to an extra boat has not lost theirs.
        int boats = own.isEmpty() && boat != null ? 1 : own.size();
        return Json.object("lane", id, "boat", reportedPose, "rider", riderPose(), "boats", boats);
    }

    void reportIfMoved() {
        JsonObject pose = boat() == null ? null : boatPose();
        if (pose == null || pose.equals(reportedPose)) return;
        reportedPose = pose;
        report("heldBoat", "boat", pose);
    }

    void report(String type, Object... namesAndValues) {
        link.accept(Json.extend(Json.object("type", type, "lane", id, "t", Clock.now()), namesAndValues));
    }

    /** Nothing is watched until this is first called. */
    SignalWatch signals() {
        Location zero = new Location(course.world, 0, course.surface, 0);
        if (signals != null) return signals;
        signals = new SignalWatch(zero, signal -> report("signal", "signal", signal));
        if (plan.memory != null) for (JsonObject signal : plan.memory.signals) signals.recall(signal);
        return signals;
    }

    /** As a plan has it. */
    JsonObject memory() {
        Object latest = signals == null ? new ArrayList<>() : signals.latest();
        return Json.extend(course.memory(), "extraBoats", extras.extras, "signals", latest);
    }

    /** Its boats and its players stay. */
    void leave() {
        if (signals != null) signals.close();
        extras.close();
        course.removeEntities();
    }

    void checkSignals() {
        if (signals == null) return;
        signals.endTick(
            open
                .stream()
                .filter(this::ridesWith)
                .flatMap(lane -> lane.players.stream())
                .map(LanePlayer::player)
                .filter(Objects::nonNull)
                .collect(Collectors.toList())
        );
    }

    /** Each rider of a ride has a lane, and a ride with several has the server to itself. */
    boolean ridesWith(Lane other) {
        return other == this || (other != null && !plan.shared);
    }

    void close(List<Boat> everyBoat) {
        if (signals != null) signals.close();
        extras.close();
        // A player who leaves in a boat takes it along, and would bring it to the next lane.
        for (Boat own : ownBoats(everyBoat)) {
            own.eject();
            Current.ERA.removeAtOnce(own);
        }
        course.removeEntities();
        players.forEach(LanePlayer::dismiss);
    }

    static List<Boat> everyBoat() {
        List<Boat> boats = new ArrayList<>();
        Bukkit.getWorlds().forEach(world -> boats.addAll(world.getEntitiesByClass(Boat.class)));
        boats.removeIf(Boat::isDead);
        return boats;
    }

    private List<Boat> ownBoats(List<Boat> everyBoat) {
        Boat followed = boat();
        return everyBoat
            .stream()
            .filter(each -> each.equals(followed) || (plan.bounds.contains(each.getLocation()) && !isOthers(each)))
            .collect(Collectors.toList());
    }

    private boolean isOthers(Boat some) {
        return course.owns(some) || open.stream().anyMatch(lane -> some.equals(lane.boat));
    }

    private Entity vehicle() {
        Player rider = rider();
        Entity vehicle = rider == null ? null : rider.getVehicle();
        return vehicle == null || vehicle.isDead() ? null : vehicle;
    }

    private JsonObject boatPose() {
        if (boat == null) return null;
        Location at = boat.getLocation();
        return Json.extend(Json.point(at), "id", boat.getEntityId(), "yaw", (double) at.getYaw());
    }

    private JsonObject riderPose() {
        Player rider = rider();
        if (rider == null) return null;
        Entity vehicle = vehicle();
        return Json.extend(Json.point(rider.getLocation()), "vehicle", vehicle == null ? null : vehicle.getEntityId());
    }
}

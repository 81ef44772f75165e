package wakeline.probe.lane;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.entity.Boat;
import org.bukkit.entity.Player;
import wakeline.probe.link.Refusal;
import wakeline.probe.tested.TestedPlugin;
import wakeline.probe.tick.LaterJobs;
import wakeline.probe.tick.Throttle;

/** Decides when one lane's boat is handed off, and by whom. */
final class HandOffs {

    /** A boat that is first seen this near to a step's destination came by that step. */
    private static final double ARRIVAL_BLOCKS = 8;

    private final Lane lane;
    private final TestedPlugin tested;
    private final LaterJobs later = new LaterJobs();
    private List<Object> region;
    private Location stepDestination;

    HandOffs(Lane lane, TestedPlugin tested) {
        this.lane = lane;
        this.tested = tested;
    }

    void tick(Throttle throttle) {
        // First, or a hand-off at a border would count the tick in which it began.
        later.tick();
        Boat boat = lane.riddenBoat();
        if (lane.plan.regions != null && boat != null && hasCrossed(boat.getLocation())) {
            throttle.freeze(lane.plan.regions.freezeMs);
            begin("border", boat, boat.getLocation());
        }
    }

    /** Whether it has begun: a plugin may decline for now. */
    boolean step(LanePlan.Spot spot, boolean otherWorld) {
        Boat boat = lane.boat();
        if (boat == null || lane.rider() == null) throw new Refusal("There is no ridden boat to teleport.");
        Location to = boat.getLocation();
        to.setX(spot.x);
        to.setZ(spot.z);
        if (otherWorld) to.setWorld(worldOtherThan(to.getWorld()));
        if (!begin("step", boat, to)) return false;
        stepDestination = to;
        return true;
    }

    private boolean begin(String cause, Boat boat, Location to) {
        Location from = boat.getLocation();
        Player rider = lane.rider();
        LanePlan plan = lane.plan;
        String by = "plugin";
        if (plan.handOffs.force || (plan.teleportCommand == null && !tested.offersHandOff())) {
            by = plan.handOffs.careless;
            CarelessHandOff.begin(by, boat, plan.boat, rider, to, later);
        } else if (plan.teleportCommand != null) {
            Console.run(fillIn(plan.teleportCommand, rider, to));
        } else if (!tested.handOff(boat, to)) {
            return false;
        }
        lane.report("handOff", "cause", cause, "by", by, "from", from, "to", to);
        return true;
    }

    private boolean hasCrossed(Location at) {
        List<Object> before = region;
        region = regionOf(at);
        boolean changed = before != null && !before.equals(region);
        if (stepDestination == null) return changed;
        // A plugin may take some ticks to bring the boat, and it may then be over the next border already.
        boolean arrived = region.equals(regionOf(stepDestination)) || (changed && isNear(at, stepDestination));
        if (arrived) stepDestination = null;
        return changed && !arrived;
    }

    private static boolean isNear(Location a, Location b) {
        return a.getWorld() == b.getWorld() && a.distance(b) < ARRIVAL_BLOCKS;
    }

    private List<Object> regionOf(Location at) {
        LanePlan.Grid grid = lane.plan.regions;
        long x = (long) Math.floor((at.getX() - grid.origin[0]) / grid.size);
        long z = (long) Math.floor((at.getZ() - grid.origin[1]) / grid.size);
        return Arrays.asList(at.getWorld(), x, z);
    }

    private World worldOtherThan(World world) {
        if (lane.course.secondWorld == null) throw new Refusal("This lane was opened without a second world.");
        return world == lane.course.world ? lane.course.secondWorld : lane.course.world;
    }

    private static String fillIn(String command, Player rider, Location to) {
        return command
            .replace("{rider}", rider.getName())
            .replace("{world}", to.getWorld().getName())
            .replace("{x}", plain(to.getX()))
            .replace("{y}", plain(to.getY()))
            .replace("{z}", plain(to.getZ()));
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).toPlainString();
    }
}

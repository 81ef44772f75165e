package wakeline.probe.lane;

import org.bukkit.Location;
import org.bukkit.entity.Boat;
import org.bukkit.entity.Player;
import org.bukkit.util.Vector;
import wakeline.probe.era.current.Current;
import wakeline.probe.link.Refusal;
import wakeline.probe.tick.LaterJobs;

/** Moves a ridden boat as a warp plugin might: with no wait for the client, or for an earlier hand-off. */
final class CarelessHandOff {

    private static final int STAGGER_TICKS = 2;

    private CarelessHandOff() {}

    static void begin(String way, Boat boat, String kind, Player rider, Location to, LaterJobs later) {
        Vector velocity = boat.getVelocity();
        Location view = rider.getLocation();
        to.getChunk().load();
        if (way.equals("seated")) {
            Current.ERA.teleportRidden(boat, to);
            return;
        }
        boat.eject();
        rider.teleport(new Location(to.getWorld(), to.getX(), to.getY(), to.getZ(), view.getYaw(), view.getPitch()));

        Runnable bringBoat = () -> {
            if (boat.teleport(to)) seat(rider, boat, velocity);
        };
        switch (way) {
            case "together":
                bringBoat.run();
                break;
            case "staggered":
                later.after(STAGGER_TICKS, bringBoat);
                break;
            case "new-boat":
                boat.remove();
                seat(rider, Current.ERA.spawnBoat(to, kind), velocity);
                break;
            default:
                throw new Refusal("There is no careless way called " + way + ".");
        }
    }

    private static void seat(Player rider, Boat boat, Vector velocity) {
        if (rider.isOnline()) boat.setPassenger(rider);
        boat.setVelocity(velocity);
    }
}

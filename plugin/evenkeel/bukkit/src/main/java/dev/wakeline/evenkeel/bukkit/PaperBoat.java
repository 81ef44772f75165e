package dev.wakeline.evenkeel.bukkit;

import dev.wakeline.evenkeel.platform.Gate;
import dev.wakeline.evenkeel.platform.Place;
import dev.wakeline.evenkeel.platform.Rider;
import dev.wakeline.evenkeel.platform.Velocity;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.bukkit.Bukkit;
import org.bukkit.Location;
import org.bukkit.entity.Boat;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.entity.EntityTeleportEvent;

/** A boat of modern Paper. The methods that 1.8's API lacks are called by name, so that one jar serves both. */
final class PaperBoat extends BukkitBoat {

    private static final Method PASSENGERS = api("getPassengers");
    private static final Method ADD_PASSENGER = api("addPassenger", Entity.class);
    private static final Method VIEWERS = api("getTrackedBy");

    private final PaperInternals paper;
    /** The server keeps no velocity for a driven boat. */
    private Velocity driven = Velocity.ZERO;
    /** Those who sat behind the rider when a hand-off took all out. */
    private final List<Entity> companions = new ArrayList<>();

    PaperBoat(Boat entity, PaperInternals paper) {
        super(entity, null);
        this.paper = paper;
    }

    @Override
    public Velocity velocity() {
        return isDriven() ? driven : super.velocity();
    }

    @Override
    public void setVelocity(Velocity velocity) {
        driven = velocity;
        if (!isDriven()) super.setVelocity(velocity);
    }

    @Override
    public void announce() {
        // Others see the move through the tracker, and the driver through their gate.
    }

    @Override
    public void announceVelocity() {
        super.setVelocity(velocity());
    }

    @Override
    public void slideTo(Place to) {
        Location from = entity.getLocation();
        Location asked = new Location(from.getWorld(), to.x, to.y, to.z, from.getYaw(), from.getPitch());
        EntityTeleportEvent event = new EntityTeleportEvent(entity, from, asked);
        Bukkit.getPluginManager().callEvent(event);
        Location allowed = event.isCancelled() ? null : event.getTo();
        if (allowed != null && allowed.getWorld() == from.getWorld()) paper.teleportWithPassengers(entity, allowed);
    }

    @Override
    public void eject() {
        List<?> passengers = (List<?>) Reflect.call(PASSENGERS, entity);
        if (!passengers.isEmpty()) companions.clear();
        passengers
            .stream()
            .skip(1)
            .forEach(each -> companions.add((Entity) each));
        super.eject();
    }

    @Override
    public boolean teleport(Place to) {
        if (!super.teleport(to)) return false;
        companions.removeIf(each -> !Places.teleport(each, to.plus(0, 1, 0)));
        return true;
    }

    @Override
    public boolean seat(Rider rider) {
        if (!super.seat(rider)) return false;
        for (Entity each : companions) {
            if (each.getWorld() == entity.getWorld() && !each.isInsideVehicle()) Reflect.call(
                ADD_PASSENGER,
                entity,
                each
            );
        }
        companions.clear();
        return true;
    }

    @Override
    public boolean isShownTo(Rider rider) {
        return (
            !rider.isPlayer() || ((Collection<?>) Reflect.call(VIEWERS, entity)).contains(((BukkitRider) rider).entity)
        );
    }

    @Override
    public Gate openGate(Gate.Keeper keeper) {
        return isDriven() ? PaperGate.open(paper, (Player) entity.getPassenger(), entity, keeper) : null;
    }

    private boolean isDriven() {
        return entity.getPassenger() instanceof Player;
    }

    private static Method api(String name, Class<?>... parameters) {
        return Reflect.attempt(() -> Entity.class.getMethod(name, parameters));
    }
}

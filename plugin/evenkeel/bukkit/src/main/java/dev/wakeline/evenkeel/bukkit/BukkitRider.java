package dev.wakeline.evenkeel.bukkit;

import dev.wakeline.evenkeel.platform.Boat;
import dev.wakeline.evenkeel.platform.Link;
import dev.wakeline.evenkeel.platform.Place;
import dev.wakeline.evenkeel.platform.Rider;
import java.util.Locale;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;

final class BukkitRider implements Rider {

    final Entity entity;
    private final Internals internals;

    BukkitRider(Entity entity, Internals internals) {
        this.entity = entity;
        this.internals = internals;
    }

    @Override
    public String name() {
        return isPlayer()
            ? entity.getName()
            : "a " + entity.getType().name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    @Override
    public boolean isPlayer() {
        return entity instanceof Player;
    }

    @Override
    public boolean isValid() {
        // A player who has changed world counts as invalid on some builds.
        return isPlayer() ? ((Player) entity).isOnline() && !entity.isDead() : entity.isValid();
    }

    @Override
    public boolean isSeated() {
        return entity.isInsideVehicle();
    }

    @Override
    public Place place() {
        return Places.of(entity.getLocation());
    }

    @Override
    public boolean teleport(Place place) {
        return Places.teleport(entity, place);
    }

    @Override
    public void steer(float forward, float strafe, float yaw) {
        internals.boats.steer(internals.handle(entity), forward, strafe, yaw);
    }

    @Override
    public Link openLink(Boat boat) {
        return internals == null || !isPlayer() ? null : BukkitLink.open(internals, entity, ((BukkitBoat) boat).entity);
    }
}

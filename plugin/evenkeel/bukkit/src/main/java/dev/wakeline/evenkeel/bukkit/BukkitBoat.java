package dev.wakeline.evenkeel.bukkit;

import dev.wakeline.evenkeel.platform.Boat;
import dev.wakeline.evenkeel.platform.Place;
import dev.wakeline.evenkeel.platform.Rider;
import dev.wakeline.evenkeel.platform.Velocity;
import org.bukkit.Bukkit;
import org.bukkit.Location;
import org.bukkit.entity.Entity;
import org.bukkit.event.vehicle.VehicleMoveEvent;
import org.bukkit.util.Vector;

/** A boat of Spigot 1.8. Without the internals it uses Bukkit's API alone, which {@link PaperBoat} builds on. */
class BukkitBoat implements Boat {

    final org.bukkit.entity.Boat entity;
    /** Null where they can't be reached. */
    private final Internals internals;
    private BukkitRider lastRider;
    private int gameTicks;
    private int exits;
    private boolean inExtraTick;
    private boolean withheld;
    private GameBoats.Pause pause;
    private boolean pushed;

    BukkitBoat(org.bukkit.entity.Boat entity, Internals internals) {
        this.entity = entity;
        this.internals = internals;
    }

    /** Before the core's tick, and when the plugin stops. The game may not have ticked a paused boat. */
    void resume() {
        if (pause != null) pause.end(false);
        pause = null;
        noticePush();
    }

    /** After the core's tick. */
    void pauseIfWithheld() {
        if (withheld && isValid()) pause = internals.boats.pause(handle());
        withheld = false;
    }

    /** At the end of any tick of the boat, before its rider is put on the seat. */
    void ticked() {
        if (inExtraTick) return;
        if (pause == null) {
            gameTicks++;
            return;
        }
        pause.end(true);
        pause = null;
        internals.events.dropNextMove(entity);
    }

    Rider asRider(Entity passenger) {
        if (lastRider == null || lastRider.entity != passenger) lastRider = new BukkitRider(passenger, internals);
        return lastRider;
    }

    void exited() {
        exits++;
    }

    void noticePush() {
        pushed |= internals != null && internals.boats.wasPushed(handle());
    }

    void bumpedBy(Entity other) {
        pushed |= other != entity.getPassenger();
    }

    @Override
    public int id() {
        return entity.getEntityId();
    }

    @Override
    public boolean isValid() {
        return entity.isValid();
    }

    @Override
    public Place place() {
        return Places.of(entity.getLocation());
    }

    @Override
    public Velocity velocity() {
        Vector velocity = entity.getVelocity();
        return new Velocity(velocity.getX(), velocity.getY(), velocity.getZ());
    }

    @Override
    public void setVelocity(Velocity velocity) {
        if (internals == null) entity.setVelocity(new Vector(velocity.x, velocity.y, velocity.z));
        else internals.boats.setVelocity(handle(), velocity);
    }

    @Override
    public Rider rider() {
        Entity passenger = entity.getPassenger();
        return passenger == null ? null : asRider(passenger);
    }

    @Override
    public int gameTicks() {
        return gameTicks;
    }

    @Override
    public boolean isActive() {
        Location at = entity.getLocation();
        for (int corner = 0; corner < 4; corner++) {
            int x = Places.chunkOf(at.getX()) + (corner < 2 ? -1 : 1);
            int z = Places.chunkOf(at.getZ()) + (corner % 2 == 0 ? -1 : 1);
            if (!at.getWorld().isChunkLoaded(x, z)) return false;
        }
        return true;
    }

    @Override
    public void slideTo(Place place) {
        if (internals != null) {
            internals.boats.place(handle(), place);
            return;
        }
        // Bukkit moves only an empty boat. Within one tick and tracking range, the client keeps track of it.
        Entity passenger = entity.getPassenger();
        entity.eject();
        Places.teleport(entity, place);
        if (passenger == null) return;
        // Seated from where they landed, the rider would confirm a place far from the seat. The server answers that
        // with a second teleport, which stalls the client's boat.
        Places.teleport(passenger, place);
        entity.setPassenger(passenger);
    }

    @Override
    public boolean teleport(Place place) {
        if (!Places.teleport(entity, place)) return false;
        if (internals != null) internals.boats.fileInChunk(handle());
        return true;
    }

    @Override
    public void announce() {
        if (internals != null) {
            internals.tracker.setSent(handle(), place());
            internals.tracker.broadcast(handle(), internals.packets.teleportOf(handle()));
        }
        announceVelocity();
    }

    @Override
    public void announceVelocity() {
        if (internals == null) entity.setVelocity(entity.getVelocity());
        else internals.tracker.broadcast(handle(), internals.packets.velocityOf(handle()));
    }

    @Override
    public void eject() {
        entity.eject();
    }

    @Override
    public boolean seat(Rider rider) {
        lastRider = (BukkitRider) rider;
        entity.setPassenger(lastRider.entity);
        return rider() == rider;
    }

    @Override
    public boolean isShownTo(Rider rider) {
        return !isTrackable(rider) || internals.tracker.lists(handle(), handleOf(rider));
    }

    @Override
    public void hideFrom(Rider rider) {
        if (!isTrackable(rider)) return;
        internals.tracker.hide(handle(), handleOf(rider));
        announce();
    }

    @Override
    public void showTo(Rider rider) {
        if (isTrackable(rider)) internals.tracker.show(handle(), handleOf(rider));
    }

    @Override
    public void tick() {
        if (!isValid()) return;
        inExtraTick = true;
        try {
            internals.boats.tick(handle());
        } finally {
            inExtraTick = false;
        }
    }

    @Override
    public void tickUnreported() {
        internals.events.without(this::tick);
    }

    @Override
    public void reportMove(Place from) {
        if (!isValid()) return;
        Location to = entity.getLocation();
        Location start = new Location(to.getWorld(), from.x, from.y, from.z, to.getYaw(), to.getPitch());
        Bukkit.getPluginManager().callEvent(new VehicleMoveEvent(entity, start, to));
    }

    @Override
    public int exits() {
        return exits;
    }

    @Override
    public void withholdTick() {
        withheld = internals != null;
    }

    @Override
    public void resetThrust() {
        if (internals != null) internals.boats.resetThrust(handle());
    }

    @Override
    public boolean takePush() {
        boolean was = pushed;
        pushed = false;
        return was;
    }

    private boolean isTrackable(Rider rider) {
        return internals != null && rider.isPlayer();
    }

    private Object handle() {
        return internals.handle(entity);
    }

    private Object handleOf(Rider rider) {
        return internals.handle(((BukkitRider) rider).entity);
    }
}

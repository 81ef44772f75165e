package dev.wakeline.evenkeel.bridge;

import dev.wakeline.evenkeel.platform.Boat;
import dev.wakeline.evenkeel.platform.Place;
import dev.wakeline.evenkeel.platform.Rider;
import dev.wakeline.evenkeel.platform.Velocity;

final class MirrorBoat implements Boat {

    private static final int NOBODY = -1;

    private final Mirror mirror;
    /** Lasts through a change of world, as Bukkit's entity does. The id does not. */
    final int handle;
    private int id;
    private boolean valid;
    private Place place;
    private Velocity velocity;
    private int gameTicks;
    private int rider = NOBODY;
    private boolean pushed;
    private boolean active;

    MirrorBoat(Mirror mirror, int handle) {
        this.mirror = mirror;
        this.handle = handle;
    }

    void forget() {
        valid = false;
    }

    void update(Fields state) {
        id = state.integer();
        valid = state.flag();
        place = state.place();
        velocity = new Velocity(state.number(), state.number(), state.number());
        gameTicks = state.integer();
        rider = state.integer();
        pushed |= state.flag();
        active = state.flag();
    }

    @Override
    public int id() {
        mirror.refresh();
        return id;
    }

    @Override
    public boolean isValid() {
        mirror.refresh();
        return valid;
    }

    @Override
    public Place place() {
        mirror.refresh();
        return place;
    }

    @Override
    public Velocity velocity() {
        mirror.refresh();
        return velocity;
    }

    @Override
    public void setVelocity(Velocity value) {
        mirror.change("setVelocity", handle, value.x, value.y, value.z);
    }

    @Override
    public Rider rider() {
        mirror.refresh();
        return rider == NOBODY ? null : mirror.rider(rider);
    }

    @Override
    public int gameTicks() {
        return gameTicks;
    }

    @Override
    public boolean isActive() {
        mirror.refresh();
        return active;
    }

    @Override
    public void slideTo(Place to) {
        mirror.change("slide", handle, to.x, to.y, to.z);
    }

    @Override
    public boolean teleport(Place to) {
        return mirror.ask("teleportBoat", handle, to.world, to.x, to.y, to.z).flag();
    }

    @Override
    public void announce() {
        mirror.tell("announce", handle);
    }

    @Override
    public void announceVelocity() {
        mirror.tell("announceVelocity", handle);
    }

    @Override
    public void eject() {
        mirror.change("eject", handle);
    }

    @Override
    public boolean seat(Rider who) {
        mirror.change("seat", handle, idOf(who));
        return rider() == who;
    }

    @Override
    public boolean isShownTo(Rider who) {
        return mirror.ask("isShown", handle, idOf(who)).flag();
    }

    @Override
    public void hideFrom(Rider who) {
        mirror.tell("hide", handle, idOf(who));
    }

    @Override
    public void showTo(Rider who) {
        mirror.tell("show", handle, idOf(who));
    }

    @Override
    public void tick() {
        mirror.change("tickBoat", handle);
    }

    @Override
    public void withholdTick() {
        mirror.tell("withhold", handle);
    }

    @Override
    public void resetThrust() {
        mirror.tell("resetThrust", handle);
    }

    @Override
    public boolean takePush() {
        boolean was = pushed;
        pushed = false;
        return was;
    }

    private static int idOf(Rider rider) {
        return ((MirrorRider) rider).id;
    }
}

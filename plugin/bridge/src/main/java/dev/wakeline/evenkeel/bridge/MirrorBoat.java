package dev.wakeline.evenkeel.bridge;

import dev.wakeline.evenkeel.platform.Boat;
import dev.wakeline.evenkeel.platform.Place;
import dev.wakeline.evenkeel.platform.Rider;
import dev.wakeline.evenkeel.platform.Velocity;

final class MirrorBoat implements Boat {

    private static final int NOBODY = -1;

    private final Mirror mirror;
    private final int id;
    private boolean valid;
    private Place place;
    private Velocity velocity;
    private int gameTicks;
    private int rider = NOBODY;
    private boolean pushed;

    MirrorBoat(Mirror mirror, int id) {
        this.mirror = mirror;
        this.id = id;
    }

    void forget() {
        valid = false;
    }

    void update(Fields state) {
        valid = state.flag();
        place = state.place();
        velocity = new Velocity(state.number(), state.number(), state.number());
        gameTicks = state.integer();
        rider = state.integer();
        pushed |= state.flag();
    }

    @Override
    public int id() {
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
        mirror.change("setVelocity", id, value.x, value.y, value.z);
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
    public void slideTo(Place to) {
        mirror.change("slide", id, to.x, to.y, to.z);
    }

    @Override
    public boolean teleport(Place to) {
        return mirror.ask("teleportBoat", id, to.world, to.x, to.y, to.z).flag();
    }

    @Override
    public void announce() {
        mirror.tell("announce", id);
    }

    @Override
    public void announceVelocity() {
        mirror.tell("announceVelocity", id);
    }

    @Override
    public void eject() {
        mirror.change("eject", id);
    }

    @Override
    public boolean seat(Rider who) {
        mirror.change("seat", id, idOf(who));
        return rider() == who;
    }

    @Override
    public boolean isShownTo(Rider who) {
        return mirror.ask("isShown", id, idOf(who)).flag();
    }

    @Override
    public void hideFrom(Rider who) {
        mirror.tell("hide", id, idOf(who));
    }

    @Override
    public void showTo(Rider who) {
        mirror.tell("show", id, idOf(who));
    }

    @Override
    public void tick() {
        mirror.change("tickBoat", id);
    }

    @Override
    public void withholdTick() {
        mirror.tell("withhold", id);
    }

    @Override
    public void resetThrust() {
        mirror.tell("resetThrust", id);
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

package dev.wakeline.evenkeel.bridge;

import dev.wakeline.evenkeel.platform.Boat;
import dev.wakeline.evenkeel.platform.Link;
import dev.wakeline.evenkeel.platform.Place;
import dev.wakeline.evenkeel.platform.Rider;

final class MirrorRider implements Rider {

    final int id;
    private final Mirror mirror;
    private boolean online;
    private String name;
    private Place place;
    private boolean seated;

    MirrorRider(Mirror mirror, int id) {
        this.mirror = mirror;
        this.id = id;
    }

    void forget() {
        online = false;
    }

    void update(Fields state) {
        online = true;
        name = state.text();
        place = state.place();
        seated = state.flag();
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public boolean isPlayer() {
        return true;
    }

    @Override
    public boolean isValid() {
        return online;
    }

    @Override
    public boolean isSeated() {
        mirror.refresh();
        return seated;
    }

    @Override
    public Place place() {
        mirror.refresh();
        return place;
    }

    @Override
    public boolean teleport(Place to) {
        mirror.change("teleportPlayer", id, to.world, to.x, to.y, to.z);
        return true;
    }

    @Override
    public void steer(float forward, float strafe, float yaw) {
        mirror.tell("steer", id, (double) forward, (double) strafe, (double) yaw);
    }

    @Override
    public Link openLink(Boat boat) {
        return mirror.openLink(id, ((MirrorBoat) boat).handle);
    }
}

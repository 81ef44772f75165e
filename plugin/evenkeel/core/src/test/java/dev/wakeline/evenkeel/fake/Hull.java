package dev.wakeline.evenkeel.fake;

import dev.wakeline.evenkeel.platform.Keys;
import dev.wakeline.evenkeel.platform.Place;
import dev.wakeline.evenkeel.platform.Velocity;

/** A boat's motion, much simplified. The harness's rides test the plugin against the game's real rules. */
public final class Hull {

    public Place place;
    public Velocity velocity = Velocity.ZERO;

    Hull(Place place) {
        this.place = place;
    }

    void tick(Keys keys, float yaw) {
        double x = velocity.x - Math.sin(Math.toRadians(yaw)) * keys.forward * 0.02;
        double z = velocity.z + Math.cos(Math.toRadians(yaw)) * keys.forward * 0.02;
        double share = Math.min(1, 0.35 / Math.hypot(x, z));
        place = place.plus(x * share, 0, z * share);
        velocity = new Velocity(x * share * 0.99, 0, z * share * 0.99);
    }
}

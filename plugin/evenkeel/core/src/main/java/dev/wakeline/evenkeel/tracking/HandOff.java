package dev.wakeline.evenkeel.tracking;

import dev.wakeline.evenkeel.platform.Boat;
import dev.wakeline.evenkeel.platform.Guard;
import dev.wakeline.evenkeel.platform.Place;
import dev.wakeline.evenkeel.platform.Platform;
import dev.wakeline.evenkeel.platform.Rider;
import dev.wakeline.evenkeel.platform.Velocity;
import java.util.concurrent.TimeUnit;

/**
 * Takes a boat and its rider anywhere, apart, and seats the rider only once their client knows the boat. To the boat's
 * own place, it cures a half-unsit.
 */
final class HandOff {

    private static final int TRIES = 3;
    private static final int ARRIVAL_TICKS = 100;
    /** Without the tracker to ask, wait for longer than it has been seen to take. */
    private static final int BLIND_TICKS = 20;
    private static final long SILENCE_NANOS = TimeUnit.SECONDS.toNanos(10);
    private static final double ARRIVED_WITHIN = 8;
    private static final double SENT_ON_BEYOND = 32;

    private enum Stage {
        LEAVING,
        ARRIVING,
        SEATED,
        DONE,
    }

    private final Platform platform;
    private final Boat boat;
    private final Rider rider;
    private final RiderClient client;
    private final Guard guardAfter;
    private final Velocity velocity;
    private Place to;
    private Stage stage = Stage.LEAVING;
    private int tries;
    private int ticksWaited;
    private long seatedAt;

    HandOff(Platform platform, TrackedBoat tracked, Place to, Guard guardAfter) {
        this.platform = platform;
        this.boat = tracked.boat;
        this.rider = tracked.rider();
        this.client = tracked.client();
        this.velocity = boat.velocity();
        this.to = to;
        this.guardAfter = guardAfter;
    }

    /** Once a tick. True when it is over, whether or not it worked. */
    boolean advance() {
        if (stage == Stage.LEAVING) leave();
        else if (stage == Stage.ARRIVING) awaitArrival();
        else awaitSteering();
        if (stage == Stage.DONE) return true;
        boat.withholdTick();
        return false;
    }

    /** The plugin is stopping, so this is the last chance to seat the rider. */
    void cutShort() {
        if (stage != Stage.ARRIVING || !boat.isValid()) return;
        boat.showTo(rider);
        if (isStillComing() && hasArrived() && boat.isShownTo(rider)) boat.seat(rider);
        boat.setVelocity(velocity);
    }

    private void leave() {
        platform.load(to);
        if (rider == null) {
            boat.teleport(to);
            release();
            return;
        }
        tries++;
        guard(Guard.HAND_OFF);
        boat.eject();
        if (boat.rider() != null) {
            platform.warn(
                "Another plugin keeps " + rider.name() + " in their boat, so it was not moved to " + to + "."
            );
            guard(guardAfter);
            stage = Stage.DONE;
            return;
        }
        // If either is not let in, both stay together where the boat is.
        if (!rider.teleport(FreeSpot.near(platform, to)) || !boat.teleport(to)) {
            platform.warn(
                "Another plugin keeps " + rider.name() + " from " + to + ", so their boat stays where it was."
            );
            to = boat.place();
            rider.teleport(FreeSpot.near(platform, to));
        }
        if (client != null) client.confirmTeleport();
        boat.setVelocity(Velocity.ZERO);
        boat.hideFrom(rider);
        ticksWaited = 0;
        stage = Stage.ARRIVING;
    }

    private void awaitArrival() {
        if (!isStillComing()) {
            release();
            return;
        }
        if (!hasArrived()) {
            // Another plugin has teleported the rider since, so they are left there.
            if (rider.place().distanceTo(to) > SENT_ON_BEYOND) release();
            else retry("did not arrive");
            return;
        }
        boat.setVelocity(Velocity.ZERO);
        boat.showTo(rider);
        ticksWaited++;
        boolean canTell = platform.hasInternals() || !rider.isPlayer();
        if (canTell ? boat.isShownTo(rider) : ticksWaited >= BLIND_TICKS) seat();
        else if (ticksWaited >= ARRIVAL_TICKS) retry("was not sent the boat");
    }

    /** The client gets the speed with the seat. The server's boat has it too, and is held until the client steers. */
    private void seat() {
        if (!boat.seat(rider)) {
            giveUp("was refused the seat by another plugin");
            return;
        }
        if (client == null) {
            release();
            return;
        }
        boat.setVelocity(velocity);
        boat.resetThrust();
        client.guard(guardAfter);
        client.sync();
        seatedAt = platform.nanoTime();
        stage = Stage.SEATED;
    }

    private void awaitSteering() {
        boolean over = client.isConfirmed() || client.wasUnseated() || boat.rider() == null;
        if (over || platform.nanoTime() - seatedAt > SILENCE_NANOS) stage = Stage.DONE;
        else if (client.isOnFoot()) retry("stays on foot");
    }

    private void retry(String reason) {
        if (tries < TRIES) leave();
        else giveUp(reason + " after " + TRIES + " tries");
    }

    /** Leaves the rider on foot on both sides, so that server and client at least agree. */
    private void giveUp(String reason) {
        platform.warn(rider.name() + " " + reason + ", and is left beside the boat at " + boat.place() + ".");
        guard(Guard.VIEW);
        boat.eject();
        boat.setVelocity(Velocity.ZERO);
        stage = Stage.DONE;
    }

    private void release() {
        if (boat.rider() != null || rider == null) boat.setVelocity(velocity);
        boat.announceVelocity();
        stage = Stage.DONE;
    }

    private boolean isStillComing() {
        return rider.isValid() && !rider.isSeated() && boat.rider() == null && (client == null || !client.wantsOut());
    }

    private boolean hasArrived() {
        return rider.place().distanceTo(boat.place()) <= ARRIVED_WITHIN;
    }

    private void guard(Guard guard) {
        if (client != null) client.guard(guard);
    }
}

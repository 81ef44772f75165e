package dev.wakeline.evenkeel.modes;

import dev.wakeline.evenkeel.platform.Boat;
import dev.wakeline.evenkeel.platform.Place;
import dev.wakeline.evenkeel.platform.Platform;
import dev.wakeline.evenkeel.platform.Rider;
import dev.wakeline.evenkeel.settings.Setting;
import dev.wakeline.evenkeel.settings.Settings;
import dev.wakeline.evenkeel.tracking.Corrector;
import dev.wakeline.evenkeel.tracking.Input;
import dev.wakeline.evenkeel.tracking.TrackedBoat;
import java.util.List;

/** LessLaggyBoats' way: estimate the client's boat from the server's velocity and lag, and teleport to the estimate. */
public final class Classic implements Corrector {

    /** No boat goes this far in a tick by itself, so it was teleported. */
    private static final double LONGEST_STEP = 2;
    /** A boat that the game leaves alone for longer is inactive, not lagging. */
    private static final int MOST_SKIPPED = 20;
    /** Where the game leaves a rider's feet, over the hull's bottom. */
    private static final double LANDING_HEIGHT = 0.35;

    private final Platform platform;
    private final Settings settings;
    private final LagMeter lag;
    private final TrackedBoat tracked;
    private final Boat boat;

    private Place last;
    private int lastGameTicks;
    private int ticksSinceMove;
    /** From the server's boat to the estimate. */
    private double offsetX;
    private double offsetZ;
    /** The estimate's velocity, in blocks a server tick. */
    private double velocityX;
    private double velocityZ;

    public Classic(Platform platform, Settings settings, LagMeter lag, TrackedBoat tracked) {
        this.platform = platform;
        this.settings = settings;
        this.lag = lag;
        this.tracked = tracked;
        this.boat = tracked.boat;
        moved();
    }

    @Override
    public void tick(List<Input> inputs) {
        if (!follow() || !settings.get(Setting.DURING_TRAVEL)) return;
        double adjustedVelocity = (1 + velocityX) * (1 + velocityX) + (1 + velocityZ) * (1 + velocityZ);
        if (offset() <= adjustedVelocity * settings.get(Setting.THRESHOLD)) return;
        Place to = estimate();
        if (to.distanceTo(last) > 0) tracked.handOff(to);
        else moved();
    }

    @Override
    public void moved() {
        last = boat.place();
        lastGameTicks = boat.gameTicks();
        ticksSinceMove = 0;
        offsetX = 0;
        offsetZ = 0;
    }

    @Override
    public double offset() {
        return Math.hypot(offsetX, offsetZ);
    }

    @Override
    public void left(Rider rider) {
        follow();
        if (!settings.get(Setting.UPON_EXIT)) return;
        Place to = estimate();
        // With nothing to make up, the game's own choice stands, which may be the shore.
        if (to.distanceTo(last) < OpenWater.STEP || !rider.teleport(to.plus(0, LANDING_HEIGHT, 0))) return;
        tracked.handOff(to);
    }

    /**
     * Adds the boat's last move to the estimate, once for every server tick since the one before. The move itself is
     * used, because the velocity that a plugin can read has already lost 1% to drag.
     */
    private boolean follow() {
        ticksSinceMove = Math.min(ticksSinceMove + 1, MOST_SKIPPED);
        int moves = boat.gameTicks() - lastGameTicks;
        if (moves == 0) return false;
        Place now = boat.place();
        if (now.distanceTo(last) > LONGEST_STEP * moves) {
            moved();
            return false;
        }
        double dx = now.x - last.x;
        double dz = now.z - last.z;
        velocityX = (dx / moves) * lag.factor();
        velocityZ = (dz / moves) * lag.factor();
        offsetX += velocityX * ticksSinceMove - dx;
        offsetZ += velocityZ * ticksSinceMove - dz;
        last = now;
        lastGameTicks += moves;
        ticksSinceMove = 0;
        return true;
    }

    private Place estimate() {
        return OpenWater.furthest(platform, boat.place(), offsetX, offsetZ);
    }
}

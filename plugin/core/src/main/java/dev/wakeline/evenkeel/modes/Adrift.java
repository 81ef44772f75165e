package dev.wakeline.evenkeel.modes;

import dev.wakeline.evenkeel.platform.Boat;
import dev.wakeline.evenkeel.platform.Platform;
import dev.wakeline.evenkeel.voyage.Input;
import dev.wakeline.evenkeel.voyage.Keeper;
import java.util.List;

/** Catch-up for a boat that no player steers: while it moves, it gets the ticks that the clock owes it. */
public final class Adrift implements Keeper {

    private static final double AT_REST = 0.005;

    private final Boat boat;
    private final Workload workload;
    private final Allowance allowance;
    private int gameTicks;

    public Adrift(Platform platform, Workload workload, Boat boat) {
        this.boat = boat;
        this.workload = workload;
        allowance = new Allowance(platform);
        gameTicks = boat.gameTicks();
    }

    @Override
    public void tick(List<Input> inputs) {
        int given = boat.gameTicks() - gameTicks;
        gameTicks += given;
        if (boat.velocity().speed() < AT_REST || !boat.isActive() || allowance.isBeyondRepair()) {
            allowance.writeOff(0);
            return;
        }
        allowance.spend(given);
        // A tick of slack, or the jitter of a healthy server would have every other tick withheld.
        if (allowance.owed() < 0) boat.withholdTick();
        for (int extra = workload.grant(allowance.owed()) - 1; extra > 0; extra--) {
            boat.tick();
            allowance.spend(1);
        }
    }

    @Override
    public void moved() {
        allowance.writeOff(0);
    }

    @Override
    public double offset() {
        return Math.max(0, allowance.owed() - 1) * boat.velocity().speed();
    }
}

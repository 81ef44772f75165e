package dev.wakeline.evenkeel.modes;

import dev.wakeline.evenkeel.platform.Boat;
import dev.wakeline.evenkeel.platform.Platform;
import dev.wakeline.evenkeel.tracking.Corrector;
import dev.wakeline.evenkeel.tracking.Input;
import java.util.List;

/** Catch-up for a boat that no player steers: while it moves, it gets the ticks that the clock owes it. */
public final class Unsteered implements Corrector {

    private static final double AT_REST = 0.005;

    private final Boat boat;
    private final TickBudget budget;
    private final OwedTicks owedTicks;
    private int gameTicks;

    public Unsteered(Platform platform, TickBudget budget, Boat boat) {
        this.boat = boat;
        this.budget = budget;
        owedTicks = new OwedTicks(platform);
        gameTicks = boat.gameTicks();
    }

    @Override
    public void tick(List<Input> inputs) {
        int given = boat.gameTicks() - gameTicks;
        gameTicks += given;
        if (boat.velocity().speed() < AT_REST || !boat.isActive() || owedTicks.isBeyondRepair()) {
            owedTicks.writeOff(0);
            return;
        }
        owedTicks.spend(given);
        // A tick of slack, or the jitter of a healthy server would have every other tick withheld.
        if (owedTicks.owed() < 0) boat.withholdTick();
        for (int extra = budget.grant(owedTicks.owed()) - 1; extra > 0; extra--) {
            boat.tick();
            owedTicks.spend(1);
        }
    }

    @Override
    public void moved() {
        owedTicks.writeOff(0);
    }

    @Override
    public double offset() {
        return Math.max(0, owedTicks.owed() - 1) * boat.velocity().speed();
    }
}

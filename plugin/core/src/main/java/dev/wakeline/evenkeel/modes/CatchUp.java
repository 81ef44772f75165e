package dev.wakeline.evenkeel.modes;

import dev.wakeline.evenkeel.platform.Boat;
import dev.wakeline.evenkeel.platform.Guard;
import dev.wakeline.evenkeel.platform.Platform;
import dev.wakeline.evenkeel.platform.Rider;
import dev.wakeline.evenkeel.settings.Setting;
import dev.wakeline.evenkeel.settings.Settings;
import dev.wakeline.evenkeel.tracking.Corrector;
import dev.wakeline.evenkeel.tracking.Input;
import dev.wakeline.evenkeel.tracking.RiderClient;
import dev.wakeline.evenkeel.tracking.TrackedBoat;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * Runs the game's boat tick once for each tick of the client, with that tick's keys and heading. Both sides start equal
 * and follow the same rules, so they take the same path, and the client is left to run its boat undisturbed.
 */
public final class CatchUp implements Corrector {

    /** How many ticks late an input may be before the boat goes on without it. */
    private static final int PATIENCE = 3;
    /** Inputs beyond what the clock allows wait, up to so many. A client that sends more is too fast. */
    private static final int MOST_EARLY = 4;

    private final Settings settings;
    private final TickBudget budget;
    private final Boat boat;
    private final Rider rider;
    private final RiderClient client;
    private final OwedTicks owedTicks;
    private final DriftCheck drift;
    private final Deque<Input> queue = new ArrayDeque<>();

    /** The last input that was used, which is also the guess for one that is late. */
    private Input latest;
    /** Ticks that were run on a guess. As many inputs will come too late to be used. */
    private int guessed;
    /** The last tick owed is left to the game, so that a server with no lag does no extra work. */
    private Input leftToGame;
    private int gameTicks;
    private boolean wantsOut;

    public CatchUp(Platform platform, Settings settings, TickBudget budget, TrackedBoat tracked) {
        this.settings = settings;
        this.budget = budget;
        boat = tracked.boat;
        rider = tracked.rider();
        client = tracked.client();
        owedTicks = new OwedTicks(platform);
        drift = new DriftCheck(platform, client);
    }

    @Override
    public Guard guard() {
        return Guard.PACED;
    }

    @Override
    public void tick(List<Input> inputs) {
        if (boat.gameTicks() != gameTicks) leftToGame = null;
        gameTicks = boat.gameTicks();
        for (Input input : inputs) {
            if (input.current) queue.add(input);
            else skip(input);
        }
        if (boat.takePush()) {
            boat.announceVelocity();
            drift.suspect();
        }

        // From a sync until the client has heard of it, the boat is held.
        if (client.isConfirmed()) {
            if (owedTicks.isBeyondRepair() || !boat.isActive()) fallBehind();
            else replay();
        }

        if (wantsOut) {
            runLeftTick();
            wantsOut = false;
            if (boat.isValid() && boat.rider() == rider && client.letOut()) return;
        }
        if (drift.isAdrift() && settings.get(Setting.DURING_TRAVEL)) correct();
        else if (client.isConfirmed()) drift.askIfDue();

        if (leftToGame == null) boat.withholdTick();
        else steer(leftToGame);
    }

    @Override
    public void moved() {
        for (Input input : queue) skip(input);
        queue.clear();
        latest = null;
        leftToGame = null;
        guessed = 0;
        owedTicks.writeOff(client.sinceSync());
        drift.reset();
    }

    @Override
    public double offset() {
        return drift.distance();
    }

    @Override
    public void runPendingTick() {
        runLeftTick();
        boat.withholdTick();
    }

    @Override
    public void pushed() {
        drift.suspect();
    }

    private void replay() {
        while (guessed > 0 && !queue.isEmpty()) arrivedLate(queue.remove());
        int overdue = owedTicks.owedBefore(client.roundTrip()) - PATIENCE;
        int ticks = budget.grant(Math.min(owedTicks.owed(), Math.max(queue.size(), overdue)));
        for (; ticks > 0 && !wantsOut; ticks--) {
            if (queue.isEmpty()) guess();
            else run(queue.remove());
        }
        while (queue.size() > Math.max(0, owedTicks.owed()) + MOST_EARLY) {
            skip(queue.remove());
            drift.suspect();
        }
    }

    private void run(Input input) {
        runLeftTick();
        if (input.answer != null) drift.compare(input.answer, rider.place());
        give(input);
        wantsOut = input.acting.sneak;
    }

    private void guess() {
        if (latest == null) return;
        runLeftTick();
        give(latest.repeated());
        guessed++;
    }

    private void give(Input input) {
        latest = input;
        leftToGame = input;
        owedTicks.spend(1);
    }

    private void arrivedLate(Input input) {
        guessed--;
        if (!input.steersAs(latest)) drift.suspect();
        if (input.answer != null) drift.missed();
        skip(input);
        latest = input;
    }

    /** An input that moves no boat may still ask to leave. */
    private void skip(Input input) {
        wantsOut |= input.keys.sneak;
    }

    /** Too many ticks are owed, or the chunks ahead are not loaded: the client is put back at the server's boat. */
    private void fallBehind() {
        if (owedTicks.isBeyondRepair() || queue.stream().anyMatch(input -> input.keys.sneak)) correct();
    }

    private void correct() {
        runLeftTick();
        if (!boat.isValid()) return;
        client.sync();
        moved();
    }

    private void runLeftTick() {
        if (leftToGame == null) return;
        steer(leftToGame);
        leftToGame = null;
        boat.tick();
    }

    private void steer(Input input) {
        rider.steer(input.acting.forward, input.acting.strafe, input.yaw);
    }
}

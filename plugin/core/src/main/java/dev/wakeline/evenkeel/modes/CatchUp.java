package dev.wakeline.evenkeel.modes;

import dev.wakeline.evenkeel.platform.Boat;
import dev.wakeline.evenkeel.platform.Guard;
import dev.wakeline.evenkeel.platform.Platform;
import dev.wakeline.evenkeel.platform.Rider;
import dev.wakeline.evenkeel.settings.Setting;
import dev.wakeline.evenkeel.settings.Settings;
import dev.wakeline.evenkeel.voyage.Helm;
import dev.wakeline.evenkeel.voyage.Input;
import dev.wakeline.evenkeel.voyage.Keeper;
import dev.wakeline.evenkeel.voyage.Voyage;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * Runs the game's boat tick once for each tick of the client, with that tick's keys and heading. Both sides start equal
 * and follow the same rules, so they take the same path, and the client is left to run its boat undisturbed.
 */
public final class CatchUp implements Keeper {

    /** How many ticks late an input may be before the boat goes on without it. */
    private static final int PATIENCE = 3;
    /** Inputs beyond what the clock allows wait, up to so many. A client that sends more is too fast. */
    private static final int MOST_EARLY = 4;

    private final Settings settings;
    private final Workload workload;
    private final Boat boat;
    private final Rider rider;
    private final Helm helm;
    private final Allowance allowance;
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

    public CatchUp(Platform platform, Settings settings, Workload workload, Voyage voyage) {
        this.settings = settings;
        this.workload = workload;
        boat = voyage.boat;
        rider = voyage.rider();
        helm = voyage.helm();
        allowance = new Allowance(platform);
        drift = new DriftCheck(platform, helm);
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
        if (helm.isConfirmed()) {
            if (allowance.isBeyondRepair() || !boat.isActive()) fallBehind();
            else replay();
        }

        if (wantsOut) {
            runLeftTick();
            wantsOut = false;
            if (boat.isValid() && boat.rider() == rider && helm.letOut()) return;
        }
        if (drift.isAdrift() && settings.get(Setting.DURING_TRAVEL)) correct();
        else if (helm.isConfirmed()) drift.askIfDue();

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
        allowance.writeOff(helm.sinceSync());
        drift.reset();
    }

    @Override
    public double offset() {
        return drift.distance();
    }

    @Override
    public void settle() {
        runLeftTick();
        boat.withholdTick();
    }

    @Override
    public void pushed() {
        drift.suspect();
    }

    private void replay() {
        while (guessed > 0 && !queue.isEmpty()) arrivedLate(queue.remove());
        int overdue = allowance.owedBefore(helm.roundTrip()) - PATIENCE;
        int ticks = workload.grant(Math.min(allowance.owed(), Math.max(queue.size(), overdue)));
        for (; ticks > 0 && !wantsOut; ticks--) {
            if (queue.isEmpty()) guess();
            else run(queue.remove());
        }
        while (queue.size() > Math.max(0, allowance.owed()) + MOST_EARLY) {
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
        allowance.spend(1);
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

    /** Too much is owed, or there is nowhere to sail: the client has to come back. */
    private void fallBehind() {
        if (allowance.isBeyondRepair() || queue.stream().anyMatch(input -> input.keys.sneak)) correct();
    }

    private void correct() {
        runLeftTick();
        if (!boat.isValid()) return;
        helm.sync();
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

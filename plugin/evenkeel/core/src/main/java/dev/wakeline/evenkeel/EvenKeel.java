package dev.wakeline.evenkeel;

import dev.wakeline.evenkeel.modes.CatchUp;
import dev.wakeline.evenkeel.modes.Classic;
import dev.wakeline.evenkeel.modes.Driven;
import dev.wakeline.evenkeel.modes.LagMeter;
import dev.wakeline.evenkeel.modes.Resync;
import dev.wakeline.evenkeel.modes.TickBudget;
import dev.wakeline.evenkeel.modes.Unsteered;
import dev.wakeline.evenkeel.platform.Boat;
import dev.wakeline.evenkeel.platform.Place;
import dev.wakeline.evenkeel.platform.Platform;
import dev.wakeline.evenkeel.platform.Rider;
import dev.wakeline.evenkeel.platform.Velocity;
import dev.wakeline.evenkeel.record.Recorder;
import dev.wakeline.evenkeel.settings.Mode;
import dev.wakeline.evenkeel.settings.Setting;
import dev.wakeline.evenkeel.settings.Settings;
import dev.wakeline.evenkeel.settings.SettingsStore;
import dev.wakeline.evenkeel.tracking.Boarding;
import dev.wakeline.evenkeel.tracking.Corners;
import dev.wakeline.evenkeel.tracking.Corrector;
import dev.wakeline.evenkeel.tracking.TrackedBoat;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The plugin, less its platform. An adapter calls {@link #tick} once a server tick, before boats move. */
public final class EvenKeel {

    /** In blocks. A little more than a hull, so that the braking reaches the client before the border does. */
    private static final double BRAKING_DISTANCE = 2;
    private static final double WORLD_LIMIT = 30_000_000;

    public final Settings settings;
    public final LagMeter lag = new LagMeter();
    public final Recorder recorder;
    private final Platform platform;
    private final TickBudget budget = new TickBudget();
    private final Map<Boat, TrackedBoat> trackedBoats = new LinkedHashMap<>();
    private final List<Boarding> boardings = new ArrayList<>();
    private boolean enabled = true;
    private boolean toldOfFallback;
    private Mode mode;

    public EvenKeel(Platform platform, SettingsStore store) {
        this.platform = platform;
        settings = new Settings(store, platform.driverMovesBoats());
        recorder = new Recorder(platform);
        reload();
    }

    public void tick() {
        lag.tick(platform.nanoTime(), settings.get(Setting.NANOSECONDS));
        budget.beginTick();
        endBoardings();
        if (mode != chooseMode()) restart();
        for (Boat boat : platform.boats()) {
            if (!trackedBoats.containsKey(boat) && isWanted(boat)) track(boat);
        }
        // Other plugins hear of a boat's ticks, and may ask for a hand-off in the middle of this loop.
        for (TrackedBoat tracked : new ArrayList<>(trackedBoats.values())) sail(tracked);
        recorder.tick(trackedBoats.values());
    }

    /** The rider is about to be seated in this empty boat, and their client has not been told yet. */
    public void boarding(Boat boat, Rider rider) {
        if (!enabled || mode != Mode.CATCH_UP) return;
        for (TrackedBoat tracked : trackedBoats.values()) {
            // One who is only taken out and put back, as in a hand-off, is not to be left on foot in between.
            if (tracked.client() != null && tracked.rider().name().equals(rider.name())) return;
        }
        Boarding boarding = Boarding.begin(boat, rider);
        if (boarding != null) boardings.add(boarding);
    }

    /** Moves a boat with its rider, safely and in its turn. False if the request is refused. */
    public boolean handOff(Boat boat, Place to) {
        boolean inWorld = Math.abs(to.x) < WORLD_LIMIT && Math.abs(to.z) < WORLD_LIMIT && Math.abs(to.y) < WORLD_LIMIT;
        if (!enabled || !inWorld || !boat.isValid()) return false;
        return (trackedBoats.containsKey(boat) ? trackedBoats.get(boat) : track(boat)).handOff(to);
    }

    /** Reads the settings again and forgets all tracking. Returns what was wrong with them, which is logged too. */
    public List<String> reload() {
        List<String> problems = settings.load(platform::info);
        problems.forEach(platform::warn);
        lag.reset();
        restart();
        return problems;
    }

    /** Hand-offs that were accepted are still completed. */
    public void setEnabled(boolean enabled) {
        this.enabled = enabled;
    }

    public boolean isEnabled() {
        return enabled;
    }

    /** The mode in force, which is not the one set if that can't run here. */
    public Mode mode() {
        return chooseMode();
    }

    /** Whether it is enabled, as which mode, and why not as the one that is set. */
    public String status() {
        if (!enabled) return "EvenKeel is disabled.";
        String status = "EvenKeel is enabled, and runs as " + mode() + ".";
        if (mode() == settings.get(Setting.MODE)) return status;
        return status + " catch-up can't reach this server's internals: " + platform.missingInternals();
    }

    public Collection<TrackedBoat> trackedBoats() {
        return Collections.unmodifiableCollection(trackedBoats.values());
    }

    public void stop() {
        recorder.stopAll();
        endBoardings();
        trackedBoats.values().forEach(TrackedBoat::end);
        trackedBoats.clear();
    }

    private void endBoardings() {
        boardings.forEach(Boarding::end);
        boardings.clear();
    }

    private void sail(TrackedBoat tracked) {
        Boat boat = tracked.boat;
        // A boat that has just been left gets one more tick, in which its rider is put where they saw it.
        boolean needed = tracked.isHandingOff() || isWanted(boat) || (enabled && tracked.rider() != null);
        if (!boat.isValid() || !needed) {
            trackedBoats.remove(boat);
            tracked.end();
            return;
        }
        boolean nearCorner = isNearCorner(boat);
        tracked.tick();
        if (nearCorner) tracked.brake(Corners.SAFE_SPEED);
    }

    private boolean isNearCorner(Boat boat) {
        int size = settings.get(Setting.REGION_SIZE);
        if (size == 0 || boat.rider() == null) return false;
        Velocity velocity = boat.velocity();
        if (velocity.speed() == 0) return false;
        Place at = boat.place();
        // It is judged from where this server tick finds it, and braked where the tick leaves it.
        double reach = BRAKING_DISTANCE + 2 * velocity.speed() * Math.max(1, lag.factor());
        Corners corners = new Corners(size, settings.get(Setting.REGION_X), settings.get(Setting.REGION_Z));
        return corners.mustBrake(at.x, at.z, Math.atan2(velocity.z, velocity.x), reach);
    }

    private boolean isWanted(Boat boat) {
        return enabled && (boat.rider() != null || settings.get(Setting.UNOCCUPIED));
    }

    private TrackedBoat track(Boat boat) {
        TrackedBoat tracked = new TrackedBoat(platform, boat, this::correctorFor);
        trackedBoats.put(boat, tracked);
        return tracked;
    }

    private void restart() {
        mode = chooseMode();
        trackedBoats.values().forEach(TrackedBoat::restart);
    }

    private Mode chooseMode() {
        Mode wanted = settings.get(Setting.MODE);
        if (wanted != Mode.CATCH_UP || platform.hasInternals()) return wanted;
        if (!toldOfFallback) platform.warn(
            "catch-up can't reach this server's internals, so EvenKeel runs as classic: " + platform.missingInternals()
        );
        toldOfFallback = true;
        return Mode.CLASSIC;
    }

    private Corrector correctorFor(TrackedBoat tracked) {
        if (platform.driverMovesBoats()) return new Driven(platform, tracked.boat);
        if (mode == Mode.RESYNC) return new Resync(platform, settings, tracked);
        boolean heard = tracked.client() != null && !tracked.client().neverAnswers();
        if (mode == Mode.CATCH_UP && heard) return new CatchUp(platform, settings, budget, tracked);
        boolean steered = tracked.rider() != null && tracked.rider().isPlayer();
        if (mode == Mode.CATCH_UP && !steered) return new Unsteered(platform, budget, tracked.boat);
        return new Classic(platform, settings, lag, tracked);
    }
}

package dev.wakeline.evenkeel;

import dev.wakeline.evenkeel.modes.Adrift;
import dev.wakeline.evenkeel.modes.CatchUp;
import dev.wakeline.evenkeel.modes.Classic;
import dev.wakeline.evenkeel.modes.LagMeter;
import dev.wakeline.evenkeel.modes.Resync;
import dev.wakeline.evenkeel.modes.Workload;
import dev.wakeline.evenkeel.platform.Boat;
import dev.wakeline.evenkeel.platform.Place;
import dev.wakeline.evenkeel.platform.Platform;
import dev.wakeline.evenkeel.platform.Velocity;
import dev.wakeline.evenkeel.record.Recorder;
import dev.wakeline.evenkeel.settings.Mode;
import dev.wakeline.evenkeel.settings.Setting;
import dev.wakeline.evenkeel.settings.Settings;
import dev.wakeline.evenkeel.settings.SettingsStore;
import dev.wakeline.evenkeel.voyage.Corners;
import dev.wakeline.evenkeel.voyage.Keeper;
import dev.wakeline.evenkeel.voyage.Voyage;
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
    private final Workload workload = new Workload();
    private final Map<Boat, Voyage> voyages = new LinkedHashMap<>();
    private boolean enabled = true;
    private boolean toldOfFallback;
    private Mode mode;

    public EvenKeel(Platform platform, SettingsStore store) {
        this.platform = platform;
        settings = new Settings(store);
        recorder = new Recorder(platform);
        reload();
    }

    public void tick() {
        lag.tick(platform.nanoTime(), settings.get(Setting.NANOSECONDS));
        workload.beginTick();
        if (mode != chooseMode()) restart();
        for (Boat boat : platform.boats()) {
            if (!voyages.containsKey(boat) && isWanted(boat)) track(boat);
        }
        // Other plugins hear of a boat's ticks, and may ask for a hand-off in the middle of this loop.
        for (Voyage voyage : new ArrayList<>(voyages.values())) sail(voyage);
        recorder.tick(voyages.values());
    }

    /** Moves a boat with its rider, safely and in its turn. False if the request is refused. */
    public boolean handOff(Boat boat, Place to) {
        boolean inWorld = Math.abs(to.x) < WORLD_LIMIT && Math.abs(to.z) < WORLD_LIMIT && Math.abs(to.y) < WORLD_LIMIT;
        if (!enabled || !inWorld || !boat.isValid()) return false;
        return (voyages.containsKey(boat) ? voyages.get(boat) : track(boat)).handOff(to);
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

    public Collection<Voyage> voyages() {
        return Collections.unmodifiableCollection(voyages.values());
    }

    public void stop() {
        recorder.stopAll();
        voyages.values().forEach(Voyage::end);
        voyages.clear();
    }

    private void sail(Voyage voyage) {
        Boat boat = voyage.boat;
        // A boat that has just been left gets one more tick, in which its rider is put where they saw it.
        boolean needed = voyage.isHandingOff() || isWanted(boat) || (enabled && voyage.rider() != null);
        if (!boat.isValid() || !needed) {
            voyages.remove(boat);
            voyage.end();
            return;
        }
        boolean nearCorner = isNearCorner(boat);
        voyage.tick();
        if (nearCorner) voyage.brake(Corners.SAFE_SPEED);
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

    private Voyage track(Boat boat) {
        Voyage voyage = new Voyage(platform, boat, this::keeperFor);
        voyages.put(boat, voyage);
        return voyage;
    }

    private void restart() {
        mode = chooseMode();
        voyages.values().forEach(Voyage::restart);
    }

    private Mode chooseMode() {
        Mode wanted = settings.get(Setting.MODE);
        if (wanted != Mode.CATCH_UP || platform.hasInternals()) return wanted;
        if (!toldOfFallback) platform.warn(
            "catch-up can't reach this server's internals, so EvenKeel runs as classic."
        );
        toldOfFallback = true;
        return Mode.CLASSIC;
    }

    private Keeper keeperFor(Voyage voyage) {
        if (mode == Mode.RESYNC) return new Resync(platform, settings, voyage);
        boolean heard = voyage.helm() != null && !voyage.helm().isDeaf();
        if (mode == Mode.CATCH_UP && heard) return new CatchUp(platform, settings, workload, voyage);
        boolean steered = voyage.rider() != null && voyage.rider().isPlayer();
        if (mode == Mode.CATCH_UP && !steered) return new Adrift(platform, workload, voyage.boat);
        return new Classic(platform, settings, lag, voyage);
    }
}

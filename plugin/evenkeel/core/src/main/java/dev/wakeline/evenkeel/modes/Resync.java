package dev.wakeline.evenkeel.modes;

import dev.wakeline.evenkeel.platform.Platform;
import dev.wakeline.evenkeel.settings.Setting;
import dev.wakeline.evenkeel.settings.Settings;
import dev.wakeline.evenkeel.tracking.Corrector;
import dev.wakeline.evenkeel.tracking.Input;
import dev.wakeline.evenkeel.tracking.TrackedBoat;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** ToughBoats' way: once a minute, put the client's boat back where the server has it. */
public final class Resync implements Corrector {

    private static final long EVERY_NANOS = TimeUnit.SECONDS.toNanos(60);

    private final Platform platform;
    private final Settings settings;
    private final TrackedBoat tracked;
    private long since;

    public Resync(Platform platform, Settings settings, TrackedBoat tracked) {
        this.platform = platform;
        this.settings = settings;
        this.tracked = tracked;
        moved();
    }

    @Override
    public void tick(List<Input> inputs) {
        // Only a player's own client runs a boat by itself.
        if (tracked.rider() == null || !tracked.rider().isPlayer() || !settings.get(Setting.DURING_TRAVEL)) return;
        if (platform.nanoTime() - since >= EVERY_NANOS) tracked.handOff(tracked.boat.place());
    }

    @Override
    public void moved() {
        since = platform.nanoTime();
    }

    @Override
    public double offset() {
        return 0;
    }
}

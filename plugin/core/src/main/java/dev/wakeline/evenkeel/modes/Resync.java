package dev.wakeline.evenkeel.modes;

import dev.wakeline.evenkeel.platform.Platform;
import dev.wakeline.evenkeel.settings.Setting;
import dev.wakeline.evenkeel.settings.Settings;
import dev.wakeline.evenkeel.voyage.Input;
import dev.wakeline.evenkeel.voyage.Keeper;
import dev.wakeline.evenkeel.voyage.Voyage;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** ToughBoats' way: once a minute, put the client's boat back where the server has it. */
public final class Resync implements Keeper {

    private static final long EVERY_NANOS = TimeUnit.SECONDS.toNanos(60);

    private final Platform platform;
    private final Settings settings;
    private final Voyage voyage;
    private long since;

    public Resync(Platform platform, Settings settings, Voyage voyage) {
        this.platform = platform;
        this.settings = settings;
        this.voyage = voyage;
        moved();
    }

    @Override
    public void tick(List<Input> inputs) {
        // Only a player's own client runs a boat by itself.
        if (voyage.rider() == null || !voyage.rider().isPlayer() || !settings.get(Setting.DURING_TRAVEL)) return;
        if (platform.nanoTime() - since >= EVERY_NANOS) voyage.handOff(voyage.boat.place());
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

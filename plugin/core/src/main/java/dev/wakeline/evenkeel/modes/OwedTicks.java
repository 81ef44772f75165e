package dev.wakeline.evenkeel.modes;

import dev.wakeline.evenkeel.platform.Platform;
import java.util.concurrent.TimeUnit;

/** The ticks that the server's clock owes one boat: one for every 50 ms, whatever a client sends. */
final class OwedTicks {

    private static final long MOST_OWED_NANOS = TimeUnit.SECONDS.toNanos(10);

    private final Platform platform;
    /** The instant up to which the boat has had its ticks. */
    private long paidUntil;

    /** Starts with the tick that the game was about to give. */
    OwedTicks(Platform platform) {
        this.platform = platform;
        paidUntil = platform.nanoTime() - LagMeter.TICK_NANOS;
    }

    int owed() {
        return owedBefore(0);
    }

    /** What was owed so long ago, less all that has been given. */
    int owedBefore(long nanos) {
        return (int) Math.floorDiv(platform.nanoTime() - nanos - paidUntil, LagMeter.TICK_NANOS);
    }

    void spend(int ticks) {
        paidUntil += ticks * LagMeter.TICK_NANOS;
    }

    /** Writes off the past. It never adds to what is owed, so that starting again and again gains nothing. */
    void writeOff(long keptNanos) {
        paidUntil += Math.max(0, platform.nanoTime() - keptNanos - LagMeter.TICK_NANOS - paidUntil);
    }

    boolean isBeyondRepair() {
        return platform.nanoTime() - paidUntil > MOST_OWED_NANOS;
    }
}

package dev.wakeline.evenkeel.modes;

import dev.wakeline.evenkeel.platform.Platform;
import java.util.concurrent.TimeUnit;

/** The ticks that the server's clock owes one boat: one for every 50 ms, whatever a client sends. */
final class OwedTicks {

    /** A client that has been held up runs so many ticks at once, and drops the rest. */
    private static final int MADE_UP_AT_ONCE = 10;
    /** A client's ticks beyond what the clock allows wait, up to so many. One that sends more is too fast. */
    static final int MOST_EARLY = MADE_UP_AT_ONCE + 4;
    /** Ten seconds of a client's silence, on top of a slow link and a slow tick. */
    private static final long MOST_OWED_NANOS = TimeUnit.SECONDS.toNanos(12);
    /** The server's own freezes are no doing of the client's, so they are owed besides, up to this in all. */
    private static final long MOST_WITH_FREEZES_NANOS = TimeUnit.SECONDS.toNanos(28);
    private static final long FREEZE_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    private final Platform platform;
    /** The instant up to which the boat has had its ticks. */
    private long paidUntil;
    private long limitedAt;
    private long frozenNanos;

    /** Starts with the tick that the game was about to give. */
    OwedTicks(Platform platform) {
        this.platform = platform;
        limitedAt = platform.nanoTime();
        paidUntil = limitedAt - LagMeter.TICK_NANOS;
    }

    int owed() {
        return (int) Math.floorDiv(platform.nanoTime() - paidUntil, LagMeter.TICK_NANOS);
    }

    void spend(int ticks) {
        paidUntil += ticks * LagMeter.TICK_NANOS;
    }

    /** Writes off the past. It never adds to what is owed, so that starting again and again gains nothing. */
    void writeOff(long keptNanos) {
        paidUntil += Math.max(0, platform.nanoTime() - keptNanos - LagMeter.TICK_NANOS - paidUntil);
    }

    /** Once a server tick. Writes off what is too old to be made up. */
    void limit() {
        long now = platform.nanoTime();
        if (now - limitedAt > FREEZE_NANOS) frozenNanos += now - limitedAt;
        limitedAt = now;
        frozenNanos = Math.min(frozenNanos, Math.max(0, now - paidUntil));
        writeOff(Math.min(MOST_OWED_NANOS + frozenNanos, MOST_WITH_FREEZES_NANOS));
    }

    /** All that the client ran before this instant has been given, so the ticks that it dropped can't be claimed later. */
    void settleUntil(long instant) {
        writeOff(platform.nanoTime() - instant + MADE_UP_AT_ONCE * LagMeter.TICK_NANOS);
    }

    boolean isBeyondRepair() {
        return platform.nanoTime() - paidUntil > MOST_OWED_NANOS;
    }
}

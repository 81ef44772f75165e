package dev.wakeline.evenkeel.modes;

import dev.wakeline.evenkeel.platform.Place;
import dev.wakeline.evenkeel.platform.Platform;
import dev.wakeline.evenkeel.tracking.Answer;
import dev.wakeline.evenkeel.tracking.RiderClient;
import java.util.concurrent.TimeUnit;

/**
 * Notices when a replay has gone wrong, as it does when only one side meets a squid. The client's position is only ever
 * compared with the server's boat, and never moves it.
 */
final class DriftCheck {

    /** In blocks. Rounding leaves the two seats a few hundredths apart. */
    private static final double TOLERANCE = 0.5;
    private static final long ROUTINE_NANOS = TimeUnit.SECONDS.toNanos(5);
    private static final long SUSPICIOUS_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final Platform platform;
    private final RiderClient client;
    private long askedAt;
    private boolean suspicious;
    private double distance;

    DriftCheck(Platform platform, RiderClient client) {
        this.platform = platform;
        this.client = client;
        reset();
    }

    void reset() {
        askedAt = platform.nanoTime();
        suspicious = false;
        distance = 0;
    }

    void suspect() {
        suspicious = true;
    }

    void askIfDue() {
        long waited = platform.nanoTime() - askedAt;
        if (waited < (suspicious ? SUSPICIOUS_NANOS : ROUTINE_NANOS)) return;
        askedAt = platform.nanoTime();
        suspicious = false;
        client.ask();
    }

    /** `seat` is the server's, after the same inputs that the client had run when it answered. */
    void compare(Answer answer, Place seat) {
        distance = answer.distanceTo(seat);
    }

    double distance() {
        return distance;
    }

    boolean isAdrift() {
        return distance > TOLERANCE;
    }
}

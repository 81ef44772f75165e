package wakeline.probe;

import java.util.concurrent.locks.LockSupport;

/** The probe's own time, in milliseconds. The harness finds the offset to its clock by pings. */
final class Clock {

    static final double TICK_MS = 50;
    private static final long ORIGIN = System.nanoTime();

    private Clock() {}

    static double now() {
        return (System.nanoTime() - ORIGIN) / 1e6;
    }

    /** Returns early if the thread is unparked. */
    static void parkUntil(double time) {
        LockSupport.parkNanos((long) ((time - now()) * 1e6));
    }

    static void sleepUntil(double time) {
        while (now() < time) parkUntil(time);
    }
}

package wakeline.agent.net;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.locks.LockSupport;
import wakeline.agent.time.Scheduler;

/**
 * Whether a real socket is in the middle of a call. While an answer is due, a thread that waits for it keeps looking in
 * one instant, so time stands still. A socket that has gone quiet, such as a subscription, is looked at now and then.
 */
public final class Calls {

    /** On the wall clock: for an answer to begin, or for a long one to go on. */
    private static final long ANSWER_MS = 10_000;
    /** For more of a short one. */
    private static final long MORE_MS = 250;
    private static final int LONG_ANSWER_BYTES = 8192;
    /** In simulated time. */
    private static final long QUIET_LOOK_MS = 250;
    private static final long PAUSE_NANOS = 200_000;
    private static final Map<Object, Calls> BY_SOCKET = new WeakHashMap<>();

    private long dueUntil = System.nanoTime();
    private long receivedBytes;

    private Calls() {}

    public static Calls on(Object socket) {
        return BY_SOCKET.computeIfAbsent(socket, key -> new Calls());
    }

    /** Between two looks in one instant. */
    static void pause() {
        LockSupport.parkNanos(PAUSE_NANOS);
    }

    public void sent() {
        receivedBytes = 0;
        dueUntil = System.nanoTime() + MILLISECONDS.toNanos(ANSWER_MS);
    }

    void received(int bytes) {
        receivedBytes += bytes;
        dueUntil = System.nanoTime() + MILLISECONDS.toNanos(receivedBytes > LONG_ANSWER_BYTES ? ANSWER_MS : MORE_MS);
    }

    /** In the scheduler's time. */
    long nextLook() {
        return Scheduler.after(System.nanoTime() < dueUntil ? 0 : MILLISECONDS.toNanos(QUIET_LOOK_MS));
    }
}

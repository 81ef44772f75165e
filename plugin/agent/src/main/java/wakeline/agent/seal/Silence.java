package wakeline.agent.seal;

import java.io.IOException;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.nio.channels.AsynchronousCloseException;
import java.nio.channels.Channel;
import java.nio.channels.ClosedByInterruptException;
import java.util.function.BooleanSupplier;
import wakeline.agent.time.Waits;

/** The wait for a caller who never comes, on either clock. Each method ends by throwing what Java's own would. */
public final class Silence {

    private static final int LOOK_EVERY_MS = 100;

    private Silence() {}

    /** A timeout of 0 is none. A socket takes no notice of an interrupt. */
    public static void await(BooleanSupplier isClosed, int timeoutMs) throws IOException {
        boolean interrupted = false;
        for (long waitedMs = 0; !isClosed.getAsBoolean() && (timeoutMs == 0 || waitedMs < timeoutMs); ) {
            long ms = timeoutMs == 0 ? LOOK_EVERY_MS : Math.min(LOOK_EVERY_MS, timeoutMs - waitedMs);
            if (sleeps(ms)) waitedMs += ms;
            else interrupted = true;
        }
        if (interrupted) Thread.currentThread().interrupt();
        throw isClosed.getAsBoolean() ? new SocketException("Socket closed") : new SocketTimeoutException("Timed out");
    }

    public static void awaitOn(Channel channel) throws IOException {
        while (channel.isOpen()) {
            if (sleeps(LOOK_EVERY_MS)) continue;
            channel.close();
            Thread.currentThread().interrupt();
            throw new ClosedByInterruptException();
        }
        throw new AsynchronousCloseException();
    }

    /** Says whether it was left to. */
    private static boolean sleeps(long ms) {
        try {
            Waits.sleepOnEitherClock(ms, 0);
            return true;
        } catch (InterruptedException e) {
            return false;
        }
    }
}

package wakeline.agent.hooks;

import java.io.InputStream;
import java.io.OutputStream;
import java.net.Socket;
import java.nio.channels.spi.SelectorProvider;
import wakeline.agent.net.CallStreams;
import wakeline.agent.net.Calls;
import wakeline.agent.net.MemoryProvider;
import wakeline.agent.seal.Reach;
import wakeline.agent.time.Scheduler;

/** What rewritten code calls so that it waits for sockets in simulated time. */
public final class SocketHooks {

    private SocketHooks() {}

    public static SelectorProvider selectorProvider() {
        return Scheduler.current() == null ? SelectorProvider.provider() : MemoryProvider.INSTANCE;
    }

    public static InputStream input(InputStream real, Socket socket) {
        return takesTurns() ? CallStreams.input(real, socket) : real;
    }

    public static OutputStream output(OutputStream real, Socket socket) {
        return takesTurns() ? CallStreams.output(real, socket) : real;
    }

    public static void sending(Object channel) {
        if (Scheduler.current() != null) Calls.on(channel).sent();
    }

    // A download of libraries keeps its turn, so that a ride is the same whether or not they were in the cache.
    private static boolean takesTurns() {
        return Scheduler.current() != null && !Reach.isResolving() && !Reach.isHarnessCalling();
    }
}

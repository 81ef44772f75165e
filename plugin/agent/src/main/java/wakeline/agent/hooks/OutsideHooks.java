package wakeline.agent.hooks;

import java.io.IOException;
import java.nio.channels.spi.SelectorProvider;
import wakeline.agent.net.MemoryProvider;
import wakeline.agent.time.Scheduler;
import wakeline.agent.watch.Escapes;

/** What rewritten code calls on its way out of the JVM. A plugin that goes there escapes. The server is refused. */
public final class OutsideHooks {

    private OutsideHooks() {}

    public static SelectorProvider selectorProvider() {
        return Scheduler.current() == null ? SelectorProvider.provider() : MemoryProvider.INSTANCE;
    }

    public static void connecting() throws IOException {
        refuse("opened a socket");
    }

    public static void startingProcess() throws IOException {
        refuse("started another program");
    }

    public static void listening() {
        Escapes.ifByPlugin("opened a socket");
    }

    public static void lookingUpHost() {
        Escapes.ifByPlugin("looked up a host's address");
    }

    public static void openingDatabase() {
        Escapes.ifByPlugin("opened a database");
    }

    public static void startingVirtualThread() {
        Escapes.ifByPlugin("started a virtual thread");
    }

    public static void usingSecureRandom() {
        Escapes.ifByPlugin("used SecureRandom");
    }

    private static void refuse(String deed) throws IOException {
        if (Scheduler.current() == null) return;
        Escapes.ifByPlugin(deed);
        throw new IOException("In simulated time, nothing outside the server can be reached.");
    }
}

package wakeline.probe.link;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.util.function.Consumer;

/** JSON objects to and from the harness. There is one kind for each clock. */
public abstract class HarnessLink {

    private static final int LOG_DRAIN_MS = 500;

    /** Requests are received on the link's own thread. */
    public abstract void open(Consumer<JsonObject> receiver);

    /** Never blocks. */
    public abstract void send(JsonObject message);

    /** Nothing on this server is worth saving, but the end of its log is worth reading. */
    public static void haltSoon() {
        Clock.sleepUntil(Clock.now() + LOG_DRAIN_MS);
        Runtime.getRuntime().halt(1);
    }

    public interface Loop {
        void run() throws IOException, InterruptedException;
    }

    public static void runOrHalt(String name, Loop loop) {
        Runnable untilClosed = () -> {
            try {
                loop.run();
            } catch (IOException | InterruptedException | RuntimeException e) {
                System.err.println("The link to Wakeline failed: " + e);
            } finally {
                haltSoon();
            }
        };
        Thread thread = new Thread(untilClosed, name);
        thread.setDaemon(true);
        thread.start();
    }
}

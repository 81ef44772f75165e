package wakeline.agent.seal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.nio.channels.UnresolvedAddressException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import wakeline.agent.given.PluginClasses;
import wakeline.agent.link.Link;
import wakeline.agent.time.Scheduler;

/** Tells the harness what a plugin was refused, by a line of the log, and knows the exceptions that come of it. */
public final class Refusals {

    /** In the message of each exception. */
    public static final String WORDS = "refused by Wakeline's sealed server";

    private static final int MOST_CAUSES = 20;
    private static final int MOST_HOSTS = 10_000;
    private static final PrintStream OUT = new PrintStream(new FileOutputStream(FileDescriptor.out));
    /** By host: the port that was last named with it. */
    private static final Map<String, Integer> PORTS = new ConcurrentHashMap<>();
    private static volatile boolean hasRefusedLookUp;

    private Refusals() {}

    public static void beginRide() {
        PORTS.clear();
        hasRefusedLookUp = false;
    }

    /** Gives what forgets all that comes later. */
    public static Runnable save() {
        Map<String, Integer> ports = new HashMap<>(PORTS);
        boolean hadRefused = hasRefusedLookUp;
        return () -> {
            PORTS.clear();
            PORTS.putAll(ports);
            hasRefusedLookUp = hadRefused;
        };
    }

    public static void expect(String host, int port) {
        if (host != null && PORTS.size() < MOST_HOSTS) PORTS.put(host, port);
    }

    public static UnknownHostException ofLookUp(String host) {
        hasRefusedLookUp = true;
        Integer port = PORTS.get(host);
        tell(port == null ? host : host + ':' + port);
        return unknown(host);
    }

    public static UnknownHostException unknown(String host) {
        return new UnknownHostException(host + ": " + WORDS);
    }

    /** The server's own call-outs are refused without a word. */
    public static void tell(String what) {
        StackTraceElement[] stack = new Throwable().getStackTrace();
        String frame = PluginClasses.frameIn(stack);
        if (frame == null && hasServerFrame(stack)) return;
        String line = "[WakelineAgent] Refused <" + what.replaceAll("[\\p{Cntrl}<>]", "?") + ">";
        byte[] bytes = (line + (frame == null ? "" : ", at " + frame) + "\n").getBytes(UTF_8);
        if (Scheduler.current() == null) OUT.write(bytes, 0, bytes.length);
        else Link.print(ByteBuffer.wrap(bytes));
    }

    public static boolean caused(Throwable thrown) {
        Throwable cause = thrown;
        for (int i = 0; i < MOST_CAUSES && cause != null; i++, cause = cause.getCause()) {
            // Java makes these anew, from an address that it could not look up.
            boolean isOfLookUp = cause instanceof UnknownHostException || cause instanceof UnresolvedAddressException;
            if (String.valueOf(cause.getMessage()).contains(WORDS) || (isOfLookUp && hasRefusedLookUp)) return true;
        }
        return false;
    }

    // Netty and Java's HttpClient connect on threads of their own, where the caller can't be seen.
    private static boolean hasServerFrame(StackTraceElement[] stack) {
        for (StackTraceElement frame : stack) {
            String name = frame.getClassName();
            if (
                !PluginClasses.isJdks(name) && !name.startsWith("wakeline.agent.") && !name.startsWith("io.netty.")
            ) return true;
        }
        return false;
    }
}

package wakeline.probe.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.security.MessageDigest;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import wakeline.probe.tick.Clock;

/** One JSON object a line, to and from the one caller who knows the secret. The server does not outlive it. */
public final class HarnessLink {

    private static final int CALL_WITHIN_MS = 300_000;
    private static final int SECRET_WITHIN_MS = 5_000;
    private static final int LOG_DRAIN_MS = 500;

    private final ServerSocket listener;
    private final byte[] secretLine;
    private final BlockingQueue<JsonObject> outbox = new LinkedBlockingQueue<>();

    /** The address is empty, for any free port on loopback, or host:port inside a container. */
    public HarnessLink(String address, String secret) throws IOException {
        String[] parts = (address.isEmpty() ? "127.0.0.1:0" : address).split(":");
        listener = new ServerSocket(Integer.parseInt(parts[1]), 8, InetAddress.getByName(parts[0]));
        secretLine = (secret + "\n").getBytes(UTF_8);
    }

    public int port() {
        return listener.getLocalPort();
    }

    /** Requests are received on the link's own thread. */
    public void open(Consumer<JsonObject> receiver) {
        runOrHalt("Wakeline reader", () -> {
            Socket socket = awaitHarness();
            runOrHalt("Wakeline writer", () -> write(socket));
            BufferedReader in = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                receiver.accept(new JsonParser().parse(line).getAsJsonObject());
            }
        });
    }

    /** Never blocks. */
    public void send(JsonObject message) {
        outbox.add(message);
    }

    /** Nothing on this server is worth saving, but the end of its log is worth reading. */
    public static void haltSoon() {
        Clock.sleepUntil(Clock.now() + LOG_DRAIN_MS);
        Runtime.getRuntime().halt(1);
    }

    private Socket awaitHarness() throws IOException {
        try (ServerSocket server = listener) {
            server.setSoTimeout(CALL_WITHIN_MS);
            while (true) {
                Socket caller = server.accept();
                if (knowsSecret(caller)) return caller;
                caller.close();
            }
        }
    }

    private boolean knowsSecret(Socket caller) {
        try {
            byte[] said = new byte[secretLine.length];
            caller.setSoTimeout(SECRET_WITHIN_MS);
            new DataInputStream(caller.getInputStream()).readFully(said);
            caller.setSoTimeout(0);
            caller.setTcpNoDelay(true);
            return MessageDigest.isEqual(said, secretLine);
        } catch (IOException e) {
            return false;
        }
    }

    private void write(Socket socket) throws IOException, InterruptedException {
        Writer out = new BufferedWriter(new OutputStreamWriter(socket.getOutputStream(), UTF_8));
        while (true) {
            out.write(outbox.take() + "\n");
            if (outbox.isEmpty()) out.flush();
        }
    }

    private interface Loop {
        void run() throws IOException, InterruptedException;
    }

    private static void runOrHalt(String name, Loop loop) {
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

package wakeline.probe.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.Writer;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.channels.Channels;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.security.MessageDigest;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import org.bukkit.Bukkit;

/** One JSON object a line, to and from the one caller who knows the secret. The server does not outlive it. */
public final class SocketLink extends HarnessLink {

    private static final int CALL_WITHIN_MS = 300_000;
    private static final int SECRET_WITHIN_MS = 5_000;

    private final ServerSocket listener;
    private final byte[] secretLine;
    private final BlockingQueue<JsonObject> outbox = new LinkedBlockingQueue<>();

    /** The address is empty, for any free port on loopback, or host:port inside a container. */
    public SocketLink(String address, String secret) throws IOException {
        String[] parts = (address.isEmpty() ? "127.0.0.1:0" : address).split(":");
        // The agent makes every plain ServerSocket deaf.
        listener = ServerSocketChannel.open()
            .bind(new InetSocketAddress(parts[0], Integer.parseInt(parts[1])))
            .socket();
        secretLine = (secret + "\n").getBytes(UTF_8);
    }

    @Override
    public void open(Consumer<JsonObject> receiver) {
        runOrHalt("Wakeline reader", () -> {
            // On Java 8 a channel's streams share one lock, so a read that waits would stop every write.
            SocketChannel socket = awaitHarness().getChannel();
            runOrHalt("Wakeline writer", () -> write(socket));
            BufferedReader in = new BufferedReader(Channels.newReader(socket, UTF_8.name()));
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                receiver.accept(new JsonParser().parse(line).getAsJsonObject());
            }
        });
        Bukkit.getLogger().info("[WakelineProbe] Listening on port " + listener.getLocalPort());
    }

    @Override
    public void send(JsonObject message) {
        outbox.add(message);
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

    private void write(SocketChannel socket) throws IOException, InterruptedException {
        Writer out = new BufferedWriter(Channels.newWriter(socket, UTF_8.name()));
        while (true) {
            out.write(outbox.take() + "\n");
            if (outbox.isEmpty()) out.flush();
        }
    }
}

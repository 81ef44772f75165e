package wakeline.agent.net;

import java.util.HashMap;
import java.util.Map;
import wakeline.agent.link.Link;
import wakeline.agent.watch.Escapes;

/**
 * The game's port and the connections to it, in memory. They stand in for the JDK's channels, below Netty, so the
 * server's event loop, its pipelines and whatever plugins add to them run as they are.
 */
public final class Network {

    private static final int FIRST_CLIENT_PORT = 50_000;
    private static final Map<Integer, Connection> OPEN = new HashMap<>();
    private static Listener listener;
    private static int openedInRide;

    private Network() {}

    public static void beginRide() {
        openedInRide = 0;
    }

    public static void open(int id) {
        if (listener == null || !listener.isOpen()) {
            Link.close(id);
            return;
        }
        Connection connection = new Connection(id, listener.getLocalAddress(), FIRST_CLIENT_PORT + openedInRide++);
        OPEN.put(id, connection);
        listener.offer(connection);
    }

    public static void deliver(int id, byte[] data) {
        Connection connection = OPEN.get(id);
        if (connection != null) connection.deliver(data);
    }

    public static void hangUp(int id) {
        Connection connection = OPEN.remove(id);
        if (connection != null) connection.hangUp();
    }

    static void closed(int id) {
        if (OPEN.remove(id) != null) Link.close(id);
    }

    static void listen(Listener bound) {
        if (listener != null) Escapes.report("The server or a plugin listened on a second port.");
        listener = bound;
    }
}

package wakeline.agent.net;

import java.util.HashMap;
import java.util.Map;
import wakeline.agent.given.Settings;
import wakeline.agent.link.Link;

/**
 * The game's port and the connections to it, in memory. They stand in for the JDK's channels, below Netty, so the
 * server's event loop, its pipelines and whatever plugins add to them run as they are.
 */
public final class Network implements Link.Connections {

    private static final int FIRST_CLIENT_PORT = 50_000;
    private static final Map<Integer, Connection> OPEN = new HashMap<>();
    private static Listener listener;
    private static int openedInRide;

    public static void beginRide() {
        openedInRide = 0;
    }

    @Override
    public void open(int id) {
        if (listener == null || !listener.isOpen()) {
            Link.close(id);
            return;
        }
        Connection connection = new Connection(id, listener.getLocalAddress(), FIRST_CLIENT_PORT + openedInRide++);
        OPEN.put(id, connection);
        listener.offer(connection);
    }

    @Override
    public void deliver(int id, byte[] data) {
        Connection connection = OPEN.get(id);
        if (connection != null) connection.deliver(data);
    }

    @Override
    public void hangUp(int id) {
        Connection connection = OPEN.remove(id);
        if (connection != null) connection.hangUp();
    }

    static void closed(int id) {
        if (OPEN.remove(id) != null) Link.close(id);
    }

    /** Nobody calls on any other port than the game's. */
    static void listen(Listener bound) {
        if (listener == null && bound.getLocalAddress().getPort() == Settings.GAME_PORT) listener = bound;
    }
}

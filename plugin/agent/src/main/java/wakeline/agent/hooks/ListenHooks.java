package wakeline.agent.hooks;

import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.SocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import wakeline.agent.given.Settings;
import wakeline.agent.seal.Reach;
import wakeline.agent.seal.Silence;

/** What rewritten code calls as it listens. Only the game's port and the probe's hear anybody. */
public final class ListenHooks {

    private static final Set<Object> HEARING = new CopyOnWriteArraySet<>();
    private static boolean isGameBound;

    private ListenHooks() {}

    /** A real channel has to be bound somewhere. It is moved to some port of loopback, and its callers are dropped. */
    public static synchronized SocketAddress binding(SocketAddress asked, Object socket) throws IOException {
        boolean isTcp = socket instanceof ServerSocketChannel;
        boolean isGames = isTcp && !isGameBound && portOf(asked) == Settings.GAME_PORT;
        if (isGames || (isTcp && (Reach.isCalledBy("wakeline.probe.link.") || Reach.isJavasOwnPipe()))) {
            isGameBound |= isGames;
            HEARING.add(socket);
            return asked;
        }
        return asked == null || asked instanceof InetSocketAddress
            ? new InetSocketAddress(InetAddress.getLoopbackAddress(), 0)
            : asked;
    }

    public static void channelAccepting(ServerSocketChannel channel) throws IOException {
        if (channel.isBlocking() && !HEARING.contains(channel)) Silence.awaitOn(channel);
    }

    public static SocketChannel channelAccepted(SocketChannel caller, ServerSocketChannel channel) throws IOException {
        if (caller == null || HEARING.contains(channel)) return caller;
        caller.close();
        return null;
    }

    public static void accepting(ServerSocket socket) throws IOException {
        if (!Reach.isHarnessCalling()) Silence.await(socket::isClosed, socket.getSoTimeout());
    }

    public static void receiving(DatagramSocket socket) throws IOException {
        Silence.await(socket::isClosed, socket.getSoTimeout());
    }

    private static int portOf(SocketAddress address) {
        return address instanceof InetSocketAddress ? ((InetSocketAddress) address).getPort() : 0;
    }
}

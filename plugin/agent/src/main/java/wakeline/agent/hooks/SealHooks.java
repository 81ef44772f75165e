package wakeline.agent.hooks;

import java.io.File;
import java.io.IOException;
import java.net.ConnectException;
import java.net.DatagramPacket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.net.SocketException;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.List;
import wakeline.agent.seal.Reach;
import wakeline.agent.seal.Refusals;

/** What rewritten code calls on its way out of the JVM. It fails as on a machine with no network. */
public final class SealHooks {

    private static final String UNREACHABLE = "Network is unreachable: ";

    private SealHooks() {}

    public static void aimingAt(String host, int port) {
        Refusals.expect(host, port);
    }

    public static void aimingAtUri(URI uri) {
        if (uri != null) Refusals.expect(uri.getHost(), Reach.portOf(uri));
    }

    public static void lookingUp(String host) throws UnknownHostException {
        if (!Reach.allowsLookUp(host)) throw Refusals.ofLookUp(host);
    }

    /** The machine's own name would be looked up, and differs between machines. */
    public static String ownName(Object resolver) {
        return "localhost";
    }

    public static String nameOf(Object resolver, byte[] address) throws UnknownHostException {
        InetAddress asked = InetAddress.getByAddress(address);
        if (asked.isLoopbackAddress()) return "localhost";
        throw Refusals.unknown(asked.getHostAddress());
    }

    public static boolean answersPing(Object resolver, InetAddress host, int ms, Object through, int hops) {
        if (!host.isLoopbackAddress()) Refusals.tell(Reach.nameOf(host));
        return host.isLoopbackAddress();
    }

    public static void connectingTo(SocketAddress remote) throws IOException {
        if (!(remote instanceof InetSocketAddress)) return;
        InetSocketAddress place = (InetSocketAddress) remote;
        if (!place.isUnresolved()) connecting(place.getAddress(), place.getPort());
        // Its look-up has been refused, and told of.
        else if (!Reach.allowsLookUp(place.getHostString())) throw Refusals.unknown(place.getHostString());
    }

    public static void connecting(InetAddress address, int port) throws ConnectException {
        if (Reach.allows(address, port)) return;
        // The server's look-ups of profiles are pointed at port 0, and a plugin may be what sets one off.
        if (port != 0) Refusals.tell(Reach.nameOf(address) + ':' + port);
        throw new ConnectException(UNREACHABLE + Refusals.WORDS);
    }

    public static void sendingPacket(DatagramPacket packet) throws SocketException {
        sendingTo(packet.getAddress() == null ? "a datagram" : packet.getSocketAddress());
    }

    /** Only TCP is ever let through. */
    public static void sendingTo(Object remote) throws SocketException {
        if (Reach.isJavasOwnPipe()) return;
        InetSocketAddress place = remote instanceof InetSocketAddress ? (InetSocketAddress) remote : null;
        Refusals.tell(place == null ? String.valueOf(remote) : place.getHostString() + ':' + place.getPort());
        throw new SocketException(UNREACHABLE + Refusals.WORDS);
    }

    public static void startingProgram(ProcessBuilder builder) throws IOException {
        List<String> command = builder.command();
        String program = command.isEmpty() ? "" : new File(command.get(0)).getName();
        // SQLite's driver asks which system this is, does without the answer, and asks only once on a warm server.
        if (!Reach.isCalledBy("org.sqlite.")) Refusals.tell("program " + program);
        throw new IOException("Cannot run program \"" + program + "\": " + Refusals.WORDS);
    }

    /** The server pauses between its tries to look a player's name up. That lag would be the seal's doing. */
    public static void pauseBeforeRetry(long ms) {}

    /** Netty's native transports would go round Java's sockets. Without them it uses those. */
    public static void nettyLoading(String library) {
        if (library.matches(".*netty.(transport|resolver|quiche).*")) throw new UnsatisfiedLinkError(Refusals.WORDS);
    }
}

package wakeline.agent.seal;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.SocketAddress;
import java.net.SocketException;
import java.net.SocketImpl;
import java.net.SocketOption;
import java.util.HashMap;
import java.util.Map;

/** What every ServerSocket is made of. It seems to listen, and has no port at all. */
public final class DeafSocket extends SocketImpl {

    /** For one who asks for any free port. */
    private static final int FREE_PORT = 49_152;

    private final Map<Object, Object> options = new HashMap<>();

    private DeafSocket() {
        options.put(SO_TIMEOUT, 0);
        options.put(SO_REUSEADDR, true);
        options.put(SO_RCVBUF, 1 << 16);
    }

    @SuppressWarnings("deprecation")
    public static void install() throws IOException {
        ServerSocket.setSocketFactory(DeafSocket::new);
    }

    /** The address as it is once it has been bound. */
    public static InetSocketAddress withPort(InetSocketAddress asked) {
        if (asked != null && asked.getPort() != 0) return asked;
        return new InetSocketAddress(asked == null ? null : asked.getAddress(), FREE_PORT);
    }

    @Override
    protected void bind(InetAddress host, int asked) {
        address = host;
        localport = asked == 0 ? FREE_PORT : asked;
    }

    @Override
    public void setOption(int option, Object value) {
        options.put(option, value);
    }

    @Override
    public Object getOption(int option) {
        return options.get(option);
    }

    /** From Java 9 on. */
    protected <T> void setOption(SocketOption<T> option, T value) {}

    @Override
    protected void create(boolean isStream) {}

    @Override
    protected void listen(int backlog) {}

    @Override
    protected void close() {}

    @Override
    protected void accept(SocketImpl caller) throws IOException {
        throw onlyListens();
    }

    @Override
    protected void connect(String host, int to) throws IOException {
        throw onlyListens();
    }

    @Override
    protected void connect(InetAddress host, int to) throws IOException {
        throw onlyListens();
    }

    @Override
    protected void connect(SocketAddress to, int timeoutMs) throws IOException {
        throw onlyListens();
    }

    @Override
    protected InputStream getInputStream() throws IOException {
        throw onlyListens();
    }

    @Override
    protected OutputStream getOutputStream() throws IOException {
        throw onlyListens();
    }

    @Override
    protected int available() throws IOException {
        throw onlyListens();
    }

    @Override
    protected void sendUrgentData(int data) throws IOException {
        throw onlyListens();
    }

    private static SocketException onlyListens() {
        return new SocketException("Socket is not connected");
    }
}

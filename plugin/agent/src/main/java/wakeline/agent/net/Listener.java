package wakeline.agent.net;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.SocketAddress;
import java.net.SocketOption;
import java.nio.channels.SelectionKey;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Queue;
import java.util.Set;
import wakeline.agent.seal.DeafSocket;
import wakeline.agent.seal.Silence;

/** A port in memory. Players call on the game's, and nobody on one of a plugin's. */
final class Listener extends ServerSocketChannel implements MemoryKey.Source {

    private final Queue<Connection> callers = new ArrayDeque<>();
    private InetSocketAddress address;
    private ServerSocket socket;
    private MemoryKey key;

    Listener() {
        super(MemoryProvider.INSTANCE);
    }

    void offer(Connection caller) {
        callers.add(caller);
        if (key != null) key.changed();
    }

    @Override
    public int readyOps() {
        return callers.isEmpty() ? 0 : SelectionKey.OP_ACCEPT;
    }

    @Override
    public void registered(MemoryKey given) {
        key = given;
    }

    @Override
    public SocketChannel accept() throws IOException {
        if (isBlocking() && callers.isEmpty()) Silence.awaitOn(this);
        return callers.poll();
    }

    @Override
    public ServerSocketChannel bind(SocketAddress local, int backlog) {
        address = DeafSocket.withPort((InetSocketAddress) local);
        Network.listen(this);
        return this;
    }

    @Override
    public InetSocketAddress getLocalAddress() {
        return address;
    }

    @Override
    public ServerSocket socket() {
        try {
            if (socket == null) socket = new AsSocket();
            return socket;
        } catch (IOException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public <T> ServerSocketChannel setOption(SocketOption<T> name, T value) {
        return this;
    }

    @Override
    public <T> T getOption(SocketOption<T> name) {
        throw new UnsupportedOperationException(name.name());
    }

    @Override
    public Set<SocketOption<?>> supportedOptions() {
        return Collections.emptySet();
    }

    @Override
    protected void implCloseSelectableChannel() {}

    @Override
    protected void implConfigureBlocking(boolean blocks) {}

    private final class AsSocket extends ServerSocket {

        AsSocket() throws IOException {}

        @Override
        public void bind(SocketAddress local, int backlog) {
            Listener.this.bind(local, backlog);
        }

        @Override
        public boolean isBound() {
            return address != null;
        }

        @Override
        public SocketAddress getLocalSocketAddress() {
            return address;
        }

        @Override
        public InetAddress getInetAddress() {
            return address == null ? null : address.getAddress();
        }

        @Override
        public int getLocalPort() {
            return address == null ? -1 : address.getPort();
        }

        @Override
        public boolean isClosed() {
            return !isOpen();
        }

        @Override
        public void close() throws IOException {
            Listener.this.close();
        }

        @Override
        public void setReuseAddress(boolean on) {}
    }
}

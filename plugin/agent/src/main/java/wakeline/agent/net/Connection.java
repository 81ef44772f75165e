package wakeline.agent.net;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketAddress;
import java.net.SocketOption;
import java.nio.ByteBuffer;
import java.nio.channels.AlreadyBoundException;
import java.nio.channels.AlreadyConnectedException;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Queue;
import java.util.Set;
import wakeline.agent.link.Link;

/** The server's end of a player's connection. It never blocks, and takes all that is written. */
final class Connection extends SocketChannel implements MemoryKey.Source {

    private final int id;
    private final Socket socket;
    private final Queue<byte[]> unread = new ArrayDeque<>();
    /** Of the first in `unread`. */
    private int bytesRead;
    private boolean hasEnded;
    private MemoryKey key;

    Connection(int id, InetSocketAddress local, int remotePort) {
        super(MemoryProvider.INSTANCE);
        this.id = id;
        socket = new ConnectedSocket(this, local, new InetSocketAddress(InetAddress.getLoopbackAddress(), remotePort));
    }

    void deliver(byte[] data) {
        unread.add(data);
        if (key != null) key.changed();
    }

    void hangUp() {
        hasEnded = true;
        if (key != null) key.changed();
    }

    @Override
    public int readyOps() {
        return SelectionKey.OP_WRITE | (hasEnded || !unread.isEmpty() ? SelectionKey.OP_READ : 0);
    }

    @Override
    public void registered(MemoryKey given) {
        key = given;
    }

    @Override
    public int read(ByteBuffer target) throws ClosedChannelException {
        if (!isOpen()) throw new ClosedChannelException();
        if (unread.isEmpty()) return hasEnded ? -1 : 0;
        int room = target.remaining();
        while (target.hasRemaining() && !unread.isEmpty()) {
            byte[] first = unread.peek();
            int length = Math.min(target.remaining(), first.length - bytesRead);
            target.put(first, bytesRead, length);
            bytesRead += length;
            if (bytesRead < first.length) break;
            unread.remove();
            bytesRead = 0;
        }
        return room - target.remaining();
    }

    @Override
    public long read(ByteBuffer[] targets, int offset, int length) throws ClosedChannelException {
        for (int i = offset; i < offset + length; i++) if (targets[i].hasRemaining()) return read(targets[i]);
        return 0;
    }

    @Override
    public int write(ByteBuffer source) throws ClosedChannelException {
        if (!isOpen()) throw new ClosedChannelException();
        int length = source.remaining();
        Link.write(id, source);
        return length;
    }

    @Override
    public long write(ByteBuffer[] sources, int offset, int length) throws ClosedChannelException {
        long written = 0;
        for (int i = offset; i < offset + length; i++) written += write(sources[i]);
        return written;
    }

    @Override
    protected void implCloseSelectableChannel() {
        Network.closed(id);
    }

    @Override
    public SocketChannel shutdownInput() {
        hangUp();
        return this;
    }

    @Override
    public SocketChannel shutdownOutput() {
        Network.closed(id);
        return this;
    }

    @Override
    public Socket socket() {
        return socket;
    }

    @Override
    public SocketAddress getLocalAddress() {
        return socket.getLocalSocketAddress();
    }

    @Override
    public SocketAddress getRemoteAddress() {
        return socket.getRemoteSocketAddress();
    }

    @Override
    public boolean isConnected() {
        return isOpen();
    }

    @Override
    public boolean isConnectionPending() {
        return false;
    }

    @Override
    public boolean finishConnect() {
        return true;
    }

    @Override
    public boolean connect(SocketAddress remote) {
        throw new AlreadyConnectedException();
    }

    @Override
    public SocketChannel bind(SocketAddress local) {
        throw new AlreadyBoundException();
    }

    @Override
    public <T> SocketChannel setOption(SocketOption<T> name, T value) {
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
    protected void implConfigureBlocking(boolean blocks) {}
}

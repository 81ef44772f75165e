package wakeline.agent.net;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.net.SocketAddress;
import java.nio.channels.SocketChannel;

/** A connection as a Socket, which is where Netty reads its addresses and sets its options. The options do nothing. */
final class ConnectedSocket extends Socket {

    private static final int BUFFER_BYTES = 1 << 20;

    private final SocketChannel channel;
    private final InetSocketAddress local;
    private final InetSocketAddress remote;

    ConnectedSocket(SocketChannel channel, InetSocketAddress local, InetSocketAddress remote) {
        super(Proxy.NO_PROXY);
        this.channel = channel;
        this.local = local;
        this.remote = remote;
    }

    @Override
    public SocketChannel getChannel() {
        return channel;
    }

    @Override
    public SocketAddress getLocalSocketAddress() {
        return local;
    }

    @Override
    public SocketAddress getRemoteSocketAddress() {
        return remote;
    }

    @Override
    public InetAddress getInetAddress() {
        return remote.getAddress();
    }

    @Override
    public int getPort() {
        return remote.getPort();
    }

    @Override
    public boolean isConnected() {
        return true;
    }

    @Override
    public boolean isClosed() {
        return !channel.isOpen();
    }

    @Override
    public int getSoLinger() {
        return -1;
    }

    @Override
    public int getSendBufferSize() {
        return BUFFER_BYTES;
    }

    @Override
    public void setTcpNoDelay(boolean on) {}

    @Override
    public void setKeepAlive(boolean on) {}

    @Override
    public void setTrafficClass(int value) {}
}

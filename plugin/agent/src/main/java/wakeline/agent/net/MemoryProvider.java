package wakeline.agent.net;

import java.io.IOException;
import java.net.ProtocolFamily;
import java.nio.channels.DatagramChannel;
import java.nio.channels.Pipe;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.channels.spi.AbstractSelector;
import java.nio.channels.spi.SelectorProvider;
import wakeline.agent.watch.Escapes;

/** Makes what a server needs to accept players. Any other channel would lead out of the simulation. */
public final class MemoryProvider extends SelectorProvider {

    public static final MemoryProvider INSTANCE = new MemoryProvider();

    private MemoryProvider() {}

    @Override
    public AbstractSelector openSelector() {
        return new MemorySelector();
    }

    @Override
    public ServerSocketChannel openServerSocketChannel() {
        Escapes.ifByPlugin("opened a socket");
        return new Listener();
    }

    @Override
    public SocketChannel openSocketChannel() throws IOException {
        throw refusal();
    }

    @Override
    public DatagramChannel openDatagramChannel() throws IOException {
        throw refusal();
    }

    @Override
    public DatagramChannel openDatagramChannel(ProtocolFamily family) throws IOException {
        throw refusal();
    }

    @Override
    public Pipe openPipe() throws IOException {
        throw refusal();
    }

    private static IOException refusal() {
        Escapes.ifByPlugin("opened a socket");
        return new IOException("In simulated time, nothing outside the server can be reached.");
    }
}

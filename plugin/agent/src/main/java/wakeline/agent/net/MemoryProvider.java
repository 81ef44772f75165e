package wakeline.agent.net;

import java.io.IOException;
import java.net.ProtocolFamily;
import java.nio.channels.DatagramChannel;
import java.nio.channels.Pipe;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.channels.spi.AbstractSelector;
import java.nio.channels.spi.SelectorProvider;

/** Selectors and ports are in memory. Channels that lead out are real, and the seal decides where they get to. */
public final class MemoryProvider extends SelectorProvider {

    public static final MemoryProvider INSTANCE = new MemoryProvider();

    private MemoryProvider() {}

    @Override
    public AbstractSelector openSelector() {
        return new MemorySelector();
    }

    @Override
    public ServerSocketChannel openServerSocketChannel() {
        return new Listener();
    }

    /** From Java 15 on. */
    public ServerSocketChannel openServerSocketChannel(ProtocolFamily family) {
        return openServerSocketChannel();
    }

    @Override
    public SocketChannel openSocketChannel() throws IOException {
        return provider().openSocketChannel();
    }

    /** From Java 15 on. */
    public SocketChannel openSocketChannel(ProtocolFamily family) throws IOException {
        return openSocketChannel();
    }

    @Override
    public DatagramChannel openDatagramChannel() throws IOException {
        return provider().openDatagramChannel();
    }

    @Override
    public DatagramChannel openDatagramChannel(ProtocolFamily family) throws IOException {
        return provider().openDatagramChannel(family);
    }

    @Override
    public Pipe openPipe() throws IOException {
        return provider().openPipe();
    }
}

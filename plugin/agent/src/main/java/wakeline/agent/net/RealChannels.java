package wakeline.agent.net;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.SelectableChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.nio.channels.spi.SelectorProvider;

/** Asks the system what a real channel is ready for, without waiting. */
final class RealChannels {

    private static Selector selector;

    private RealChannels() {}

    static int readyOps(SelectableChannel channel, int interest) {
        if (interest == 0 || !channel.isOpen() || isUnconnected(channel)) return 0;
        try {
            if (selector == null) selector = SelectorProvider.provider().openSelector();
            SelectionKey key = channel.register(selector, interest);
            int ready = selector.selectNow() > 0 ? key.readyOps() : 0;
            // A channel that stays registered can neither be closed nor made to block.
            key.cancel();
            selector.selectNow();
            if ((ready & SelectionKey.OP_READ) != 0) Calls.on(channel).received(0);
            return ready;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static boolean isUnconnected(SelectableChannel channel) {
        if (!(channel instanceof SocketChannel)) return false;
        return !((SocketChannel) channel).isConnected() && !((SocketChannel) channel).isConnectionPending();
    }
}

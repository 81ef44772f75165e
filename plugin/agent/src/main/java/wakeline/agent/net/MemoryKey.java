package wakeline.agent.net;

import java.nio.channels.SelectableChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.spi.AbstractSelectionKey;

final class MemoryKey extends AbstractSelectionKey {

    /** A channel in memory. */
    interface Source {
        int readyOps();

        void registered(MemoryKey key);
    }

    private final MemorySelector selector;
    /** In memory, or a real one. */
    private final SelectableChannel channel;
    private int interest;
    private int ready;

    MemoryKey(MemorySelector selector, SelectableChannel channel) {
        this.selector = selector;
        this.channel = channel;
    }

    /** Says whether the channel is ready for something of interest. */
    boolean refresh() {
        ready = isReal() ? RealChannels.readyOps(channel, interest) : ((Source) channel).readyOps() & interest;
        return ready != 0;
    }

    void changed() {
        if (isReal() || (((Source) channel).readyOps() & interest) != 0) selector.lookAgain();
    }

    boolean isReal() {
        return !(channel instanceof Source);
    }

    @Override
    public SelectableChannel channel() {
        return channel;
    }

    @Override
    public Selector selector() {
        return selector;
    }

    @Override
    public int interestOps() {
        return interest;
    }

    @Override
    public SelectionKey interestOps(int replacement) {
        interest = replacement;
        changed();
        return this;
    }

    @Override
    public int readyOps() {
        return ready;
    }
}

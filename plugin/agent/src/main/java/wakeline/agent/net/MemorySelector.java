package wakeline.agent.net;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.spi.AbstractSelectableChannel;
import java.nio.channels.spi.AbstractSelector;
import java.util.LinkedHashSet;
import java.util.Set;
import wakeline.agent.time.ManagedThread;
import wakeline.agent.time.ManagedThread.Wait;
import wakeline.agent.time.Scheduler;
import wakeline.agent.watch.Escapes;

/** Waits for channels in simulated time. Keys are selected in the order of their registration. */
final class MemorySelector extends AbstractSelector {

    /** Netty spends the last half millisecond before a timed task in polling, which would never end. */
    private static final int MOST_POLLS = 100;
    private static final long POLL_NANOS = 500_000;

    private final Set<SelectionKey> keys = new LinkedHashSet<>();
    private final Set<SelectionKey> selected = new LinkedHashSet<>();
    private ManagedThread waiting;
    private boolean isWoken;
    /** Since the last wait. */
    private int polls;

    MemorySelector() {
        super(MemoryProvider.INSTANCE);
    }

    /** Something about a channel has changed. */
    void lookAgain() {
        if (waiting != null) Scheduler.wake(waiting);
    }

    @Override
    protected SelectionKey register(AbstractSelectableChannel channel, int interest, Object attachment) {
        MemoryKey key = new MemoryKey(this, channel);
        key.attach(attachment);
        keys.add(key);
        if (!key.isReal()) ((MemoryKey.Source) channel).registered(key);
        return key.interestOps(interest);
    }

    @Override
    public int selectNow() {
        return selectUntil(Scheduler.after(++polls > MOST_POLLS ? POLL_NANOS : 0));
    }

    @Override
    public int select(long ms) {
        return selectUntil(ms == 0 ? Scheduler.NEVER : Scheduler.after(MILLISECONDS.toNanos(ms)));
    }

    @Override
    public int select() {
        return selectUntil(Scheduler.NEVER);
    }

    private int selectUntil(long deadline) {
        int count = collect();
        while (count == 0 && !isWoken && Scheduler.now() < deadline && !Thread.currentThread().isInterrupted()) {
            waiting = Scheduler.current();
            Scheduler.suspend(waiting, Wait.INPUT, Math.min(deadline, nextLook()));
            waiting = null;
            polls = 0;
            count = collect();
        }
        isWoken = false;
        return count;
    }

    /** A real channel can't say when it has changed. */
    private long nextLook() {
        long next = Scheduler.NEVER;
        for (SelectionKey key : keys) {
            if (!((MemoryKey) key).isReal() || !key.isValid() || key.interestOps() == 0) continue;
            next = Math.min(next, Calls.on(key.channel()).nextLook());
        }
        if (next == Scheduler.now()) Calls.pause();
        return next;
    }

    private int collect() {
        int count = 0;
        for (SelectionKey key : keys) {
            if (!key.isValid() || !((MemoryKey) key).refresh()) continue;
            selected.add(key);
            count++;
        }
        if (cancelledKeys().isEmpty()) return count;
        for (SelectionKey key : cancelledKeys()) {
            keys.remove(key);
            selected.remove(key);
            deregister((MemoryKey) key);
        }
        cancelledKeys().clear();
        return count;
    }

    @Override
    public Selector wakeup() {
        if (Scheduler.current() == null) Escapes.wakeFromOutside(this::wake);
        else wake();
        return this;
    }

    private void wake() {
        isWoken = true;
        lookAgain();
    }

    @Override
    public Set<SelectionKey> keys() {
        return keys;
    }

    @Override
    public Set<SelectionKey> selectedKeys() {
        return selected;
    }

    @Override
    protected void implCloseSelector() {
        wakeup();
    }
}

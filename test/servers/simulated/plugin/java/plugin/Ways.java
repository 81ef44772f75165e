package plugin;

import java.nio.channels.AsynchronousSocketChannel;

/** The ways out of the simulation that remain. */
public final class Ways {

    public static Object usesAsynchronousSocket() throws Exception {
        return AsynchronousSocketChannel.open();
    }

    public static Object blocksInJava() throws InterruptedException {
        StringBuffer text = new StringBuffer();
        synchronized (text) {
            new Thread(() -> text.append(1), "Second").start();
            Thread.sleep(100);
        }
        return null;
    }
}

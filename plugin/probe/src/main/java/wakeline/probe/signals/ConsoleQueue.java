package wakeline.probe.signals;

import java.util.Map;
import java.util.Queue;
import java.util.concurrent.LinkedBlockingQueue;
import wakeline.probe.link.Loggers;
import wakeline.probe.link.Reflect;

/**
 * Spigot queues the log's lines for its console, and throws them all away when 250 are waiting. A check on the log
 * would miss those, so this stands in for that queue: it passes each line on, and always looks empty.
 */
@SuppressWarnings("serial")
public final class ConsoleQueue extends LinkedBlockingQueue<String> {

    private final Queue<String> real;

    private ConsoleQueue(Queue<String> real) {
        this.real = real;
    }

    /** Paper has no such queue from 1.12 on. */
    public static void install() {
        Object root = Loggers.log4jRoot();
        Object console = Reflect.<Map<String, ?>>invoke(root, "getAppenders").get("TerminalConsole");
        if (console == null || !console.getClass().getSimpleName().equals("QueueLogAppender")) return;
        Reflect.write(console, "queue", new ConsoleQueue(Reflect.read(console, "queue")));
    }

    @Override
    public boolean add(String line) {
        return real.add(line);
    }
}

package wakeline.agent.hooks;

import java.io.PrintStream;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import wakeline.agent.given.PluginClasses;

/** Follows the exceptions that futures swallow, until somebody reads them, and all that is logged or printed. */
public final class FailureHooks {

    private static final int MOST_KEPT = 100;
    private static final int MOST_CAUSES = 20;

    /** Each task, and what it threw. A CompletableFuture hands its exception on, so there that is the task. */
    private static final List<Object[]> UNREAD = new ArrayList<>();
    private static volatile boolean isAnyUnread;
    private static volatile Consumer<Object[]> onLogged;

    private FailureHooks() {}

    public static void watchLog(Consumer<Object[]> listener) {
        onLogged = listener;
    }

    public static void logging(Object level, Object message, Throwable thrown) {
        Consumer<Object[]> listener = onLogged;
        if (listener != null) listener.accept(new Object[] { level, message, thrown });
    }

    public static void printing(Throwable thrown, PrintStream stream) {
        if (stream == System.err || stream == System.out) logging("", null, thrown);
    }

    public static void taskFailed(Object task, Throwable thrown) {
        boolean isCancelled = task instanceof Future && ((Future<?>) task).isCancelled();
        if (isCancelled || !isPlugins(thrown)) return;
        synchronized (UNREAD) {
            if (UNREAD.size() < MOST_KEPT) UNREAD.add(new Object[] { task, thrown });
            isAnyUnread = true;
        }
    }

    public static void taskRead(Object task) {
        if (!isAnyUnread) return;
        synchronized (UNREAD) {
            for (Object[] each : UNREAD.toArray(new Object[0][])) if (each[0] == task) handedOn(each[1]);
        }
    }

    /** A CompletableFuture's result, which wraps an exception in a class of its own. */
    public static void resultRead(Object result) throws ReflectiveOperationException {
        if (
            !isAnyUnread || result == null || !result.getClass().getName().endsWith("CompletableFuture$AltResult")
        ) return;
        Field thrown = result.getClass().getDeclaredField("ex");
        thrown.setAccessible(true);
        handedOn(thrown.get(result));
    }

    public static void handedOn(Object value) {
        if (!isAnyUnread || !(value instanceof Throwable)) return;
        synchronized (UNREAD) {
            Throwable cause = (Throwable) value;
            for (int i = 0; i < MOST_CAUSES && cause != null; i++, cause = cause.getCause()) {
                for (int at = UNREAD.size() - 1; at >= 0; at--) if (UNREAD.get(at)[1] == cause) UNREAD.remove(at);
            }
            isAnyUnread = !UNREAD.isEmpty();
        }
    }

    public static List<Throwable> takeUnread() {
        synchronized (UNREAD) {
            List<Throwable> all = new ArrayList<>();
            for (Object[] each : UNREAD) all.add((Throwable) each[1]);
            UNREAD.clear();
            isAnyUnread = false;
            return all;
        }
    }

    private static boolean isPlugins(Throwable thrown) {
        Throwable cause = thrown;
        for (int i = 0; i < MOST_CAUSES && cause != null; i++, cause = cause.getCause()) {
            if (PluginClasses.frameIn(cause.getStackTrace()) != null) return true;
        }
        return false;
    }
}

package wakeline.agent.hooks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import wakeline.agent.given.PluginClasses;

/** Hears Bukkit's events with no listener, since a server does some things differently when it has one. */
public final class EventHooks {

    public static volatile Consumer<Object> onFired;

    /** The lists of listeners that plugins' own events have made. Bukkit would keep each for good. */
    public static final List<Object> PLUGINS_LISTS = Collections.synchronizedList(new ArrayList<>());

    private EventHooks() {}

    public static void madeList(Object list) {
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            if (frame.getClassName().matches("wakeline\\.agent\\..*|org\\.bukkit\\.event\\.HandlerList")) continue;
            if (PluginClasses.has(frame.getClassName())) PLUGINS_LISTS.add(list);
            return;
        }
    }

    public static void fired(Object event) {
        Consumer<Object> listener = onFired;
        if (listener != null) listener.accept(event);
    }
}

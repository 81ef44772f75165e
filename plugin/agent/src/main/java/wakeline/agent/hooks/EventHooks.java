package wakeline.agent.hooks;

import java.util.function.Consumer;

/** Hears Bukkit's events with no listener, since a server does some things differently when it has one. */
public final class EventHooks {

    public static volatile Consumer<Object> onFired;

    private EventHooks() {}

    public static void fired(Object event) {
        Consumer<Object> listener = onFired;
        if (listener != null) listener.accept(event);
    }
}

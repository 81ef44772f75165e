package wakeline.probe.era.current;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.bukkit.Bukkit;
import org.bukkit.Location;
import org.bukkit.entity.Player;
import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.event.HandlerList;
import org.bukkit.event.Listener;
import org.bukkit.event.player.AsyncPlayerChatEvent;
import org.bukkit.event.player.PlayerEvent;
import org.bukkit.event.player.PlayerLoginEvent;
import org.bukkit.plugin.EventExecutor;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.RegisteredListener;
import org.spigotmc.event.player.PlayerSpawnLocationEvent;
import wakeline.probe.era.modern.Api;
import wakeline.probe.link.Reflect;

/**
 * Logins, spawns and chat. Paper has replaced Bukkit's event for each, and goes back to its old ways for as long as
 * anything listens to that one. So the old events are heard only on servers that have no new ones.
 */
public final class PlayerEvents implements Listener {

    public interface Host {
        /** Only on servers that have a player before the join. */
        void admit(Player player);

        /** From any thread. */
        Location spawnPlace(String name, Location usual);

        /** Those who must not hear this player's chat. From any thread. */
        List<Player> strangersTo(Player speaker);
    }

    private final Plugin probe;
    private final Host host;

    public PlayerEvents(Plugin probe, Host host) {
        this.probe = probe;
        this.host = host;
    }

    public void listen() {
        hearLogins();
        hearSpawns();
        hearChat();
    }

    private void hearLogins() {
        EventExecutor admit = (listener, event) -> host.admit(((PlayerLoginEvent) event).getPlayer());
        RegisteredListener old = new RegisteredListener(this, admit, EventPriority.LOWEST, probe, false);
        HandlerList oldHandlers = PlayerLoginEvent.getHandlerList();
        Class<?> current = Api.type("io.papermc.paper.event.connection.PlayerConnectionValidateLoginEvent");
        if (current == null) {
            oldHandlers.register(old);
            return;
        }
        // A plugin that listens to the old event has made the change itself, and must find the rider's permissions.
        on(current, EventPriority.MONITOR, event -> {
            oldHandlers.unregister(old);
            if (oldHandlers.getRegisteredListeners().length > 0) oldHandlers.register(old);
        });
    }

    private void hearSpawns() {
        Class<?> current = Api.type("io.papermc.paper.event.player.AsyncPlayerSpawnLocationEvent");
        on(current == null ? PlayerSpawnLocationEvent.class : current, EventPriority.HIGHEST, event -> {
            Object who =
                current == null
                    ? ((PlayerEvent) event).getPlayer()
                    : Reflect.invoke(Reflect.invoke(event, "getConnection"), "getProfile");
            Location usual = Reflect.invoke(event, "getSpawnLocation");
            Reflect.invoke(event, "setSpawnLocation", host.spawnPlace(Reflect.invoke(who, "getName"), usual));
        });
    }

    private void hearChat() {
        Class<?> current = Api.type("io.papermc.paper.event.player.AsyncChatEvent");
        boolean hasViewers = Api.method(current, "viewers") != null;
        on(hasViewers ? current : AsyncPlayerChatEvent.class, EventPriority.NORMAL, event -> {
            // The server sends chat in another way once its audience has been touched.
            for (Player stranger : host.strangersTo(((PlayerEvent) event).getPlayer())) {
                Reflect.<Set<?>>invoke(event, hasViewers ? "viewers" : "getRecipients").remove(stranger);
            }
        });
    }

    private void on(Class<?> type, EventPriority priority, Consumer<Event> handler) {
        EventExecutor executor = (listener, event) -> {
            if (type.isInstance(event)) handler.accept(event);
        };
        Bukkit.getPluginManager().registerEvent(type.asSubclass(Event.class), this, priority, executor, probe);
    }
}

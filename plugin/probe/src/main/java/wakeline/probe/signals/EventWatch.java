package wakeline.probe.signals;

import com.google.gson.JsonObject;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.event.HandlerList;
import org.bukkit.event.Listener;
import org.bukkit.event.vehicle.VehicleEvent;
import org.bukkit.plugin.EventExecutor;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.RegisteredListener;
import org.bukkit.plugin.java.JavaPlugin;
import wakeline.probe.link.Agent;
import wakeline.probe.link.Clock;
import wakeline.probe.link.Json;

/** Reports the events that it was asked for, after every plugin has had its say. */
final class EventWatch implements Listener {

    /** Where events keep the player whom they are about, a plugin's own too. */
    private static final String[] PLAYER_GETTERS = {
        "getPlayer",
        "getEntered",
        "getExited",
        "getWhoClicked",
        "getEntity",
    };

    private static final int MOST_KEPT_OF_A_CLASS = 10_000;

    /** Asynchronous events read it from other threads. */
    private final List<Asked> asked = new CopyOnWriteArrayList<>();
    private final Consumer<JsonObject> report;
    private final Map<Class<?>, List<Method>> getters = new ConcurrentHashMap<>();
    private final EventFields fields = new EventFields();
    /** The events whose getters are called. No others are, since a getter is the plugin's code. */
    private final List<Class<?>> read = new CopyOnWriteArrayList<>();
    /** For names that are asked for later. */
    private final Map<Class<?>, List<JsonObject>> kept = new LinkedHashMap<>();

    private static final class Asked {

        final String name;
        final Class<?> type;
        final HandlerList handlers;

        Asked(String name, Class<?> type, HandlerList handlers) {
            this.name = name;
            this.type = type;
            this.handlers = handlers;
        }
    }

    EventWatch(Consumer<JsonObject> report) {
        this.report = report;
    }

    /** Returns whether any of the classes can be listened to. */
    boolean watch(String name, List<Class<?>> types) {
        boolean heard = false;
        for (Class<?> type : types) {
            HandlerList handlers = EventClasses.handlersOf(type).orElse(null);
            if (handlers == null) continue;
            if (asked.stream().noneMatch(each -> each.handlers == handlers)) listenTo(handlers);
            reportKept(name, type, asked);
            asked.add(new Asked(name, type, handlers));
            heard = true;
        }
        return heard;
    }

    /** From now on these events come with what their getters give. Gives the types of that. */
    JsonObject readFields(List<Class<?>> events) {
        JsonObject types = Json.object();
        read.addAll(events);
        events.forEach(event -> fields.addTypes(event, types));
        return types;
    }

    /** From now on, an event that is asked for later is reported from here. */
    void keepAll() {
        read.add(Event.class);
        Agent.watchEvents(event -> keep((Event) event));
    }

    void close() {
        asked.forEach(each -> each.handlers.unregister(this));
    }

    static void closeAll() {
        for (HandlerList handlers : HandlerList.getHandlerLists()) {
            for (RegisteredListener each : handlers.getRegisteredListeners()) {
                if (each.getListener() instanceof EventWatch) handlers.unregister(each);
            }
        }
    }

    // The plugin manager would log a warning for each deprecated event, and the log is a signal too.
    private void listenTo(HandlerList handlers) {
        Plugin probe = JavaPlugin.getProvidingPlugin(getClass());
        EventExecutor executor = (listener, event) -> hear(event, handlers);
        handlers.register(new RegisteredListener(this, executor, EventPriority.MONITOR, probe, false));
    }

    private void hear(Event event, HandlerList handlers) {
        List<String> names = asked
            .stream()
            .filter(each -> each.handlers == handlers && each.type.isInstance(event))
            .map(each -> each.name)
            .distinct()
            .collect(Collectors.toList());
        if (!names.isEmpty()) report.accept(named(describe(event), event.getClass(), names));
    }

    private void keep(Event event) {
        JsonObject signal = Json.extend(describe(event), "firedAt", Clock.now());
        synchronized (kept) {
            List<JsonObject> earlier = kept.computeIfAbsent(event.getClass(), type -> new ArrayList<>());
            if (earlier.size() < MOST_KEPT_OF_A_CLASS) earlier.add(signal);
        }
    }

    private void reportKept(String name, Class<?> type, List<Asked> earlier) {
        synchronized (kept) {
            kept.forEach((own, signals) -> {
                if (!type.isAssignableFrom(own)) return;
                boolean wasTold = earlier.stream().anyMatch(each -> each.type.isAssignableFrom(own));
                if (wasTold && name.equals(own.getSimpleName())) return;
                for (JsonObject each : signals) {
                    JsonObject copy = Json.object();
                    each.entrySet().forEach(field -> copy.add(field.getKey(), field.getValue()));
                    report.accept(
                        wasTold
                            ? Json.extend(copy, "text", name)
                            : named(copy, own, new ArrayList<>(Arrays.asList(name)))
                    );
                }
            });
        }
    }

    private static JsonObject named(JsonObject signal, Class<?> type, List<String> askedAs) {
        String own = type.isAnonymousClass() ? askedAs.get(0) : type.getSimpleName();
        askedAs.remove(own);
        if (!askedAs.isEmpty()) Json.extend(signal, "also", askedAs);
        return Json.extend(signal, "text", own);
    }

    private JsonObject describe(Event event) {
        JsonObject signal = Json.object("kind", "event");
        if (event instanceof Cancellable) Json.extend(signal, "cancelled", ((Cancellable) event).isCancelled());
        if (read.stream().anyMatch(type -> type.isInstance(event))) Json.extend(
            signal,
            "fields",
            fields.valuesOf(event)
        );
        Player player = playerOf(event);
        return player == null ? signal : Json.extend(signal, "rider", player.getName());
    }

    private static List<Method> playerGettersOf(Class<?> type) {
        List<Method> found = new ArrayList<>();
        for (String name : PLAYER_GETTERS) {
            try {
                found.add(type.getMethod(name));
            } catch (NoSuchMethodException | LinkageError e) {
                continue;
            }
        }
        return found;
    }

    @SuppressWarnings("deprecation")
    private Player playerOf(Event event) {
        for (Method getter : getters.computeIfAbsent(event.getClass(), EventWatch::playerGettersOf)) {
            try {
                Object value = getter.invoke(event);
                if (value instanceof Player) return (Player) value;
            } catch (ReflectiveOperationException | LinkageError e) {
                continue;
            }
        }
        Entity driver = event instanceof VehicleEvent ? ((VehicleEvent) event).getVehicle().getPassenger() : null;
        return driver instanceof Player ? (Player) driver : null;
    }
}

package wakeline.probe.signals;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.entity.Player;
import org.bukkit.event.Event;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.PlayerInventory;
import org.bukkit.plugin.Plugin;
import wakeline.probe.link.Json;
import wakeline.probe.link.Request;

/** The signals that only the server knows: events as they are fired, and items and blocks at the end of each tick. */
public final class SignalWatch {

    /** On 1.8 an inventory's contents are these slots alone, without the armour. */
    private static final int CARRIED_SLOTS = 36;

    private final Consumer<JsonObject> report;
    private final Location zero;
    private final EventWatch events;
    private final EventClasses classes = new EventClasses();
    private final Set<String> watched = new LinkedHashSet<>();
    private final Map<List<Integer>, JsonObject> blocks = new LinkedHashMap<>();
    private final Map<String, Map<String, Integer>> inventories = new HashMap<>();

    /** Blocks' places count from `zero`. */
    public SignalWatch(Location zero, Consumer<JsonObject> report) {
        this.zero = zero;
        this.report = report;
        events = new EventWatch(report);
    }

    /** Adds what the request names, and the tested plugin's own events. */
    public void watch(Request request, Optional<Plugin> tested) {
        if (Boolean.TRUE.equals(request.get("keepsEvents", Boolean.class))) events.keepAll();
        List<String> unknown = new ArrayList<>();
        List<String> silent = new ArrayList<>();
        Set<String> names = new LinkedHashSet<>(Arrays.asList(request.get("events", String[].class)));
        for (String name : tested.map(classes::namesIn).orElse(Collections.emptyList())) {
            if (classes.named(name).stream().noneMatch(SignalWatch::isOutdated)) names.add(name);
        }
        names.removeAll(watched);
        for (String name : names) {
            List<Class<?>> types = classes.named(name);
            if (events.watch(name, types)) watched.add(name);
            else (types.isEmpty() ? unknown : silent).add(name);
        }
        for (Integer[] cell : request.get("blocks", Integer[][].class)) blocks.putIfAbsent(Arrays.asList(cell), null);
        List<String> known = unknown.isEmpty() ? Collections.emptyList() : classes.allNames();
        JsonObject fields = Json.object();
        for (String name : Optional.ofNullable(request.get("readsFields", String[].class)).orElse(new String[0])) {
            if (watched.contains(name)) fields.add(name, events.readFields(classes.named(name)));
        }
        request.answer("events", watched, "unknown", unknown, "silent", silent, "known", known, "fields", fields);
    }

    public void endTick(Collection<Player> players) {
        players.forEach(this::checkInventory);
        blocks.replaceAll(this::checkBlock);
    }

    /** The latest signal of each item and block. */
    public List<JsonObject> latest() {
        List<JsonObject> latest = new ArrayList<>(blocks.values());
        latest.removeIf(Objects::isNull);
        inventories.forEach((rider, counts) -> counts.forEach((name, count) -> latest.add(item(name, count, rider))));
        return latest;
    }

    /** Takes one of those from the server before this one, so that only changes are told. */
    public void recall(JsonObject signal) {
        JsonObject at = signal.getAsJsonObject("at");
        if (at != null) {
            blocks.put(Arrays.asList(at.get("x").getAsInt(), at.get("y").getAsInt(), at.get("z").getAsInt()), signal);
            return;
        }
        inventories
            .computeIfAbsent(signal.get("rider").getAsString(), rider -> new TreeMap<>())
            .put(signal.get("text").getAsString(), signal.get("count").getAsInt());
    }

    public static void stopAllListening() {
        EventWatch.closeAll();
    }

    public void close() {
        events.close();
    }

    /** A listener to such an event can make a plugin log an error, or the server go back to its old ways. */
    private static boolean isOutdated(Class<?> event) {
        return (
            event != Event.class && (event.isAnnotationPresent(Deprecated.class) || isOutdated(event.getSuperclass()))
        );
    }

    private JsonObject checkBlock(List<Integer> cell, JsonObject before) {
        int x = cell.get(0);
        int y = cell.get(1);
        int z = cell.get(2);
        JsonObject now = Materials.describe(zero.clone().add(x, y, z).getBlock());
        Json.extend(now, "kind", "block", "at", Json.object("x", x, "y", y, "z", z));
        if (!now.toString().equals(String.valueOf(before))) report.accept(now);
        return now;
    }

    private void checkInventory(Player player) {
        Map<String, Integer> now = countsIn(player.getInventory());
        Map<String, Integer> before = inventories.getOrDefault(player.getName(), Collections.emptyMap());
        before.keySet().forEach(name -> now.putIfAbsent(name, 0));
        inventories.put(player.getName(), now);
        now.forEach((name, count) -> {
            if (count.equals(before.get(name))) return;
            report.accept(item(name, count, player.getName()));
        });
    }

    private static JsonObject item(String name, int count, String rider) {
        return Json.object("kind", "item", "text", name, "count", count, "rider", rider);
    }

    static List<ItemStack> stacksIn(PlayerInventory inventory) {
        List<ItemStack> stacks = new ArrayList<>(Arrays.asList(inventory.getContents()));
        if (stacks.size() == CARRIED_SLOTS) stacks.addAll(Arrays.asList(inventory.getArmorContents()));
        return stacks;
    }

    private static Map<String, Integer> countsIn(PlayerInventory inventory) {
        Map<String, Integer> counts = new TreeMap<>();
        for (ItemStack stack : stacksIn(inventory)) {
            if (stack == null || stack.getType() == Material.AIR) continue;
            counts.merge(Materials.nameOf(stack.getType()), stack.getAmount(), Integer::sum);
        }
        return counts;
    }
}

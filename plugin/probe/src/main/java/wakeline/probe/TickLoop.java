package wakeline.probe;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.bukkit.Bukkit;
import org.bukkit.World;
import org.bukkit.entity.Boat;
import org.bukkit.entity.Entity;
import org.bukkit.plugin.Plugin;

/** The probe's three places in a tick: before all tasks, between the tasks and the entities, and at the end. */
final class TickLoop {

    interface Observer {
        /** The throttle has let the tick go, and no other plugin's task has run. */
        default void released() {}

        /** Whether this entity is never to be ticked. */
        default boolean keepsStill(Entity entity) {
            return false;
        }

        /** Whether boats that must not disturb each other share the server. */
        default boolean isShared() {
            return false;
        }

        default void ended(long tick) {}
    }

    private final Plugin plugin;
    private final Throttle throttle;
    private final Observer observer;
    private final Runnable unhook;
    /** The handles that miss this tick, each with the list that it goes back to. */
    private final Map<Object, List<Object>> sidelined = new IdentityHashMap<>();
    private long tick;

    TickLoop(Plugin plugin, Throttle throttle, Observer observer) {
        this.plugin = plugin;
        this.throttle = throttle;
        this.observer = observer;
        unhook = Nms.atEveryTickEnd(this::end);
    }

    void close() {
        unhook.run();
        putBack();
    }

    private void begin() {
        throttle.hold();
        Nms.runAfterTasks(() -> Bukkit.getWorlds().forEach(this::arrangeEntities));
        observer.released();
    }

    private void arrangeEntities(World world) {
        List<Object> list = Nms.tickList(world);
        Set<Object> boats = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Entity entity : world.getEntities()) {
            boolean isBoat = entity instanceof Boat;
            boolean misses = observer.keepsStill(entity) || (isBoat && !throttle.ticksBoats(tick));
            if (misses && !entity.isDead()) sidelined.put(Nms.handle(entity), list);
            else if (isBoat) boats.add(Nms.handle(entity));
        }
        if (!sidelined.isEmpty()) list.removeIf(sidelined::containsKey);
        if (!observer.isShared()) return;

        // For each entity that dies in its loop, Spigot skips the last. That must not be another lane's boat.
        List<Object> ordered = new ArrayList<>(list);
        ordered.sort((a, b) -> Boolean.compare(boats.contains(b), boats.contains(a)));
        Collections.copy(list, ordered);
        Nms.tickFromTopOfList(world);
    }

    private void end() {
        putBack();
        observer.ended(tick++);
        Nms.runFirstInNextTick(plugin, this::begin);
    }

    private void putBack() {
        sidelined.forEach((handle, list) -> {
            if (Nms.isInWorld(handle)) list.add(handle);
        });
        sidelined.clear();
    }
}

package wakeline.probe.era.legacy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.bukkit.Bukkit;
import org.bukkit.World;
import org.bukkit.entity.Boat;
import org.bukkit.entity.Entity;
import org.bukkit.plugin.Plugin;
import wakeline.probe.era.TickPhases;
import wakeline.probe.link.Reflect;

/** The probe's three places in a tick of 1.8: before all tasks, between the tasks and the entities, and at the end. */
final class LegacyTicks {

    /** The handles that miss this tick, each with the list that it goes back to. */
    private final Map<Object, List<Object>> skipping = new IdentityHashMap<>();

    Runnable hook(Plugin probe, Runnable begin, Runnable end) {
        Runnable unhook = TickPhases.atEveryTickEnd(() -> {
            putBack();
            end.run();
            TickPhases.runFirstInNextTick(probe, begin);
        });
        return () -> {
            unhook.run();
            putBack();
        };
    }

    void skip(Predicate<Entity> skipped, boolean shared) {
        TickPhases.runAfterTasks(() -> Bukkit.getWorlds().forEach(world -> arrangeEntities(world, skipped, shared)));
    }

    private void arrangeEntities(World world, Predicate<Entity> skipped, boolean shared) {
        List<Object> list = Reflect.read(Internals.handle(world), "entityList");
        Set<Object> boats = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Entity entity : world.getEntities()) {
            if (skipped.test(entity) && !entity.isDead()) skipping.put(Internals.handle(entity), list);
            else if (entity instanceof Boat) boats.add(Internals.handle(entity));
        }
        if (!skipping.isEmpty()) list.removeIf(skipping::containsKey);
        if (!shared) return;

        // For each entity that dies in its loop, Spigot skips the last. That must not be another lane's boat.
        List<Object> ordered = new ArrayList<>(list);
        ordered.sort((a, b) -> Boolean.compare(boats.contains(b), boats.contains(a)));
        Collections.copy(list, ordered);
        Reflect.write(Internals.handle(world), "tickPosition", 0);
    }

    private void putBack() {
        skipping.forEach((handle, list) -> {
            if (Reflect.<Boolean>read(handle, "valid")) list.add(handle);
        });
        skipping.clear();
    }
}

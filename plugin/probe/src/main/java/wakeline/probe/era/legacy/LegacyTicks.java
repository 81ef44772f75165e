package wakeline.probe.era.legacy;

import dev.wakeline.reflect.Reflect;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;
import org.bukkit.Bukkit;
import org.bukkit.World;
import org.bukkit.entity.Boat;
import org.bukkit.entity.Entity;
import org.bukkit.plugin.Plugin;

/** The probe's three places in a tick of 1.8: before all tasks, between the tasks and the entities, and at the end. */
final class LegacyTicks {

    /** The handles that miss this tick, each with the list that it goes back to. */
    private final Map<Object, List<Object>> skipping = new IdentityHashMap<>();

    Runnable hook(Plugin probe, Runnable begin, Runnable end) {
        Class<?> tickable = LegacyEra.type("IUpdatePlayerListBox");
        InvocationHandler handler = (proxy, method, arguments) -> {
            if (method.getDeclaringClass() == Object.class) return method.invoke(end, arguments);
            putBack();
            end.run();
            // The scheduler orders by due tick alone, and leaves ties to chance. So this task is made long overdue.
            return Reflect.invoke(Bukkit.getScheduler().runTask(probe, begin), "setNextRun", -1L);
        };
        Object hook = Proxy.newProxyInstance(tickable.getClassLoader(), new Class<?>[] { tickable }, handler);
        List<Object> hooks = Reflect.attempt(() -> serverListOf(tickable));
        hooks.add(hook);
        return () -> {
            hooks.removeIf(each -> each == hook);
            putBack();
        };
    }

    void skip(Predicate<Entity> skipped, boolean shared) {
        // This queue runs after every plugin's tasks, and before the entities.
        Queue<Runnable> afterTasks = Reflect.read(server(), "processQueue");
        afterTasks.add(() -> Bukkit.getWorlds().forEach(world -> arrangeEntities(world, skipped, shared)));
    }

    private void arrangeEntities(World world, Predicate<Entity> skipped, boolean shared) {
        List<Object> list = Reflect.read(LegacyEra.handle(world), "entityList");
        Set<Object> boats = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Entity entity : world.getEntities()) {
            if (skipped.test(entity) && !entity.isDead()) skipping.put(LegacyEra.handle(entity), list);
            else if (entity instanceof Boat) boats.add(LegacyEra.handle(entity));
        }
        if (!skipping.isEmpty()) list.removeIf(skipping::containsKey);
        if (!shared) return;

        // For each entity that dies in its loop, Spigot skips the last. That must not be another lane's boat.
        List<Object> ordered = new ArrayList<>(list);
        ordered.sort((a, b) -> Boolean.compare(boats.contains(b), boats.contains(a)));
        Collections.copy(list, ordered);
        Reflect.write(LegacyEra.handle(world), "tickPosition", 0);
    }

    private void putBack() {
        skipping.forEach((handle, list) -> {
            if (Reflect.<Boolean>read(handle, "valid")) list.add(handle);
        });
        skipping.clear();
    }

    // The field's name is obfuscated, but no other has its type.
    @SuppressWarnings("unchecked")
    private static List<Object> serverListOf(Class<?> element) throws ReflectiveOperationException {
        String wanted = "java.util.List<" + element.getName() + ">";
        for (Field field : LegacyEra.type("MinecraftServer").getDeclaredFields()) {
            if (!field.getGenericType().getTypeName().equals(wanted)) continue;
            field.setAccessible(true);
            return (List<Object>) field.get(server());
        }
        throw new NoSuchFieldException(wanted);
    }

    private static Object server() {
        return Reflect.invoke(Bukkit.getServer(), "getServer");
    }
}

package dev.wakeline.evenkeel.bukkit;

import java.lang.reflect.Method;
import org.bukkit.entity.Entity;
import org.bukkit.plugin.Plugin;

/** What EvenKeel needs beyond Bukkit's API. The names hold for 1.8.4 to 1.8.8 only, so it is all of them or none. */
final class Internals {

    private static final String VERSION = "v1_8_R3";

    final GameBoats boats;
    final Tracker tracker;
    final Packets packets;
    final Connections connections;
    final MoveEvents events;
    private final Method getHandle;

    Internals(Plugin plugin) throws ReflectiveOperationException {
        getHandle = Class.forName("org.bukkit.craftbukkit." + VERSION + ".entity.CraftEntity").getMethod("getHandle");
        boats = new GameBoats();
        tracker = new Tracker();
        packets = new Packets();
        connections = new Connections();
        events = new MoveEvents(plugin);
    }

    static Class<?> type(String name) throws ClassNotFoundException {
        return Class.forName("net.minecraft.server." + VERSION + "." + name);
    }

    /** Never kept: an entity gets a new one when it changes world. */
    Object handle(Entity entity) {
        return Reflect.call(getHandle, entity);
    }
}

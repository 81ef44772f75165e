package dev.wakeline.evenkeel.bukkit;

import static dev.wakeline.evenkeel.bukkit.Internals.type;
import static dev.wakeline.evenkeel.bukkit.Reflect.call;
import static dev.wakeline.evenkeel.bukkit.Reflect.field;
import static dev.wakeline.evenkeel.bukkit.Reflect.get;
import static dev.wakeline.evenkeel.bukkit.Reflect.set;

import dev.wakeline.evenkeel.platform.Place;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Set;

/** The server's record of which clients know a boat, and where they were last told it is. */
final class Tracker {

    private static final double WIRE_STEPS_PER_BLOCK = 32;

    private final Class<?> entry = type("EntityTrackerEntry");
    private final Method getId = type("Entity").getMethod("getId");
    private final Field world = field(type("Entity"), "world", Object.class);
    private final Field tracker = field(type("WorldServer"), "tracker", Object.class);
    private final Field entries = field(type("EntityTracker"), "trackedEntities", Object.class);
    private final Method entryById = type("IntHashMap").getMethod("get", int.class);
    private final Field viewers = field(entry, "trackedPlayers", Set.class);
    private final Field sentX = field(entry, "xLoc", int.class);
    private final Field sentY = field(entry, "yLoc", int.class);
    private final Field sentZ = field(entry, "zLoc", int.class);
    private final Field runsSinceTeleport = runsSinceTeleport();
    private final Method broadcast = entry.getMethod("broadcast", type("Packet"));
    private final Method hide = entry.getMethod("clear", type("EntityPlayer"));
    private final Method show = entry.getMethod("updatePlayer", type("EntityPlayer"));

    Tracker() throws ReflectiveOperationException {}

    boolean lists(Object boat, Object player) {
        Object found = entryOf(boat);
        return found != null && ((Set<?>) get(viewers, found)).contains(player);
    }

    /** As after a teleport of its own: moves and ranges count from here, and the routine teleport is put off. */
    void setSent(Object boat, Place at) {
        Object found = entryOf(boat);
        if (found == null) return;
        set(runsSinceTeleport, found, 0);
        set(sentX, found, (int) Math.floor(at.x * WIRE_STEPS_PER_BLOCK));
        set(sentY, found, (int) Math.floor(at.y * WIRE_STEPS_PER_BLOCK));
        set(sentZ, found, (int) Math.floor(at.z * WIRE_STEPS_PER_BLOCK));
    }

    void broadcast(Object boat, Object packet) {
        onEntry(broadcast, boat, packet);
    }

    void hide(Object boat, Object player) {
        onEntry(hide, boat, player);
    }

    void show(Object boat, Object player) {
        onEntry(show, boat, player);
    }

    /** WindSpigot gives the field a name. */
    private Field runsSinceTeleport() throws NoSuchFieldException {
        try {
            return field(entry, "ticksSinceLastForcedTeleport", int.class);
        } catch (NoSuchFieldException notRenamed) {
            return field(entry, "v", int.class);
        }
    }

    private void onEntry(Method method, Object boat, Object argument) {
        Object found = entryOf(boat);
        if (found != null) call(method, found, argument);
    }

    private Object entryOf(Object boat) {
        return call(entryById, get(entries, get(tracker, get(world, boat))), call(getId, boat));
    }
}

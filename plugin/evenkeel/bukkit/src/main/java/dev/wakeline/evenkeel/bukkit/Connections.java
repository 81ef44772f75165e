package dev.wakeline.evenkeel.bukkit;

import static dev.wakeline.evenkeel.bukkit.Internals.type;
import static dev.wakeline.evenkeel.bukkit.Reflect.call;
import static dev.wakeline.evenkeel.bukkit.Reflect.field;
import static dev.wakeline.evenkeel.bukkit.Reflect.get;
import static dev.wakeline.evenkeel.bukkit.Reflect.set;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import org.bukkit.Location;

/** Players' connections, on 1.8. */
final class Connections {

    private final Field connection = field(type("EntityPlayer"), "playerConnection", Object.class);
    private final Field confirmed = field(type("PlayerConnection"), "checkMovement", boolean.class);
    private final Field goodX = field(type("PlayerConnection"), "o", double.class);
    private final Field goodY = field(type("PlayerConnection"), "p", double.class);
    private final Field goodZ = field(type("PlayerConnection"), "q", double.class);
    private final Field network = field(type("PlayerConnection"), "networkManager", Object.class);
    private final Field channel = field(type("NetworkManager"), "channel", Object.class);
    private final Method send = type("PlayerConnection").getMethod("sendPacket", type("Packet"));
    private final Pipelines pipelines = new Pipelines();

    Connections() throws ReflectiveOperationException {}

    void send(Object player, Object packet) {
        call(send, get(connection, player), packet);
    }

    void confirmTeleport(Object player) {
        set(confirmed, get(connection, player), true);
    }

    /** Sets the last good place, from which the server checks a step on foot. */
    void notePlace(Object player, Location at) {
        Object listener = get(connection, player);
        set(goodX, listener, at.getX());
        set(goodY, listener, at.getY());
        set(goodZ, listener, at.getZ());
    }

    /** Null for a player with no real connection, such as another plugin's NPC. */
    Pipelines.Hook hook(Object player, Pipelines.Filter filter) {
        Object found = player;
        for (Field step : new Field[] { connection, network, channel }) found = found == null ? null : get(step, found);
        return pipelines.hook(found, filter);
    }
}

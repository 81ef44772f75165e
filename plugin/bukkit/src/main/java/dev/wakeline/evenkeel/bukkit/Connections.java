package dev.wakeline.evenkeel.bukkit;

import static dev.wakeline.evenkeel.bukkit.Internals.type;
import static dev.wakeline.reflect.Reflect.call;
import static dev.wakeline.reflect.Reflect.field;
import static dev.wakeline.reflect.Reflect.get;
import static dev.wakeline.reflect.Reflect.set;

import java.lang.reflect.Field;
import java.lang.reflect.Method;

/** Players' connections, on 1.8. */
final class Connections {

    private final Field connection = field(type("EntityPlayer"), "playerConnection", Object.class);
    private final Field confirmed = field(type("PlayerConnection"), "checkMovement", boolean.class);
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

    /** Null for a player with no real connection, such as another plugin's NPC. */
    Pipelines.Hook hook(Object player, Pipelines.Filter filter) {
        Object found = player;
        for (Field step : new Field[] { connection, network, channel }) found = found == null ? null : get(step, found);
        return pipelines.hook(found, filter);
    }
}

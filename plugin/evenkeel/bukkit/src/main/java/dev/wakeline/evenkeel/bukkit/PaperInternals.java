package dev.wakeline.evenkeel.bukkit;

import static dev.wakeline.evenkeel.bukkit.Reflect.call;
import static dev.wakeline.evenkeel.bukkit.Reflect.field;
import static dev.wakeline.evenkeel.bukkit.Reflect.get;

import dev.wakeline.evenkeel.platform.Arrival;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Arrays;
import org.bukkit.Location;
import org.bukkit.entity.Entity;

/** What EvenKeel needs of modern Paper, which runs with Mojang's names. It is all of them or none. */
final class PaperInternals {

    final PacketQueue queue = new PacketQueue();
    /** A packet that the game does nothing with. */
    final Object emptyPacket = game("network.protocol.common.ServerboundPongPacket")
        .getConstructor(int.class)
        .newInstance(0);

    private final Pipelines pipelines = new Pipelines();
    private final Method getHandle = Class.forName("org.bukkit.craftbukkit.entity.CraftEntity").getMethod("getHandle");
    private final Class<?> listener = game("server.network.ServerCommonPacketListenerImpl");
    private final Field listenerOf = field(game("server.level.ServerPlayer"), "connection", listener);
    private final Field connection = field(listener, "connection", Object.class);
    private final Field channel = field(game("network.Connection"), "channel", Object.class);
    private final Method send = listener.getMethod("send", game("network.protocol.Packet"));

    private final Class<?> keepAlive = game("network.protocol.common.ServerboundKeepAlivePacket");
    private final Class<?> move = packet("ServerboundMoveVehiclePacket");
    private final Method position = move.getMethod("position");
    private final Field x = field(position.getReturnType(), "x", double.class);
    private final Field y = field(position.getReturnType(), "y", double.class);
    private final Field z = field(position.getReturnType(), "z", double.class);
    private final Class<?> place = packet("ClientboundMoveVehiclePacket");
    private final Method placeOf = place.getMethod("fromEntity", game("world.entity.Entity"));

    private final Class<?> command = packet("ServerboundPlayerCommandPacket");
    private final Method action = command.getMethod("getAction");
    /** Null from 1.21.6 on, where sneak is one of the keys. */
    private final Object pressSneak = Arrays.stream(action.getReturnType().getEnumConstants())
        .filter(each -> ((Enum<?>) each).name().equals("PRESS_SHIFT_KEY"))
        .findAny()
        .orElse(null);
    private final Class<?> keys = packet("ServerboundPlayerInputPacket");
    private final Method input = keys.getMethod("input");
    private final Method shift = input.getReturnType().getMethod("shift");

    private final Method teleport = game("world.entity.Entity").getMethod(
        "teleportTo",
        double.class,
        double.class,
        double.class
    );

    PaperInternals() throws ReflectiveOperationException {}

    /** What handles a player's packets. */
    Object listenerOf(Entity player) {
        return get(listenerOf, call(getHandle, player));
    }

    /** Null for a player with no real connection, such as another plugin's NPC. */
    Pipelines.Hook hook(Entity player, Pipelines.Filter filter) {
        Object found = call(getHandle, player);
        for (Field step : new Field[] { listenerOf, connection, channel })
            found = found == null ? null : get(step, found);
        return pipelines.hook(found, filter);
    }

    /** Null for a packet that must never wait. */
    Arrival read(Object packet) {
        if (keepAlive.isInstance(packet)) return null;
        if (!move.isInstance(packet)) return new Arrival(
            packet,
            isSneak(packet) ? Arrival.Kind.SNEAK : Arrival.Kind.OTHER
        );
        Object to = call(position, packet);
        return new Arrival(packet, Arrival.Kind.MOVE, (Double) get(x, to), (Double) get(y, to), (Double) get(z, to));
    }

    boolean isPlace(Object packet) {
        return place.isInstance(packet);
    }

    void sendPlace(Entity player, Entity boat) {
        call(send, listenerOf(player), call(placeOf, null, call(getHandle, boat)));
    }

    /** Within its world, and it tells a driver nothing. The API's teleport stops their boat from 1.21.10 on. */
    void teleportWithPassengers(Entity boat, Location to) {
        call(teleport, call(getHandle, boat), to.getX(), to.getY(), to.getZ());
    }

    private boolean isSneak(Object packet) {
        if (pressSneak != null) return command.isInstance(packet) && call(action, packet) == pressSneak;
        return keys.isInstance(packet) && (Boolean) call(shift, call(input, packet));
    }

    private static Class<?> packet(String name) throws ClassNotFoundException {
        return game("network.protocol.game." + name);
    }

    static Class<?> game(String name) throws ClassNotFoundException {
        return Class.forName("net.minecraft." + name);
    }
}

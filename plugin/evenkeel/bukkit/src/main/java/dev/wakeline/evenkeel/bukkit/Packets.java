package dev.wakeline.evenkeel.bukkit;

import static dev.wakeline.evenkeel.bukkit.Internals.type;
import static dev.wakeline.evenkeel.bukkit.Reflect.field;
import static dev.wakeline.evenkeel.bukkit.Reflect.get;
import static dev.wakeline.evenkeel.bukkit.Reflect.set;

import dev.wakeline.evenkeel.platform.Keys;
import dev.wakeline.evenkeel.platform.Signal;
import dev.wakeline.evenkeel.platform.Velocity;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.WeakHashMap;

/** Reads, changes and makes the few packets that a boat ride turns on. Safe on any thread. */
final class Packets {

    private static final int BOAT_OBJECT_TYPE = 1;

    private final Class<?> movement = type("PacketPlayInFlying");
    private final Field hasPosition = field(movement, "hasPos", boolean.class);
    private final Field hasLook = field(movement, "hasLook", boolean.class);
    private final Field x = field(movement, "x", double.class);
    private final Field y = field(movement, "y", double.class);
    private final Field z = field(movement, "z", double.class);
    private final Field yaw = field(movement, "yaw", float.class);

    private final Class<?> steering = type("PacketPlayInSteerVehicle");
    private final Field strafe = field(steering, "a", float.class);
    private final Field forward = field(steering, "b", float.class);
    private final Field sneak = field(steering, "d", boolean.class);

    private final Class<?> position = type("PacketPlayOutPosition");
    private final Class<?> relative = type("PacketPlayOutPosition$EnumPlayerTeleportFlags");
    private final Constructor<?> newPosition = position.getConstructor(
        double.class,
        double.class,
        double.class,
        float.class,
        float.class,
        Set.class
    );
    private final Field toX = field(position, "a", double.class);
    private final Field toY = field(position, "b", double.class);
    private final Field toZ = field(position, "c", double.class);
    private final Field toFlags = field(position, "f", Set.class);
    private final Set<Object> relativeLook = flags("Y_ROT", "X_ROT");
    private final Set<Object> relativeButHeight = flags("X", "Z", "Y_ROT", "X_ROT");
    private final Set<Object> allRelative = flags("X", "Y", "Z", "Y_ROT", "X_ROT");

    private final Class<?> respawn = type("PacketPlayOutRespawn");
    private final Class<?> attach = type("PacketPlayOutAttachEntity");
    private final Field attachLeash = field(attach, "a", int.class);
    private final Field attachRider = field(attach, "b", int.class);
    private final Field attachVehicle = field(attach, "c", int.class);

    private final Constructor<?> newAttach = attach.getConstructor(int.class, type("Entity"), type("Entity"));
    private final Constructor<?> newDestroy = type("PacketPlayOutEntityDestroy").getConstructor(int[].class);
    private final Constructor<?> newSpawn = type("PacketPlayOutSpawnEntity").getConstructor(type("Entity"), int.class);
    private final Constructor<?> newMetadata = type("PacketPlayOutEntityMetadata").getConstructor(
        int.class,
        type("DataWatcher"),
        boolean.class
    );
    private final Method metadataOf = type("Entity").getMethod("getDataWatcher");

    private final Class<?> teleport = type("PacketPlayOutEntityTeleport");
    private final Class<?> velocity = type("PacketPlayOutEntityVelocity");
    private final Constructor<?> newTeleport = teleport.getConstructor(type("Entity"));
    private final Constructor<?> newVelocity = velocity.getConstructor(type("Entity"));
    private final Constructor<?> newGivenVelocity = velocity.getConstructor(
        int.class,
        double.class,
        double.class,
        double.class
    );
    private final Field[] subjects = {
        field(teleport, "a", int.class),
        field(velocity, "a", int.class),
        field(type("PacketPlayOutEntity"), "a", int.class),
    };

    /** EvenKeel's own packets, which no link holds back. */
    private final Set<Object> own = Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    Packets() throws ReflectiveOperationException {}

    /** Null for any other packet than a movement or a steering. */
    Signal read(Object packet, long nanos) {
        if (steering.isInstance(packet)) {
            return Signal.steer(
                nanos,
                new Keys((Float) get(forward, packet), (Float) get(strafe, packet), (Boolean) get(sneak, packet))
            );
        }
        if (!movement.isInstance(packet)) return null;
        boolean looks = (Boolean) get(hasLook, packet);
        float heading = looks ? (Float) get(yaw, packet) : Float.NaN;
        if (!((Boolean) get(hasPosition, packet))) return looks ? Signal.look(nanos, heading) : Signal.idle(nanos);
        return Signal.position(
            nanos,
            (Double) get(x, packet),
            (Double) get(y, packet),
            (Double) get(z, packet),
            heading
        );
    }

    void dropPosition(Object movementPacket) {
        set(hasPosition, movementPacket, false);
    }

    void dropSneak(Object steeringPacket) {
        set(sneak, steeringPacket, false);
    }

    boolean isPosition(Object packet) {
        return position.isInstance(packet);
    }

    boolean isRespawn(Object packet) {
        return respawn.isInstance(packet);
    }

    /** Whether it takes that rider out of their seat, or puts them in another. */
    boolean reseats(Object packet, int riderId) {
        return (
            attach.isInstance(packet) &&
            (Integer) get(attachLeash, packet) == 0 &&
            (Integer) get(attachRider, packet) == riderId &&
            !own.contains(packet)
        );
    }

    int vehicleIn(Object attachPacket) {
        return (Integer) get(attachVehicle, attachPacket);
    }

    /** Whether it is the tracker's news of where that entity is or how it moves. */
    boolean tracks(Object packet, int entityId) {
        for (Field subject : subjects) {
            if (subject.getDeclaringClass().isInstance(packet)) return (
                (Integer) get(subject, packet) == entityId && !own.contains(packet)
            );
        }
        return false;
    }

    /** `turns` is a multiple of 360 degrees. */
    Object withoutLook(Object positionPacket, float turns) {
        Set<Object> flags = new HashSet<>((Set<?>) get(toFlags, positionPacket));
        flags.addAll(relativeLook);
        return Reflect.attempt(() ->
            newPosition.newInstance(
                get(toX, positionPacket),
                get(toY, positionPacket),
                get(toZ, positionPacket),
                turns,
                0f,
                flags
            )
        );
    }

    Object mark(double height) {
        return Reflect.attempt(() -> newPosition.newInstance(0d, height, 0d, 0f, 0f, relativeButHeight));
    }

    Object markAt(double x, double height, double z) {
        return Reflect.attempt(() -> newPosition.newInstance(x, height, z, 0f, 0f, relativeLook));
    }

    Object nudge(double rise) {
        return Reflect.attempt(() -> newPosition.newInstance(0d, rise, 0d, 0f, 0f, allRelative));
    }

    Object[] renewalOf(Object boat, int boatId, Object rider) {
        return Reflect.attempt(() -> new Object[] {
            newDestroy.newInstance(new int[] { boatId }),
            newSpawn.newInstance(boat, BOAT_OBJECT_TYPE),
            newMetadata.newInstance(boatId, metadataOf.invoke(boat), true),
            owned(newAttach.newInstance(0, rider, boat)),
        });
    }

    Object teleportOf(Object boat) {
        return owned(Reflect.attempt(() -> newTeleport.newInstance(boat)));
    }

    Object velocityOf(Object boat) {
        return owned(Reflect.attempt(() -> newVelocity.newInstance(boat)));
    }

    Object velocity(int boatId, Velocity given) {
        return owned(Reflect.attempt(() -> newGivenVelocity.newInstance(boatId, given.x, given.y, given.z)));
    }

    private Object owned(Object packet) {
        own.add(packet);
        return packet;
    }

    private Set<Object> flags(String... names) throws ReflectiveOperationException {
        Set<Object> flags = new HashSet<>();
        for (String name : names) flags.add(relative.getField(name).get(null));
        return flags;
    }
}

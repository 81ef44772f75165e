package dev.wakeline.evenkeel.bukkit;

import static dev.wakeline.evenkeel.bukkit.Internals.type;
import static dev.wakeline.evenkeel.bukkit.Reflect.call;
import static dev.wakeline.evenkeel.bukkit.Reflect.field;
import static dev.wakeline.evenkeel.bukkit.Reflect.get;
import static dev.wakeline.evenkeel.bukkit.Reflect.set;

import dev.wakeline.evenkeel.platform.Place;
import dev.wakeline.evenkeel.platform.Velocity;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Arrays;

/** The game's own boats, and what they read of their riders. */
final class GameBoats {

    private static final double FIRST_THRUST = 0.07;

    private final Class<?> entity = type("Entity");
    private final Method tick = entity.getMethod("t_");
    private final Method seatRider = entity.getMethod("al");
    private final Method setPosition = entity.getMethod("setPosition", double.class, double.class, double.class);
    private final Method fileInChunk = type("World").getMethod("entityJoinedWorld", entity, boolean.class);
    private final Field world = field(entity, "world", Object.class);
    private final Field dead = field(entity, "dead", boolean.class);
    private final Field trackNow = field(entity, "ai", boolean.class);
    private final Field velocityChanged = field(entity, "velocityChanged", boolean.class);
    private final Field yaw = field(entity, "yaw", float.class);
    private final Field fallDistance = field(entity, "fallDistance", float.class);
    private final Field thrust = field(type("EntityBoat"), "b", double.class);
    private final Field strafe = field(type("EntityLiving"), "aZ", float.class);
    private final Field forward = field(type("EntityLiving"), "ba", float.class);
    private final Field[] velocity = doubles("motX", "motY", "motZ");
    private final Field[] position = doubles("locX", "locY", "locZ");
    private final Field[] positionBeforeTick = doubles("lastX", "lastY", "lastZ");
    private final Field[] restOfState = {
        field(entity, "boundingBox", Object.class),
        field(entity, "onGround", boolean.class),
        yaw,
        fallDistance,
        thrust,
    };

    GameBoats() throws ReflectiveOperationException {}

    void tick(Object boat) {
        call(tick, boat);
        if (!((Boolean) get(dead, boat))) call(seatRider, boat);
        set(trackNow, boat, true);
    }

    void place(Object boat, Place at) {
        call(setPosition, boat, at.x, at.y, at.z);
        call(seatRider, boat);
        fileInChunk(boat);
    }

    /** Until the boat is filed under its new chunk, it would be unloaded with the old one. */
    void fileInChunk(Object boat) {
        call(fileInChunk, get(world, boat), boat, false);
    }

    /** Bukkit's setter would look like another plugin's push. */
    void setVelocity(Object boat, Velocity value) {
        write(velocity, boat, new Object[] { value.x, value.y, value.z });
    }

    boolean wasPushed(Object boat) {
        return (Boolean) get(velocityChanged, boat);
    }

    void resetThrust(Object boat) {
        set(thrust, boat, FIRST_THRUST);
    }

    void steer(Object rider, float forwardValue, float strafeValue, float yawValue) {
        set(forward, rider, forwardValue);
        set(strafe, rider, strafeValue);
        set(yaw, rider, yawValue);
    }

    /** Nothing makes the game skip one boat. So it is stopped, to be safe from a crash, and the tick is undone. */
    Pause pause(Object boat) {
        return new Pause(boat);
    }

    final class Pause {

        private final Object boat;
        private final Object[] savedVelocity;
        private final Object[] savedPosition;
        private final Object[] savedRest;
        private final boolean alreadyPushed;

        private Pause(Object boat) {
            this.boat = boat;
            savedVelocity = read(velocity, boat);
            savedPosition = read(position, boat);
            savedRest = read(restOfState, boat);
            alreadyPushed = wasPushed(boat);
            setVelocity(boat, Velocity.ZERO);
            set(fallDistance, boat, 0f);
        }

        /** What another plugin did to the boat in the meantime stands. */
        void end(boolean ticked) {
            if (alreadyPushed || !wasPushed(boat)) write(velocity, boat, savedVelocity);
            if (!Arrays.equals(savedPosition, read(ticked ? positionBeforeTick : position, boat))) return;
            write(position, boat, savedPosition);
            write(restOfState, boat, savedRest);
        }
    }

    private Field[] doubles(String x, String y, String z) throws NoSuchFieldException {
        return new Field[] {
            field(entity, x, double.class),
            field(entity, y, double.class),
            field(entity, z, double.class),
        };
    }

    private static Object[] read(Field[] fields, Object target) {
        Object[] values = new Object[fields.length];
        for (int i = 0; i < fields.length; i++) values[i] = get(fields[i], target);
        return values;
    }

    private static void write(Field[] fields, Object target, Object[] values) {
        for (int i = 0; i < fields.length; i++) set(fields[i], target, values[i]);
    }
}

package wakeline.probe.era.legacy;

import static wakeline.probe.era.legacy.Internals.handle;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bukkit.Location;
import org.bukkit.WorldBorder;
import org.bukkit.entity.Boat;
import org.bukkit.entity.Entity;
import wakeline.probe.link.Json;
import wakeline.probe.link.Reflect;

/** Finds what stopped a hull, by the game's own collision boxes. */
final class Contacts {

    private static final int X = 0;
    private static final int Y = 1;
    private static final int Z = 2;
    private static final double TOUCH = 1e-6;
    /** A little over the most that a boat moves in a tick. */
    private static final double STEP = 0.4;

    private Contacts() {}

    static List<JsonObject> of(Boat boat) {
        Box hull = boxOf(boat);
        List<Box> solids = solidsAround(boat, STEP);
        List<Predicate<Box>> causes = Arrays.asList(
            solid -> meets(hull, solid, X, Y, Z, -TOUCH) || meets(hull, solid, Z, Y, X, -TOUCH),
            // A boat moves along x before z, so it may have slid past what stopped it.
            solid -> meets(hull, solid, X, Y, Z, STEP),
            // A fall.
            solid -> meets(hull, solid, Y, X, Z, -TOUCH)
        );
        return causes
            .stream()
            .filter(cause -> solids.stream().anyMatch(cause))
            .limit(1)
            .flatMap(cause -> solids.stream().filter(cause))
            .map(solid -> Json.object("name", nameOf(solid, boat), "min", solid.min, "max", solid.max))
            .distinct()
            .collect(Collectors.toList());
    }

    private static boolean meets(Box hull, Box solid, int faceToFace, int overlapping, int near, double within) {
        return (
            Math.abs(hull.gapTo(solid, faceToFace)) < TOUCH &&
            hull.gapTo(solid, overlapping) < 0 &&
            hull.gapTo(solid, near) < within
        );
    }

    private static String nameOf(Box solid, Boat boat) {
        for (Entity entity : boat.getNearbyEntities(1, 1, 1)) {
            Box box = boxOf(entity);
            if (Arrays.equals(box.min, solid.min) && Arrays.equals(box.max, solid.max)) {
                return entity.getType().name().toLowerCase(Locale.ROOT);
            }
        }
        Location inside = new Location(boat.getWorld(), solid.middle(X), solid.min[Y] + TOUCH, solid.middle(Z));
        if (isBeyondBorder(inside)) return "world border";
        return blockName(Reflect.invoke(inside.getBlock(), "getTypeId"));
    }

    /** The game takes every block that lies wholly outside the border to be stone. */
    private static boolean isBeyondBorder(Location at) {
        WorldBorder border = at.getWorld().getWorldBorder();
        double x = Math.abs(at.getBlockX() + 0.5 - border.getCenter().getX());
        double z = Math.abs(at.getBlockZ() + 0.5 - border.getCenter().getZ());
        return Math.max(x, z) - 0.5 >= border.getSize() / 2;
    }

    private static Box boxOf(Entity entity) {
        return new Box(Reflect.invoke(handle(entity), "getBoundingBox"));
    }

    /** The boxes of the blocks and entities that are solid to this entity, within a margin around it. */
    private static List<Box> solidsAround(Entity entity, double margin) {
        Object own = Reflect.invoke(handle(entity), "getBoundingBox");
        Object reach = Reflect.invoke(own, "grow", margin, margin, margin);
        List<Box> solids = new ArrayList<>();
        for (Object solid : Reflect.<List<?>>invoke(handle(entity.getWorld()), "getCubes", handle(entity), reach)) {
            solids.add(new Box(solid));
        }
        return solids;
    }

    /** The game's name, which scenarios use. Bukkit's materials have other names. */
    private static String blockName(int id) {
        Object block = Reflect.attempt(() -> Internals.type("Block").getMethod("getById", int.class).invoke(null, id));
        return block.toString().replaceAll("^.*:|}$", "");
    }

    private static final class Box {

        final double[] min;
        final double[] max;

        Box(Object box) {
            min = Stream.of("a", "b", "c")
                .mapToDouble(axis -> Reflect.<Double>read(box, axis))
                .toArray();
            max = Stream.of("d", "e", "f")
                .mapToDouble(axis -> Reflect.<Double>read(box, axis))
                .toArray();
        }

        /** Negative where the two overlap on this axis. */
        double gapTo(Box other, int axis) {
            return Math.max(other.min[axis] - max[axis], min[axis] - other.max[axis]);
        }

        double middle(int axis) {
            return (min[axis] + max[axis]) / 2;
        }
    }
}

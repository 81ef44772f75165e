package wakeline.probe;

import static wakeline.probe.Box.X;
import static wakeline.probe.Box.Y;
import static wakeline.probe.Box.Z;

import com.google.gson.JsonObject;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.bukkit.Location;
import org.bukkit.entity.Boat;
import org.bukkit.entity.Entity;

/** Finds what stopped a hull, by the game's own collision boxes. */
final class Contacts {

    private static final double TOUCH = 1e-6;
    /** A little over the most that a boat moves in a tick. */
    private static final double STEP = 0.4;

    private Contacts() {}

    static List<JsonObject> of(Boat boat) {
        Box hull = Nms.boxOf(boat);
        List<Box> solids = Nms.solidsAround(boat, STEP);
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

    @SuppressWarnings("deprecation")
    private static String nameOf(Box solid, Boat boat) {
        for (Entity entity : boat.getNearbyEntities(1, 1, 1)) {
            Box box = Nms.boxOf(entity);
            if (Arrays.equals(box.min, solid.min) && Arrays.equals(box.max, solid.max)) {
                return entity.getType().name().toLowerCase(Locale.ROOT);
            }
        }
        Location inside = new Location(boat.getWorld(), solid.middle(X), solid.min[Y] + TOUCH, solid.middle(Z));
        return Nms.blockName(inside.getBlock().getTypeId());
    }
}

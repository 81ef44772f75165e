package wakeline.probe.era.modern;

import java.lang.reflect.Method;
import java.util.Locale;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.entity.Boat;
import org.bukkit.entity.EntityType;
import wakeline.probe.link.Reflect;
import wakeline.probe.link.Refusal;

/** Boats by their item's name. Each is a type of entity from 1.21.2 on; before that, the wood is a property. */
final class BoatKinds {

    private BoatKinds() {}

    static Material item(String kind) {
        String name = constantOf(kind);
        // Before 1.13, Bukkit has the wood last, and leaves oak out.
        for (String each : new String[] { name, name.equals("OAK_BOAT") ? "BOAT" : "BOAT_" + woodOf(name) }) {
            Material item = Material.getMaterial(each);
            if (item != null) return item;
        }
        throw new Refusal("This server has no boat called " + kind + ".");
    }

    static Boat spawn(Location at, String kind) {
        item(kind);
        String name = constantOf(kind);
        Object ownType = Api.constant(EntityType.class, name);
        Object type = ownType != null ? ownType : EntityType.valueOf(name.contains("CHEST") ? "CHEST_BOAT" : "BOAT");
        Boat boat = (Boat) at.getWorld().spawnEntity(at, (EntityType) type);
        if (ownType == null) setWood(boat, woodOf(name));
        // Early versions drop the yaw.
        if ((boat.getLocation().getYaw() - at.getYaw()) % 360 != 0) boat.teleport(at);
        return boat;
    }

    private static void setWood(Boat boat, String wood) {
        Class<?> types = Api.type("org.bukkit.entity.Boat$Type");
        Class<?> woods = types != null ? types : Api.type("org.bukkit.TreeSpecies");
        String species = wood.equals("OAK") ? "GENERIC" : wood.equals("SPRUCE") ? "REDWOOD" : wood;
        Method setter = Api.method(Boat.class, types != null ? "setBoatType" : "setWoodType", woods);
        Reflect.call(setter, boat, Api.constant(woods, types != null ? wood : species));
    }

    private static String constantOf(String kind) {
        return kind == null || kind.equals("boat") ? "OAK_BOAT" : kind.toUpperCase(Locale.ROOT);
    }

    private static String woodOf(String name) {
        return name.replaceAll("(_CHEST)?_(BOAT|RAFT)$", "");
    }
}

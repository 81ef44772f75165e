package dev.wakeline.evenkeel.bukkit;

import dev.wakeline.evenkeel.platform.Place;
import org.bukkit.Bukkit;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.entity.Entity;

final class Places {

    private Places() {}

    static Place of(Location location) {
        return new Place(location.getWorld().getName(), location.getX(), location.getY(), location.getZ());
    }

    /** Facing as before. False if it was refused, or if the world has been unloaded. */
    static boolean teleport(Entity entity, Place to) {
        World world = Bukkit.getWorld(to.world);
        Location from = entity.getLocation();
        return world != null && entity.teleport(new Location(world, to.x, to.y, to.z, from.getYaw(), from.getPitch()));
    }

    static int chunkOf(double coordinate) {
        return (int) Math.floor(coordinate) >> 4;
    }
}

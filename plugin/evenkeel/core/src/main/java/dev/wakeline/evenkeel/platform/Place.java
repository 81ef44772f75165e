package dev.wakeline.evenkeel.platform;

import java.util.Locale;

/** A point in a world. A boat's is the centre of its hull's bottom face. */
public final class Place {

    public final String world;
    public final double x;
    public final double y;
    public final double z;

    public Place(String world, double x, double y, double z) {
        this.world = world;
        this.x = x;
        this.y = y;
        this.z = z;
    }

    public Place plus(double dx, double dy, double dz) {
        return new Place(world, x + dx, y + dy, z + dz);
    }

    /** Seen from above. Another world is infinitely far. */
    public double distanceTo(Place other) {
        if (!world.equals(other.world)) return Double.POSITIVE_INFINITY;
        return Math.sqrt((x - other.x) * (x - other.x) + (z - other.z) * (z - other.z));
    }

    /** Seen from above. */
    public boolean sharesBlockWith(Place other) {
        return Math.floor(x) == Math.floor(other.x) && Math.floor(z) == Math.floor(other.z);
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%s (%.1f, %.1f, %.1f)", world, x, y, z);
    }
}

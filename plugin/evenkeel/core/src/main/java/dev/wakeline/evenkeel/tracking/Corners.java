package dev.wakeline.evenkeel.tracking;

/**
 * Finds where a boat would cross two region borders in quick succession.
 *
 * Along a unit direction, the borders of one axis are met every size / |component| blocks, the first after
 * (distance to that border) / |component|. The crossings are the two sequences merged, and a stretch is the gap between
 * two neighbours. Only a gap between an x border and a z border can be shorter than a region.
 */
public final class Corners {

    /** In blocks a tick. At this speed the shortest stretch that is let pass takes 1.6 s. */
    public static final double SAFE_SPEED = 0.125;
    public static final double SHORTEST_STRETCH = 4;
    public static final double TURN_BOUND = Math.toRadians(15);

    private final double size;
    private final double originX;
    private final double originZ;

    public Corners(double size, double originX, double originZ) {
        this.size = size;
        this.originX = originX;
        this.originZ = originZ;
    }

    /** Whether a stretch that is too short begins within `reach` blocks, or has begun and not yet ended. */
    public boolean mustBrake(double x, double z, double heading, double reach) {
        return shortestStretch(x, z, heading, reach) < SHORTEST_STRETCH;
    }

    /** The least of {@link #stretch} over the heading and its two turn bounds. */
    public double shortestStretch(double x, double z, double heading, double reach) {
        double sideways = Math.min(
            stretch(x, z, heading - TURN_BOUND, reach),
            stretch(x, z, heading + TURN_BOUND, reach)
        );
        return Math.min(stretch(x, z, heading, reach), sideways);
    }

    /**
     * The shorter of the stretch that the point is on and the next, if that begins within `reach`. The heading is in
     * radians from +x towards +z.
     */
    public double stretch(double x, double z, double heading, double reach) {
        Axis alongX = new Axis(x - originX, Math.cos(heading));
        Axis alongZ = new Axis(z - originZ, Math.sin(heading));
        double first = Math.min(alongX.ahead, alongZ.ahead);
        double present = Math.min(alongX.behind, alongZ.behind) + first;
        if (first > reach) return present;
        double second = Math.min(Math.max(alongX.ahead, alongZ.ahead), Math.min(alongX.afterNext, alongZ.afterNext));
        return Math.min(present, second - first);
    }

    /** Distances along the path to one axis's borders. A path parallel to them never meets one. */
    private final class Axis {

        private static final double PARALLEL = 1e-12;

        final double behind;
        final double ahead;
        final double afterNext;

        Axis(double coordinate, double component) {
            double inside = coordinate - size * Math.floor(coordinate / size);
            double toGo = component > 0 ? size - inside : inside;
            double rate = Math.abs(component);
            boolean parallel = rate < PARALLEL;
            behind = parallel ? Double.POSITIVE_INFINITY : (size - toGo) / rate;
            ahead = parallel ? Double.POSITIVE_INFINITY : toGo / rate;
            afterNext = parallel ? Double.POSITIVE_INFINITY : (toGo + size) / rate;
        }
    }
}

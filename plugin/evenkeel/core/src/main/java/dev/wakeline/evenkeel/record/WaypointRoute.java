package dev.wakeline.evenkeel.record;

import dev.wakeline.evenkeel.platform.Place;
import dev.wakeline.evenkeel.tracking.Input;
import java.util.ArrayList;
import java.util.List;

/** The path of the server's boat, as places to steer for. */
final class WaypointRoute implements Route {

    /** In blocks: about a turning circle, so that each can be reached from the last. */
    private static final double SPACING = 8;
    private static final double SHORTEST_LEG = 2;

    private final List<Place> points = new ArrayList<>();

    WaypointRoute(Place start) {
        points.add(start);
    }

    @Override
    public void follow(List<Input> inputs, Place boat) {
        if (fromLast(boat) >= SPACING) points.add(boat);
    }

    @Override
    public boolean hasBegun() {
        return true;
    }

    @Override
    public double heading() {
        Place from = points.get(0);
        Place to = points.get(1);
        return Math.toDegrees(Math.atan2(from.x - to.x, to.z - from.z));
    }

    @Override
    public List<String> steps(Place end, boolean broke) {
        if (fromLast(end) >= SHORTEST_LEG) points.add(end);
        List<String> steps = new ArrayList<>();
        for (Place point : points.subList(1, points.size())) steps.add("goto: " + ScenarioFile.spot(point));
        if (broke && !steps.isEmpty()) steps.add("forward: 2s");
        return steps;
    }

    private double fromLast(Place place) {
        return place.distanceTo(points.get(points.size() - 1));
    }
}

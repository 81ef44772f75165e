package dev.wakeline.evenkeel.record;

import dev.wakeline.evenkeel.platform.Boat;
import dev.wakeline.evenkeel.platform.Place;
import dev.wakeline.evenkeel.platform.Platform;
import dev.wakeline.evenkeel.platform.Sender;
import dev.wakeline.evenkeel.tracking.Input;
import dev.wakeline.evenkeel.tracking.TrackedBoat;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** One ride as it is recorded: where it began, how long each server tick took, and the route. */
final class RecordedRide {

    private static final long LONGEST_NANOS = TimeUnit.MINUTES.toNanos(10);
    private static final double AT_REST = 0.01;
    /** Further in one server tick than catching up or a correction takes a boat. */
    private static final double WARP = 100;

    final TrackedBoat tracked;
    final Sender sender;
    final String player;
    final List<Long> tickNanos = new ArrayList<>();
    Place start;

    private final Platform platform;
    private final Boat boat;
    private final Route route;
    private final long beganAt;
    private long lastTickAt;
    private Place last;

    RecordedRide(Platform platform, TrackedBoat tracked, Sender sender) {
        this.platform = platform;
        this.tracked = tracked;
        this.sender = sender;
        boat = tracked.boat;
        player = tracked.rider().name();
        start = boat.place();
        last = start;
        beganAt = platform.nanoTime();
        lastTickAt = beganAt;
        // A scenario starts from rest, so the same keys would take it elsewhere than a boat that was already moving.
        boolean byKeys = tracked.client() != null && boat.velocity().speed() < AT_REST;
        route = byKeys ? new KeyRoute() : new WaypointRoute(start);
    }

    /** False once the ride is over. */
    boolean tick() {
        long now = platform.nanoTime();
        boolean warped = boat.place().distanceTo(last) > WARP;
        if (!warped) last = boat.place();
        List<Input> inputs = tracked.inputs();
        route.follow(inputs, last);
        if (route.hasBegun()) tickNanos.add(now - lastTickAt);
        else start = last;
        lastTickAt = now;
        return !warped && isAboard() && boat.isValid() && now - beganAt < LONGEST_NANOS;
    }

    double heading() {
        return route.heading();
    }

    /** The scenario's steps. */
    List<String> finish() {
        List<String> steps = route.steps(last, !boat.isValid());
        if (!steps.isEmpty() && boat.isValid() && !isAboard()) steps.add("dismount");
        return steps;
    }

    private boolean isAboard() {
        return tracked.rider() != null && tracked.rider().name().equals(player);
    }
}

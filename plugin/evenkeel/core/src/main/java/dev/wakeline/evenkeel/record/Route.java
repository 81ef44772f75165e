package dev.wakeline.evenkeel.record;

import dev.wakeline.evenkeel.platform.Place;
import dev.wakeline.evenkeel.tracking.Input;
import java.util.List;

/** Turns a ride into a scenario's steps. */
interface Route {
    /** Once a server tick. */
    void follow(List<Input> inputs, Place boat);

    boolean hasBegun();

    /** At the start, as Minecraft's yaw. */
    double heading();

    /** A ride that ended in a break is carried on a little, so that a replay that runs late still gets there. */
    List<String> steps(Place end, boolean broke);
}

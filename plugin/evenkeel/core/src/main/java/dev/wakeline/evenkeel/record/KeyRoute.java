package dev.wakeline.evenkeel.record;

import dev.wakeline.evenkeel.platform.Place;
import dev.wakeline.evenkeel.tracking.Input;
import java.util.ArrayList;
import java.util.List;

/** The rider's own keys and headings, tick for tick, from the first push. */
final class KeyRoute implements Route {

    private static final int TICK_MS = 50;
    private static final int TICKS_PAST_BREAK = 40;

    private final List<Leg> legs = new ArrayList<>();

    @Override
    public void follow(List<Input> inputs, Place boat) {
        for (Input input : inputs) {
            float forward = input.keys.forward;
            if (input.keys.sneak || (forward == 0 && legs.isEmpty())) continue;
            String key = forward == 0 ? "coast" : forward > 0 ? "forward" : "back";
            Leg last = legs.isEmpty() ? null : legs.get(legs.size() - 1);
            // Left and right only turn the push, and with no push the heading does not matter.
            double heading = forward == 0 ? last.heading : wrap(input.yaw - input.keys.strafe * 90);
            if (last != null && last.key.equals(key) && last.heading == heading) last.ticks++;
            else legs.add(new Leg(key, heading));
        }
    }

    @Override
    public boolean hasBegun() {
        return !legs.isEmpty();
    }

    @Override
    public double heading() {
        return legs.get(0).heading;
    }

    @Override
    public List<String> steps(Place end, boolean broke) {
        List<String> steps = new ArrayList<>();
        for (int i = 0; i < legs.size(); i++) {
            Leg leg = legs.get(i);
            if (i > 0 && leg.heading != legs.get(i - 1).heading) steps.add("face: " + ScenarioFile.number(leg.heading));
            int ticks = leg.ticks + (broke && i == legs.size() - 1 ? TICKS_PAST_BREAK : 0);
            steps.add(leg.key + ": " + ticks * TICK_MS + "ms");
        }
        return steps;
    }

    /** To a hundredth of a degree, which is under a block in five kilometres. */
    private static double wrap(double degrees) {
        return Math.rint(Math.IEEEremainder(degrees, 360) * 100) / 100;
    }

    private static final class Leg {

        final String key;
        final double heading;
        int ticks = 1;

        Leg(String key, double heading) {
            this.key = key;
            this.heading = heading;
        }
    }
}

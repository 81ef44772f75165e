package dev.wakeline.evenkeel;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.wakeline.evenkeel.fake.FakeClient;
import dev.wakeline.evenkeel.fake.FakePlayer;
import dev.wakeline.evenkeel.fake.FakeServer;
import dev.wakeline.evenkeel.tracking.Corners;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

final class CornersTest {

    private static final double STEP = 0.002;

    @Test
    void the_stretch_agrees_with_brute_force_stepping_at_axis_parallel_headings_too() {
        Random random = new Random(3);
        for (int trial = 0; trial < 1000; trial++) {
            double size = 16 + random.nextInt(17);
            double originX = random.nextDouble() * 100 - 50;
            double originZ = random.nextDouble() * 100 - 50;
            double x = random.nextDouble() * 400 - 200;
            double z = random.nextDouble() * 400 - 200;
            double heading =
                trial % 4 == 0 ? (random.nextInt(8) * Math.PI) / 2 - Math.PI : random.nextDouble() * 2 * Math.PI;
            double reach = trial % 2 == 0 ? 100 : 4;
            List<Double> behind = crossings(size, x - originX, z - originZ, heading + Math.PI, 1);
            List<Double> ahead = crossings(size, x - originX, z - originZ, heading, 2);
            if (Math.abs(ahead.get(0) - reach) < STEP) continue;
            double next = ahead.get(0) <= reach ? ahead.get(1) - ahead.get(0) : Double.POSITIVE_INFINITY;
            assertEquals(
                Math.min(behind.get(0) + ahead.get(0), next),
                new Corners(size, originX, originZ).stretch(x, z, heading, reach),
                2 * STEP
            );
        }
    }

    @Test
    void a_heading_that_is_clear_brakes_if_one_of_its_turn_bounds_is_not() {
        Corners corners = new Corners(64, 0, 0);
        assertEquals(64, corners.stretch(-3, -1, 0, 4), 0);
        assertTrue(corners.mustBrake(-3, -1, 0, 4), "it brakes");
    }

    @Test
    void no_heading_brakes_a_boat_that_is_far_from_every_corner() {
        Random random = new Random(4);
        Corners corners = new Corners(64, 0, 0);
        for (int trial = 0; trial < 100_000; trial++) {
            double x = random.nextDouble() * 64 - 32;
            double z = random.nextDouble() * 64 - 32;
            boolean brakes = corners.mustBrake(x, z, random.nextDouble() * 2 * Math.PI, 3);
            assertTrue(!brakes || Math.hypot(x, z) < 3 + Corners.SHORTEST_STRETCH, "a braked boat is near the corner");
        }
    }

    @Test
    void a_boat_is_slowed_through_a_corner_and_nowhere_else() {
        assertEquals(Corners.SAFE_SPEED, speedAtBorder("region-size: 64", "region-origin-x: 1"), 0.021);
        assertEquals(0.35, speedAtBorder("region-size: 64", "region-origin-x: 20"), 0.004);
        assertEquals(0.35, speedAtBorder("region-origin-x: 1"), 0.004);
    }

    private static double speedAtBorder(String... settings) {
        FakeServer server = new FakeServer(settings);
        FakePlayer rider = server.board();
        rider.client.keys = FakeClient.FORWARD;
        while (rider.boat.place().z < 63.9) server.run(50);
        return rider.boat.velocity().speed();
    }

    /** How far along the path the region changes, found by walking it. */
    private static List<Double> crossings(double size, double x, double z, double heading, int count) {
        List<Double> found = new ArrayList<>();
        double[] start = { x, z };
        double[] direction = { Math.cos(heading), Math.sin(heading) };
        for (int step = 1; found.size() < count; step++) {
            for (int axis = 0; axis < 2; axis++) {
                double before = Math.floor((start[axis] + direction[axis] * (step - 1) * STEP) / size);
                if (Math.floor((start[axis] + direction[axis] * step * STEP) / size) != before) found.add(step * STEP);
            }
        }
        return found;
    }
}

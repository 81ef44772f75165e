package dev.wakeline.evenkeel;

import dev.wakeline.evenkeel.fake.FakeClient;
import dev.wakeline.evenkeel.fake.FakePlayer;
import dev.wakeline.evenkeel.fake.FakeServer;
import dev.wakeline.evenkeel.voyage.Corners;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

final class CornersSuite extends Suite {

    private static final double STEP = 0.002;

    CornersSuite() {
        test("the stretch agrees with brute-force stepping, at axis-parallel headings too", () -> {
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
                near(
                    Math.min(behind.get(0) + ahead.get(0), next),
                    new Corners(size, originX, originZ).stretch(x, z, heading, reach),
                    2 * STEP
                );
            }
        });

        test("a heading that is clear brakes if one of its turn bounds is not", () -> {
            Corners corners = new Corners(64, 0, 0);
            near(64, corners.stretch(-3, -1, 0, 4), 0);
            check(corners.mustBrake(-3, -1, 0, 4), "it brakes");
        });

        test("no heading brakes a boat that is far from every corner", () -> {
            Random random = new Random(4);
            Corners corners = new Corners(64, 0, 0);
            for (int trial = 0; trial < 100_000; trial++) {
                double x = random.nextDouble() * 64 - 32;
                double z = random.nextDouble() * 64 - 32;
                boolean brakes = corners.mustBrake(x, z, random.nextDouble() * 2 * Math.PI, 3);
                check(!brakes || Math.hypot(x, z) < 3 + Corners.SHORTEST_STRETCH, "a braked boat is near the corner");
            }
        });

        test("a boat is slowed through a corner, and nowhere else", () -> {
            near(Corners.SAFE_SPEED, speedAtBorder("region-size: 64", "region-origin-x: 1"), 0.021);
            near(0.35, speedAtBorder("region-size: 64", "region-origin-x: 20"), 0.004);
            near(0.35, speedAtBorder("region-origin-x: 1"), 0.004);
        });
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

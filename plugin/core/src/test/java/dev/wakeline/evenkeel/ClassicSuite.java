package dev.wakeline.evenkeel;

import dev.wakeline.evenkeel.fake.FakeBoat;
import dev.wakeline.evenkeel.fake.FakeClient;
import dev.wakeline.evenkeel.fake.FakePlayer;
import dev.wakeline.evenkeel.fake.FakeServer;
import dev.wakeline.evenkeel.platform.Velocity;

final class ClassicSuite extends Suite {

    private static final String CLASSIC = "mode: classic";

    ClassicSuite() {
        test("with no lag the estimate never leaves the boat", () -> {
            FakeServer server = new FakeServer(CLASSIC);
            FakePlayer rider = sail(server, 50, 120_000);
            equal(0, rider.boat.announcements);
            contains("offset 0.00", server.console("boats"));
        });

        test("it teleports when the offset passes the threshold times the adjusted velocity", () -> {
            for (double threshold : new double[] { 3, 6 }) {
                FakeServer server = new FakeServer(CLASSIC, "teleport-distance-threshold: " + threshold);
                FakePlayer rider = sail(server, 100, 0);
                double longest = 0;
                for (int tick = 0; tick < 300; tick++) {
                    double before = rider.boat.place().z;
                    server.run(100);
                    longest = Math.max(longest, rider.boat.place().z - before);
                }
                // The tick's own step and the step that passed the threshold come on top.
                near((1 + 1.7 * 1.7) * threshold + 0.525, longest, 0.18);
            }
        });

        test("ticks in which the game skipped the boat are counted", () -> {
            FakeServer server = new FakeServer(CLASSIC);
            server.entitiesEvery = 3;
            FakePlayer rider = sail(server, 50, 10_000);
            double before = rider.boat.place().z + server.plugin.voyages().iterator().next().offset();
            server.run(30_000);
            near(210, rider.boat.place().z + server.plugin.voyages().iterator().next().offset() - before, 1.1);
        });

        test("a teleport stops where the hull would meet land", () -> {
            FakeServer server = new FakeServer(CLASSIC);
            server.isLand = place -> place.z >= 20 && place.z < 21;
            FakePlayer rider = sail(server, 100, 0);
            while (rider.boat.announcements == 0) server.run(100);
            near(19.125, rider.boat.place().z - 0.35, 0.13);
        });

        test("a rider who leaves is put at the estimate, with the boat", () -> {
            FakeServer server = new FakeServer(CLASSIC, "teleport-during-travel: false");
            FakePlayer rider = sail(server, 100, 20_000);
            equal(0, rider.boat.announcements);
            double stale = rider.boat.place().z;
            rider.client.keys = FakeClient.SNEAK;
            server.run(200);
            near(2 * stale, rider.place.z, 2);
            near(rider.place.z, rider.boat.place().z, 0.4);
        });

        test("nobody is moved on exit if that is off, or if they did not choose to leave", () -> {
            for (boolean byChoice : new boolean[] { true, false }) {
                FakeServer server = new FakeServer(
                    CLASSIC,
                    "teleport-during-travel: false",
                    "teleport-upon-exit: " + !byChoice
                );
                FakePlayer rider = sail(server, 100, 20_000);
                double stale = rider.boat.place().z;
                if (byChoice) rider.client.keys = FakeClient.SNEAK;
                else rider.boat.eject();
                server.run(300);
                check(!rider.isSeated(), "the rider is out");
                near(stale, rider.place.z, 0.4);
            }
        });

        test("an empty boat is corrected only if such boats are tracked", () -> {
            for (boolean tracked : new boolean[] { true, false }) {
                FakeServer server = new FakeServer(CLASSIC, "track-unoccupied-boats: " + tracked);
                server.tickMs = 100;
                FakeBoat boat = server.spawnBoat();
                boat.setVelocity(new Velocity(0, 0, 0.3));
                server.run(10_000);
                equal(tracked, boat.announcements > 0);
            }
        });

        test("a rider who is no player is carried along", () -> {
            FakeServer server = new FakeServer(CLASSIC);
            server.tickMs = 100;
            FakePlayer pig = server.join();
            pig.human = false;
            pig.boat.setVelocity(new Velocity(0, 0, 0.3));
            server.run(10_000);
            check(pig.boat.announcements > 0 && pig.isSeated(), "it was corrected in its seat");
        });

        test("resync puts the client back at the server's boat once a minute", () -> {
            FakeServer server = new FakeServer("mode: resync");
            FakePlayer rider = sail(server, 100, 58_000);
            check(rider.divergence() > 150, "they have drifted apart");
            server.run(1200);
            near(0, rider.divergence(), 1);
            server.run(65_000);
            equal(2, rider.boat.announcements);
        });
    }

    private static FakePlayer sail(FakeServer server, int tickMs, int ms) {
        server.tickMs = tickMs;
        FakePlayer rider = server.board();
        rider.client.keys = FakeClient.FORWARD;
        server.run(ms);
        return rider;
    }
}

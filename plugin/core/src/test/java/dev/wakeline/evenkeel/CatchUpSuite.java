package dev.wakeline.evenkeel;

import dev.wakeline.evenkeel.fake.FakeBoat;
import dev.wakeline.evenkeel.fake.FakeClient;
import dev.wakeline.evenkeel.fake.FakePlayer;
import dev.wakeline.evenkeel.fake.FakeServer;
import dev.wakeline.evenkeel.platform.Keys;
import dev.wakeline.evenkeel.platform.Velocity;
import dev.wakeline.evenkeel.settings.Mode;
import java.util.Random;

final class CatchUpSuite extends Suite {

    CatchUpSuite() {
        test("under any lag the two boats come to rest in one place, and the client's is never touched", () -> {
            Random random = new Random(1);
            for (int ride = 0; ride < 30; ride++) {
                FakeServer server = new FakeServer();
                server.entitiesEvery = 1 + random.nextInt(3);
                FakePlayer rider = server.join();
                rider.client.oneWayMs = random.nextInt(400);
                server.run(2000);
                for (int tick = 0; tick < 300; tick++) {
                    rider.client.keys = random.nextInt(5) == 0 ? Keys.NONE : FakeClient.FORWARD;
                    rider.client.yaw += random.nextInt(60) - 30;
                    server.tickAfter(random.nextInt(50) == 0 ? 3000 : random.nextInt(250));
                }
                rider.client.keys = Keys.NONE;
                server.run(60_000);
                near(0, rider.divergence(), 1e-3);
                equal(1, rider.boat.announcements);
            }
        });

        test("the ticks that Spigot repays after a freeze do not put the boat ahead", () -> {
            FakeServer server = new FakeServer();
            FakePlayer rider = sail(server);
            server.tickAfter(3000);
            for (int repaid = 0; repaid < 21; repaid++) server.tickAfter(0);
            near(0, rider.divergence(), 1e-9);
        });

        test("no packet pattern gets a boat more than 20 ticks a second", () -> {
            Random random = new Random(2);
            for (int ride = 0; ride < 20; ride++) {
                FakeServer server = new FakeServer();
                FakePlayer rider = server.join();
                rider.client.keys = FakeClient.FORWARD;
                for (int tick = 0; tick < 600; tick++) {
                    if (tick % 20 == 0) rider.client.tickMs = new int[] { 1, 10, 45, 50, 500 }[random.nextInt(5)];
                    if (random.nextInt(50) == 0) rider.client.stalledUntilMs = server.nowMs + random.nextInt(2000);
                    if (random.nextInt(50) == 0) rider.client.shown.place = rider.client.shown.place.plus(0, 0, 100);
                    server.tickAfter(50 + random.nextInt(150));
                    check(
                        rider.boat.ticks <= server.nowMs / 50,
                        rider.boat.ticks + " ticks fit in " + server.nowMs + " ms"
                    );
                }
                check(rider.boat.place().z <= (0.35 * server.nowMs) / 50, "the client's word did not move the boat");
            }
        });

        test("the boat sails on through a network stall, and is in step after it", () -> {
            FakeServer server = new FakeServer();
            FakePlayer rider = sail(server);
            rider.client.stalledUntilMs = server.nowMs + 3000;
            server.run(2900);
            near(0, rider.divergence(), 1.5);
            server.run(10_000);
            near(0, rider.divergence(), 1e-9);
            equal(1, rider.boat.announcements);
        });

        test("a client that has drifted is put right, unless teleports are off", () -> {
            for (boolean allowed : new boolean[] { true, false }) {
                FakeServer server = new FakeServer("teleport-during-travel: " + allowed);
                FakePlayer rider = sail(server);
                rider.client.shown.place = rider.client.shown.place.plus(3, 0, 0);
                server.run(5500);
                near(allowed ? 0 : 3, rider.divergence(), 1e-9);
            }
        });

        test("a client that has lost ticks for good is put right", () -> {
            FakeServer server = new FakeServer();
            FakePlayer rider = sail(server);
            rider.client.tickMs = 1000;
            server.run(2000);
            rider.client.tickMs = 50;
            server.run(7000);
            near(0, rider.divergence(), 1e-9);
        });

        test("a client that never answers is not left with a boat that is held", () -> {
            FakeServer server = new FakeServer();
            FakePlayer rider = server.join();
            rider.client.deaf = true;
            rider.client.keys = FakeClient.FORWARD;
            server.run(10_000);
            check(rider.boat.place().z > 25, "the boat sails as in classic");
            rider.client.keys = FakeClient.SNEAK;
            server.run(200);
            check(!rider.isSeated(), "the rider can leave");
        });

        test("another plugin's push reaches the client", () -> {
            FakeServer server = new FakeServer();
            FakePlayer rider = server.board();
            rider.boat.setVelocity(new Velocity(0.3, 0, 0));
            rider.boat.pushed = true;
            server.run(3000);
            check(rider.client.shown.place.x > 10, "the shown boat moved");
            near(0, rider.divergence(), 0.5);
        });

        test("a rider who leaves during a freeze lands where they saw the boat", () -> {
            FakeServer server = new FakeServer();
            FakePlayer rider = sail(server);
            rider.client.keys = FakeClient.SNEAK;
            double asked = rider.client.shown.place.z;
            server.tickAfter(3000);
            check(!rider.isSeated() && rider.links.isEmpty(), "the rider is out");
            near(asked, rider.place.z, 0.71);
        });

        test("the extra work in one tick is bounded, and shared", () -> {
            FakeServer server = new FakeServer();
            for (int i = 0; i < 100; i++) server.join();
            server.run(1000);
            int before = server.boats.get(0).ticks;
            server.tickAfter(5000);
            for (FakeBoat boat : server.boats) equal(11, boat.ticks - before);
            server.run(1000);
            for (FakeBoat boat : server.boats) equal(120, boat.ticks - before);
        });

        test("a freeze too long to make up is written off", () -> {
            FakeServer server = new FakeServer();
            FakePlayer rider = sail(server);
            int before = rider.boat.ticks;
            server.tickAfter(30_000);
            server.run(1000);
            near(20, rider.boat.ticks - before, 1);
            near(0, rider.divergence(), 1e-9);
        });

        test("a drifting empty boat gets 20 ticks a second, and one at rest no extra", () -> {
            FakeServer server = new FakeServer();
            FakeBoat drifting = server.spawnBoat();
            FakeBoat resting = server.spawnBoat();
            drifting.setVelocity(new Velocity(0.3, 0, 0));
            server.tickMs = 200;
            server.run(5000);
            near(100, drifting.ticks, 4);
            equal(25, resting.ticks);
        });

        test("without the server's internals it runs as classic, and says so once", () -> {
            FakeServer server = new FakeServer();
            server.internals = false;
            server.tickMs = 100;
            FakePlayer rider = sail(server);
            server.console("llb reload");
            server.run(10_000);
            equal(Mode.CLASSIC, server.plugin.mode());
            equal(
                1L,
                server.log
                    .stream()
                    .filter(line -> line.contains("runs as classic"))
                    .count()
            );
            check(rider.boat.announcements > 0, "the boat was corrected");
        });
    }

    private static FakePlayer sail(FakeServer server) {
        FakePlayer rider = server.board();
        rider.client.keys = FakeClient.FORWARD;
        server.run(3000);
        return rider;
    }
}

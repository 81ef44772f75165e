package dev.wakeline.evenkeel;

import dev.wakeline.evenkeel.fake.FakeClient;
import dev.wakeline.evenkeel.fake.FakePlayer;
import dev.wakeline.evenkeel.fake.FakeServer;
import dev.wakeline.evenkeel.platform.Place;
import dev.wakeline.evenkeel.settings.Mode;

final class HandOffSuite extends Suite {

    private static final Place FAR = FakeServer.START.plus(1500, 0, 0);
    private static final Place OTHER_WORLD = new Place("other", 0.5, FakeServer.START.y, 0.5);

    HandOffSuite() {
        for (Mode mode : Mode.values()) inMode(mode, "mode: " + mode);

        test("a rider whom another plugin bars from the destination stays, seated", () -> {
            FakeServer server = new FakeServer();
            FakePlayer rider = sail(server, 0);
            rider.barredFrom = "other";
            server.plugin.handOff(rider.boat, OTHER_WORLD);
            server.run(1000);
            check(rider.client.seated && rider.boat.place().world.equals("sea"), "both stayed");
            contains("stays where it was", server.log);
        });

        test("recovery gives up after three tries, with both sides on foot", () -> {
            FakeServer server = new FakeServer();
            FakePlayer rider = sail(server, 0);
            rider.client.seated = false;
            rider.client.blind = true;
            server.run(30_000);
            equal(1 + 3, rider.boat.seatings);
            check(!rider.isSeated() && rider.links.isEmpty(), "the server has let the rider go");
            contains("after 3 tries", server.log);
        });

        test("a rider who quits in a hand-off is not seated, and leaves no hook", () -> {
            FakeServer server = new FakeServer();
            FakePlayer rider = sail(server, 0);
            server.plugin.handOff(rider.boat, FAR);
            server.run(50);
            rider.online = false;
            server.run(1000);
            check(!rider.isSeated() && rider.links.isEmpty(), "the hand-off was dropped");
        });

        test("the rider waits clear of blocks", () -> {
            FakeServer server = new FakeServer();
            FakePlayer rider = sail(server, 0);
            server.isLand = place -> place.y >= 64 && place.x < 1502;
            server.plugin.handOff(rider.boat, FAR);
            server.run(50);
            near(1502.5, rider.place.x, 0);
        });

        test("a reload or a disable does not strand a rider in a hand-off", () -> {
            for (String line : new String[] { "llb reload", "llb disable", "llb set mode classic" }) {
                FakeServer server = new FakeServer();
                FakePlayer rider = sail(server, 0);
                server.plugin.handOff(rider.boat, FAR);
                server.run(50);
                server.console(line);
                server.run(1000);
                check(rider.isSeated() && rider.client.seated, "the rider is seated after " + line);
            }
        });

        test("an empty boat is moved even if such boats are not tracked", () -> {
            FakeServer server = new FakeServer("track-unoccupied-boats: false");
            server.plugin.handOff(server.spawnBoat(), FAR);
            server.run(50);
            near(0, server.boats.get(0).place().distanceTo(FAR), 0);
        });

        test("a place that is not a number is refused", () -> {
            FakeServer server = new FakeServer();
            equal(false, server.plugin.handOff(server.spawnBoat(), FAR.plus(Double.NaN, 0, 0)));
        });

        test("without the server's internals the rider is seated after a blind wait", () -> {
            FakeServer server = new FakeServer();
            server.internals = false;
            FakePlayer rider = sail(server, 0);
            server.plugin.handOff(rider.boat, FAR);
            server.run(900);
            check(!rider.isSeated(), "it waits");
            server.run(300);
            check(rider.isSeated() && rider.boat.velocity().speed() > 0.3, "it sails on");
        });
    }

    private void inMode(Mode mode, String setting) {
        test(mode + ": a short move is complete within its tick, and nobody is unseated", () -> {
            FakeServer server = new FakeServer(setting);
            FakePlayer rider = sail(server, 0);
            server.plugin.handOff(rider.boat, rider.boat.place().plus(10, 0, 0));
            server.run(50);
            near(10.5, rider.boat.place().x, 1e-9);
            equal(1, rider.boat.seatings);
        });

        test(mode + ": a tap on sneak in the tick of a short move is not lost", () -> {
            FakeServer server = new FakeServer(setting);
            FakePlayer rider = sail(server, 0);
            rider.client.keys = FakeClient.SNEAK;
            server.plugin.handOff(rider.boat, rider.boat.place().plus(10, 0, 0));
            server.run(50);
            check(!rider.isSeated(), "the rider is out");
        });

        test(mode + ": a far boat is held until its rider steers it, and then has its speed back", () -> {
            FakeServer server = new FakeServer(setting);
            FakePlayer rider = sail(server, 500);
            rider.boat.chunkDelay = 17;
            server.plugin.handOff(rider.boat, OTHER_WORLD);
            server.run(1850);
            equal(OTHER_WORLD, server.loaded.get(0));
            near(0, rider.boat.place().distanceTo(OTHER_WORLD), 1e-9);
            server.run(1000);
            check(rider.client.seated, "the client is seated");
            near(0.35 * 19, rider.boat.place().z - OTHER_WORLD.z, 0.71);
        });

        test(mode + ": a second hand-off waits for the first", () -> {
            FakeServer server = new FakeServer(setting);
            FakePlayer rider = sail(server, 500);
            server.plugin.handOff(rider.boat, FAR);
            server.run(50);
            server.plugin.handOff(rider.boat, OTHER_WORLD);
            server.run(1000);
            near(0, rider.boat.place().distanceTo(FAR), 1e-9);
            server.run(3000);
            check(rider.client.seated && rider.boat.place().world.equals("other"), "the second followed");
        });

        test(mode + ": a half-unsit is cured within 5 s, with 1000 ms of delay", () -> {
            FakeServer server = new FakeServer(setting);
            FakePlayer rider = sail(server, 500);
            rider.boat.eject();
            rider.client.knowsBoat = false;
            rider.boat.seat(rider);
            server.run(1000);
            check(!rider.client.seated, "the client is on foot");
            server.run(3000);
            check(rider.client.seated && rider.isSeated(), "both sides are seated");
        });

        test(mode + ": a rider who chose to leave is not seated again", () -> {
            FakeServer server = new FakeServer(setting);
            FakePlayer rider = sail(server, 50);
            rider.client.keys = FakeClient.SNEAK;
            server.run(50);
            server.plugin.handOff(rider.boat, FAR);
            server.run(10_000);
            equal(1, rider.boat.seatings);
            check(!rider.isSeated() && rider.links.isEmpty(), "the rider is out");
        });
    }

    private static FakePlayer sail(FakeServer server, int oneWayMs) {
        FakePlayer rider = server.join();
        rider.client.oneWayMs = oneWayMs;
        rider.client.keys = FakeClient.FORWARD;
        server.run(4000);
        return rider;
    }
}

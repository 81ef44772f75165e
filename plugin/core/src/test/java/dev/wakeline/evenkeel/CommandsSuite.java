package dev.wakeline.evenkeel;

import dev.wakeline.evenkeel.fake.FakeClient;
import dev.wakeline.evenkeel.fake.FakePlayer;
import dev.wakeline.evenkeel.fake.FakeSender;
import dev.wakeline.evenkeel.fake.FakeServer;
import java.util.Arrays;
import java.util.List;

final class CommandsSuite extends Suite {

    private static final String MANAGE = "lesslaggyboats.manageplugin";
    private static final String[] PERMISSIONS = {
        MANAGE,
        "lesslaggyboats.showlag",
        "lesslaggyboats.listboats",
        "evenkeel.record",
    };

    CommandsSuite() {
        test("each command needs its own permission, and no other will do", () -> {
            String[][] commands = {
                {
                    "llb reload",
                    "lesslaggyboats enable",
                    "evenkeel disable",
                    "llb config",
                    "llb set mode classic",
                    "llb list",
                    "llb boats",
                    "llb lag",
                },
                { "showlag" },
                { "listboats", "boats" },
                { "evenkeel record", "llb record stop" },
            };
            for (int i = 0; i < commands.length; i++) {
                for (String line : commands[i]) {
                    for (String held : PERMISSIONS) {
                        String reply = new FakeServer().command(new FakeSender("Ann", held), line).toString();
                        equal(
                            !held.equals(PERMISSIONS[i]),
                            reply.contains("You need the permission " + PERMISSIONS[i])
                        );
                    }
                }
            }
        });

        test("the lag is exact, with no boat about, in either resolution", () -> {
            for (int tps : new int[] { 20, 10, 5, 2 }) {
                FakeServer server = new FakeServer("nanoseconds: " + (tps == 5));
                server.tickMs = 1000 / tps;
                server.run(15_000);
                contains("runs at " + tps + ".0 ticks", server.console("showlag"));
            }
        });

        test("words are matched without regard to case", () -> {
            FakeServer server = new FakeServer();
            contains("teleport-upon-exit is now false.", server.console("LLB SET Teleport-Upon-Exit FALSE"));
            contains("teleport-upon-exit: false", server.console("llb Config"));
        });

        test("the list gives each boat's place, offset and occupant", () -> {
            FakeServer server = new FakeServer();
            server.spawnBoat();
            server.board();
            equal(
                Arrays.asList(
                    "Tracking 2 boats.",
                    "Boat 2 at sea (0.5, 62.9, 0.5), offset 0.00, ridden by Rider1",
                    "Boat 1 at sea (0.5, 62.9, 0.5), offset 0.00, empty"
                ),
                server.console("boats")
            );
            server.console("llb set track-unoccupied-boats false");
            server.run(100);
            contains("Tracking 1 boat.", server.console("llb list"));
        });

        test("help and tab completion offer only what the sender may use", () -> {
            FakeServer server = new FakeServer();
            FakeSender recorder = new FakeSender("Ann", "evenkeel.record");
            equal(1, server.command(recorder, "evenkeel").size());
            equal("[record, help]", complete(server, recorder, "").toString());
            equal("[]", complete(server, recorder, "set ").toString());
            FakeSender owner = new FakeSender("Bo", MANAGE);
            equal(
                "[teleport-distance-threshold, teleport-during-travel]",
                complete(server, owner, "set TELEPORT-D").toString()
            );
            equal("[catch-up, classic]", complete(server, owner, "set mode c").toString());
            contains("There is no command \"sail\".", server.command(owner, "llb sail"));
        });

        test("disabling gives boats back to the game, and enabling takes them up again", () -> {
            FakeServer server = new FakeServer();
            FakePlayer rider = server.board();
            rider.client.keys = FakeClient.FORWARD;
            server.tickMs = 100;
            server.console("llb disable");
            server.run(5000);
            check(rider.links.isEmpty() && rider.divergence() > 10, "the boat lags, unhooked");
            server.console("llb enable");
            server.run(5000);
            near(0, rider.divergence(), 0.4);
        });

        test("reloads and changes of mode leave one hook on a rider, and stopping leaves none", () -> {
            FakeServer server = new FakeServer();
            FakePlayer rider = server.board();
            for (String line : new String[] {
                "llb reload",
                "llb set mode classic",
                "llb reload",
                "llb set mode catch-up",
            }) {
                server.console(line);
                server.run(200);
                equal(1, rider.links.size());
            }
            server.plugin.stop();
            equal(0, rider.links.size());
        });
    }

    private static List<String> complete(FakeServer server, FakeSender sender, String typed) {
        return server.commands.complete(sender, "evenkeel", Arrays.asList(typed.split(" ", -1)));
    }
}

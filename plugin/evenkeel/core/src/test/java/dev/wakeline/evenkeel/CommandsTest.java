package dev.wakeline.evenkeel;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.wakeline.evenkeel.fake.FakeClient;
import dev.wakeline.evenkeel.fake.FakeSender;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

final class CommandsTest extends OnFakeServer {

    private static final String MANAGE = "lesslaggyboats.manageplugin";
    private static final String[] PERMISSIONS = {
        MANAGE,
        "lesslaggyboats.showlag",
        "lesslaggyboats.listboats",
        "evenkeel.record",
    };

    @Test
    void each_command_needs_its_own_permission_and_no_other_will_do() {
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
                    restartWith();
                    String reply = server.command(new FakeSender("Ann", held), line).toString();
                    assertEquals(
                        !held.equals(PERMISSIONS[i]),
                        reply.contains("You need the permission " + PERMISSIONS[i])
                    );
                }
            }
        }
    }

    @Test
    void the_lag_is_exact_with_no_boat_about_in_either_resolution() {
        for (int tps : new int[] { 20, 10, 5, 2 }) {
            restartWith("nanoseconds: " + (tps == 5));
            server.tickMs = 1000 / tps;
            server.run(15_000);
            assertContains("runs at " + tps + ".0 ticks", server.console("showlag"));
        }
    }

    @Test
    void words_are_matched_without_regard_to_case() {
        assertContains("teleport-upon-exit is now false.", server.console("LLB SET Teleport-Upon-Exit FALSE"));
        assertContains("teleport-upon-exit: false", server.console("llb Config"));
    }

    @Test
    void the_list_gives_each_boats_place_offset_and_occupant() {
        server.spawnBoat();
        server.board();
        assertEquals(
            Arrays.asList(
                "Tracking 2 boats.",
                "Boat 2 at sea (0.5, 62.9, 0.5), offset 0.00, ridden by Rider1",
                "Boat 1 at sea (0.5, 62.9, 0.5), offset 0.00, empty"
            ),
            server.console("boats")
        );
        server.console("llb set track-unoccupied-boats false");
        server.run(100);
        assertContains("Tracking 1 boat.", server.console("llb list"));
    }

    @Test
    void help_and_tab_completion_offer_only_what_the_sender_may_use() {
        FakeSender recorder = new FakeSender("Ann", "evenkeel.record");
        assertEquals(1, server.command(recorder, "evenkeel").size());
        assertEquals("[record, help]", complete(recorder, "").toString());
        assertEquals("[]", complete(recorder, "set ").toString());
        FakeSender owner = new FakeSender("Bo", MANAGE);
        assertEquals(
            "[teleport-distance-threshold, teleport-during-travel]",
            complete(owner, "set TELEPORT-D").toString()
        );
        assertEquals("[catch-up, classic]", complete(owner, "set mode c").toString());
        assertContains("There is no command \"sail\".", server.command(owner, "llb sail"));
    }

    @Test
    void disabling_gives_boats_back_to_the_game_and_enabling_takes_them_up_again() {
        rider = server.board();
        rider.client.keys = FakeClient.FORWARD;
        server.tickMs = 100;
        server.console("llb disable");
        server.run(5000);
        assertTrue(rider.links.isEmpty() && rider.divergence() > 10, "the boat lags, unhooked");
        server.console("llb enable");
        server.run(5000);
        assertEquals(0, rider.divergence(), 0.4);
    }

    @Test
    void reloads_and_changes_of_mode_leave_one_hook_on_a_rider_and_stopping_leaves_none() {
        rider = server.board();
        for (String line : new String[] {
            "llb reload",
            "llb set mode classic",
            "llb reload",
            "llb set mode catch-up",
        }) {
            server.console(line);
            server.run(200);
            assertEquals(1, rider.links.size());
        }
        server.plugin.stop();
        assertEquals(0, rider.links.size());
    }

    private List<String> complete(FakeSender sender, String typed) {
        return server.commands.complete(sender, "evenkeel", Arrays.asList(typed.split(" ", -1)));
    }
}

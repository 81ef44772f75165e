package dev.wakeline.evenkeel;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.wakeline.evenkeel.fake.FakeBoat;
import dev.wakeline.evenkeel.fake.FakeClient;
import dev.wakeline.evenkeel.fake.FakePlayer;
import dev.wakeline.evenkeel.platform.Velocity;
import org.junit.jupiter.api.Test;

final class ClassicTest extends OnFakeServer {

    private static final String CLASSIC = "mode: classic";

    @Test
    void with_no_lag_the_estimate_never_leaves_the_boat() {
        restartWith(CLASSIC);
        sail(50, 120_000);
        assertEquals(0, rider.boat.announcements);
        assertContains("offset 0.00", server.console("boats"));
    }

    @Test
    void it_teleports_when_the_offset_passes_the_threshold_times_the_adjusted_velocity() {
        for (double threshold : new double[] { 3, 6 }) {
            restartWith(CLASSIC, "teleport-distance-threshold: " + threshold);
            sail(100, 0);
            double longest = 0;
            for (int tick = 0; tick < 300; tick++) {
                double before = rider.boat.place().z;
                server.run(100);
                longest = Math.max(longest, rider.boat.place().z - before);
            }
            // The tick's own step and the step that passed the threshold come on top.
            assertEquals((1 + 1.7 * 1.7) * threshold + 0.525, longest, 0.18);
        }
    }

    @Test
    void ticks_in_which_the_game_skipped_the_boat_are_counted() {
        restartWith(CLASSIC);
        server.entitiesEvery = 3;
        sail(50, 10_000);
        double before = rider.boat.place().z + server.plugin.trackedBoats().iterator().next().offset();
        server.run(30_000);
        assertEquals(210, rider.boat.place().z + server.plugin.trackedBoats().iterator().next().offset() - before, 1.1);
    }

    @Test
    void a_teleport_stops_where_the_hull_would_meet_land() {
        restartWith(CLASSIC);
        server.isLand = place -> place.z >= 20 && place.z < 21;
        sail(100, 0);
        while (rider.boat.announcements == 0) server.run(100);
        assertEquals(19.125, rider.boat.place().z - 0.35, 0.13);
    }

    @Test
    void a_rider_who_leaves_is_put_at_the_estimate_with_the_boat() {
        restartWith(CLASSIC, "teleport-during-travel: false");
        sail(100, 20_000);
        assertEquals(0, rider.boat.announcements);
        double stale = rider.boat.place().z;
        rider.client.keys = FakeClient.SNEAK;
        server.run(200);
        assertEquals(2 * stale, rider.place.z, 2);
        assertEquals(rider.place.z, rider.boat.place().z, 0.4);
    }

    @Test
    void nobody_is_moved_on_exit_if_that_is_off_or_if_they_did_not_choose_to_leave() {
        for (boolean byChoice : new boolean[] { true, false }) {
            restartWith(CLASSIC, "teleport-during-travel: false", "teleport-upon-exit: " + !byChoice);
            sail(100, 20_000);
            double stale = rider.boat.place().z;
            if (byChoice) rider.client.keys = FakeClient.SNEAK;
            else rider.boat.eject();
            server.run(300);
            assertTrue(!rider.isSeated(), "the rider is out");
            assertEquals(stale, rider.place.z, 0.4);
        }
    }

    @Test
    void an_empty_boat_is_corrected_only_if_such_boats_are_tracked() {
        for (boolean tracked : new boolean[] { true, false }) {
            restartWith(CLASSIC, "track-unoccupied-boats: " + tracked);
            server.tickMs = 100;
            FakeBoat boat = server.spawnBoat();
            boat.setVelocity(new Velocity(0, 0, 0.3));
            server.run(10_000);
            assertEquals(tracked, boat.announcements > 0);
        }
    }

    @Test
    void a_rider_who_is_no_player_is_carried_along() {
        restartWith(CLASSIC);
        server.tickMs = 100;
        FakePlayer pig = server.join();
        pig.human = false;
        pig.boat.setVelocity(new Velocity(0, 0, 0.3));
        server.run(10_000);
        assertTrue(pig.boat.announcements > 0 && pig.isSeated(), "it was corrected in its seat");
    }

    @Test
    void resync_puts_the_client_back_at_the_servers_boat_once_a_minute() {
        restartWith("mode: resync");
        sail(100, 58_000);
        assertTrue(rider.divergence() > 150, "they have drifted apart");
        server.run(1200);
        assertEquals(0, rider.divergence(), 1);
        server.run(65_000);
        assertEquals(2, rider.boat.announcements);
    }

    private void sail(int tickMs, int ms) {
        server.tickMs = tickMs;
        rider = server.board();
        rider.client.keys = FakeClient.FORWARD;
        server.run(ms);
    }
}

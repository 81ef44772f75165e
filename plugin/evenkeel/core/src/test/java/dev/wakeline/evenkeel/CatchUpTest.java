package dev.wakeline.evenkeel;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.wakeline.evenkeel.fake.FakeBoat;
import dev.wakeline.evenkeel.fake.FakeClient;
import dev.wakeline.evenkeel.platform.Keys;
import dev.wakeline.evenkeel.platform.Place;
import dev.wakeline.evenkeel.platform.Velocity;
import dev.wakeline.evenkeel.settings.Mode;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

final class CatchUpTest extends OnFakeServer {

    @Test
    void under_any_lag_the_two_boats_come_to_rest_in_one_place_and_the_clients_is_never_touched() {
        Random random = new Random(1);
        for (int ride = 0; ride < 30; ride++) {
            restartWith();
            server.entitiesEvery = 1 + random.nextInt(3);
            rider = server.join();
            rider.client.oneWayMs = random.nextInt(400);
            server.run(2000);
            for (int tick = 0; tick < 300; tick++) {
                rider.client.keys = random.nextInt(5) == 0 ? Keys.NONE : FakeClient.FORWARD;
                rider.client.yaw += random.nextInt(60) - 30;
                server.tickAfter(random.nextInt(50) == 0 ? 3000 : random.nextInt(250));
            }
            rider.client.keys = Keys.NONE;
            server.run(60_000);
            assertEquals(0, rider.divergence(), 1e-3);
            assertEquals(1, rider.boat.announcements);
        }
    }

    @Test
    void the_ticks_that_Spigot_repays_after_a_freeze_do_not_put_the_boat_ahead() {
        sail();
        server.tickAfter(3000);
        for (int repaid = 0; repaid < 21; repaid++) server.tickAfter(0);
        assertTrue(rider.boat.place().z <= rider.client.shown.place.z, "the boat is not ahead");
        server.run(500);
        assertEquals(0, rider.divergence(), 1e-9);
    }

    @Test
    void no_packet_pattern_gets_a_boat_more_than_20_ticks_a_second() {
        Random random = new Random(2);
        for (int ride = 0; ride < 20; ride++) {
            restartWith();
            rider = server.join();
            rider.client.keys = FakeClient.FORWARD;
            for (int tick = 0; tick < 600; tick++) {
                if (tick % 20 == 0) rider.client.tickMs = new int[] { 1, 10, 45, 50, 500 }[random.nextInt(5)];
                if (random.nextInt(50) == 0) rider.client.stalledUntilMs = server.nowMs + random.nextInt(2000);
                if (random.nextInt(50) == 0) rider.client.shown.place = rider.client.shown.place.plus(0, 0, 100);
                server.tickAfter(50 + random.nextInt(150));
                assertTrue(
                    rider.boat.ticks <= server.nowMs / 50,
                    rider.boat.ticks + " ticks fit in " + server.nowMs + " ms"
                );
            }
            assertTrue(rider.boat.place().z <= (0.35 * server.nowMs) / 50, "the client's word did not move the boat");
        }
    }

    @Test
    void the_boat_waits_through_a_network_stall_and_then_takes_the_turn_that_the_rider_took() {
        sail();
        rider.client.stalledUntilMs = server.nowMs + 3000;
        rider.client.yaw = 180;
        int before = rider.boat.ticks;
        server.run(2900);
        assertEquals(before, rider.boat.ticks);
        server.run(10_000);
        assertEquals(0, rider.divergence(), 1e-9);
        assertEquals(1, rider.boat.announcements);
    }

    @Test
    void a_client_that_has_drifted_is_put_right_unless_teleports_are_off() {
        for (boolean allowed : new boolean[] { true, false }) {
            restartWith("teleport-during-travel: " + allowed);
            sail();
            rider.client.shown.place = rider.client.shown.place.plus(3, 0, 0);
            server.run(5500);
            assertEquals(allowed ? 0 : 3, rider.divergence(), 1e-9);
        }
    }

    @Test
    void a_client_that_drops_ticks_is_never_touched_and_cannot_claim_them_later() {
        sail();
        rider.client.tickMs = 1000;
        server.run(2000);
        rider.client.tickMs = 50;
        server.run(7000);
        assertEquals(0, rider.divergence(), 1e-9);
        assertEquals(1, rider.boat.announcements);
        int before = rider.boat.ticks;
        rider.client.tickMs = 10;
        server.run(1000);
        assertTrue(rider.boat.ticks - before <= 32, "only a hitch's worth is made up");
    }

    @Test
    void a_client_that_leaves_out_its_ticks_cannot_hold_its_boat_for_ever() {
        sail();
        rider.client.tickMs = 1_000_000;
        int before = rider.boat.ticks;
        double reached = rider.boat.place().z;
        server.run(35_000);
        assertEquals(100, rider.boat.ticks - before, 2);
        assertEquals(reached, rider.boat.place().z, 1e-9);
        rider.client.tickMs = 50;
        server.run(2000);
        assertEquals(0, rider.divergence(), 1e-9);
    }

    @Test
    void a_client_that_is_adrift_in_height_alone_is_put_right() {
        sail();
        rider.client.shown.place = rider.client.shown.place.plus(0, -5, 0);
        server.run(5500);
        assertEquals(rider.boat.place().y, rider.client.shown.place.y, 1e-9);
    }

    @Test
    void other_plugins_never_hear_of_moves_faster_than_from_a_server_that_repays_a_freeze() {
        sail();
        for (int freezeMs : new int[] { 5000, 900, 10_000, 2000 }) {
            server.tickAfter(freezeMs);
            server.run(2500);
            assertEquals(0, rider.divergence(), 1e-9);
        }
        List<Long> moves = rider.boat.movesReported;
        for (int first = 0; first < moves.size(); first++) {
            for (int last = first; last < moves.size(); last++) {
                assertTrue(last - first <= 21 + (moves.get(last) - moves.get(first)) * 0.021, "move " + last);
            }
        }
    }

    @Test
    void a_plugin_that_puts_the_boat_back_in_mid_replay_is_obeyed() {
        sail();
        FakeBoat boat = rider.boat;
        Place border = boat.place().plus(0, 0, 5);
        boat.onMove = () -> {
            if (boat.place().z < border.z) return;
            boat.eject();
            boat.teleport(border.plus(0, 0, -4));
            boat.setVelocity(Velocity.ZERO);
            boat.seat(rider);
        };
        server.tickAfter(4000);
        assertEquals(border.z - 4, boat.place().z, 1e-9);
        rider.client.keys = Keys.NONE;
        server.run(3000);
        assertEquals(0, rider.divergence(), 1e-9);
    }

    @Test
    void a_client_that_never_answers_is_not_left_with_a_boat_that_is_held() {
        rider = server.join();
        rider.client.neverAnswers = true;
        rider.client.keys = FakeClient.FORWARD;
        server.run(10_000);
        assertTrue(rider.boat.place().z > 25, "the boat sails as in classic");
        rider.client.keys = FakeClient.SNEAK;
        server.run(200);
        assertTrue(!rider.isSeated(), "the rider can leave");
    }

    @Test
    void another_plugins_push_reaches_the_client() {
        rider = server.board();
        rider.boat.setVelocity(new Velocity(0.3, 0, 0));
        rider.boat.pushed = true;
        server.run(3000);
        assertTrue(rider.client.shown.place.x > 10, "the shown boat moved");
        assertEquals(0, rider.divergence(), 0.5);
    }

    @Test
    void a_rider_who_leaves_during_a_freeze_lands_where_they_saw_the_boat() {
        sail();
        rider.client.keys = FakeClient.SNEAK;
        double asked = rider.client.shown.place.z;
        server.tickAfter(3000);
        assertTrue(!rider.isSeated() && rider.links.isEmpty(), "the rider is out");
        assertEquals(asked, rider.place.z, 0.71);
    }

    @Test
    void the_extra_work_in_one_tick_is_bounded_and_shared() {
        for (int i = 0; i < 100; i++) server.join();
        server.run(1000);
        int before = server.boats.get(0).ticks;
        server.tickAfter(5000);
        for (FakeBoat boat : server.boats) assertEquals(11, boat.ticks - before);
        server.run(2000);
        for (FakeBoat boat : server.boats) assertEquals(140, boat.ticks - before);
    }

    @Test
    void of_a_stall_too_long_to_make_up_the_rest_is_written_off() {
        sail();
        int before = rider.boat.ticks;
        rider.client.stalledUntilMs = server.nowMs + 20_000;
        server.run(25_000);
        assertTrue(rider.boat.ticks - before <= (12 + 5) * 20, "12 s are made up");
        assertEquals(0, rider.divergence(), 1e-9);
        assertEquals(2, rider.boat.announcements);
    }

    @Test
    void the_servers_own_freeze_is_made_up_besides_a_stall() {
        sail();
        rider.client.stalledUntilMs = server.nowMs + 20_000;
        server.tickAfter(10_000);
        server.run(15_000);
        assertEquals(0, rider.divergence(), 1e-9);
        assertEquals(1, rider.boat.announcements);
    }

    @Test
    void a_drifting_empty_boat_gets_20_ticks_a_second_and_one_at_rest_no_extra() {
        FakeBoat drifting = server.spawnBoat();
        FakeBoat resting = server.spawnBoat();
        drifting.setVelocity(new Velocity(0.3, 0, 0));
        server.tickMs = 200;
        server.run(5000);
        assertEquals(100, drifting.ticks, 4);
        assertEquals(25, resting.ticks);
    }

    @Test
    void without_the_servers_internals_it_runs_as_classic_and_says_so_once() {
        server.internals = false;
        server.tickMs = 100;
        sail();
        server.console("llb reload");
        server.run(10_000);
        assertEquals(Mode.CLASSIC, server.plugin.mode());
        assertTrue(server.console("llb config").get(0).endsWith("internals: no such field"), "the reason is given");
        Predicate<String> wanted = line -> line.contains("runs as classic");
        assertEquals(1, server.log.stream().filter(wanted).count());
        assertTrue(rider.boat.announcements > 0, "the boat was corrected");
    }

    private void sail() {
        rider = server.board();
        rider.client.keys = FakeClient.FORWARD;
        server.run(3000);
    }
}

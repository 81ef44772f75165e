package dev.wakeline.evenkeel;

import static dev.wakeline.evenkeel.OnFakeServer.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.wakeline.evenkeel.fake.FakeDrive;
import dev.wakeline.evenkeel.platform.Place;
import dev.wakeline.evenkeel.settings.Mode;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

final class DrivenTest {

    private final FakeDrive drive = new FakeDrive();

    @Test
    void with_the_plugin_disabled_a_freeze_throws_the_rider_back() {
        drive.server.console("evenkeel disable");
        drive.run(1000);
        drive.tickAfter(1300);
        assertTrue(drive.refusals > 0, "the server refused");
    }

    @Test
    void under_any_lag_no_honest_move_is_refused_or_dropped() {
        Random random = new Random(1);
        for (int ride = 0; ride < 30; ride++) {
            FakeDrive each = new FakeDrive();
            each.speed = random.nextDouble() * 3.6;
            each.oneWayMs = random.nextInt(250);
            for (int tick = 0; tick < 200; tick++) {
                if (tick % 50 == 0) each.stalledUntilMs = each.server.nowMs + random.nextInt(5000);
                each.tickAfter(random.nextInt(40) == 0 ? random.nextInt(5000) : random.nextInt(200));
            }
            each.speed = 0;
            each.run(10_000);
            assertEquals(0, each.placings);
            assertEquals(each.shown.z, each.boat.place().z);
        }
    }

    @Test
    void under_the_most_lag_that_a_hunt_tries_a_tap_of_sneak_lets_the_rider_out_where_they_tapped() {
        Random random = new Random(3);
        for (int ride = 0; ride < 400; ride++) {
            FakeDrive each = new FakeDrive();
            each.speed = new double[] { 0.4, 1, 2, 3.6 }[ride % 4];
            each.oneWayMs = random.nextInt(251);
            each.server.tickMs = random.nextBoolean() ? 200 : 50 + random.nextInt(150);
            if (random.nextBoolean()) each.tasksPerGap = 15 + random.nextInt(40);
            List<String> events = Arrays.asList(
                "freeze",
                "freeze",
                "freeze",
                "stall",
                "stall",
                "hitch",
                "hitch",
                "tap"
            );
            Collections.shuffle(events, random);
            double asked = Double.NaN;
            for (String event : events) {
                each.run(random.nextBoolean() ? 0 : random.nextInt(5000));
                int ms = random.nextBoolean() ? 5000 : 100 + random.nextInt(4900);
                if (event.equals("freeze")) each.tickAfter(ms);
                if (event.equals("stall")) each.stalledUntilMs = Math.max(each.stalledUntilMs, each.server.nowMs) + ms;
                if (event.equals("hitch")) each.hitchedUntilMs = each.server.nowMs + Math.min(ms, 3000);
                if (!event.equals("tap")) continue;
                asked = each.shown.z;
                each.sneak(true);
                each.sneak(false);
            }
            for (int tick = 0; tick < 1000 && each.rider.isSeated(); tick++) each.run(1);
            assertFalse(each.rider.isSeated(), "ride " + ride);
            assertEquals(0, each.placings, "ride " + ride);
            assertEquals(asked, each.boat.place().z, "ride " + ride);
        }
    }

    @Test
    void on_water_it_keeps_up_with_a_server_that_takes_two_seconds_a_tick() {
        drive.speed = 0.4;
        drive.server.tickMs = 2000;
        drive.run(60_000);
        assertEquals(0, drive.placings);
        assertEquals(drive.shown.z, drive.boat.place().z);
    }

    @Test
    void a_tap_of_sneak_in_a_freeze_lets_the_rider_out_where_they_tapped() {
        drive.stalledUntilMs = 3000;
        drive.run(1500);
        double asked = drive.shown.z;
        drive.sneak(true);
        drive.run(100);
        drive.sneak(false);
        drive.tickAfter(3000);
        drive.run(500);
        assertFalse(drive.rider.isSeated());
        assertEquals(asked, drive.boat.place().z);
    }

    @Test
    void a_rider_whom_another_plugin_keeps_in_drives_on() {
        drive.keptIn = true;
        drive.sneak(true);
        drive.run(1000);
        assertEquals(0, drive.placings);
        assertEquals(drive.shown.z, drive.boat.place().z);
    }

    @Test
    void no_packet_pattern_gets_more_than_a_move_for_each_50_ms_and_the_server_still_counts_every_packet() {
        Random random = new Random(2);
        for (int ride = 0; ride < 20; ride++) {
            FakeDrive each = new FakeDrive();
            each.answers = ride % 2 == 0;
            for (int tick = 0; tick < 400; tick++) {
                if (tick % 20 == 0) each.moveMs = new int[] { 1, 10, 45, 50, 500 }[random.nextInt(5)];
                if (random.nextInt(50) == 0) each.stalledUntilMs = each.server.nowMs + random.nextInt(2000);
                each.tickAfter(50 + random.nextInt(150));
                long allowed = each.server.nowMs / 50 + 1;
                if (!each.answers) assertTrue(each.movesSeen <= allowed + each.refusals, "ride " + ride);
                if (each.answers) assertTrue(
                    each.boat.place().z <= 2.5 + (2 * each.server.nowMs) / 50.0,
                    "ride " + ride
                );
            }
            each.moveMs = Integer.MAX_VALUE;
            each.run(5000);
            assertEquals(each.packetsSent, each.packetsSeen);
        }
    }

    @Test
    void a_hand_off_is_not_undone_by_the_moves_that_were_on_their_way() {
        for (double blocks : new double[] { 0.5, 20 }) {
            FakeDrive each = new FakeDrive();
            each.oneWayMs = 300;
            each.run(1000);
            each.stalledUntilMs = 7000;
            Place to = each.boat.place().plus(blocks, 0, 0);
            assertTrue(each.server.plugin.handOff(each.boat, to));
            each.run(8000);
            assertEquals(to.x, each.boat.place().x);
            assertEquals(to.x, each.shown.x);
            assertTrue(each.boat.place().z > to.z + 20, "the rider drives on");
            assertEquals(1, each.placings);
            assertEquals(1, each.boat.seatings);
        }
    }

    @Test
    void a_rider_who_is_seated_again_at_speed_has_their_first_move_handled_alone() {
        drive.server.tickMs = 200;
        drive.run(1000);
        Place to = drive.boat.place().plus(1500, 0, 0);
        drive.server.plugin.handOff(drive.boat, to);
        for (int tick = 0; tick < 20 && drive.boat.seatings < 2; tick++) drive.run(200);
        assertEquals(2, drive.boat.seatings);
        drive.run(200);
        assertEquals(to.z, drive.boat.place().z, "the old boat's moves are dropped");
        drive.shown = to;
        drive.run(200);
        assertEquals(to.z + 2, drive.boat.place().z);
        drive.run(400);
        assertEquals(drive.shown.z, drive.boat.place().z);
        assertEquals(0, drive.placings);
    }

    @Test
    void a_client_that_never_answers_a_hand_off_is_not_held_for_ever() {
        drive.answers = false;
        drive.speed = 0.1;
        drive.run(1000);
        drive.server.plugin.handOff(drive.boat, drive.boat.place().plus(5, 0, 0));
        drive.run(6000);
        assertEquals(drive.shown.z, drive.boat.place().z);
    }

    @Test
    void a_client_that_never_answers_drives_on_though_it_has_gone_far_by_then() {
        drive.answers = false;
        drive.run(1000);
        drive.server.plugin.handOff(drive.boat, drive.boat.place().plus(5, 0, 0));
        drive.run(7000);
        assertEquals(drive.shown.z, drive.boat.place().z);
    }

    @Test
    void the_modes_for_1_8_are_refused_by_name() {
        FakeDrive classic = new FakeDrive("mode: classic");
        assertContains("classic is for Minecraft 1.8", classic.server.log);
        assertContains("resync is for Minecraft 1.8", classic.server.console("evenkeel set mode resync"));
        assertEquals(Mode.CATCH_UP, classic.server.plugin.mode());
    }
}

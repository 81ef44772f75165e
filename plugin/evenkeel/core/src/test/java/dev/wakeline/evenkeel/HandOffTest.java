package dev.wakeline.evenkeel;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.wakeline.evenkeel.fake.FakeClient;
import dev.wakeline.evenkeel.fake.FakeServer;
import dev.wakeline.evenkeel.platform.Place;
import dev.wakeline.evenkeel.settings.Mode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

final class HandOffTest extends OnFakeServer {

    private static final Place FAR = FakeServer.START.plus(1500, 0, 0);
    private static final Place OTHER_WORLD = new Place("other", 0.5, FakeServer.START.y, 0.5);

    @Test
    void a_rider_whom_another_plugin_bars_from_the_destination_stays_seated() {
        sail(0);
        rider.barredFrom = "other";
        server.plugin.handOff(rider.boat, OTHER_WORLD);
        server.run(1000);
        assertTrue(rider.client.seated && rider.boat.place().world.equals("sea"), "both stayed");
        assertContains("stays where it was", server.log);
    }

    @Test
    void recovery_gives_up_after_three_tries_with_both_sides_on_foot() {
        sail(0);
        rider.client.seated = false;
        rider.client.blind = true;
        server.run(30_000);
        assertEquals(1 + 3, rider.boat.seatings);
        assertTrue(!rider.isSeated() && rider.links.isEmpty(), "the server has let the rider go");
        assertContains("after 3 tries", server.log);
    }

    @Test
    void a_rider_who_quits_in_a_hand_off_is_not_seated_and_leaves_no_hook() {
        sail(0);
        server.plugin.handOff(rider.boat, FAR);
        server.run(50);
        rider.online = false;
        server.run(1000);
        assertTrue(!rider.isSeated() && rider.links.isEmpty(), "the hand-off was dropped");
    }

    @Test
    void the_rider_waits_clear_of_blocks() {
        sail(0);
        server.isLand = place -> place.y >= 64 && place.x < 1502;
        server.plugin.handOff(rider.boat, FAR);
        server.run(50);
        assertEquals(1502.5, rider.place.x, 0);
    }

    @Test
    void a_reload_or_a_disable_does_not_strand_a_rider_in_a_hand_off() {
        for (String line : new String[] { "llb reload", "llb disable", "llb set mode classic" }) {
            restartWith();
            sail(0);
            server.plugin.handOff(rider.boat, FAR);
            server.run(50);
            server.console(line);
            server.run(1000);
            assertTrue(rider.isSeated() && rider.client.seated, "the rider is seated after " + line);
        }
    }

    @Test
    void an_empty_boat_is_moved_even_if_such_boats_are_not_tracked() {
        restartWith("track-unoccupied-boats: false");
        server.plugin.handOff(server.spawnBoat(), FAR);
        server.run(50);
        assertEquals(0, server.boats.get(0).place().distanceTo(FAR), 0);
    }

    @Test
    void a_place_that_is_not_a_number_is_refused() {
        assertEquals(false, server.plugin.handOff(server.spawnBoat(), FAR.plus(Double.NaN, 0, 0)));
    }

    @Test
    void without_the_servers_internals_the_rider_is_seated_after_a_blind_wait() {
        server.internals = false;
        sail(0);
        server.plugin.handOff(rider.boat, FAR);
        server.run(900);
        assertTrue(!rider.isSeated(), "it waits");
        server.run(300);
        assertTrue(rider.isSeated() && rider.boat.velocity().speed() > 0.3, "it sails on");
    }

    @ParameterizedTest
    @EnumSource
    void a_short_move_is_complete_within_its_tick_and_nobody_is_unseated(Mode mode) {
        sail(mode, 0);
        server.plugin.handOff(rider.boat, rider.boat.place().plus(10, 0, 0));
        server.run(50);
        assertEquals(10.5, rider.boat.place().x, 1e-9);
        assertEquals(1, rider.boat.seatings);
    }

    @ParameterizedTest
    @EnumSource
    void a_tap_on_sneak_in_the_tick_of_a_short_move_is_not_lost(Mode mode) {
        sail(mode, 0);
        rider.client.keys = FakeClient.SNEAK;
        server.plugin.handOff(rider.boat, rider.boat.place().plus(10, 0, 0));
        server.run(50);
        assertTrue(!rider.isSeated(), "the rider is out");
    }

    @ParameterizedTest
    @EnumSource
    void a_far_boat_is_held_until_its_rider_steers_it_and_then_has_its_speed_back(Mode mode) {
        sail(mode, 500);
        rider.boat.chunkDelay = 17;
        server.plugin.handOff(rider.boat, OTHER_WORLD);
        server.run(1850);
        assertEquals(OTHER_WORLD, server.loaded.get(0));
        assertEquals(0, rider.boat.place().distanceTo(OTHER_WORLD), 1e-9);
        server.run(1000);
        assertTrue(rider.client.seated, "the client is seated");
        assertEquals(0.35 * 19, rider.boat.place().z - OTHER_WORLD.z, 0.71);
    }

    @ParameterizedTest
    @EnumSource
    void a_second_hand_off_waits_for_the_first(Mode mode) {
        sail(mode, 500);
        server.plugin.handOff(rider.boat, FAR);
        server.run(50);
        server.plugin.handOff(rider.boat, OTHER_WORLD);
        server.run(1000);
        assertEquals(0, rider.boat.place().distanceTo(FAR), 1e-9);
        server.run(3000);
        assertTrue(rider.client.seated && rider.boat.place().world.equals("other"), "the second followed");
    }

    @ParameterizedTest
    @EnumSource
    void a_half_unsit_is_cured_within_5_s_with_1000_ms_of_delay(Mode mode) {
        sail(mode, 500);
        rider.boat.eject();
        rider.client.knowsBoat = false;
        rider.boat.seat(rider);
        server.run(1000);
        assertTrue(!rider.client.seated, "the client is on foot");
        server.run(3000);
        assertTrue(rider.client.seated && rider.isSeated(), "both sides are seated");
    }

    @ParameterizedTest
    @EnumSource
    void a_rider_who_chose_to_leave_is_not_seated_again(Mode mode) {
        sail(mode, 50);
        rider.client.keys = FakeClient.SNEAK;
        server.run(50);
        server.plugin.handOff(rider.boat, FAR);
        server.run(10_000);
        assertEquals(1, rider.boat.seatings);
        assertTrue(!rider.isSeated() && rider.links.isEmpty(), "the rider is out");
    }

    private void sail(Mode mode, int oneWayMs) {
        restartWith("mode: " + mode);
        sail(oneWayMs);
    }

    private void sail(int oneWayMs) {
        rider = server.join();
        rider.client.oneWayMs = oneWayMs;
        rider.client.keys = FakeClient.FORWARD;
        server.run(4000);
    }
}

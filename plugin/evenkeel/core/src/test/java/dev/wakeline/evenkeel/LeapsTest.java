package dev.wakeline.evenkeel;

import static dev.wakeline.evenkeel.OnFakeServer.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.wakeline.evenkeel.fake.FakeDrive;
import dev.wakeline.evenkeel.fake.FakeServer;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Steps that no boat makes, and the honest ones that look like them. */
final class LeapsTest {

    private static final int[] TICK_MS = { 50, 100, 200, 1000 };

    private final FakeDrive drive = new FakeDrive();

    @Test
    void under_any_lag_a_step_of_over_20_blocks_gets_nowhere() {
        for (int seed = 0; seed < 300; seed++) {
            double step = new double[] { 20.1, 25, 45, 100, 390 }[seed % 5];
            assertEquals(0, reach(true, step, seed), "seed " + seed);
        }
    }

    @Test
    void under_any_lag_a_shorter_step_that_no_boat_makes_gets_no_further_than_without_the_plugin() {
        for (int seed = 0; seed < 600; seed++) {
            double step = new double[] { 6.1, 8, 10, 15, 19.9 }[seed % 5];
            double with = reach(true, step, seed);
            double without = reach(false, step, seed);
            assertTrue(with <= without, "seed " + seed + ": " + with + " against " + without);
        }
    }

    @Test
    void short_steps_after_a_leap_do_not_carry_it_through() {
        drive.moveMs = Integer.MAX_VALUE;
        drive.run(1000);
        drive.move(45);
        for (int i = 0; i < 5; i++) drive.move(0.4);
        drive.run(1000);
        assertEquals(FakeServer.START.z, drive.boat.place().z);
        assertEquals(FakeServer.START.z, drive.shown.z);
    }

    @Test
    void one_who_leaps_is_put_back_and_drives_on_and_the_log_says_so_once() {
        for (double step : new double[] { 25, Double.NaN, Double.POSITIVE_INFINITY }) {
            drive.move(step);
            drive.run(1000);
            assertEquals(drive.shown.z, drive.boat.place().z);
        }
        assertEquals(3, drive.placings);
        assertTrue(drive.shown.z > 100 && drive.shown.z < 121, "at " + drive.shown);
        assertContains("boat leapt from", drive.server.log);
        assertEquals(
            1,
            drive.server.log
                .stream()
                .filter(line -> line.contains("leapt"))
                .count()
        );
    }

    @Test
    void a_long_fall_after_the_hardest_push_is_not_put_back() {
        drive.speed = 5.5;
        drive.climb = 3.9;
        drive.gravity = 0.04;
        for (int freeze = 0; freeze < 6; freeze++) {
            drive.tickAfter(3000);
            drive.run(500);
        }
        assertTrue(drive.climb < -12);
        assertEquals(0, drive.placings);
        assertEquals(drive.shown.y, drive.boat.place().y);
    }

    @Test
    void a_teleport_by_the_server_is_followed_with_no_setback() {
        for (int tickMs : TICK_MS) {
            for (double blocks : new double[] { 10, -30, 1500 }) {
                for (int stallMs : new int[] { 0, 2900 }) {
                    FakeDrive each = new FakeDrive();
                    each.server.tickMs = tickMs;
                    each.speed = 0.2;
                    each.oneWayMs = 100;
                    each.run(1000);
                    each.stalledUntilMs = each.server.nowMs + stallMs;
                    each.teleportBy(blocks);
                    each.run(6000);
                    assertEquals(0, each.placings, tickMs + " ms, " + blocks + " blocks, " + stallMs + " ms");
                    assertEquals(FakeServer.START.x + blocks, each.boat.place().x);
                }
            }
        }
    }

    @Test
    void the_answer_to_a_refusal_is_no_leap() {
        drive.oneWayMs = 100;
        drive.run(1000);
        drive.boat.slideTo(drive.boat.place().plus(300, 0, 0));
        drive.run(2000);
        assertTrue(drive.refusals > 0);
        assertEquals(drive.refusals, drive.placings, "only the server put it back");
        assertEquals(FakeServer.START.x + 300, drive.shown.x);
        assertEquals(drive.shown.z, drive.boat.place().z, 4 * drive.speed);
    }

    /** How far a client gets with this step ahead, up or down, under a lag that the seed decides. */
    private static double reach(boolean enabled, double step, int seed) {
        Random random = new Random(seed * 7919L);
        FakeDrive drive = new FakeDrive();
        if (!enabled) drive.server.console("evenkeel disable");
        drive.speed = 0;
        drive.run(500);
        drive.server.tickMs = TICK_MS[random.nextInt(TICK_MS.length)];
        drive.oneWayMs = random.nextBoolean() ? 0 : random.nextInt(250);
        if (seed % 3 == 0) drive.speed = step;
        else drive.climb = seed % 3 == 1 ? step : -step;
        for (int pauses = random.nextInt(4); pauses > 0; pauses--) {
            drive.run(random.nextInt(2000));
            if (random.nextBoolean()) drive.tickAfter(random.nextInt(5000));
            else drive.stalledUntilMs = drive.server.nowMs + random.nextInt(5000);
        }
        drive.run(5000);
        drive.moveMs = Integer.MAX_VALUE;
        drive.run(10_000);
        return FakeDrive.distance(FakeServer.START, drive.boat.place());
    }
}

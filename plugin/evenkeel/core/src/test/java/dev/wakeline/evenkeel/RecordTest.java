package dev.wakeline.evenkeel;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.wakeline.evenkeel.fake.FakeClient;
import dev.wakeline.evenkeel.platform.Disk;
import dev.wakeline.evenkeel.platform.Keys;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class RecordTest extends OnFakeServer {

    private Path folder;

    @BeforeEach
    void boardWithADisk(@TempDir Path root) {
        rider = server.board();
        server.disk = diskAt(root);
        folder = server.disk.dataFolder().resolve("recordings");
    }

    @Test
    void a_ride_from_rest_is_saved_key_for_key_with_its_tick_lengths() throws IOException {
        server.console("evenkeel record rider1");
        server.run(1000);
        rider.client.keys = FakeClient.FORWARD;
        rider.client.yaw = 30;
        for (int ms : new int[] { 100, 700, 200 }) server.tickAfter(ms);
        rider.client.yaw = 390 + 45;
        server.tickAfter(500);
        rider.client.keys = Keys.NONE;
        server.tickAfter(250);
        rider.client.keys = FakeClient.SNEAK;
        server.tickAfter(100);
        assertEquals(
            Arrays.asList(
                "description: 'A ride of Rider1 in sea, recorded by EvenKeel.'",
                "course:",
                "  world: '../../../sea'",
                "  viewDistance: 6",
                "start: { at: [0.5, 0.5], surface: 63, heading: 30 }",
                "ride:",
                "  - forward: 1000ms",
                "  - face: 75",
                "  - forward: 500ms",
                "  - coast: 250ms",
                "  - dismount",
                "lag:",
                "  - { ticks: ride-rider1-1-ticks.txt }"
            ),
            Files.readAllLines(folder.resolve("ride-rider1-1.yaml"))
        );
        List<String> ticks = Files.readAllLines(folder.resolve("ride-rider1-1-ticks.txt"));
        assertEquals(Arrays.asList("100", "700", "200", "500", "250", "100"), ticks.subList(1, ticks.size()));
    }

    @Test
    void a_ride_that_is_under_way_is_saved_as_places_to_steer_for_and_past_its_break() throws IOException {
        rider.client.keys = FakeClient.FORWARD;
        server.run(3000);
        server.console("evenkeel record Rider1");
        server.run(3000);
        rider.boat.valid = false;
        server.run(50);
        List<String> lines = Files.readAllLines(folder.resolve("ride-rider1-1.yaml"));
        Predicate<String> wanted = line -> line.startsWith("  - goto: [0.5, ");
        assertEquals(3, lines.stream().filter(wanted).count());
        assertContains("  - forward: 2s, lag:", lines);
    }

    @Test
    void a_second_recording_leaves_the_first_alone() throws IOException {
        rider.client.keys = FakeClient.FORWARD;
        for (int take = 1; take <= 2; take++) {
            server.console("evenkeel record Rider1");
            assertContains("already being recorded", server.console("evenkeel record Rider1"));
            server.run(2000);
            assertContains("ride-rider1-" + take + ".yaml", server.console("evenkeel record stop Rider1"));
        }
    }

    @Test
    void what_cant_be_recorded_is_said_and_leaves_no_file() throws IOException {
        assertContains("Nobody is not in a boat", server.console("evenkeel record Nobody"));
        assertContains("is not being recorded", server.console("evenkeel record stop Rider1"));
        server.console("evenkeel record Rider1");
        server.run(1000);
        assertContains("went nowhere", server.console("evenkeel record stop Rider1"));
        assertTrue(!Files.exists(folder), "nothing was written");
    }

    private static Disk diskAt(Path root) {
        return new Disk() {
            @Override
            public Path dataFolder() {
                return root.resolve("plugins").resolve("EvenKeel");
            }

            @Override
            public Path worldFolder(String world) {
                return root.resolve(world);
            }
        };
    }
}

package dev.wakeline.evenkeel;

import dev.wakeline.evenkeel.fake.FakeClient;
import dev.wakeline.evenkeel.fake.FakePlayer;
import dev.wakeline.evenkeel.fake.FakeServer;
import dev.wakeline.evenkeel.platform.Disk;
import dev.wakeline.evenkeel.platform.Keys;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

final class RecordSuite extends Suite {

    private interface Recording {
        void run(FakeServer server, FakePlayer rider, Path recordings) throws IOException;
    }

    RecordSuite() {
        recording("a ride from rest is saved key for key, with its tick lengths", (server, rider, folder) -> {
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
            equal(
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
            equal(Arrays.asList("100", "700", "200", "500", "250", "100"), ticks.subList(1, ticks.size()));
        });

        recording(
            "a ride that is under way is saved as places to steer for, and past its break",
            (server, rider, folder) -> {
                rider.client.keys = FakeClient.FORWARD;
                server.run(3000);
                server.console("evenkeel record Rider1");
                server.run(3000);
                rider.boat.valid = false;
                server.run(50);
                List<String> lines = Files.readAllLines(folder.resolve("ride-rider1-1.yaml"));
                equal(
                    3L,
                    lines
                        .stream()
                        .filter(line -> line.startsWith("  - goto: [0.5, "))
                        .count()
                );
                contains("  - forward: 2s, lag:", lines);
            }
        );

        recording("a second recording leaves the first alone", (server, rider, folder) -> {
            rider.client.keys = FakeClient.FORWARD;
            for (int take = 1; take <= 2; take++) {
                server.console("evenkeel record Rider1");
                contains("already being recorded", server.console("evenkeel record Rider1"));
                server.run(2000);
                contains("ride-rider1-" + take + ".yaml", server.console("evenkeel record stop Rider1"));
            }
        });

        recording("what can't be recorded is said, and leaves no file", (server, rider, folder) -> {
            contains("Nobody is not in a boat", server.console("evenkeel record Nobody"));
            contains("is not being recorded", server.console("evenkeel record stop Rider1"));
            server.console("evenkeel record Rider1");
            server.run(1000);
            contains("went nowhere", server.console("evenkeel record stop Rider1"));
            check(!Files.exists(folder), "nothing was written");
        });
    }

    private void recording(String title, Recording body) {
        test(title, () -> {
            Path root = Files.createTempDirectory("evenkeel-");
            FakeServer server = new FakeServer();
            server.disk = diskAt(root);
            try {
                body.run(server, server.board(), server.disk.dataFolder().resolve("recordings"));
            } finally {
                try (Stream<Path> paths = Files.walk(root)) {
                    paths.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
                }
            }
        });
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

            @Override
            public int viewDistance() {
                return 6;
            }
        };
    }
}

package dev.wakeline.evenkeel.record;

import dev.wakeline.evenkeel.platform.Disk;
import dev.wakeline.evenkeel.platform.Place;
import dev.wakeline.evenkeel.platform.Platform;
import java.io.File;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Writes a ride as a Wakeline scenario, with its tick lengths in a file beside it. Nothing is overwritten. */
final class ScenarioFile {

    private ScenarioFile() {}

    static Path write(Platform platform, RecordedRide ride, List<String> steps) throws IOException {
        Disk disk = platform.disk();
        Path folder = Files.createDirectories(disk.dataFolder().resolve("recordings"));
        String player = ride.player.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "");
        int number = 1;
        while (Files.exists(folder.resolve("ride-" + player + "-" + number + ".yaml"))) number++;
        String name = "ride-" + player + "-" + number;

        List<String> ticks = new ArrayList<>();
        ticks.add("# The length of each server tick, in milliseconds.");
        for (long nanos : ride.tickNanos) ticks.add(number(Math.max(0.001, nanos / 1e6)));
        Files.write(folder.resolve(name + "-ticks.txt"), ticks);

        List<String> lines = new ArrayList<>();
        lines.add(
            "description: " + quote("A ride of " + ride.player + " in " + ride.start.world + ", recorded by EvenKeel.")
        );
        lines.add("course:");
        lines.add("  world: " + quote(pathFrom(folder, disk.worldFolder(ride.start.world))));
        lines.add("  viewDistance: " + platform.viewDistance());
        lines.add(
            "start: { at: " +
                spot(ride.start) +
                ", surface: " +
                Math.round(ride.start.y) +
                ", heading: " +
                number(ride.heading()) +
                " }"
        );
        lines.add("ride:");
        for (String step : steps) lines.add("  - " + step);
        lines.add("lag:");
        lines.add("  - { ticks: " + name + "-ticks.txt }");
        return Files.write(folder.resolve(name + ".yaml"), lines);
    }

    static String spot(Place place) {
        return "[" + number(place.x) + ", " + number(place.z) + "]";
    }

    static String number(double value) {
        return BigDecimal.valueOf(value).setScale(3, RoundingMode.HALF_EVEN).stripTrailingZeros().toPlainString();
    }

    /** Relative, so that it holds in a copy of the server's folder. */
    private static String pathFrom(Path folder, Path world) {
        Path from = folder.toAbsolutePath().normalize();
        Path to = world.toAbsolutePath().normalize();
        Path path = from.getRoot().equals(to.getRoot()) ? from.relativize(to) : to;
        return path.toString().replace(File.separatorChar, '/');
    }

    private static String quote(String text) {
        return "'" + text.replace("'", "''") + "'";
    }
}

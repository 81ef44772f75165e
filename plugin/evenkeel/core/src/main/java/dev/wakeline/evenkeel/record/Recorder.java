package dev.wakeline.evenkeel.record;

import dev.wakeline.evenkeel.platform.Platform;
import dev.wakeline.evenkeel.platform.Rider;
import dev.wakeline.evenkeel.platform.Sender;
import dev.wakeline.evenkeel.tracking.TrackedBoat;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** The rides that are being recorded, one for each player at most. */
public final class Recorder {

    private final Platform platform;
    private final List<RecordedRide> rides = new ArrayList<>();

    public Recorder(Platform platform) {
        this.platform = platform;
    }

    public void start(Sender sender, String player, Collection<TrackedBoat> trackedBoats) {
        TrackedBoat tracked = trackedBoats
            .stream()
            .filter(each -> isNamed(each.rider(), player))
            .findFirst()
            .orElse(null);
        if (platform.driverMovesBoats()) sender.reply("Rides can be recorded on Minecraft 1.8 only.");
        else if (platform.disk() == null) sender.reply("This server keeps no world on disk, so it can't record.");
        else if (tracked == null) sender.reply(
            player + " is not in a boat. Board one first, or name a player who is in one."
        );
        else if (rideOf(player) != null) sender.reply(player + " is already being recorded.");
        else {
            rides.add(new RecordedRide(platform, tracked, sender));
            sender.reply(
                "Recording " + tracked.rider().name() + " until the ride ends, or until /evenkeel record stop."
            );
        }
    }

    public void stop(Sender sender, String player) {
        RecordedRide ride = rideOf(player);
        if (ride == null) sender.reply(player + " is not being recorded.");
        else save(ride, sender);
    }

    public void tick(Collection<TrackedBoat> trackedBoats) {
        if (rides.isEmpty()) return;
        for (RecordedRide ride : new ArrayList<>(rides)) {
            if (!trackedBoats.contains(ride.tracked) || !ride.tick()) save(ride, ride.sender);
        }
    }

    public void stopAll() {
        for (RecordedRide ride : new ArrayList<>(rides)) save(ride, ride.sender);
    }

    private void save(RecordedRide ride, Sender sender) {
        rides.remove(ride);
        List<String> steps = ride.finish();
        String message;
        try {
            message = steps.isEmpty()
                ? ride.player + " went nowhere, so nothing was saved."
                : "Saved the ride of " + ride.player + " as " + ScenarioFile.write(platform, ride, steps) + ".";
        } catch (IOException error) {
            message = "Could not save the ride of " + ride.player + ": " + error;
        }
        sender.reply(message);
        platform.info(message);
    }

    private RecordedRide rideOf(String player) {
        return rides
            .stream()
            .filter(ride -> ride.player.equalsIgnoreCase(player))
            .findFirst()
            .orElse(null);
    }

    private static boolean isNamed(Rider rider, String player) {
        return rider != null && rider.isPlayer() && rider.name().equalsIgnoreCase(player);
    }
}

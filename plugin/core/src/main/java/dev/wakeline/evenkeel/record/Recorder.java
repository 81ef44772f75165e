package dev.wakeline.evenkeel.record;

import dev.wakeline.evenkeel.platform.Platform;
import dev.wakeline.evenkeel.platform.Rider;
import dev.wakeline.evenkeel.platform.Sender;
import dev.wakeline.evenkeel.voyage.Voyage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** The rides that are being recorded, one for each player at most. */
public final class Recorder {

    private final Platform platform;
    private final List<Take> takes = new ArrayList<>();

    public Recorder(Platform platform) {
        this.platform = platform;
    }

    public void start(Sender sender, String player, Collection<Voyage> voyages) {
        Voyage voyage = voyages
            .stream()
            .filter(each -> isNamed(each.rider(), player))
            .findFirst()
            .orElse(null);
        if (platform.disk() == null) sender.reply("This server keeps no world on disk, so it can't record.");
        else if (voyage == null) sender.reply(
            player + " is not in a boat. Board one first, or name a player who is in one."
        );
        else if (takeOf(player) != null) sender.reply(player + " is already being recorded.");
        else {
            takes.add(new Take(platform, voyage, sender));
            sender.reply(
                "Recording " + voyage.rider().name() + " until the ride ends, or until /evenkeel record stop."
            );
        }
    }

    public void stop(Sender sender, String player) {
        Take take = takeOf(player);
        if (take == null) sender.reply(player + " is not being recorded.");
        else save(take, sender);
    }

    public void tick(Collection<Voyage> voyages) {
        if (takes.isEmpty()) return;
        for (Take take : new ArrayList<>(takes)) {
            if (!voyages.contains(take.voyage) || !take.tick()) save(take, take.sender);
        }
    }

    public void stopAll() {
        for (Take take : new ArrayList<>(takes)) save(take, take.sender);
    }

    private void save(Take take, Sender sender) {
        takes.remove(take);
        List<String> steps = take.finish();
        String message;
        try {
            message = steps.isEmpty()
                ? take.player + " went nowhere, so nothing was saved."
                : "Saved the ride of " + take.player + " as " + ScenarioFile.write(platform.disk(), take, steps) + ".";
        } catch (IOException error) {
            message = "Could not save the ride of " + take.player + ": " + error;
        }
        sender.reply(message);
        platform.info(message);
    }

    private Take takeOf(String player) {
        return takes
            .stream()
            .filter(take -> take.player.equalsIgnoreCase(player))
            .findFirst()
            .orElse(null);
    }

    private static boolean isNamed(Rider rider, String player) {
        return rider != null && rider.isPlayer() && rider.name().equalsIgnoreCase(player);
    }
}

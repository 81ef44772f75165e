package dev.wakeline.evenkeel.commands;

import dev.wakeline.evenkeel.EvenKeel;
import dev.wakeline.evenkeel.platform.Rider;
import dev.wakeline.evenkeel.platform.Sender;
import dev.wakeline.evenkeel.settings.BadValueException;
import dev.wakeline.evenkeel.settings.Setting;
import dev.wakeline.evenkeel.tracking.TrackedBoat;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** /evenkeel, and LessLaggyBoats' commands under their own names and permissions. */
public final class Commands {

    private static final String MANAGE = "lesslaggyboats.manageplugin";
    private static final String SHOW_LAG = "lesslaggyboats.showlag";
    private static final String LIST_BOATS = "lesslaggyboats.listboats";
    private static final String RECORD = "evenkeel.record";
    private static final List<String> MAIN = Arrays.asList("evenkeel", "lesslaggyboats", "llb");
    private static final int MOST_LISTED = 50;

    private final EvenKeel plugin;
    private final List<Action> actions = Arrays.asList(
        new Action("lag", MANAGE, "shows the server's ticks per second", (sender, words) -> showLag(sender)),
        new Action("list", MANAGE, "lists the boats that are tracked", (sender, words) -> listBoats(sender)),
        new Action("boats", MANAGE, "is the same as list", (sender, words) -> listBoats(sender)),
        new Action("config", MANAGE, "shows the settings in force", (sender, words) -> showConfig(sender)),
        new Action("set SETTING VALUE", MANAGE, "changes a setting and saves it", this::set),
        new Action("reload", MANAGE, "reads config.yml again, and starts tracking afresh", (sender, words) ->
            reload(sender)
        ),
        new Action("enable", MANAGE, "starts looking after boats", (sender, words) -> enable(sender, true)),
        new Action("disable", MANAGE, "leaves boats to the game", (sender, words) -> enable(sender, false)),
        new Action("record [stop] [PLAYER]", RECORD, "saves a ride as a Wakeline scenario", this::record)
    );

    public Commands(EvenKeel plugin) {
        this.plugin = plugin;
    }

    /** `label` is the command's name or an alias. False if it is none of EvenKeel's. */
    public boolean run(Sender sender, String label, List<String> words) {
        String name = label.toLowerCase(Locale.ROOT);
        if (name.equals("showlag")) {
            if (permits(sender, SHOW_LAG)) showLag(sender);
        } else if (name.equals("listboats") || name.equals("boats")) {
            if (permits(sender, LIST_BOATS)) listBoats(sender);
        } else if (MAIN.contains(name)) {
            runAction(
                sender,
                name,
                words
                    .stream()
                    .filter(word -> !word.isEmpty())
                    .collect(Collectors.toList())
            );
        } else {
            return false;
        }
        return true;
    }

    /** What the last of `words` could become. */
    public List<String> complete(Sender sender, String label, List<String> words) {
        if (!MAIN.contains(label.toLowerCase(Locale.ROOT)) || words.isEmpty()) return Collections.emptyList();
        String typed = words.get(words.size() - 1).toLowerCase(Locale.ROOT);
        return candidates(sender, words)
            .filter(word -> word.toLowerCase(Locale.ROOT).startsWith(typed))
            .collect(Collectors.toList());
    }

    private Stream<String> candidates(Sender sender, List<String> words) {
        if (words.size() == 1) return Stream.concat(permitted(sender).map(action -> action.word), Stream.of("help"));
        String first = words.get(0);
        if (permitted(sender).noneMatch(action -> action.word.equalsIgnoreCase(first))) return Stream.empty();
        if (first.equalsIgnoreCase("record")) return Stream.concat(
            words.size() == 2 ? Stream.of("stop") : Stream.empty(),
            riders()
        );
        if (!first.equalsIgnoreCase("set")) return Stream.empty();
        if (words.size() == 2) return Setting.ALL.stream().map(setting -> setting.name);
        Setting<?> setting = Setting.named(words.get(1));
        return setting != null && words.size() == 3 ? setting.suggestions.stream() : Stream.empty();
    }

    private void runAction(Sender sender, String label, List<String> words) {
        String word = words.isEmpty() ? "help" : words.get(0);
        Action action = actions
            .stream()
            .filter(each -> each.word.equalsIgnoreCase(word))
            .findFirst()
            .orElse(null);
        if (action != null) {
            if (permits(sender, action.permission)) action.run.accept(sender, words.subList(1, words.size()));
        } else if (sender.hasPermission(RECORD) || permits(sender, MANAGE)) {
            if (!word.equalsIgnoreCase("help")) sender.reply("There is no command \"" + word + "\".");
            permitted(sender).forEach(each -> sender.reply("/" + label + " " + each.usage + " " + each.purpose + "."));
        }
    }

    private void showLag(Sender sender) {
        if (!plugin.lag.isKnown()) sender.reply("The lag is not known yet. Ask again in a moment.");
        else sender.reply(
            String.format(
                Locale.ROOT,
                "The server runs at %.1f ticks per second. 20 is no lag.",
                plugin.lag.ticksPerSecond()
            )
        );
    }

    private void listBoats(Sender sender) {
        List<TrackedBoat> trackedBoats = new ArrayList<>(plugin.trackedBoats());
        trackedBoats.sort((a, b) -> Boolean.compare(a.rider() == null, b.rider() == null));
        sender.reply("Tracking " + trackedBoats.size() + (trackedBoats.size() == 1 ? " boat." : " boats."));
        for (TrackedBoat tracked : trackedBoats.subList(0, Math.min(MOST_LISTED, trackedBoats.size()))) {
            String occupant = tracked.rider() == null ? "empty" : "ridden by " + tracked.rider().name();
            sender.reply(
                String.format(
                    Locale.ROOT,
                    "Boat %d at %s, offset %.2f, %s",
                    tracked.boat.id(),
                    tracked.boat.place(),
                    tracked.offset(),
                    occupant
                )
            );
        }
        if (trackedBoats.size() > MOST_LISTED) sender.reply("And " + (trackedBoats.size() - MOST_LISTED) + " more.");
    }

    private void showConfig(Sender sender) {
        sender.reply(plugin.status());
        for (Setting<?> setting : Setting.ALL) sender.reply(setting.name + ": " + plugin.settings.get(setting));
    }

    private void set(Sender sender, List<String> words) {
        Setting<?> setting = words.isEmpty() ? null : Setting.named(words.get(0));
        if (setting == null) {
            String names = Setting.ALL.stream()
                .map(each -> each.name)
                .collect(Collectors.joining(", "));
            String problem = words.isEmpty()
                ? "Name a setting and a value."
                : "There is no setting \"" + words.get(0) + "\".";
            sender.reply(problem + " The settings are " + names + ".");
            return;
        }
        try {
            plugin.settings.set(setting, String.join(" ", words.subList(1, words.size())));
            sender.reply(setting.name + " is now " + plugin.settings.get(setting) + ".");
        } catch (BadValueException error) {
            sender.reply(error.getMessage() + " It stays " + plugin.settings.get(setting) + ".");
        } catch (IOException error) {
            sender.reply(
                setting.name +
                    " is now " +
                    plugin.settings.get(setting) +
                    ", but only until a reload. " +
                    error.getMessage()
            );
        }
    }

    private void reload(Sender sender) {
        plugin.reload().forEach(sender::reply);
        sender.reply("EvenKeel is reloaded, and runs as " + plugin.mode() + ".");
    }

    private void enable(Sender sender, boolean enabled) {
        String already = plugin.isEnabled() == enabled ? "already " : "";
        plugin.setEnabled(enabled);
        sender.reply("EvenKeel is " + already + (enabled ? "enabled." : "disabled."));
    }

    private void record(Sender sender, List<String> words) {
        boolean stop = !words.isEmpty() && words.get(0).equalsIgnoreCase("stop");
        String player = words.size() > (stop ? 1 : 0) ? words.get(stop ? 1 : 0) : sender.name();
        if (stop) plugin.recorder.stop(sender, player);
        else if (!plugin.isEnabled()) sender.reply("EvenKeel is disabled, so it can't record.");
        else plugin.recorder.start(sender, player, plugin.trackedBoats());
    }

    private Stream<String> riders() {
        return plugin
            .trackedBoats()
            .stream()
            .map(TrackedBoat::rider)
            .filter(rider -> rider != null && rider.isPlayer())
            .map(Rider::name);
    }

    private Stream<Action> permitted(Sender sender) {
        return actions.stream().filter(action -> sender.hasPermission(action.permission));
    }

    private static boolean permits(Sender sender, String permission) {
        if (sender.hasPermission(permission)) return true;
        sender.reply("You need the permission " + permission + " for that.");
        return false;
    }

    private static final class Action {

        final String word;
        final String usage;
        final String permission;
        final String purpose;
        final BiConsumer<Sender, List<String>> run;

        Action(String usage, String permission, String purpose, BiConsumer<Sender, List<String>> run) {
            this.word = usage.split(" ")[0];
            this.usage = usage;
            this.permission = permission;
            this.purpose = purpose;
            this.run = run;
        }
    }
}

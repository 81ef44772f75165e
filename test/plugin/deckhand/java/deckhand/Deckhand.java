package deckhand;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.bukkit.Bukkit;
import org.bukkit.Location;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Boat;
import org.bukkit.entity.Pig;
import org.bukkit.entity.Player;
import org.bukkit.event.HandlerList;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.java.JavaPlugin;
import org.bukkit.util.Vector;

/** Looks at EvenKeel from inside a real server, as an owner or another plugin would. */
public final class Deckhand extends JavaPlugin {

    private final List<Boat> launched = new ArrayList<>();

    @Override
    public boolean onCommand(CommandSender sender, Command command, String label, String[] words) {
        try {
            sender.sendMessage(answer(sender, words[0], Arrays.copyOfRange(words, 1, words.length)));
        } catch (Exception error) {
            sender.sendMessage(error.toString());
        }
        return true;
    }

    private String answer(CommandSender sender, String verb, String[] words) throws Exception {
        Plugin evenKeel = Bukkit.getPluginManager().getPlugin("EvenKeel");
        Player rider = Bukkit.getOnlinePlayers().stream().findFirst().orElse(null);
        switch (verb) {
            case "count":
                long tasks = Bukkit.getScheduler()
                    .getPendingTasks()
                    .stream()
                    .filter(task -> task.getOwner() == evenKeel)
                    .count();
                return (
                    HandlerList.getRegisteredListeners(evenKeel).size() +
                    " listeners, " +
                    tasks +
                    " tasks, " +
                    hooksOn(rider) +
                    " hooks"
                );
            case "stop":
                Bukkit.getPluginManager().disablePlugin(evenKeel);
                return "";
            case "start":
                System.setProperty("evenkeel.noInternals", String.valueOf(words.length > 0));
                Bukkit.getPluginManager().enablePlugin(evenKeel);
                return "";
            case "read":
                return String.join(" | ", Files.readAllLines(Paths.get(words[0])));
            case "complete":
                return Bukkit.getPluginCommand("evenkeel").tabComplete(sender, "evenkeel", words).toString();
            case "launch":
                launch(rider.getLocation().add(20 + 10 * launched.size(), 0.65, 0), words.length > 0);
                return "";
            case "warp":
                Method handOff = evenKeel.getClass().getMethod("handOff", Boat.class, Location.class);
                for (Boat boat : launched) handOff.invoke(evenKeel, boat, boat.getLocation().add(-100, 0, 0));
                return "";
            case "where":
                Boat boat = launched.get(Integer.parseInt(words[0]));
                return (
                    boat.getLocation().getX() +
                    " " +
                    boat.getLocation().getZ() +
                    " " +
                    (boat.isValid() && boat.getPassenger() != null)
                );
            case "push":
                rider.getVehicle().setVelocity(new Vector(0.3, 0, 0));
                return "";
            default:
                exportWhenRecorded(Paths.get(String.join(" ", words)));
                return "";
        }
    }

    private void launch(Location at, boolean withPig) {
        Boat boat = at.getWorld().spawn(at, Boat.class);
        if (withPig) boat.setPassenger(at.getWorld().spawn(at, Pig.class));
        boat.setVelocity(new Vector(0, 0, 0.3));
        launched.add(boat);
    }

    /** What an owner would send to a maintainer: the recording, and a copy of the world. */
    private void exportWhenRecorded(Path target) {
        Path recordings = Paths.get("plugins", "EvenKeel", "recordings");
        Bukkit.getScheduler().runTaskTimer(
            this,
            () -> {
                if (!Files.exists(recordings)) return;
                Bukkit.getScheduler().cancelTasks(this);
                saveWorld();
                copy(recordings, target);
                copy(Paths.get(Bukkit.getWorlds().get(0).getName()), target);
            },
            1,
            1
        );
    }

    /** `save-all flush` can loop for ever on 1.8, so this waits for the thread that writes chunks. */
    private static void saveWorld() {
        Bukkit.getWorlds().get(0).save();
        try {
            Class<?> writer = Class.forName("net.minecraft.server.v1_8_R3.FileIOThread");
            writer.getMethod("b").invoke(writer.getMethod("a").invoke(null));
        } catch (ReflectiveOperationException error) {
            throw new IllegalStateException(error);
        }
    }

    private static void copy(Path folder, Path target) {
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : (Iterable<Path>) paths::iterator) {
                if (Files.isDirectory(path)) Files.createDirectories(target.resolve(path));
                else Files.copy(path, target.resolve(path));
            }
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    private static long hooksOn(Player player) throws ReflectiveOperationException {
        Object found = player.getClass().getMethod("getHandle").invoke(player);
        for (String field : new String[] { "playerConnection", "networkManager", "channel" }) {
            found = found.getClass().getField(field).get(found);
        }
        Object pipeline = Class.forName("io.netty.channel.Channel").getMethod("pipeline").invoke(found);
        List<?> names = (List<?>) Class.forName("io.netty.channel.ChannelPipeline").getMethod("names").invoke(pipeline);
        return names
            .stream()
            .filter(name -> name.toString().startsWith("evenkeel"))
            .count();
    }
}

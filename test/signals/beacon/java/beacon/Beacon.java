package beacon;

import java.lang.reflect.Array;
import org.bukkit.Bukkit;
import org.bukkit.ChatColor;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.Server;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.java.JavaPlugin;
import org.bukkit.scoreboard.DisplaySlot;
import org.bukkit.scoreboard.Objective;
import org.bukkit.scoreboard.Scoreboard;
import org.bukkit.scoreboard.Team;

/** Gives each kind of signal on a command, the way that plugins do, on any version. */
@SuppressWarnings("deprecation")
public final class Beacon extends JavaPlugin implements Listener {

    @Override
    public void onEnable() {
        getServer().getPluginManager().registerEvents(this, this);
    }

    @EventHandler
    public void onJoin(PlayerJoinEvent event) {
        event.getPlayer().sendMessage("Welcome, " + event.getPlayer().getName());
    }

    @EventHandler
    public void onUse(PlayerInteractEvent event) {
        // Paper takes the swing of the arm on boarding for a left click.
        if (event.getItem() == null || !event.getAction().name().startsWith("RIGHT")) return;
        event.getPlayer().sendMessage("Used " + event.getItem().getType());
    }

    @Override
    public boolean onCommand(CommandSender sender, Command command, String label, String[] args) {
        Player player = (Player) sender;
        Location place = player.getVehicle().getLocation();
        switch (args[0]) {
            case "light":
                light(player, Integer.parseInt(args[1]));
                return true;
            case "where":
                player.sendMessage("At " + place.getX() + " " + place.getZ() + ", told " + args[1] + " " + args[2]);
                return true;
            case "flood":
                flood(player, Integer.parseInt(args[1]));
                return true;
            default:
                throw new IllegalStateException("The beacon went out");
        }
    }

    private void light(Player player, int surface) {
        player.sendMessage(ChatColor.GOLD + "The beacon is " + ChatColor.BOLD + "lit\nFür alle");
        player.sendTitle(ChatColor.GREEN + "Big words", "Small words");
        showSidebar(player);
        getLogger().info("Lit by " + player.getName());
        Bukkit.getPluginManager().callEvent(new LitEvent(player, true));
        player.getInventory().addItem(new ItemStack(Material.GOLD_INGOT, 3));
        player
            .getWorld()
            .getBlockAt(5, surface + 1, -7)
            .setType(Material.GOLD_BLOCK);
        try {
            if (Bukkit.getBukkitVersion().startsWith("1.8")) showOldActionBar(player, "Speed 7");
            else showBars(player, "Speed 7", "Lap time");
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private void flood(Player player, int lines) {
        for (int line = 0; line < lines; line++) {
            player.sendMessage("Noise " + line);
            getLogger().info("Noise " + line);
            Bukkit.getPluginManager().callEvent(new LitEvent(player, false));
        }
        player.sendMessage("Quiet again");
        getLogger().info("Quiet again");
    }

    private static void showSidebar(Player player) {
        Scoreboard board = Bukkit.getScoreboardManager().getNewScoreboard();
        Objective objective = board.registerNewObjective("race", "dummy");
        objective.setDisplayName(ChatColor.AQUA + "Regatta");
        objective.setDisplaySlot(DisplaySlot.SIDEBAR);
        objective.getScore("Lap").setScore(2);
        Team team = board.registerNewTeam("best");
        team.setPrefix("Best: ");
        team.setSuffix(ChatColor.RED + "41 s");
        team.addEntry(ChatColor.BLUE.toString());
        objective.getScore(ChatColor.BLUE.toString()).setScore(1);
        board.registerNewObjective("hidden", "dummy").getScore("Secret").setScore(9);
        player.setScoreboard(board);
    }

    private static void showBars(Player player, String action, String boss) throws ReflectiveOperationException {
        Player.class.getMethod("sendActionBar", String.class).invoke(player, action);
        Class<?> colour = Class.forName("org.bukkit.boss.BarColor");
        Class<?> style = Class.forName("org.bukkit.boss.BarStyle");
        Object flags = Array.newInstance(Class.forName("org.bukkit.boss.BarFlag"), 0);
        Object bar = Server.class
            .getMethod("createBossBar", String.class, colour, style, flags.getClass())
            .invoke(Bukkit.getServer(), boss, colour.getEnumConstants()[0], style.getEnumConstants()[0], flags);
        Class.forName("org.bukkit.boss.BossBar").getMethod("addPlayer", Player.class).invoke(bar, player);
    }

    private static void showOldActionBar(Player player, String text) throws ReflectiveOperationException {
        Object component = game("ChatComponentText").getConstructor(String.class).newInstance(text);
        Object packet = game("PacketPlayOutChat")
            .getConstructor(game("IChatBaseComponent"), byte.class)
            .newInstance(component, (byte) 2);
        Object handle = player.getClass().getMethod("getHandle").invoke(player);
        Object connection = handle.getClass().getField("playerConnection").get(handle);
        connection.getClass().getMethod("sendPacket", game("Packet")).invoke(connection, packet);
    }

    private static Class<?> game(String name) throws ClassNotFoundException {
        return Class.forName("net.minecraft.server.v1_8_R3." + name);
    }
}

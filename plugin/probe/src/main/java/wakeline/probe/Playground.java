package wakeline.probe;

import java.util.Locale;
import org.bukkit.Bukkit;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.block.BlockFace;
import org.bukkit.command.Command;
import org.bukkit.command.CommandMap;
import org.bukkit.command.CommandSender;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.Plugin;
import org.spigotmc.event.player.PlayerSpawnLocationEvent;
import wakeline.probe.era.Era;
import wakeline.probe.era.current.Current;
import wakeline.probe.lane.WorldFreezer;
import wakeline.probe.link.Reflect;
import wakeline.probe.link.Refusal;
import wakeline.probe.tick.SteadyRate;
import wakeline.probe.tick.Throttle;

/** The server of `docker compose up`: no harness, and a person sets the lag with /lag. */
final class Playground extends Command implements Listener {

    private static final String USAGE = "/lag tps 0.5..20 | /lag freeze SECONDS (to 25) | /lag entities 1..100";

    private final Throttle throttle = new Throttle();
    final Runnable unhook;
    private double tps = 20;
    private int entitiesEvery = 1;
    private double freezeMs;

    Playground(Plugin probe, String initialTps) {
        super("lag");
        try {
            set("tps", initialTps);
        } catch (Refusal e) {
            probe.getLogger().warning("TPS: " + e.getMessage() + " Running at 20.");
        }
        setUsage(USAGE);
        setDescription("Shows or changes the server's lag.");
        // Not in plugin.yml, where it would take the name on every server that has the probe.
        Reflect.<CommandMap>invoke(Bukkit.getServer(), "getCommandMap").register("wakeline", this);
        Bukkit.getPluginManager().registerEvents(new WorldFreezer(), probe);
        Bukkit.getPluginManager().registerEvents(this, probe);
        unhook = Current.ERA.hookTicks(probe, this::beginTick, () -> {});
    }

    /** The game would look for dry land, and there is none. */
    @EventHandler
    public void onSpawn(PlayerSpawnLocationEvent event) {
        if (event.getPlayer().hasPlayedBefore()) return;
        Location jetty = new Location(event.getSpawnLocation().getWorld(), 0.5, Era.SEA_SURFACE, 0.5);
        jetty.getBlock().getRelative(BlockFace.DOWN).setType(Material.getMaterial("WOOD"));
        event.setSpawnLocation(jetty);
    }

    @EventHandler
    public void onJoin(PlayerJoinEvent event) {
        ItemStack boat = Current.ERA.boatItem(null);
        if (!event.getPlayer().getInventory().contains(boat.getType())) event.getPlayer().getInventory().addItem(boat);
        event.getPlayer().sendMessage(new String[] { status(), USAGE });
    }

    @Override
    public boolean execute(CommandSender sender, String label, String[] words) {
        try {
            if (words.length == 2) set(words[0].toLowerCase(Locale.ROOT), words[1]);
            else if (words.length > 0) throw new Refusal("Expected a setting and a number.");
            sender.sendMessage(status());
        } catch (Refusal e) {
            sender.sendMessage(new String[] { e.getMessage(), USAGE });
        }
        return true;
    }

    private void beginTick() {
        throttle.hold(() -> {});
        Current.ERA.skipEntities(throttle::skips, false);
        if (freezeMs > 0) throttle.freeze(freezeMs);
        freezeMs = 0;
    }

    private void set(String setting, String value) {
        if (setting.equals("tps")) tps = number(value, 0.5, 20);
        else if (setting.equals("entities")) entitiesEvery = (int) number(value, 1, 100);
        // A real client gives up after 30 s of silence.
        else if (setting.equals("freeze")) freezeMs = number(value, 0, 25) * 1000;
        else throw new Refusal("Expected tps, freeze or entities, but got " + setting + ".");
        throttle.follow(new SteadyRate(tps, entitiesEvery));
    }

    private String status() {
        String boats = entitiesEvery == 1 ? "" : ", and boats move once in " + entitiesEvery + " ticks";
        return String.format(Locale.ROOT, "The server is held to %.1f TPS%s.", tps, boats);
    }

    private static double number(String text, double least, double most) {
        double number = text.matches("\\d{1,9}(\\.\\d+)?") ? Double.parseDouble(text) : Double.NaN;
        if (number >= least && number <= most) return number;
        throw new Refusal("Expected a number from " + least + " to " + most + ", but got " + text + ".");
    }
}

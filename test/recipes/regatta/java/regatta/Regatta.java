package regatta;

import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Player;
import org.bukkit.event.Listener;
import org.bukkit.plugin.java.JavaPlugin;

/** The plugin that the recipes ride. If its jar holds a file named `flawed`, it has the bug that each of them looks for. */
public final class Regatta extends JavaPlugin {

    private boolean flawed;
    private Tracks tracks;
    private Coins coins;
    private Prizes prizes;

    @Override
    public void onEnable() {
        flawed = getResource("flawed") != null;
        getDataFolder().mkdirs();
        tracks = new Tracks(this, flawed);
        coins = new Coins(this, flawed);
        prizes = new Prizes(this, flawed);
        for (Listener each : new Listener[] { tracks, coins, prizes }) {
            getServer().getPluginManager().registerEvents(each, this);
        }
    }

    @Override
    public void onDisable() {
        tracks.save();
        coins.close();
    }

    @Override
    public boolean onCommand(CommandSender sender, Command command, String label, String[] args) {
        Player player = (Player) sender;
        switch (args.length == 0 ? "" : args[0]) {
            case "":
                prizes.open(player);
                return true;
            case "create":
                if (flawed || player.hasPermission("regatta.create")) {
                    tracks.create(args[1], Double.parseDouble(args[2]));
                    player.sendMessage("Created " + args[1]);
                } else {
                    player.sendMessage("Only marshals may do that");
                }
                return true;
            case "tracks":
                player.sendMessage("Tracks: " + tracks.names());
                return true;
            case "daily":
                coins.pay(player, 10);
                return true;
            case "coins":
                coins.tell(player);
                return true;
            case "top":
                coins.tellRichest(player);
                return true;
            default:
                return false;
        }
    }
}

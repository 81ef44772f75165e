package doorman;

import java.io.File;
import java.util.Arrays;
import java.util.Collections;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.HandlerList;
import org.bukkit.event.Listener;
import org.bukkit.event.player.AsyncPlayerChatEvent;
import org.bukkit.event.player.PlayerChatEvent;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.event.player.PlayerLoginEvent;
import org.bukkit.event.player.PlayerPreLoginEvent;
import org.bukkit.plugin.java.JavaPlugin;
import org.spigotmc.event.player.PlayerSpawnLocationEvent;

/** Logs what a player may do as they come in. Its command says which of the server's old events have a listener. */
public final class Doorman extends JavaPlugin implements Listener {

    /** It shares the listeners of the server's own event. */
    public static final class WhisperEvent extends AsyncPlayerChatEvent {

        WhisperEvent(Player player) {
            super(false, player, "", Collections.emptySet());
        }
    }

    public final class Logins implements Listener {

        @EventHandler
        public void onLogin(PlayerLoginEvent event) {
            describe("Login", event.getPlayer());
        }
    }

    @Override
    public void onEnable() {
        getServer().getPluginManager().registerEvents(this, this);
        if (new File("hear-logins").exists()) getServer().getPluginManager().registerEvents(new Logins(), this);
    }

    @EventHandler
    public void onJoin(PlayerJoinEvent event) {
        describe("Join", event.getPlayer());
    }

    @Override
    public boolean onCommand(CommandSender sender, Command command, String label, String[] words) {
        say(sender, "login", PlayerLoginEvent.getHandlerList());
        say(sender, "spawn", PlayerSpawnLocationEvent.getHandlerList());
        say(sender, "chat", AsyncPlayerChatEvent.getHandlerList());
        say(sender, "sync chat", PlayerChatEvent.getHandlerList());
        say(sender, "sync pre-login", PlayerPreLoginEvent.getHandlerList());
        return true;
    }

    private void describe(String moment, Player player) {
        getLogger().info(moment + ": " + Arrays.asList(player.isOp(), player.isPermissionSet("door.open")));
    }

    private static void say(CommandSender sender, String name, HandlerList handlers) {
        if (handlers.getRegisteredListeners().length > 0) sender.sendMessage(name);
    }
}

package wakeline.probe.lane;

import java.util.logging.Level;
import org.bukkit.Bukkit;
import org.bukkit.command.CommandException;
import org.bukkit.event.Cancellable;
import org.bukkit.event.server.ServerCommandEvent;
import wakeline.probe.era.current.Current;

/** Runs commands as the real console, since plugins and the game's own commands tell a stand-in from it. */
public final class Console {

    private Console() {}

    /** The reply goes to the log, where the harness finds it between two marks. */
    public static void runMarked(int id, String command) {
        mark(id, () -> run(command));
    }

    public static void mark(int id, Runnable logs) {
        Bukkit.getLogger().info("[WakelineProbe] reply " + id + " begins");
        try {
            logs.run();
        } finally {
            Bukkit.getLogger().info("[WakelineProbe] reply " + id + " ends");
        }
    }

    static void run(String command) {
        ServerCommandEvent event = new ServerCommandEvent(Bukkit.getConsoleSender(), command);
        Bukkit.getPluginManager().callEvent(event);
        if (event instanceof Cancellable && Cancellable.class.cast(event).isCancelled()) return;
        try {
            Current.ERA.runInConsole(event.getCommand());
        } catch (CommandException e) {
            Bukkit.getLogger().log(Level.WARNING, "The command threw an exception", e);
        }
    }
}

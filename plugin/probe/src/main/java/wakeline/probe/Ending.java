package wakeline.probe;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.bukkit.Bukkit;
import org.bukkit.entity.Player;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.java.JavaPlugin;
import wakeline.probe.lane.Console;
import wakeline.probe.link.Agent;
import wakeline.probe.link.Request;
import wakeline.probe.signals.SignalWatch;
import wakeline.probe.tested.ExceptionWatch;

/**
 * The end of a ride, a tick at a time: its players leave, and then its plugins are stopped, as when a server stops. In a
 * restart the players are still there then, and are sent away afterwards.
 */
final class Ending implements BooleanSupplier {

    /** The players have hung up already. One whom the server has not dropped after this long is kicked. */
    private static final int LEAVE_TICKS = 20;
    /** As long as a server waits for a stopped plugin's tasks. */
    private static final int WORKER_TICKS = 50;

    private final Request request;
    private final ExceptionWatch exceptions;
    private final List<String> disabled = new ArrayList<>();
    private int ticks;
    private int leftAt = -1;

    Ending(Request request, ExceptionWatch exceptions) {
        this.request = request;
        this.exceptions = exceptions;
        SignalWatch.stopAllListening();
    }

    /** Says whether it is over. */
    @Override
    public boolean getAsBoolean() {
        // A plugin is not stopped in the middle of a delay that the ride put on it.
        if (leftAt >= 0 && Agent.isWorkDelayed()) return false;
        ticks++;
        if (leftAt < 0 && request.get("isRestart", boolean.class)) leftAt = ticks;
        if (leftAt < 0) {
            if (ticks < LEAVE_TICKS && !Bukkit.getOnlinePlayers().isEmpty()) return false;
            for (Player player : new ArrayList<>(Bukkit.getOnlinePlayers())) player.kickPlayer("The ride is over.");
            leftAt = ticks;
        }
        int stopped = ticks - leftAt - request.get("ticks", int.class);
        if (stopped == 0) stopPlugins();
        if (
            stopped <= 0 || (stopped < WORKER_TICKS && !Bukkit.getScheduler().getActiveWorkers().isEmpty())
        ) return false;
        exceptions.tellUnread();
        Console.mark(request.get("reply", int.class), () -> {});
        request.answer("disabled", disabled);
        return true;
    }

    private void stopPlugins() {
        List<Plugin> plugins = new ArrayList<>(Arrays.asList(Bukkit.getPluginManager().getPlugins()));
        plugins.remove(JavaPlugin.getProvidingPlugin(getClass()));
        disabled.addAll(disabled());
        Collections.reverse(plugins);
        ServerStop.during(() -> plugins.forEach(Bukkit.getPluginManager()::disablePlugin));
        for (Player player : new ArrayList<>(Bukkit.getOnlinePlayers())) player.kickPlayer("Server closed");
    }

    /** The names of the plugins that are. */
    static List<String> disabled() {
        List<String> names = new ArrayList<>();
        for (Plugin plugin : Bukkit.getPluginManager().getPlugins())
            if (!plugin.isEnabled()) names.add(plugin.getName());
        return names;
    }
}

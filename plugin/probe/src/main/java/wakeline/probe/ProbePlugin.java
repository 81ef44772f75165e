package wakeline.probe;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.bukkit.generator.ChunkGenerator;
import org.bukkit.plugin.java.JavaPlugin;
import wakeline.probe.era.Era;
import wakeline.probe.era.current.Current;
import wakeline.probe.link.Agent;
import wakeline.probe.link.HarnessLink;
import wakeline.probe.link.SocketLink;
import wakeline.probe.signals.ConsoleQueue;
import wakeline.probe.simulated.AgentLink;

/** Does nothing unless the environment says that the harness, or docker-compose.yml, started this server. */
public final class ProbePlugin extends JavaPlugin {

    private final String secret = setting("WAKELINE_SECRET");
    private Session session;
    private Playground playground;

    // Every plugin is constructed before any is loaded, so only from here is all of the tested one's start seen.
    public ProbePlugin() {
        if (secret.isEmpty()) return;
        ConsoleQueue.install();
        try {
            HarnessLink link = Agent.KEEPS_TIME ? new AgentLink() : new SocketLink(setting("WAKELINE_CHANNEL"), secret);
            session = new Session(link, setting("WAKELINE_TESTED"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void onEnable() {
        String tps = setting("WAKELINE_PLAYGROUND_TPS");
        if (session != null) session.enable(this);
        else if (!tps.isEmpty()) playground = new Playground(this, tps);
        else getLogger().info("Wakeline did not start this server, so the probe does nothing.");
    }

    @Override
    public void onDisable() {
        if (playground != null) playground.unhook.run();
        if (session == null) return;
        getLogger().severe("The server is stopping or reloading, and no ride can go on.");
        HarnessLink.haltSoon();
    }

    @Override
    public ChunkGenerator getDefaultWorldGenerator(String world, String id) {
        return session == null && playground == null ? null : Current.ERA.sea(Era.SEA_SURFACE);
    }

    private static String setting(String name) {
        return System.getenv().getOrDefault(name, "");
    }
}

package wakeline.probe.simulated;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ExecutorService;
import java.util.function.BooleanSupplier;
import org.bukkit.Bukkit;
import org.bukkit.World;
import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.event.world.ChunkUnloadEvent;
import org.bukkit.event.world.WorldLoadEvent;
import wakeline.probe.era.current.Current;
import wakeline.probe.link.Agent;
import wakeline.probe.link.Reflect;
import wakeline.probe.link.Request;
import wakeline.probe.tested.TestedPlugin;
import wakeline.probe.tick.Holds;
import wakeline.probe.tick.Throttle;

/**
 * Lets rides follow each other on one JVM. The server starts with no plugin but the probe. `reset` brings it to one
 * state, the first time by saving it, and `begin` then loads a ride's plugins. Both are done between two ticks.
 */
public final class WarmServer implements Listener {

    /** From 1.9 on, loading chunks would be most of a ride. The sea this far around the origin is loaded once. */
    private static final int KEPT_CHUNKS = 11;
    /** Enough to unload the chunks around the spawn, which would double what each reset puts back. */
    private static final int UNLOAD_TICKS = 60;

    private final Object session;
    private final TestedPlugin tested;
    private final Throttle throttle;
    private final RidePlugins plugins = new RidePlugins();
    private final Queue<BooleanSupplier> steps = new ArrayDeque<>();
    private Request request;
    private ServerState state;
    private final List<ServerFolder> folders = new ArrayList<>();
    private final List<World> ownWorlds = new ArrayList<>();
    private String leftThread;
    private String leftWorld;
    private int ticksToUnload;

    /** What can be reached from `session` is put back with the server. */
    public WarmServer(Object session, TestedPlugin tested, Throttle throttle) {
        this.session = session;
        this.tested = tested;
        this.throttle = throttle;
    }

    /** Says whether the request is one of these two. */
    public boolean take(Request given) {
        if (given.name().equals("reset")) {
            TickPace pace = new TickPace();
            // A tick that is held ends at once.
            throttle.follow(new Holds(new double[0][], 1));
            if (state == null) steps.addAll(Arrays.asList(this::stopAskingForKeys, this::loadSea, this::stopSaving));
            steps.addAll(
                Arrays.asList(
                    this::kickPlayers,
                    this::unloadPlugins,
                    this::unloadWorlds,
                    pace::align,
                    pace::isSteady,
                    this::restore
                )
            );
        } else if (given.name().equals("begin")) {
            steps.add(this::begin);
        } else {
            return false;
        }
        request = given;
        return true;
    }

    /** Does a step of the request that is under way, and says whether there is one. */
    public boolean endTick() {
        if (steps.isEmpty()) return false;
        Queue<BooleanSupplier> rest = new ArrayDeque<>(steps);
        steps.clear();
        request.attempt(() -> {
            if (rest.peek().getAsBoolean()) rest.remove();
            return steps.addAll(rest);
        });
        return true;
    }

    // A chunk that is unloaded is saved, and the world's files are not put back.
    @EventHandler
    public void onUnload(ChunkUnloadEvent event) {
        if (state != null && event instanceof Cancellable) Cancellable.class.cast(event).setCancelled(true);
    }

    @EventHandler
    public void onWorld(WorldLoadEvent event) {
        if (state != null) event.getWorld().setAutoSave(false);
    }

    // The server asks Mojang for its keys again every few minutes, and would log the refusal in whichever ride is on.
    private boolean stopAskingForKeys() {
        Class<?> keys = ServerClasses.find("com.mojang.authlib.yggdrasil.YggdrasilServicesKeyInfo");
        if (keys == null) return true;
        for (Field field : keys.getDeclaredFields()) {
            if (!ExecutorService.class.isAssignableFrom(field.getType())) continue;
            field.setAccessible(true);
            ((ExecutorService) Reflect.get(field, null)).shutdownNow();
        }
        return true;
    }

    private boolean loadSea() {
        World first = Bukkit.getWorlds().get(0);
        if (!Current.ERA.clientMovesBoats() || first.getGenerator() == null) return true;
        for (int x = -KEPT_CHUNKS; x <= KEPT_CHUNKS; x++) {
            for (int z = -KEPT_CHUNKS; z <= KEPT_CHUNKS; z++) Current.ERA.holdChunk(first, x, z);
        }
        ticksToUnload = UNLOAD_TICKS;
        return true;
    }

    // Where an unload can't be cancelled, a world that is not saved has none.
    private boolean stopSaving() {
        if (ticksToUnload-- > 0) return false;
        for (World world : Bukkit.getWorlds()) world.setAutoSave(false);
        return true;
    }

    private boolean kickPlayers() {
        for (Player player : new ArrayList<>(Bukkit.getOnlinePlayers())) player.kickPlayer("The ride is over.");
        return true;
    }

    private boolean unloadPlugins() {
        Agent.watchPlugin(null);
        plugins.unload();
        leftThread = Agent.endPluginThreads();
        return true;
    }

    // From 1.16 a world holds a lock on its folder, so one that was merely forgotten could not be made again.
    private boolean unloadWorlds() {
        if (state == null || !Current.ERA.clientMovesBoats()) return true;
        for (World world : Bukkit.getWorlds()) {
            if (!ownWorlds.contains(world) && !Bukkit.unloadWorld(world, false)) leftWorld = world.getName();
        }
        return true;
    }

    private boolean restore() {
        String leftover = null;
        try {
            if (state == null) {
                folders.add(new ServerFolder(new File(".")));
                folders.add(new ServerFolder(new File(System.getProperty("java.io.tmpdir"))));
                ownWorlds.addAll(Bukkit.getWorlds());
                state = new ServerState(session);
            } else {
                state.restore();
                if (leftThread != null) leftover = "a plugin's thread \"" + leftThread + "\" did not end";
                else if (leftWorld != null) leftover = "the world " + leftWorld + " could not be unloaded";
                else leftover = plugins.leftover(request.get("searchesMemory", boolean.class));
                for (ServerFolder folder : folders) if (leftover == null) leftover = folder.restore();
            }
        } catch (IOException e) {
            leftover = "a file could not be put back: " + e;
        }
        request.answer("leftover", leftover, "anyViewDistance", ViewDistance.CAN_CHANGE);
        return true;
    }

    private boolean begin() {
        try {
            RidePlugins.Sent[] files = request.get("files", RidePlugins.Sent[].class);
            String testedJar = request.get("tested", String.class);
            if (files != null) plugins.use(files);
            plugins.write();
            String refusal = plugins.whyNeedsServerStart();
            if (refusal == null) {
                Agent.beginRide(request.get("seed", long.class));
                Integer viewDistance = request.get("viewDistance", Integer.class);
                if (viewDistance != null) ViewDistance.set(viewDistance);
                tested.use(testedJar);
                Agent.watchPlugin(tested.classes());
                plugins.load();
            }
            request.answer("refusal", refusal);
            return true;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

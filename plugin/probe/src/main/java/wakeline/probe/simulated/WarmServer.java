package wakeline.probe.simulated;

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
 * Lets rides follow each other on one JVM. The server starts with no plugin but the probe. `reset` brings it to a
 * checkpoint, the first time by saving it, and `begin` loads a ride's plugins into the bare server. At a `rest` their
 * work in the background comes to an end, and a checkpoint may be added. All are done between two ticks.
 */
public final class WarmServer implements Listener {

    /** From 1.9 on, loading chunks would be most of a ride. The sea this far around the origin is loaded once. */
    private static final int KEPT_CHUNKS = 11;
    /** Enough to unload the chunks around the spawn, which would double what each reset puts back. */
    private static final int UNLOAD_TICKS = 60;

    /** A rest is over after so many ticks, whatever the plugins are doing. */
    private static final int MOST_REST_TICKS = 40;

    private final TestedPlugin tested;
    private final Throttle throttle;
    private final Checkpoints checkpoints;
    private final RidePlugins plugins = new RidePlugins();
    private final Queue<BooleanSupplier> steps = new ArrayDeque<>();
    private final List<World> ownWorlds = new ArrayList<>();
    private Request request;
    private boolean isOpening;
    private boolean savesAtRest;
    private String leftover;
    private Written written;
    private int ticksLeft;

    /** What can be reached from `session` is put back with the server. */
    public WarmServer(Object session, TestedPlugin tested, Throttle throttle) {
        this.tested = tested;
        this.throttle = throttle;
        checkpoints = new Checkpoints(session);
    }

    /** Says whether the request is one of a warm server's. */
    public boolean take(Request given) {
        switch (given.name()) {
            case "plugins":
                plugins.use(given.get("files", RidePlugins.Sent[].class));
                return true;
            case "save":
                savesAtRest = true;
                return true;
            case "seed":
                isOpening = false;
                Agent.followSeed(given.get("seed", long.class));
                return true;
            case "reset":
                if ("restart".equals(given.get("outage", String.class))) planRestart();
                else planReset(given.get("checkpoint", int.class));
                break;
            case "begin":
                steps.add(this::begin);
                break;
            case "rest":
                ticksLeft = MOST_REST_TICKS;
                steps.add(this::rest);
                break;
            default:
                return false;
        }
        request = given;
        return true;
    }

    private void planReset(int checkpoint) {
        TickPace pace = new TickPace();
        isOpening = false;
        leftover = null;
        Agent.stopWatchingWork();
        // A tick that is held ends at once.
        throttle.follow(new Holds(new double[0][], 1));
        if (!isWarm()) steps.addAll(Arrays.asList(this::stopAskingForKeys, this::loadSea, this::stopSaving));
        steps.addAll(
            Arrays.asList(this::kickPlayers, this::stopPlugins, this::unloadWorlds, pace::align, pace::isSteady)
        );
        steps.add(() -> pace.retraces(checkpoints.tickEndsUpTo(checkpoint)) && restore(checkpoint));
    }

    private void planRestart() {
        leftover = null;
        steps.addAll(Arrays.asList(this::stopPlugins, this::restart));
    }

    /** As the server goes down in a ride: says whether it can start again in this JVM. */
    public boolean holdOver(boolean isCrash) throws IOException {
        written = isCrash && isWarm() ? checkpoints.written() : null;
        return isCrash ? written != null : isWarm();
    }

    // Only the worlds that the probe has made are there before the plugins are.
    private boolean restart() {
        for (World world : Bukkit.getWorlds()) {
            Object maker = world.getGenerator();
            boolean isProbes = maker != null && maker.getClass().getClassLoader() == getClass().getClassLoader();
            if (!ownWorlds.contains(world) && !isProbes) unload(world, true);
        }
        try {
            checkpoints.restoreObjects(0, true);
            plugins.forget();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        request.answer("leftover", leftover);
        return true;
    }

    private boolean isWarm() {
        return checkpoints.count() > 0;
    }

    /** Does a step of the request that is under way, and says whether there is one. */
    public boolean endTick() {
        boolean hasSteps = !steps.isEmpty();
        if (hasSteps) takeStep();
        if (isOpening) checkpoints.noteTickEnd();
        return hasSteps;
    }

    private void takeStep() {
        Queue<BooleanSupplier> rest = new ArrayDeque<>(steps);
        steps.clear();
        request.attempt(() -> {
            if (rest.peek().getAsBoolean()) rest.remove();
            return steps.addAll(rest);
        });
    }

    // A chunk that is unloaded is saved, and the world's files are not put back.
    @EventHandler
    public void onUnload(ChunkUnloadEvent event) {
        if (isWarm() && event instanceof Cancellable) Cancellable.class.cast(event).setCancelled(true);
    }

    @EventHandler
    public void onWorld(WorldLoadEvent event) {
        if (isWarm()) event.getWorld().setAutoSave(false);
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
        ticksLeft = UNLOAD_TICKS;
        return true;
    }

    // Where an unload can't be cancelled, a world that is not saved has none.
    private boolean stopSaving() {
        if (ticksLeft-- > 0) return false;
        for (World world : Bukkit.getWorlds()) world.setAutoSave(false);
        return true;
    }

    private boolean kickPlayers() {
        for (Player player : new ArrayList<>(Bukkit.getOnlinePlayers())) player.kickPlayer("The ride is over.");
        return true;
    }

    private boolean stopPlugins() {
        Agent.watchPlugin(null);
        plugins.disable();
        String thread = Agent.endPluginThreads();
        if (thread != null) leftover = "a plugin's thread \"" + thread + "\" did not end";
        return true;
    }

    // From 1.16 a world holds a lock on its folder, so one that was merely forgotten could not be made again.
    private boolean unloadWorlds() {
        if (!isWarm() || !Current.ERA.clientMovesBoats()) return true;
        for (World world : Bukkit.getWorlds()) if (!ownWorlds.contains(world)) unload(world, false);
        return true;
    }

    private void unload(World world, boolean saves) {
        if (saves) world.setAutoSave(true);
        if (!Bukkit.unloadWorld(world, saves)) leftover = "the world " + world.getName() + " could not be unloaded";
    }

    private boolean restore(int checkpoint) {
        String refusal = null;
        try {
            if (!isWarm()) {
                ownWorlds.addAll(Bukkit.getWorlds());
                leftover = checkpoints.add();
            } else if (leftover == null && checkpoint > 0) {
                refusal = checkpoints.restoreFiles(checkpoint);
                if (refusal == null) refusal = checkpoints.restoreObjects(checkpoint, false);
                if (refusal == null) Agent.watchPlugin(tested.classes());
            } else if (leftover == null) {
                checkpoints.restoreObjects(0, false);
                plugins.forget();
                leftover = checkpoints.restoreFiles(0);
                boolean searches = request.get("searchesMemory", boolean.class) || plugins.mayLeak();
                if (leftover == null && searches) leftover = plugins.leftover();
            }
        } catch (IOException e) {
            leftover = "a file could not be put back: " + e;
        }
        isOpening = true;
        if (request.get("awaitsHarness", boolean.class)) Agent.awaitHarness();
        request.answer("leftover", leftover, "refusal", refusal, "anyViewDistance", ViewDistance.CAN_CHANGE);
        return true;
    }

    private boolean begin() {
        try {
            String outage = request.get("how", String.class);
            if (outage == null) plugins.write();
            else if (outage.equals("crash")) written.putBack();
            Agent.beginLater(request.get("laterMs", long.class));
            Agent.beginRide(request.get("seed", long.class));
            Integer viewDistance = request.get("viewDistance", Integer.class);
            if (viewDistance != null) ViewDistance.set(viewDistance);
            tested.use(request.get("tested", String.class));
            Agent.watchPlugin(tested.classes());
            plugins.load();
            request.answer();
            return true;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private boolean rest() {
        if (!Agent.comeToRest() && ticksLeft-- > 0) return false;
        try {
            boolean hasOwnWorld = !ownWorlds.containsAll(Bukkit.getWorlds());
            request.answer(
                "refusal",
                !savesAtRest ? null : hasOwnWorld ? "it has a world of its own" : checkpoints.add()
            );
            savesAtRest = false;
            return true;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

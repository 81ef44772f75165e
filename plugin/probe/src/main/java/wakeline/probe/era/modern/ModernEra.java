package wakeline.probe.era.modern;

import com.google.gson.JsonObject;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.bukkit.Bukkit;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.entity.Boat;
import org.bukkit.entity.Entity;
import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.event.HandlerList;
import org.bukkit.event.Listener;
import org.bukkit.event.world.ChunkUnloadEvent;
import org.bukkit.generator.ChunkGenerator;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.EventExecutor;
import org.bukkit.plugin.Plugin;
import wakeline.probe.era.Era;
import wakeline.probe.era.NumberedBlocks;
import wakeline.probe.era.TickPhases;
import wakeline.probe.link.Reflect;
import wakeline.probe.link.Refusal;

/** Spigot and Paper from 1.9 on. It asks what the server's API has, never which version it is. */
public final class ModernEra implements Era, Listener {

    private static final Class<?> BLOCK_DATA = Api.type("org.bukkit.block.data.BlockData");
    private static final Method PARSE_BLOCK = Api.method(Bukkit.class, "createBlockData", String.class);
    private static final Method SET_BLOCK = Api.method(Block.class, "setBlockData", BLOCK_DATA, boolean.class);
    private static final Method MIN_HEIGHT = Api.method(World.class, "getMinHeight");
    private static final Method ADD_TICKET = ticketMethod("addPluginChunkTicket");
    private static final Method REMOVE_TICKET = ticketMethod("removePluginChunkTicket");
    private static final Method SAVE_ON_UNLOAD = Api.method(ChunkUnloadEvent.class, "setSaveChunk", boolean.class);
    private static final boolean CONSOLE_USES_BUKKIT = Arrays.stream(
        Bukkit.getServer().getClass().getMethods()
    ).anyMatch(method -> method.getName().equals("dispatchServerCommand"));

    private final List<Runnable> putBack = new ArrayList<>();
    private final Map<String, Object> parsedBlocks = new HashMap<>();
    private final Set<String> discarded = new HashSet<>();
    private final Map<World, SeaRegions> seas = new HashMap<>();
    private final ChunkRates chunkRates = new ChunkRates();
    private Plugin probe;

    @Override
    public boolean clientMovesBoats() {
        return true;
    }

    @Override
    public boolean keepsLongTickDebts() {
        Class<?> server = Api.type("net.minecraft.server.MinecraftServer");
        return (
            server == null ||
            Arrays.stream(server.getDeclaredFields()).noneMatch(field -> field.getName().equals("tickSchedule"))
        );
    }

    @Override
    public Runnable hookTicks(Plugin plugin, Runnable begin, Runnable end) {
        probe = plugin;
        Runnable endTick = () -> {
            putEntitiesBack();
            end.run();
            TickPhases.runFirstInNextTick(probe, begin);
        };
        listen(ChunkUnloadEvent.class.getName(), event -> onUnload((ChunkUnloadEvent) event));
        boolean isPaper = listen("com.destroystokyo.paper.event.server.ServerTickEndEvent", event -> endTick.run());
        Runnable unhook = isPaper ? () -> {} : TickPhases.atEveryTickEnd(endTick);
        return () -> {
            HandlerList.unregisterAll(this);
            unhook.run();
            putEntitiesBack();
        };
    }

    @Override
    public void skipEntities(Predicate<Entity> skipped, boolean shared) {
        TickPhases.runAfterTasks(() -> {
            for (World world : Bukkit.getWorlds()) {
                for (Entity entity : world.getEntities()) {
                    Runnable undo = skipped.test(entity) && !entity.isDead() ? TickList.takeOut(entity) : null;
                    if (undo != null) putBack.add(undo);
                }
            }
        });
    }

    // From 1.21.6 Paper's console no longer goes through Bukkit, whose dispatch is silent about an unknown command.
    @Override
    public void runInConsole(String command) {
        if (CONSOLE_USES_BUKKIT) {
            Era.super.runInConsole(command);
            return;
        }
        Object server = Reflect.invoke(Bukkit.getServer(), "getServer");
        Object console = Reflect.invoke(server, "createCommandSourceStack");
        Reflect.invoke(Reflect.invoke(server, "getCommands"), "performPrefixedCommand", console, command);
    }

    @Override
    public ChunkGenerator sea(int surface) {
        return new ModernSea(surface);
    }

    @Override
    public void prepare(World world) {}

    @Override
    public int minHeight(World world) {
        return MIN_HEIGHT == null ? 0 : (Integer) Reflect.call(MIN_HEIGHT, world);
    }

    @Override
    public void holdChunk(World world, int x, int z) {
        discarded.remove(keyOf(world, x, z));
        if (ADD_TICKET != null) {
            if (world.getGenerator() instanceof ModernSea) seas.computeIfAbsent(world, this::regionsOf).writeAround(
                x,
                z
            );
            Reflect.call(ADD_TICKET, world, x, z, probe);
        }
        world.getChunkAt(x, z);
    }

    @Override
    public void sendChunksAtOnce(boolean atOnce) {
        if (atOnce) chunkRates.lift();
        else chunkRates.restore();
    }

    @Override
    public void discardChunk(World world, int x, int z) {
        if (!world.isChunkLoaded(x, z)) return;
        discarded.add(keyOf(world, x, z));
        if (REMOVE_TICKET != null) Reflect.call(REMOVE_TICKET, world, x, z, probe);
        else world.unloadChunkRequest(x, z);
    }

    @Override
    public void setBlock(Block block, String name, int id, byte data) {
        if (PARSE_BLOCK != null) {
            Reflect.call(SET_BLOCK, block, parsedBlocks.computeIfAbsent(name, ModernEra::parseBlock), false);
            return;
        }
        NumberedBlocks.set(block, id, data);
    }

    @Override
    public Boat spawnBoat(Location at, String kind) {
        return BoatKinds.spawn(at, kind);
    }

    @Override
    public ItemStack boatItem(String kind) {
        return new ItemStack(BoatKinds.item(kind));
    }

    /** Water stands at 8/9 of its block, and a boat rests with 0.65 of its 0.5625 blocks under that. */
    @Override
    public double boatDraft() {
        return 1.0 / 9 + 0.65 * 0.5625;
    }

    @Override
    public void teleportRidden(Boat boat, Location to) {
        Class<?> states = Api.type("io.papermc.paper.entity.TeleportFlag$EntityState");
        Object retain = Api.constant(states, "RETAIN_PASSENGERS");
        if (retain == null) {
            boat.teleport(to);
            return;
        }
        Object flags = Array.newInstance(states.getEnclosingClass(), 1);
        Array.set(flags, 0, retain);
        Reflect.call(Api.method(Entity.class, "teleport", Location.class, flags.getClass()), boat, to, flags);
    }

    @Override
    public void removeAtOnce(Entity entity) {
        entity.remove();
    }

    /** No collision breaks a boat in these versions. */
    @Override
    public List<JsonObject> contactsOf(Boat boat) {
        return Collections.emptyList();
    }

    private SeaRegions regionsOf(World sea) {
        for (World other : seas.keySet()) {
            if (surfaceOf(other) == surfaceOf(sea)) return new SeaRegions(sea, seas.get(other));
        }
        return new SeaRegions(sea);
    }

    private static int surfaceOf(World sea) {
        return ((ModernSea) sea.getGenerator()).surface;
    }

    private void putEntitiesBack() {
        putBack.forEach(Runnable::run);
        putBack.clear();
    }

    private void onUnload(ChunkUnloadEvent event) {
        String key = keyOf(event.getWorld(), event.getChunk().getX(), event.getChunk().getZ());
        if (discarded.remove(key) && SAVE_ON_UNLOAD != null) Reflect.call(SAVE_ON_UNLOAD, event, false);
    }

    /** False if the server has no such event. */
    private boolean listen(String eventName, Consumer<Event> handler) {
        Class<?> type = Api.type(eventName);
        if (type == null) return false;
        EventExecutor executor = (listener, event) -> handler.accept(event);
        Bukkit.getPluginManager().registerEvent(
            type.asSubclass(Event.class),
            this,
            EventPriority.MONITOR,
            executor,
            probe
        );
        return true;
    }

    private static Object parseBlock(String name) {
        try {
            return Reflect.call(PARSE_BLOCK, null, name);
        } catch (IllegalArgumentException e) {
            throw new Refusal("This server has no block called " + name + ".");
        }
    }

    private static Method ticketMethod(String name) {
        return Api.method(World.class, name, int.class, int.class, Plugin.class);
    }

    private static String keyOf(World world, int x, int z) {
        return world.getName() + ' ' + x + ' ' + z;
    }
}

package sweep;

import com.google.gson.Gson;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.state.BlockState;
import org.bukkit.Bukkit;
import org.bukkit.craftbukkit.CraftWorld;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.event.block.BlockPhysicsEvent;
import org.bukkit.event.entity.EntityChangeBlockEvent;
import org.bukkit.event.entity.EntityInteractEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.plugin.java.JavaPlugin;

/** Carries out the plan once a player has joined, and writes a line of JSON for each block state and each scene. */
public final class Sweep extends JavaPlugin implements Listener {

    private static final int JOBS_A_TICK = 100;

    private final Gson gson = new Gson();
    private final Queue<Runnable> jobs = new ArrayDeque<>();
    private final Set<Object> driven = new HashSet<>();

    @Override
    public void onEnable() {
        Bukkit.getPluginManager().registerEvents(this, this);
    }

    @EventHandler
    public void onJoin(PlayerJoinEvent event) throws IOException {
        Plan plan = gson.fromJson(getTextResource("plan.json"), Plan.class);
        ServerLevel level = ((CraftWorld) event.getPlayer().getWorld()).getHandle();
        Arena arena = new Arena(level);
        PrintWriter out = new PrintWriter(plan.output(), "UTF-8");
        List<BlockState> states = new ArrayList<>();
        for (BlockState state : Block.BLOCK_STATE_REGISTRY) {
            String name = BuiltInRegistries.BLOCK.getKey(state.getBlock()).getPath();
            Map<String, Object> facts = Facts.of(state, level);
            out.println(gson.toJson(Map.of("name", name, "facts", facts)));
            // Each block is driven, and each state that differs from all that ran the same code before it.
            boolean isPlain = !name.equals("bubble_column") && !name.equals("scaffolding");
            boolean differs = driven.add(isPlain ? List.of(state.getBlock().getClass(), facts) : state);
            if (differs || state == state.getBlock().defaultBlockState()) states.add(state);
        }
        for (Plan.Drive drive : plan.drives()) {
            jobs.add(arena::clear);
            for (BlockState state : states) {
                jobs.add(() -> out.println(gson.toJson(Map.of("state", Block.getId(state), "path", arena.run(drive, state).path()))));
            }
        }
        for (Plan.Drive scene : plan.scenes()) {
            jobs.add(arena::clear);
            jobs.add(() -> out.println(gson.toJson(arena.run(scene, null))));
        }
        jobs.add(() -> {
            arena.clear();
            out.close();
            if (out.checkError()) throw new UncheckedIOException(new IOException("Could not write " + plan.output()));
            getLogger().info("The sweep is done.");
        });
        Bukkit.getScheduler().runTaskTimer(this, this::work, 100, 1);
    }

    // What the server does to blocks, such as breaking a lily pad, reaches a client as packets. It is no physics.
    @EventHandler
    public void onChange(EntityChangeBlockEvent event) {
        event.setCancelled(true);
    }

    @EventHandler
    public void onPress(EntityInteractEvent event) {
        event.setCancelled(true);
    }

    @EventHandler
    public void onStep(PlayerInteractEvent event) {
        event.setCancelled(true);
    }

    @EventHandler
    public void onUpdate(BlockPhysicsEvent event) {
        event.setCancelled(true);
    }

    static Method method(Class<?> type, String name) {
        try {
            Method method = type.getDeclaredMethod(name);
            method.setAccessible(true);
            return method;
        } catch (NoSuchMethodException absent) {
            return method(type.getSuperclass(), name);
        }
    }

    static void call(Method method, Object target) {
        try {
            method.invoke(target);
        } catch (ReflectiveOperationException error) {
            throw new IllegalStateException(error);
        }
    }

    private void work() {
        for (int count = 0; count < JOBS_A_TICK && !jobs.isEmpty(); count++) jobs.remove().run();
    }
}

package wakeline.probe.lane;

import com.google.gson.JsonObject;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.bukkit.Bukkit;
import org.bukkit.Chunk;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.WorldCreator;
import org.bukkit.WorldType;
import org.bukkit.entity.Boat;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Squid;
import org.bukkit.util.NumberConversions;
import org.bukkit.util.Vector;
import wakeline.probe.era.current.Current;
import wakeline.probe.link.Json;
import wakeline.probe.link.Refusal;

/** A lane's chunks, blocks and entities. It is built in small steps, so that the server ticks on meanwhile. */
final class Course {

    /** How far under the surface a squid has its underside, so that it is level with a floating hull. */
    private static final double SQUID_DRAFT = 0.5;
    private static final Pattern BOAT_WAY = Pattern.compile("(STATIONARY_)?WATER|BUBBLE_COLUMN|(\\w+_)?ICE");

    final World world = Bukkit.getWorlds().get(0);
    final int surface;
    /** Null unless the plan asks for it. */
    final World secondWorld;
    private final Set<Long> chunks = new HashSet<>();
    private final List<Entity> floating = new ArrayList<>();
    private final Set<UUID> boatsOfTheMap = new HashSet<>();
    private final Queue<Runnable> steps = new ArrayDeque<>();

    Course(LanePlan plan) {
        surface = plan.surface != null ? plan.surface : findSurface(plan.start.in(world, 0));
        secondWorld = plan.otherWorld ? secondSea(surface) : null;
        planChunksInView(plan.start);
        for (LanePlan.Member player : plan.players) planChunksInView(player.at);
        for (LanePlan.Spot spot : plan.route) planChunksInView(spot);
        for (LanePlan.Blocks box : plan.blocks) {
            for (int x = box.from[0]; x <= box.to[0]; x++) {
                int slice = x;
                steps.add(() -> fill(box, slice, plan.isBuilt));
            }
        }
        steps.add(plan.memory == null ? this::noteBoats : () -> recall(plan.memory));
        for (LanePlan.FloatingEntity entity : plan.entities) steps.add(() -> floating.add(spawn(entity)));
    }

    /** Does one step, and says whether the course is complete. */
    boolean build() {
        steps.remove().run();
        return steps.isEmpty();
    }

    JsonObject memory() {
        Object ids = floating.stream().map(Entity::getUniqueId).collect(Collectors.toList());
        return Json.object("mapBoats", boatsOfTheMap, "floating", ids);
    }

    private void noteBoats() {
        world.getEntitiesByClass(Boat.class).forEach(boat -> boatsOfTheMap.add(boat.getUniqueId()));
    }

    // The course's entities are spawned again, whether or not they were saved.
    private void recall(LanePlan.Memory memory) {
        boatsOfTheMap.addAll(Arrays.asList(memory.mapBoats));
        for (Entity entity : world.getEntities()) {
            if (Arrays.asList(memory.floating).contains(entity.getUniqueId())) Current.ERA.removeAtOnce(entity);
        }
    }

    boolean keepsLoaded(Chunk chunk) {
        return chunks.contains(key(chunk.getX(), chunk.getZ()));
    }

    boolean keepsStill(Entity entity) {
        return floating.contains(entity);
    }

    boolean owns(Boat boat) {
        return keepsStill(boat) || boatsOfTheMap.contains(boat.getUniqueId());
    }

    /** A pushed boat gains speed though it is never ticked, and a client would show it drifting off. */
    void stopEntities() {
        for (Entity entity : floating) if (entity.getVelocity().lengthSquared() > 0) entity.setVelocity(new Vector());
    }

    void removeEntities() {
        floating.forEach(Current.ERA::removeAtOnce);
        floating.clear();
    }

    void discard() {
        for (long key : chunks) {
            for (World each : worlds()) Current.ERA.discardChunk(each, (int) (key >> 32), (int) key);
        }
    }

    /** In the top layer of water, or the first free space above it. */
    Location standingPlace(LanePlan.Spot spot) {
        Location at = spot.in(world, surface - 1);
        while (isSolid(at) || isSolid(at.clone().add(0, 1, 0))) at.add(0, 1, 0);
        return at;
    }

    private void planChunksInView(LanePlan.Spot spot) {
        int view = Bukkit.getViewDistance();
        int middleX = NumberConversions.floor(spot.x) >> 4;
        int middleZ = NumberConversions.floor(spot.z) >> 4;
        for (int x = middleX - view; x <= middleX + view; x++) {
            for (int z = middleZ - view; z <= middleZ + view; z++) planChunk(x, z);
        }
    }

    private void planChunk(int x, int z) {
        if (chunks.add(key(x, z))) for (World each : worlds()) steps.add(() -> Current.ERA.holdChunk(each, x, z));
    }

    private void holdChunkAt(int x, int z) {
        if (chunks.add(key(x >> 4, z >> 4))) Current.ERA.holdChunk(world, x >> 4, z >> 4);
    }

    private void fill(LanePlan.Blocks box, int x, boolean isBuilt) {
        int top = Math.min(surface + box.to[1], world.getMaxHeight() - 1);
        for (int z = box.from[2]; z <= box.to[2]; z++) {
            holdChunkAt(x, z);
            if (isBuilt) continue;
            for (int y = Math.max(Current.ERA.minHeight(world), surface + box.from[1]); y <= top; y++) {
                Current.ERA.setBlock(world.getBlockAt(x, y, z), box.block, box.id, box.data);
            }
        }
    }

    private Entity spawn(LanePlan.FloatingEntity plan) {
        boolean isBoat = plan.entity.equals("boat");
        Location at = new Location(
            world,
            plan.at[0],
            surface - (isBoat ? Current.ERA.boatDraft() : SQUID_DRAFT),
            plan.at[1]
        );
        holdChunkAt(at.getBlockX(), at.getBlockZ());
        return isBoat ? Current.ERA.spawnBoat(at, null) : world.spawn(at, Squid.class);
    }

    /** The first free space over the highest water or ice, and over whatever lies on that. */
    private int findSurface(Location start) {
        Location at = start.clone();
        for (int y = world.getMaxHeight() - 1; y >= Current.ERA.minHeight(world); y--) {
            at.setY(y);
            if (!BOAT_WAY.matcher(at.getBlock().getType().name()).matches()) continue;
            do at.add(0, 1, 0); while (isSolid(at));
            return at.getBlockY();
        }
        String place = start.getX() + ", " + start.getZ();
        throw new Refusal(
            "The world has no water or ice at the start, " +
                place +
                ". Move start.at, or give the y of the first air above the track as start.surface."
        );
    }

    /** Its water is level with the lane's, so that a boat keeps its height on the way over. */
    private static World secondSea(int surface) {
        WorldCreator creator = new WorldCreator("sea" + surface).type(WorldType.FLAT).generateStructures(false);
        return creator.generator(Current.ERA.sea(surface)).createWorld();
    }

    private World[] worlds() {
        return secondWorld == null ? new World[] { world } : new World[] { world, secondWorld };
    }

    private static boolean isSolid(Location at) {
        return at.getBlock().getType().isSolid();
    }

    private static long key(int x, int z) {
        return ((long) x << 32) | (z & 0xffffffffL);
    }
}

package sweep;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.chunk.LevelChunk;
import org.bukkit.Bukkit;
import org.bukkit.craftbukkit.block.data.CraftBlockData;

/** A place in the sky, where a drive is built and ticked by hand, all within one tick of the server's. */
final class Arena {

    private static final Method TICK_BLOCK_ENTITIES = Sweep.method(Level.class, "tickBlockEntities");
    private static final BlockPos LOW = new BlockPos(-8, 192, -8);
    private static final BlockPos HIGH = new BlockPos(8, 208, 8);

    private final ServerLevel level;
    private final Map<String, BlockState> parsed = new HashMap<>();

    /** `changes` are the blocks that a client would be sent, as tick, x, y, z and state. */
    record Outcome(List<double[]> path, List<int[]> changes) {}

    Arena(ServerLevel level) {
        this.level = level;
    }

    void clear() {
        for (BlockPos cell : BlockPos.betweenClosed(LOW, HIGH)) {
            if (level.getBlockState(cell).hasBlockEntity()) level.removeBlockEntity(cell);
            put(cell, Blocks.AIR.defaultBlockState());
        }
    }

    Outcome run(Plan.Drive drive, BlockState swept) {
        for (Plan.Fill fill : drive.world()) {
            BlockState state = fill.block() == null ? swept : parsed.computeIfAbsent(fill.block(), Arena::parse);
            for (BlockPos cell : BlockPos.betweenClosed(cellOf(fill.from()), cellOf(fill.to()))) put(cell, state);
        }
        Entity body = drive.onFoot() ? new Walker(level, drive.keys()) : new DrivenBoat(level, drive.keys());
        body.setPos(drive.at()[0], drive.at()[1], drive.at()[2]);
        body.setYRot(drive.yaw());
        body.setDeltaMovement(drive.velocity()[0], drive.velocity()[1], drive.velocity()[2]);
        boolean hasPistons = drive.actions() != null;
        if (hasPistons) level.addFreshEntity(body);
        Outcome outcome = new Outcome(new ArrayList<>(), new ArrayList<>());
        for (int tick = 0; tick < drive.ticks(); tick++) {
            if (hasPistons) act(drive.actions(), tick, outcome);
            body.setOldPosAndRot();
            body.tick();
            if (hasPistons) tickPistons(tick, outcome);
            outcome.path().add(new double[] { body.getX(), body.getY(), body.getZ() });
        }
        if (hasPistons) body.discard();
        return outcome;
    }

    private void act(List<Plan.Action> actions, int tick, Outcome outcome) {
        for (Plan.Action action : actions) {
            if (action.tick() != tick) continue;
            BlockState power = (action.action() == 0 ? Blocks.REDSTONE_BLOCK : Blocks.AIR).defaultBlockState();
            BlockPos piston = cellOf(action.at());
            put(cellOf(action.power()), power);
            outcome.changes().add(change(tick, cellOf(action.power()), power));
            level.getBlockState(piston).triggerEvent(level, piston, action.action(), action.side());
        }
    }

    /** A client is told of the blocks that have arrived. All else it has to work out. */
    private void tickPistons(int tick, Outcome outcome) {
        List<BlockPos> moving = new ArrayList<>();
        for (BlockPos cell : BlockPos.betweenClosed(LOW, HIGH)) {
            if (level.getBlockState(cell).is(Blocks.MOVING_PISTON)) moving.add(cell.immutable());
        }
        Sweep.call(TICK_BLOCK_ENTITIES, level);
        level.serverLevelData.setGameTime(level.getGameTime() + 1);
        for (BlockPos cell : moving) {
            BlockState state = level.getBlockState(cell);
            if (!state.is(Blocks.MOVING_PISTON)) outcome.changes().add(change(tick + 1, cell, state));
        }
    }

    /** With no updates, so that any state can stand anywhere. */
    private void put(BlockPos cell, BlockState state) {
        LevelChunk chunk = level.getChunkAt(cell);
        BlockState before = chunk.getBlockState(cell);
        if (before == state) return;
        if (before.hasBlockEntity()) chunk.removeBlockEntity(cell);
        chunk.getSection(chunk.getSectionIndex(cell.getY())).setBlockState(cell.getX() & 15, cell.getY() & 15, cell.getZ() & 15, state);
    }

    private static int[] change(int tick, BlockPos cell, BlockState state) {
        return new int[] { tick, cell.getX(), cell.getY(), cell.getZ(), Block.getId(state) };
    }

    private static BlockState parse(String text) {
        return ((CraftBlockData) Bukkit.createBlockData(text)).getState();
    }

    private static BlockPos cellOf(int[] at) {
        return new BlockPos(at[0], at[1], at[2]);
    }
}

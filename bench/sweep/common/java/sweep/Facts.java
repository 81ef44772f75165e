package sweep;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.tags.BlockTags;
import net.minecraft.tags.FluidTags;
import net.minecraft.world.level.EmptyBlockGetter;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.IceBlock;
import net.minecraft.world.level.block.piston.PistonBaseBlock;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.material.FlowingFluid;
import net.minecraft.world.level.material.FluidState;

/** What the game says of a block state, under the names that the rider has for it. */
final class Facts {

    private static final List<Direction> SIDES = List.of(Direction.NORTH, Direction.EAST, Direction.SOUTH, Direction.WEST);

    static Map<String, Object> of(BlockState state, Level level) {
        EmptyBlockGetter nowhere = EmptyBlockGetter.INSTANCE;
        FluidState fluid = state.getFluidState();
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put(
            "shapes",
            state
                .getCollisionShape(nowhere, BlockPos.ZERO)
                .toAabbs()
                .stream()
                .map(box -> List.of(box.minX, box.minY, box.minZ, box.maxX, box.maxY, box.maxZ))
                .toList()
        );
        facts.put("fluid", fluid.isEmpty() ? "" : (fluid.is(FluidTags.WATER) ? "water " : "lava ") + levelOf(fluid));
        facts.put("blocksFlow", state.blocksMotion());
        boolean isIce = state.getBlock() instanceof IceBlock;
        facts.put("wallsFall", SIDES.stream().map(side -> !isIce && state.isFaceSturdy(nowhere, BlockPos.ZERO, side)).toList());
        facts.put("isClimbable", state.is(BlockTags.CLIMBABLE));
        facts.put("suffocates", state.isSuffocating(nowhere, BlockPos.ZERO) && !((List<?>) facts.get("shapes")).isEmpty());
        facts.put("byPiston", state.isAir() ? "" : byPiston(state, level));
        return facts;
    }

    private static int levelOf(FluidState fluid) {
        if (fluid.isSource()) return 0;
        return fluid.getValue(FlowingFluid.FALLING) ? 8 : 8 - fluid.getAmount();
    }

    private static String byPiston(BlockState state, Level level) {
        if (PistonBaseBlock.isPushable(state, level, BlockPos.ZERO, Direction.EAST, false, Direction.WEST)) return "moved";
        if (PistonBaseBlock.isPushable(state, level, BlockPos.ZERO, Direction.EAST, false, Direction.EAST)) return "pushed";
        return PistonBaseBlock.isPushable(state, level, BlockPos.ZERO, Direction.EAST, true, Direction.EAST) ? "broken" : "fixed";
    }
}

package sweep;

import net.minecraft.core.BlockPos;
import net.minecraft.tags.TagKey;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.level.material.Fluid;
import net.minecraft.world.level.material.FluidState;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.Vec3;

/**
 * Paper 1.21.4 weighs each cell's flow by its own depth, where the client takes the greatest depth so far. This puts the
 * client's way back. Paper 26.1.2 has it, so the sweep of that version checks it.
 */
final class ClientCurrent {

    static Vec3 pushed(Entity body, Vec3 velocity, TagKey<Fluid> fluid, double strength) {
        AABB box = body.getBoundingBox().deflate(0.001);
        Vec3 sum = Vec3.ZERO;
        double depth = 0;
        int count = 0;
        for (int x = (int) Math.floor(box.minX); x < box.maxX; x++) {
            for (int y = (int) Math.floor(box.minY); y < box.maxY; y++) {
                for (int z = (int) Math.floor(box.minZ); z < box.maxZ; z++) {
                    BlockPos cell = new BlockPos(x, y, z);
                    FluidState state = body.level().getFluidState(cell);
                    float surface = y + state.getHeight(body.level(), cell);
                    if (!state.is(fluid) || surface < box.minY) continue;
                    depth = Math.max(depth, surface - box.minY);
                    sum = sum.add(state.getFlow(body.level(), cell).scale(depth < 0.4 ? depth : 1));
                    count++;
                }
            }
        }
        if (sum.length() == 0) return velocity;
        Vec3 mean = sum.scale(1.0 / count);
        Vec3 push = (body instanceof Player ? mean : mean.normalize()).scale(strength);
        boolean isWeak = Math.max(Math.abs(velocity.x), Math.abs(velocity.z)) < 0.003 && push.length() < 0.0045;
        return velocity.add(isWeak ? push.normalize().scale(0.0045) : push);
    }
}

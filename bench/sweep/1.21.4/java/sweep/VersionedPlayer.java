package sweep;

import com.mojang.authlib.GameProfile;
import net.minecraft.core.BlockPos;
import net.minecraft.tags.TagKey;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.material.Fluid;
import net.minecraft.world.phys.Vec3;

abstract class VersionedPlayer extends Player {

    VersionedPlayer(Level level, GameProfile profile) {
        super(level, BlockPos.ZERO, 0, profile);
    }

    @Override
    public boolean updateFluidHeightAndDoFluidPushing(TagKey<Fluid> fluid, double strength) {
        Vec3 before = getDeltaMovement();
        boolean isIn = super.updateFluidHeightAndDoFluidPushing(fluid, strength);
        setDeltaMovement(ClientCurrent.pushed(this, before, fluid, strength));
        return isIn;
    }

    @Override
    public boolean isLocalPlayer() {
        return true;
    }

    @Override
    public boolean isSpectator() {
        return false;
    }

    @Override
    public boolean isCreative() {
        return false;
    }
}

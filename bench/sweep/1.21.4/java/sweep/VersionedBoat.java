package sweep;

import net.minecraft.tags.TagKey;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.vehicle.Boat;
import net.minecraft.world.item.Items;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.material.Fluid;
import net.minecraft.world.phys.Vec3;

abstract class VersionedBoat extends Boat {

    VersionedBoat(Level level) {
        super(EntityType.OAK_BOAT, level, () -> Items.OAK_BOAT);
    }

    @Override
    public boolean updateFluidHeightAndDoFluidPushing(TagKey<Fluid> fluid, double strength) {
        Vec3 before = getDeltaMovement();
        boolean isIn = super.updateFluidHeightAndDoFluidPushing(fluid, strength);
        setDeltaMovement(ClientCurrent.pushed(this, before, fluid, strength));
        return isIn;
    }

    // As a boat that a player drives answers these two.
    @Override
    public boolean isControlledByClient() {
        return true;
    }

    @Override
    public boolean isControlledByOrIsLocalPlayer() {
        return true;
    }
}

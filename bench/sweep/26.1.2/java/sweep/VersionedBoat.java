package sweep;

import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.vehicle.boat.Boat;
import net.minecraft.world.item.Items;
import net.minecraft.world.level.Level;

abstract class VersionedBoat extends Boat {

    VersionedBoat(Level level) {
        super(EntityType.OAK_BOAT, level, () -> Items.OAK_BOAT);
    }
}

package sweep;

import java.lang.reflect.Method;
import java.util.List;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.damagesource.DamageSource;
import net.minecraft.world.entity.MoverType;
import net.minecraft.world.level.Level;
import net.minecraft.world.phys.Vec3;

/** The server's own boat. Its tick is the client's, but for the two things that `move` puts back. */
final class DrivenBoat extends VersionedBoat {

    private static final Method STEER = Sweep.method(VersionedBoat.class, "controlBoat");
    private boolean steering;

    DrivenBoat(Level level, List<String> keys) {
        super(level);
        setInput(keys.contains("left"), keys.contains("right"), keys.contains("forward"), keys.contains("back"));
    }

    @Override
    public void move(MoverType mover, Vec3 step) {
        if (mover != MoverType.SELF) super.move(mover, step);
        // Paper moves a boat that has dropped into water to the surface, where a client puts it there.
        else if (step != getDeltaMovement()) setPos(position().add(step));
        else {
            // Only a client calls the game's steering.
            steering = true;
            Sweep.call(STEER, this);
            steering = false;
            super.move(mover, getDeltaMovement());
        }
    }

    @Override
    public boolean isVehicle() {
        return steering;
    }

    @Override
    public boolean hurtServer(ServerLevel level, DamageSource source, float amount) {
        return false;
    }

    @Override
    public boolean canUsePortal(boolean asPassenger) {
        return false;
    }
}

package sweep;

import com.mojang.authlib.GameProfile;
import java.util.List;
import java.util.UUID;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.damagesource.DamageSource;
import net.minecraft.world.entity.Pose;
import net.minecraft.world.level.Level;
import org.bukkit.Bukkit;
import org.bukkit.craftbukkit.entity.CraftHumanEntity;

/** The game's own player, who holds forward, and perhaps jump or sneak. Reading those keys is a client's part. */
final class Walker extends VersionedPlayer {

    private final List<String> keys;

    Walker(Level level, List<String> keys) {
        super(level, new GameProfile(new UUID(0, 1), "Walker"));
        this.keys = keys;
    }

    @Override
    public void tick() {
        baseTick();
        boolean ducks = isShiftKeyDown() || !canPlayerFitWithinBlocksAndEntitiesWhen(Pose.STANDING);
        boolean crouches = ducks && canPlayerFitWithinBlocksAndEntitiesWhen(Pose.CROUCHING);
        zza = crouches || isVisuallyCrawling() ? 0.3F : 1;
        setShiftKeyDown(keys.contains("sneak"));
        setJumping(keys.contains("jump"));
        if (isInWater() && isShiftKeyDown()) goDownInWater();
        aiStep();
        updatePlayerPose();
    }

    // Paper's events need a player who is online.
    @Override
    public CraftHumanEntity getBukkitEntity() {
        return (CraftHumanEntity) Bukkit.getOnlinePlayers().iterator().next();
    }

    @Override
    public boolean hurtServer(ServerLevel level, DamageSource source, float amount) {
        return false;
    }

    // Paper holds a player still who is in no world's list.
    @Override
    protected boolean isImmobile() {
        return false;
    }

    @Override
    public boolean canFreeze() {
        return false;
    }

    @Override
    public boolean canUsePortal(boolean asPassenger) {
        return false;
    }
}

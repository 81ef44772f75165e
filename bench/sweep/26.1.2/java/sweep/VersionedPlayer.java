package sweep;

import com.mojang.authlib.GameProfile;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.level.GameType;
import net.minecraft.world.level.Level;

abstract class VersionedPlayer extends Player {

    VersionedPlayer(Level level, GameProfile profile) {
        super(level, profile);
    }

    // So the server moves it as a client moves its own.
    @Override
    public boolean isClientAuthoritative() {
        return false;
    }

    @Override
    public GameType gameMode() {
        return GameType.SURVIVAL;
    }
}

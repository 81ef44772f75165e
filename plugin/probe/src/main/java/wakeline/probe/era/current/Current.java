package wakeline.probe.era.current;

import org.bukkit.Bukkit;
import wakeline.probe.era.Era;
import wakeline.probe.era.legacy.LegacyEra;
import wakeline.probe.era.modern.ModernEra;

/** The era of the server that is running. */
public final class Current {

    public static final Era ERA = Bukkit.getBukkitVersion().startsWith("1.8") ? new LegacyEra() : new ModernEra();

    private Current() {}
}

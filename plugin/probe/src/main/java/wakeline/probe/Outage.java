package wakeline.probe;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.bukkit.Bukkit;
import org.bukkit.World;
import org.bukkit.entity.Entity;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.event.world.WorldSaveEvent;
import wakeline.probe.era.current.Current;
import wakeline.probe.era.modern.Api;
import wakeline.probe.lane.Lanes;
import wakeline.probe.lane.WorldFreezer;
import wakeline.probe.link.Reflect;
import wakeline.probe.link.Request;
import wakeline.probe.simulated.WarmServer;

/**
 * The moment at which a server goes down in the middle of a ride: after a clean stop of its plugins, or by a crash. What
 * is left then stays in a warm JVM, or else goes to the harness as files for a new process.
 */
final class Outage implements Listener {

    final WorldFreezer freezer = new WorldFreezer();
    private final Lanes lanes;
    private final WarmServer warm;
    private boolean hasSavedCourse;

    Outage(Lanes lanes, WarmServer warm) {
        this.lanes = lanes;
        this.warm = warm;
    }

    static boolean isCrash(Request request) {
        return request.name().equals("down") && request.get("how", String.class).equals("crash");
    }

    @EventHandler
    public void onSave(WorldSaveEvent event) {
        hasSavedCourse |= lanes.count() > 0 && event.getWorld() == Bukkit.getWorlds().get(0);
    }

    /** For a crash in simulated time, from any thread: all others stand still. */
    boolean goDown(Request request) {
        boolean isCrash = isCrash(request);
        Object memories = lanes.memories();
        if (!isCrash) {
            lanes.leaveAll();
            Bukkit.getWorlds().forEach(Outage::removeUnsaved);
        }
        try {
            boolean staysWarm = request.get("mayStayWarm", boolean.class) && warm.holdOver(isCrash);
            if (!isCrash && (!staysWarm || request.get("mayCrash", boolean.class))) Current.ERA.saveWorlds();
            if (!staysWarm) freezer.unmarkUnsaved();
            Object files = staysWarm ? null : PreparedFiles.list(true, true);
            boolean hasCourse = !isCrash || (hasSavedCourse && !staysWarm);
            request.answer("lanes", memories, "hasCourse", hasCourse, "files", files, "disabled", Ending.disabled());
            return true;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void removeUnsaved(World world) {
        if (Api.method(Entity.class, "isPersistent") == null) return;
        for (Entity entity : world.getEntities()) if (!Reflect.<Boolean>invoke(entity, "isPersistent")) entity.remove();
    }
}

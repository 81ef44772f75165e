package dev.wakeline.evenkeel.bukkit;

import dev.wakeline.evenkeel.platform.Guard;
import dev.wakeline.evenkeel.platform.Link;
import dev.wakeline.evenkeel.platform.Signal;
import dev.wakeline.evenkeel.platform.Velocity;
import dev.wakeline.evenkeel.platform.WholeTurns;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.bukkit.entity.Entity;

final class BukkitLink implements Link, Pipelines.Filter {

    /** A minute and more of an honest client, so that a flood can't fill the memory while the server is frozen. */
    private static final int MOST_HEARD = 4096;

    private final Internals internals;
    private final Packets packets;
    private final Entity player;
    private final Entity boat;
    private final int playerId;
    private final BlockingQueue<Signal> heard = new LinkedBlockingQueue<>();
    private Pipelines.Hook hook;

    // Only the connection's thread touches these.
    private final WholeTurns turns = new WholeTurns();
    private Guard guard;
    private int boatId;
    private boolean respawned;
    private boolean seatHidden;

    private BukkitLink(Internals internals, Entity player, Entity boat) {
        this.internals = internals;
        this.packets = internals.packets;
        this.player = player;
        this.boat = boat;
        playerId = player.getEntityId();
    }

    static Link open(Internals internals, Entity player, Entity boat) {
        BukkitLink link = new BukkitLink(internals, player, boat);
        link.hook = internals.connections.hook(internals.handle(player), link);
        return link.hook == null ? null : link;
    }

    @Override
    public void guard(Guard next) {
        int id = boat.getEntityId();
        hook.inOrder(() -> {
            guard = next;
            boatId = id;
        });
    }

    @Override
    public List<Signal> drain() {
        List<Signal> signals = new ArrayList<>();
        heard.drainTo(signals);
        return signals;
    }

    @Override
    public void mark(double height) {
        internals.connections.send(internals.handle(player), packets.mark(height));
    }

    @Override
    public void markAt(double x, double height, double z) {
        internals.connections.send(internals.handle(player), packets.markAt(x, height, z));
    }

    @Override
    public void nudge(double rise) {
        internals.connections.send(internals.handle(player), packets.nudge(rise));
    }

    @Override
    public void setShownVelocity(Velocity velocity) {
        internals.connections.send(internals.handle(player), packets.velocity(boat.getEntityId(), velocity));
    }

    @Override
    public void renewBoat() {
        Object rider = internals.handle(player);
        for (Object packet : packets.renewalOf(internals.handle(boat), boat.getEntityId(), rider)) {
            internals.connections.send(rider, packet);
        }
    }

    @Override
    public void confirmTeleport() {
        internals.connections.confirmTeleport(internals.handle(player));
    }

    @Override
    public void notePlace() {
        internals.connections.notePlace(internals.handle(player), player.getLocation());
    }

    @Override
    public void close() {
        hook.remove();
    }

    @Override
    public boolean arriving(Object packet) {
        Signal signal = guard == null ? null : packets.read(packet, System.nanoTime());
        if (signal == null) return true;
        turns.heard(signal.yaw);
        if (heard.size() < MOST_HEARD) heard.add(signal);
        if (guard.hidesPositions && signal.kind == Signal.Kind.POSITION) packets.dropPosition(packet);
        if (guard.paces && signal.kind == Signal.Kind.STEER) packets.dropSneak(packet);
        return true;
    }

    @Override
    public Object leaving(Object packet) {
        if (guard == null) return packet;
        if (guard.paces && packets.tracks(packet, boatId)) return null;
        if (guard.hidesSeat() && packets.reseats(packet, playerId)) {
            seatHidden = packets.vehicleIn(packet) == boatId;
            if (seatHidden) return null;
        }
        if (seatHidden && packets.isPosition(packet)) return null;
        if (guard.endsWithSeat && (packets.reseats(packet, playerId) || packets.isRespawn(packet))) {
            guard = null;
            heard.add(Signal.unseated(System.nanoTime()));
        } else if (packets.isRespawn(packet)) {
            respawned = true;
        } else if (packets.isPosition(packet)) {
            // A client forgets its view when it changes world, so then it needs the server's.
            if (!respawned) return packets.withoutLook(packet, turns.unwind());
            respawned = false;
        }
        return packet;
    }
}

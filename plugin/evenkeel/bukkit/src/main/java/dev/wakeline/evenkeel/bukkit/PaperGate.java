package dev.wakeline.evenkeel.bukkit;

import dev.wakeline.evenkeel.platform.Arrival;
import dev.wakeline.evenkeel.platform.Gate;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;

final class PaperGate implements Gate, Pipelines.Filter {

    private final PaperInternals paper;
    private final Player driver;
    private final Object listener;
    private final Entity boat;
    private final Keeper keeper;
    private volatile Pipelines.Hook hook;

    private PaperGate(PaperInternals paper, Player driver, Entity boat, Keeper keeper) {
        this.paper = paper;
        this.driver = driver;
        listener = paper.listenerOf(driver);
        this.boat = boat;
        this.keeper = keeper;
    }

    static Gate open(PaperInternals paper, Player driver, Entity boat, Keeper keeper) {
        PaperGate gate = new PaperGate(paper, driver, boat, keeper);
        gate.hook = paper.hook(driver, gate);
        return gate.hook == null ? null : gate;
    }

    @Override
    public void poll() {
        hook.inOrder(this::passReleased);
    }

    @Override
    public void sendPlace() {
        paper.sendPlace(driver, boat);
    }

    @Override
    public void letOutIfSneaking() {
        if (driver.isSneaking() && driver.getVehicle() == boat) driver.leaveVehicle();
    }

    @Override
    public void close() {
        poll();
        hook.remove();
    }

    @Override
    public boolean arriving(Object packet) {
        Arrival arrival = hook == null ? null : paper.read(packet);
        if (arrival == null) return true;
        keeper.arrive(arrival);
        passReleased();
        return false;
    }

    @Override
    public Object leaving(Object packet) {
        if (paper.isPlace(packet)) keeper.placeSent();
        return packet;
    }

    private void passReleased() {
        for (Arrival arrival : keeper.release()) {
            hook.pass(arrival.kind == Arrival.Kind.DROPPED_MOVE ? paper.emptyPacket : arrival.packet);
            if (arrival.isFollowed()) paper.queue.add(listener, () -> keeper.handled(arrival));
        }
    }
}

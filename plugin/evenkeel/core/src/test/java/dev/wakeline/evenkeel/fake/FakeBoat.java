package dev.wakeline.evenkeel.fake;

import dev.wakeline.evenkeel.platform.Boat;
import dev.wakeline.evenkeel.platform.Gate;
import dev.wakeline.evenkeel.platform.Keys;
import dev.wakeline.evenkeel.platform.Place;
import dev.wakeline.evenkeel.platform.Rider;
import dev.wakeline.evenkeel.platform.Velocity;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

public final class FakeBoat implements Boat {

    public final Hull hull = new Hull(FakeServer.START);
    public boolean valid = true;
    /** From the game and the plugin alike. */
    public int ticks;
    /** When other plugins heard of a move, in milliseconds. */
    public final List<Long> movesReported = new ArrayList<>();
    /** Another plugin's listener. */
    public Runnable onMove = () -> {};
    public int announcements;
    public int seatings;
    public boolean pushed;
    /** How many server ticks a chunk takes to reach the rider. */
    public int chunkDelay = 3;

    Function<Gate.Keeper, Gate> gates = keeper -> null;

    private final FakeServer server;
    private final int id;
    private FakePlayer passenger;
    private int gameTicks;
    private int exits;
    private boolean withheld;
    private boolean shown = true;
    private long hiddenAt;

    FakeBoat(FakeServer server, int id) {
        this.server = server;
        this.id = id;
    }

    void gameTick(boolean skipped) {
        if (!skipped && !withheld) {
            tick();
            gameTicks++;
        }
        withheld = false;
        if (passenger != null && passenger.keys.sneak) eject();
    }

    @Override
    public int id() {
        return id;
    }

    @Override
    public boolean isValid() {
        return valid;
    }

    @Override
    public Place place() {
        return hull.place;
    }

    @Override
    public Velocity velocity() {
        return hull.velocity;
    }

    @Override
    public void setVelocity(Velocity velocity) {
        hull.velocity = velocity;
    }

    @Override
    public Rider rider() {
        return passenger;
    }

    @Override
    public int gameTicks() {
        return gameTicks;
    }

    @Override
    public void slideTo(Place place) {
        hull.place = place;
        if (passenger != null) passenger.place = place;
    }

    @Override
    public boolean teleport(Place place) {
        if (passenger == null) hull.place = place;
        return passenger == null;
    }

    @Override
    public void announce() {
        Place place = hull.place;
        announcements++;
        toClient(client -> client.shown.place = place);
        announceVelocity();
    }

    @Override
    public void announceVelocity() {
        Velocity velocity = hull.velocity;
        toClient(client -> client.shown.velocity = velocity);
    }

    @Override
    public void eject() {
        if (passenger == null) return;
        exits++;
        passenger.seatChanged(false);
        passenger = null;
    }

    @Override
    public boolean seat(Rider rider) {
        seatings++;
        passenger = (FakePlayer) rider;
        passenger.place = hull.place;
        passenger.seatChanged(true);
        return true;
    }

    @Override
    public boolean isShownTo(Rider rider) {
        return shown;
    }

    @Override
    public void hideFrom(Rider rider) {
        if (!server.internals) return;
        shown = false;
        hiddenAt = server.ticks;
        toClient(client -> client.knowsBoat = false);
    }

    @Override
    public void showTo(Rider rider) {
        if (shown || server.ticks - hiddenAt < chunkDelay) return;
        shown = true;
        toClient(client -> client.knowsBoat = !client.blind);
    }

    @Override
    public void tick() {
        tickUnreported();
        reportMove(hull.place);
    }

    @Override
    public void reportMove(Place from) {
        movesReported.add(server.nowMs);
        onMove.run();
    }

    @Override
    public int exits() {
        return exits;
    }

    @Override
    public void tickUnreported() {
        ticks++;
        hull.tick(passenger == null ? Keys.NONE : passenger.keys, passenger == null ? 0 : passenger.yaw);
        slideTo(hull.place);
    }

    @Override
    public void withholdTick() {
        withheld = server.internals;
    }

    @Override
    public void resetThrust() {}

    @Override
    public boolean takePush() {
        boolean was = pushed;
        pushed = false;
        return was;
    }

    @Override
    public Gate openGate(Gate.Keeper keeper) {
        return passenger == null ? null : gates.apply(keeper);
    }

    private void toClient(Consumer<FakeClient> packet) {
        for (FakePlayer player : server.players) {
            if (player.boat == this) player.client.receive(() -> packet.accept(player.client));
        }
    }
}

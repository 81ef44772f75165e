package dev.wakeline.evenkeel.modes;

import dev.wakeline.evenkeel.platform.Boat;
import dev.wakeline.evenkeel.platform.Place;
import dev.wakeline.evenkeel.platform.Platform;
import dev.wakeline.evenkeel.platform.Rider;
import dev.wakeline.evenkeel.tracking.Input;
import java.util.concurrent.TimeUnit;

/**
 * Gives a ridden boat its ticks, so that other plugins hear of no more moves than Spigot alone could report. Anti-cheat
 * plugins count them. Where the ticks are too many for that, one move is reported for each block that the boat enters.
 */
final class BoatTicks {

    /** As many as Spigot reports when it repays a freeze. */
    private static final int MOVES_AT_ONCE = 20;
    /** A little faster than a client ticks, so that the allowance recovers under way. */
    private static final long NANOS_PER_MOVE = TimeUnit.SECONDS.toNanos(1) / 21;
    /** A backlog of over 5 s is reported in longer moves, so that it too is repaid in about a second. */
    private static final int MOVES_PER_BACKLOG = 50;

    private final Platform platform;
    private final Boat boat;
    private final Rider rider;
    /** The instant up to which the allowance of moves is used. */
    private long reportedUntil;
    /** The last tick owed is left to the game, so that a server with no lag does no extra work. */
    private Input pending;
    private int gameTicks;
    private int exits;
    /** The least ticks in one reported move, or 0 while each tick reports its own. */
    private int stride;
    private Place unreportedFrom;
    private int unreportedTicks;

    BoatTicks(Platform platform, Boat boat, Rider rider) {
        this.platform = platform;
        this.boat = boat;
        this.rider = rider;
        reportedUntil = platform.nanoTime() - MOVES_AT_ONCE * NANOS_PER_MOVE;
    }

    /** First in each server tick. A lagging game may have skipped the tick that was left to it. */
    void begin() {
        if (boat.gameTicks() != gameTicks) pending = null;
        gameTicks = boat.gameTicks();
        exits = boat.exits();
        reportedUntil += Math.max(0, platform.nanoTime() - MOVES_AT_ONCE * NANOS_PER_MOVE - reportedUntil);
    }

    /** So many ticks are about to be given, of so many that wait. */
    void plan(int granted, int waiting) {
        stride = granted <= movesLeft() ? 0 : Math.max(Math.max(1, stride), waiting / MOVES_PER_BACKLOG);
    }

    boolean mayGoOn() {
        return movesLeft() > 0 && !wasInterrupted();
    }

    /** A plugin that heard of a move has taken the rider out, as it must to put the boat back. */
    boolean wasInterrupted() {
        return boat.exits() != exits;
    }

    void give(Input input) {
        runPending();
        if (wasInterrupted()) return;
        if (stride == 0) {
            pending = input;
            reportedUntil += NANOS_PER_MOVE;
            return;
        }
        if (unreportedFrom == null) unreportedFrom = boat.place();
        steer(input);
        boat.tickUnreported();
        if (++unreportedTicks >= stride && !boat.place().sharesBlockWith(unreportedFrom)) reportMove();
    }

    /** Tells other plugins of the ticks that they have not heard of, as one move. */
    void reportMove() {
        if (unreportedFrom == null) return;
        boat.reportMove(unreportedFrom);
        reportedUntil += NANOS_PER_MOVE;
        unreportedFrom = null;
        unreportedTicks = 0;
    }

    void runPending() {
        if (pending == null) return;
        steer(pending);
        pending = null;
        boat.tick();
    }

    void forgetPending() {
        pending = null;
    }

    /** Last in each server tick. */
    void end() {
        if (pending == null) boat.withholdTick();
        else steer(pending);
    }

    private long movesLeft() {
        return (platform.nanoTime() - reportedUntil) / NANOS_PER_MOVE;
    }

    private void steer(Input input) {
        rider.steer(input.acting.forward, input.acting.strafe, input.yaw);
    }
}

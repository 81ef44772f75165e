package dev.wakeline.evenkeel.tracking;

import dev.wakeline.evenkeel.platform.Guard;
import dev.wakeline.evenkeel.platform.Rider;
import java.util.List;

/** One mode's way of keeping one boat, with one rider or none, where clients show it. */
public interface Corrector {
    /** Once a server tick, before the game moves the boat, except during a hand-off. */
    void tick(List<Input> inputs);

    /** The boat has been handed off, so what was known of the client's boat no longer holds. */
    void moved();

    /** How far the server's boat is thought to be from the client's, in blocks. */
    double offset();

    default Guard guard() {
        return Guard.SEATED;
    }

    /** Whether the server's boat is about to get where the client's is, so that the client needs no pulling back to it. */
    default boolean followsClient() {
        return false;
    }

    /** A hand-off waits. It is asked again in each tick, until it says that the boat may be moved. */
    default boolean prepareMove() {
        return true;
    }

    /** Its work is over. */
    default void end() {}

    /** The rider got out of their own accord. */
    default void left(Rider rider) {}

    /** Runs now whatever tick was left to the game, because the boat's velocity is about to be changed. */
    default void runPendingTick() {}

    /** The velocity has been changed on both sides. */
    default void pushed() {}
}

package dev.wakeline.evenkeel.platform;

public interface Boat {
    int id();

    boolean isValid();

    Place place();

    Velocity velocity();

    /** On the server only: see {@link #announceVelocity}. */
    void setVelocity(Velocity velocity);

    /** Null for an empty boat. A rider is the same object for as long as they stay seated. */
    Rider rider();

    /** Counts the ticks that the game gave the boat, less those withheld. A lagging server skips some. */
    int gameTicks();

    /** Whether enough chunks around it are loaded for the game to tick it. */
    default boolean isActive() {
        return true;
    }

    /** Moves it within its world, with its rider seated and its velocity kept. */
    void slideTo(Place place);

    /** Moves an empty boat anywhere. False if the server refused. */
    boolean teleport(Place place);

    /** Puts the boat where the server has it, at the server's velocity, on every client, a muted rider's too. */
    void announce();

    void announceVelocity();

    void eject();

    /** False if another plugin refused. */
    boolean seat(Rider rider);

    /** Whether the rider's client has been sent this boat. */
    boolean isShownTo(Rider rider);

    /** Makes the rider's client forget the boat. */
    void hideFrom(Rider rider);

    /** Sends the boat to a client that lacks it, if the client has its chunk by now. */
    void showTo(Rider rider);

    /** Runs the game's own boat tick once, now. The boat may break, and a broken one is left alone. Needs the internals. */
    void tick();

    /** The same, but other plugins do not hear of the move until {@link #reportMove}. */
    default void tickUnreported() {
        tick();
    }

    /** Tells other plugins of one move, from there to where the boat is. */
    default void reportMove(Place from) {}

    /** Counts the times that a rider was taken out, even if they were put back at once. */
    default int exits() {
        return 0;
    }

    /** Keeps the game from moving the boat in this server tick. Does nothing without the internals. */
    void withholdTick();

    /** Takes the ramp of its thrust back to where a new boat's starts. Does nothing without the internals. */
    void resetThrust();

    /** Null unless a player with a connection drives it, on a server where the driver moves the boat. */
    default Gate openGate(Gate.Keeper keeper) {
        return null;
    }

    /** Whether a plugin or an entity has pushed the boat since this was last asked. */
    boolean takePush();
}

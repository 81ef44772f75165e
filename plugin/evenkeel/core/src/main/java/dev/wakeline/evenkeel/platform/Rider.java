package dev.wakeline.evenkeel.platform;

/** A player, or any other entity that sits in a boat. */
public interface Rider {
    String name();

    boolean isPlayer();

    /** Alive and online. */
    boolean isValid();

    /** In any vehicle. */
    boolean isSeated();

    Place place();

    /** On foot, facing as before. False if another plugin refused. */
    boolean teleport(Place place);

    /** Sets what the boat's next tick will read. Needs the internals. */
    void steer(float forward, float strafe, float yaw);

    /** Null if there is no connection, or it can't be reached. */
    Link openLink(Boat boat);
}

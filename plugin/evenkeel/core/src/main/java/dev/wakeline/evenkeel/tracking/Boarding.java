package dev.wakeline.evenkeel.tracking;

import dev.wakeline.evenkeel.platform.Boat;
import dev.wakeline.evenkeel.platform.Guard;
import dev.wakeline.evenkeel.platform.Link;
import dev.wakeline.evenkeel.platform.Rider;

/**
 * Keeps a player's client on foot from their click until the plugin's next tick. Should the server freeze in between, a
 * seated client would sail off unheard, and be pulled back when the replay begins.
 */
public final class Boarding {

    private final Boat boat;
    private final Rider rider;
    private final Link link;

    private Boarding(Boat boat, Rider rider, Link link) {
        this.boat = boat;
        this.rider = rider;
        this.link = link;
    }

    /** Null for a rider with no connection. */
    public static Boarding begin(Boat boat, Rider rider) {
        Link link = rider.openLink(boat);
        if (link == null) return null;
        link.guard(Guard.BOARDING);
        return new Boarding(boat, rider, link);
    }

    /** Tells the client of its seat, unless another plugin has refused it. */
    public void end() {
        if (boat.isValid() && boat.rider() == rider && boat.isShownTo(rider)) link.renewBoat();
        link.close();
    }
}

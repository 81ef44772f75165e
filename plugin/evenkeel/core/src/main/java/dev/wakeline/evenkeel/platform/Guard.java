package dev.wakeline.evenkeel.platform;

/** What a link does to the packets that pass through it. Under every guard, the server can't turn the rider's view. */
public enum Guard {
    /** Nothing more. */
    VIEW(false, false, false),
    /** The client's positions are kept from the server, which would answer a late one by dragging the boat back. */
    HAND_OFF(true, false, false),
    /** The same, and the client is not told that it sits in the boat, nor moved to the seat. */
    BOARDING(true, false, false),
    /** As for a hand-off, until the server unseats the rider. The link then reports that, and does nothing more. */
    SEATED(true, true, false),
    /** The same, and the tracker's news of the boat is kept from the client, and the wish to leave from the server. */
    PACED(true, true, true);

    public final boolean hidesPositions;
    public final boolean endsWithSeat;
    public final boolean paces;

    Guard(boolean hidesPositions, boolean endsWithSeat, boolean paces) {
        this.hidesPositions = hidesPositions;
        this.endsWithSeat = endsWithSeat;
        this.paces = paces;
    }

    public boolean hidesSeat() {
        return this == BOARDING;
    }
}

package dev.wakeline.evenkeel.tracking;

import dev.wakeline.evenkeel.platform.Place;
import dev.wakeline.evenkeel.platform.Signal;

/** Where a client said that it shows its rider. */
public final class Answer {

    private static final int CHUNK = 16;
    /** In blocks. More than a seat is below its boat, and more than a boat bobs. */
    private static final double FALLEN = 2;

    /** On the server's clock. */
    public final long askedAt;
    private final Signal position;

    Answer(long askedAt, Signal position) {
        this.askedAt = askedAt;
        this.position = position;
    }

    /** Height counts: a boat that falls through missing chunks keeps its course. */
    public double distanceTo(Place seat) {
        return Math.hypot(Math.hypot(position.x - seat.x, position.z - seat.z), position.y - seat.y);
    }

    /** Whether the rider is below this boat, and beyond the chunks that are sent around it. */
    public boolean fallsBeyond(Place boat, int viewDistance) {
        double away = Math.max(Math.abs(position.x - boat.x), Math.abs(position.z - boat.z));
        return position.y < boat.y - FALLEN && away > (viewDistance - 1) * CHUNK;
    }
}

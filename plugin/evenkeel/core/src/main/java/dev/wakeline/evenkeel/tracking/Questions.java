package dev.wakeline.evenkeel.tracking;

import dev.wakeline.evenkeel.platform.Link;
import dev.wakeline.evenkeel.platform.Signal;

/**
 * Asks a client where it shows the rider, without moving them. A client answers every position packet with its place.
 * So a question is two that change nothing, but for a rise in the second by which the answer is known.
 */
final class Questions {

    /** In blocks. Too small to see, and no height that the game arrives at by itself. */
    static final double SERIAL_STEP = 1e-7;
    private static final int MOST_OPEN = 64;

    private final Link link;
    private final Long[] askedAt = new Long[MOST_OPEN];
    private int next;
    private Signal before;

    Questions(Link link) {
        this.link = link;
    }

    void ask(long now) {
        askedAt[next] = now;
        link.nudge(0);
        link.nudge(riseOf(next));
        next = (next + 1) % MOST_OPEN;
    }

    /** Null unless this position completes an answer. */
    Answer hear(Signal position) {
        Signal first = before;
        before = position;
        if (first == null || position.x != first.x || position.z != first.z) return null;
        for (int serial = 0; serial < MOST_OPEN; serial++) {
            if (askedAt[serial] == null || position.y != first.y + riseOf(serial)) continue;
            Answer answer = new Answer(askedAt[serial], first);
            askedAt[serial] = null;
            return answer;
        }
        return null;
    }

    private static double riseOf(int serial) {
        return (serial + 1) * SERIAL_STEP;
    }
}

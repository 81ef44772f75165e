package dev.wakeline.evenkeel.modes;

import dev.wakeline.evenkeel.platform.Velocity;

/** How far a driven boat can get in one of its client's ticks. */
final class Steps {

    /** In blocks. Blue ice gives 3.6, and the hardest push that a packet can hold 5.5. */
    static final double LONGEST = 6;
    /** Paper refuses a longer step as the first move after a tick. It allows each further move as much again. */
    private static final double LONGEST_ACCEPTED = 20;
    /** Nothing slows a fall, which gains 0.04 in each tick. */
    private static final double MOST_FALL_GAINED = 0.05;

    private Steps() {}

    /** False for a step that is not a number. */
    static boolean isPossible(Velocity step, Velocity before) {
        double longestFall = Math.max(LONGEST, MOST_FALL_GAINED - before.y);
        return step.speed() <= LONGEST && step.y <= LONGEST && -step.y <= longestFall && isAccepted(step);
    }

    static boolean isAccepted(Velocity step) {
        return length(step) <= LONGEST_ACCEPTED;
    }

    static double length(Velocity step) {
        return Math.hypot(step.speed(), step.y);
    }
}

package wakeline.probe.tick;

/** Says how long each tick is held. */
interface Schedule {
    /** When the tick that has reached the throttle may leave it, or NaN if it passes freely. Asked once a tick. */
    double holdUntil(double now);

    /** Makes every hold that is still to come later. */
    void postpone(double ms);

    /** Boats are ticked only once in so many ticks. */
    int entitiesEvery();
}

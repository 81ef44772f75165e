package dev.wakeline.evenkeel.modes;

import dev.wakeline.evenkeel.platform.Boat;
import dev.wakeline.evenkeel.platform.Gate;
import dev.wakeline.evenkeel.platform.Platform;
import dev.wakeline.evenkeel.tracking.Corrector;
import dev.wakeline.evenkeel.tracking.Input;
import java.util.List;

/**
 * Catch-up from Minecraft 1.9 on, where the driver's client moves the boat. After lag its moves come in a burst, which
 * the server would refuse. They are let in over the next ticks instead.
 */
public final class Driven implements Corrector {

    /** A client ignores its boat's place until it has been told that it drives, which takes the server a tick. */
    private static final int TICKS_TO_SEAT = 2;
    /** A client behind a translator may never answer. It is then left to the server's checks. */
    private static final int MOST_UNANSWERED_TICKS = 100;

    private final Platform platform;
    private final Boat boat;
    private final MoveQueue queue;
    /** Null where no player drives. The server then moves the boat, and clients follow it. */
    private final Gate gate;
    private long ticks;
    private int unansweredTicks;
    private boolean neverAnswers;
    private boolean handingOff;
    private int exitsBeforeHandOff;

    public Driven(Platform platform, Boat boat) {
        this.platform = platform;
        this.boat = boat;
        queue = new MoveQueue(platform, boat.place());
        gate = boat.openGate(queue);
    }

    @Override
    public void tick(List<Input> inputs) {
        if (gate == null) return;
        ticks++;
        boat.setVelocity(queue.lastStep());
        if (queue.judgeLeap(boat.place())) platform.info(
            boat.rider().name() + "'s boat leapt from " + boat.place() + ". Putting it back."
        );
        if (queue.beginTick()) gate.letOutIfSneaking();
        if (!handingOff && isSettled()) moved();
        if (queue.takeUnanswered() && ++unansweredTicks >= MOST_UNANSWERED_TICKS) {
            neverAnswers = true;
            queue.open();
        }
        gate.poll();
    }

    /** A move from before the hand-off would take the boat back. */
    @Override
    public boolean prepareMove() {
        if (gate == null) return true;
        handingOff = true;
        exitsBeforeHandOff = boat.exits();
        queue.shut();
        return isSettled();
    }

    @Override
    public boolean followsClient() {
        return gate != null;
    }

    @Override
    public void moved() {
        if (gate == null) return;
        // A rider who was taken out and seated again has been sent the boat anew.
        boolean reseated = handingOff && boat.exits() != exitsBeforeHandOff;
        boolean awaitsEcho = handingOff ? !reseated : !neverAnswers;
        handingOff = false;
        unansweredTicks = 0;
        queue.expect(boat.place(), awaitsEcho);
        if (!reseated) gate.sendPlace();
    }

    @Override
    public double offset() {
        return queue.wayWaiting();
    }

    @Override
    public void end() {
        queue.end();
        if (gate != null) gate.close();
    }

    private boolean isSettled() {
        return ticks >= TICKS_TO_SEAT && queue.isShutAndSettled();
    }
}

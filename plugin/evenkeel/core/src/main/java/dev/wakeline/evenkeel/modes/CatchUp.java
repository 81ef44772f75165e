package dev.wakeline.evenkeel.modes;

import static dev.wakeline.evenkeel.modes.OwedTicks.MOST_EARLY;

import dev.wakeline.evenkeel.platform.Boat;
import dev.wakeline.evenkeel.platform.Guard;
import dev.wakeline.evenkeel.platform.Platform;
import dev.wakeline.evenkeel.platform.Rider;
import dev.wakeline.evenkeel.platform.Velocity;
import dev.wakeline.evenkeel.settings.Setting;
import dev.wakeline.evenkeel.settings.Settings;
import dev.wakeline.evenkeel.tracking.Corrector;
import dev.wakeline.evenkeel.tracking.Input;
import dev.wakeline.evenkeel.tracking.RiderClient;
import dev.wakeline.evenkeel.tracking.TrackedBoat;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * Runs the game's boat tick once for each tick of the client, with that tick's keys and heading. Both sides start equal
 * and follow the same rules, so they take the same path, and the client is left to run its boat undisturbed. While the
 * client's ticks are late, the boat waits for them.
 */
public final class CatchUp implements Corrector {

    /** In server ticks. Chunks that have not been loaded by then are not coming. */
    private static final int LONGEST_INACTIVE = 40;
    /** A question that is asked in a stall is answered the moment that it ends. */
    private static final long STALL_NANOS = TimeUnit.SECONDS.toNanos(2);
    /** The game ends a connection that is silent for so long, so this client only leaves out its ticks. */
    private static final long LONGEST_WAIT_NANOS = TimeUnit.SECONDS.toNanos(30);

    private final Platform platform;
    private final Settings settings;
    private final TickBudget budget;
    private final Boat boat;
    private final Rider rider;
    private final RiderClient client;
    private final OwedTicks owedTicks;
    private final DriftCheck drift;
    private final BoatTicks ticks;
    private final Deque<Input> queue = new ArrayDeque<>();

    /** An input was dropped. Those after it would steer the server's boat where the client's never was. */
    private boolean overflowed;
    /** An input that moves no boat asked to leave. */
    private boolean leavesAfterQueue;
    private boolean leavesNow;
    /** The client's boat has run off its chunks. It is held up until the replay has got there. */
    private boolean falling;
    private long heardAt;
    private int inactiveTicks;

    public CatchUp(Platform platform, Settings settings, TickBudget budget, TrackedBoat tracked) {
        this.platform = platform;
        this.settings = settings;
        this.budget = budget;
        boat = tracked.boat;
        rider = tracked.rider();
        client = tracked.client();
        owedTicks = new OwedTicks(platform);
        drift = new DriftCheck(platform, client);
        ticks = new BoatTicks(platform, boat, rider);
        heardAt = platform.nanoTime();
    }

    @Override
    public Guard guard() {
        return Guard.PACED;
    }

    @Override
    public void tick(List<Input> inputs) {
        ticks.begin();
        enqueue(inputs);
        if (boat.takePush()) {
            boat.announceVelocity();
            drift.suspect();
        }

        inactiveTicks = boat.isActive() ? 0 : inactiveTicks + 1;
        if (inactiveTicks == 0) replay();
        else if (inactiveTicks > LONGEST_INACTIVE && (overflowed || asksToLeave())) correct();

        if (leavesNow || (leavesAfterQueue && queue.isEmpty())) {
            ticks.runPending();
            leavesNow = false;
            leavesAfterQueue = false;
            if (boat.isValid() && boat.rider() == rider && client.letOut()) return;
        }
        long silence = platform.nanoTime() - heardAt;
        if (silence > LONGEST_WAIT_NANOS) {
            leaveAdrift();
            return;
        }
        if (silence > STALL_NANOS) drift.suspect();
        // A correction waits for the replay, or it would pull the rider back by all that is still to be replayed.
        if (overflowed ? queue.isEmpty() : queue.size() <= MOST_EARLY) checkDrift();
        else if (falling) client.holdUp();
        ticks.end();
    }

    @Override
    public boolean followsClient() {
        return true;
    }

    @Override
    public void moved() {
        dropQueue();
        ticks.forgetPending();
        owedTicks.writeOff(client.sinceSync());
        drift.reset();
    }

    @Override
    public double offset() {
        return drift.distance();
    }

    @Override
    public void runPendingTick() {
        ticks.runPending();
        boat.withholdTick();
    }

    @Override
    public void pushed() {
        drift.suspect();
    }

    private void enqueue(List<Input> inputs) {
        owedTicks.limit();
        int room = Math.max(0, owedTicks.owed()) + MOST_EARLY;
        for (Input input : inputs) {
            heardAt = platform.nanoTime();
            falling |= input.current && isFalling(input);
            overflowed |= falling || (input.current && queue.size() >= room);
            if (input.current && !overflowed) queue.add(input);
            else leavesAfterQueue |= input.keys.sneak;
        }
        // The client may have run off the chunks that it was sent.
        if (queue.size() > MOST_EARLY) drift.suspect();
    }

    private boolean isFalling(Input input) {
        return (
            input.answer != null &&
            settings.get(Setting.DURING_TRAVEL) &&
            input.answer.fallsBeyond(boat.place(), platform.viewDistance())
        );
    }

    /** The game moves the boat, with no keys, so that silence can't hold it in the air. */
    private void leaveAdrift() {
        if (!overflowed) boat.setVelocity(Velocity.ZERO);
        overflowed = true;
        rider.steer(0, 0, 0);
    }

    private void replay() {
        int granted = budget.grant(Math.min(owedTicks.owed(), queue.size()));
        boolean catchesUp = granted > 1;
        ticks.plan(granted, queue.size());
        for (; granted > 0 && !leavesNow && ticks.mayGoOn(); granted--) {
            Input input = queue.remove();
            if (input.answer != null) {
                ticks.runPending();
                drift.compare(input.answer, rider.place());
                owedTicks.settleUntil(input.answer.askedAt);
            }
            ticks.give(input);
            owedTicks.spend(1);
            leavesNow = input.acting.sneak;
        }
        if (catchesUp && !ticks.wasInterrupted()) client.notePlace();
        ticks.reportMove();
        if (ticks.wasInterrupted()) {
            dropQueue();
            drift.suspect();
        }
    }

    private void checkDrift() {
        if ((overflowed || drift.isAdrift()) && settings.get(Setting.DURING_TRAVEL)) correct();
        else if (client.isConfirmed()) drift.askIfDue();
        overflowed = false;
    }

    private boolean asksToLeave() {
        return queue.stream().anyMatch(input -> input.keys.sneak);
    }

    private void dropQueue() {
        leavesAfterQueue |= asksToLeave();
        queue.clear();
        falling = false;
        overflowed = false;
    }

    private void correct() {
        ticks.runPending();
        if (!boat.isValid() || boat.rider() != rider) return;
        client.restart();
        moved();
    }
}

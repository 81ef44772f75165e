package dev.wakeline.evenkeel.modes;

import dev.wakeline.evenkeel.platform.Arrival;
import dev.wakeline.evenkeel.platform.Arrival.Kind;
import dev.wakeline.evenkeel.platform.Gate;
import dev.wakeline.evenkeel.platform.Place;
import dev.wakeline.evenkeel.platform.Platform;
import dev.wakeline.evenkeel.platform.Velocity;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * Lets a driver's moves through no faster than the clock allows, and no more between two ticks than the server accepts.
 * It never changes a move, so the server checks each as usual. The connection's thread and the main one share it.
 */
final class MoveQueue implements Gate.Keeper {

    /** Between two ticks Paper accepts so many moves, and more only within 20 blocks of where the tick left the boat. */
    private static final int MOVES_PER_TICK = 20;
    private static final double WAY_PER_TICK = 19;
    /** More packets than an honest client sends before its connection times out. */
    private static final int MOST_WAITING = 3000;
    private static final double SAME_PLACE = 1e-4;
    /**
     * The first move past this after a mount or teleport is accepted, but not noted as the last good one. If it is
     * longer than the second figure, the server refuses all that follow it in the same tick as "moved wrongly".
     */
    private static final double NOTICED_WAY = 1.0 / 16;
    private static final double FORGIVEN_WAY = 0.25;

    private enum State {
        OPEN,
        /** Moves are dropped, because the client is about to be put somewhere. */
        SHUT,
        /** Moves are dropped until the client says that it is there. */
        AWAITING_ECHO,
        /** Moves are dropped until one starts from there. */
        AWAITING_START,
        /** The ride is over, and all passes. */
        ENDED,
    }

    private final OwedTicks owedTicks;
    private final Deque<Arrival> waiting = new ArrayDeque<>();
    private State state = State.OPEN;
    private int movesWaiting;
    private Arrival lastMove;
    private boolean droppedAny;
    private boolean hasLeapt;

    // These count moves and presses of sneak.
    private long released;
    private long handled;
    private long handledBeforeTick;
    /** Nothing more passes until a tick finds so many handled. Only a tick looks at the sneak key. */
    private long heldUntil;

    private Arrival lastHandled;
    private double wayBeforeTick;
    /** NaN once the boat is under way. */
    private double wayWhenPlaced;

    MoveQueue(Platform platform, Place start) {
        owedTicks = new OwedTicks(platform);
        lastMove = moveTo(start);
        lastHandled = lastMove;
    }

    @Override
    public synchronized void arrive(Arrival arrival) {
        if (arrival.kind == Kind.MOVE) {
            if (admits(arrival)) {
                lastMove = arrival;
                movesWaiting++;
            } else {
                arrival.kind = Kind.DROPPED_MOVE;
                droppedAny = true;
            }
        }
        waiting.add(arrival);
    }

    @Override
    public synchronized List<Arrival> release() {
        boolean flooded = waiting.size() > MOST_WAITING;
        if (flooded) shut();
        List<Arrival> passing = new ArrayList<>();
        while (!waiting.isEmpty() && (flooded || state == State.ENDED || mayPass(waiting.peek()))) {
            Arrival next = waiting.remove();
            passing.add(next);
            if (next.isFollowed()) released++;
            if (next.kind == Kind.SNEAK) heldUntil = released;
            if (next.kind != Kind.MOVE) continue;
            movesWaiting--;
            owedTicks.spend(1);
            if (next.way - wayWhenPlaced > FORGIVEN_WAY) heldUntil = released;
            if (next.way - wayWhenPlaced > NOTICED_WAY) wayWhenPlaced = Double.NaN;
        }
        return passing;
    }

    @Override
    public synchronized void handled(Arrival arrival) {
        handled++;
        if (arrival.kind == Kind.MOVE) lastHandled = arrival;
    }

    @Override
    public synchronized void placeSent() {
        if (state == State.OPEN) owedTicks.spend(-1);
    }

    /** First in each server tick. True if the server has just handled what the rest waits for, such as a press of sneak. */
    synchronized boolean beginTick() {
        boolean sneaked = handledBeforeTick < heldUntil && handled >= heldUntil;
        handledBeforeTick = handled;
        wayBeforeTick = lastHandled.way;
        owedTicks.limit();
        return sneaked;
    }

    /**
     * In a tick, once the server has had all that came before a leap. After a teleport or a refusal its boat is not
     * where the last move left it, and a leap to near that boat passes. Any other shuts the queue. True for the first
     * of those in a ride.
     */
    synchronized boolean judgeLeap(Place boat) {
        Arrival next = waiting.peek();
        if (next == null || next.kind != Kind.MOVE || !next.isLeap || handled < released) return false;
        Arrival held = moveTo(boat);
        Velocity step = next.stepFrom(held);
        if (Steps.length(lastHandled.stepFrom(held)) >= SAME_PLACE && Steps.isAccepted(step)) {
            next.isLeap = false;
            wayWhenPlaced = next.way - Steps.length(step);
            return false;
        }
        shut();
        boolean isFirst = !hasLeapt;
        hasLeapt = true;
        return isFirst;
    }

    /** Drops the moves that wait, and those that come. */
    synchronized void shut() {
        if (state != State.ENDED) state = State.SHUT;
        for (Arrival arrival : waiting) if (arrival.kind == Kind.MOVE) arrival.kind = Kind.DROPPED_MOVE;
        movesWaiting = 0;
    }

    /** It is shut, and no move that it has admitted is still on its way to the server. */
    synchronized boolean isShutAndSettled() {
        return state == State.SHUT && movesWaiting == 0 && handled == released;
    }

    /** Moves count again once one comes from this place. A client that is sent it answers with that very place. */
    synchronized void expect(Place at, boolean awaitsEcho) {
        Arrival start = moveTo(at);
        start.way = lastMove.way;
        start.step = lastHandled.step;
        lastMove = start;
        lastHandled = start;
        wayWhenPlaced = start.way;
        state = awaitsEcho ? State.AWAITING_ECHO : State.AWAITING_START;
    }

    synchronized void open() {
        state = State.OPEN;
    }

    /** Whether the client has sent other moves than the awaited one since this was last asked. */
    synchronized boolean takeUnanswered() {
        boolean unanswered = droppedAny && (state == State.AWAITING_ECHO || state == State.AWAITING_START);
        droppedAny = false;
        return unanswered;
    }

    /** The ride is over. The moves that wait could else move the boat faster than the clock allows. */
    synchronized void end() {
        shut();
        state = State.ENDED;
    }

    synchronized Velocity lastStep() {
        return lastHandled.step;
    }

    /** In blocks, along the moves that the server has not had yet. */
    synchronized double wayWaiting() {
        return lastMove.way - lastHandled.way;
    }

    private boolean admits(Arrival move) {
        Velocity step = move.stepFrom(lastMove);
        double length = Steps.length(step);
        boolean isEcho = length < SAME_PLACE && state == State.AWAITING_ECHO;
        if (isEcho) {
            state = State.OPEN;
            owedTicks.spend(-1);
        }
        if (state == State.AWAITING_START && length <= Steps.LONGEST) state = State.OPEN;
        if (state != State.OPEN) return state == State.ENDED;

        boolean possible = Steps.isPossible(step, lastMove.step);
        move.isLeap = !possible && !isLeftToServer(step);
        move.step = possible && !isEcho ? step : lastMove.step;
        move.way = lastMove.way + (length <= WAY_PER_TICK ? length : WAY_PER_TICK);
        boolean tooFast = movesWaiting >= Math.max(0, owedTicks.owed()) + OwedTicks.MOST_EARLY;
        if (tooFast) state = State.SHUT;
        return state == State.OPEN;
    }

    /**
     * Whether the server accepts this step with or without the queue. What it makes of a longer one, or of one in a
     * burst, depends on how many moves it has had since its tick, and waiting changes that.
     */
    private boolean isLeftToServer(Velocity step) {
        return !hasLeapt && Steps.isAccepted(step) && movesWaiting + released - handledBeforeTick < MOVES_PER_TICK;
    }

    private boolean mayPass(Arrival next) {
        if (handledBeforeTick < heldUntil) return false;
        if (next.kind != Kind.MOVE) return true;
        boolean accepted = released - handledBeforeTick < MOVES_PER_TICK || next.way - wayBeforeTick < WAY_PER_TICK;
        return accepted && !next.isLeap && owedTicks.owed() > 0;
    }

    private static Arrival moveTo(Place place) {
        return new Arrival(null, Kind.MOVE, place.x, place.y, place.z);
    }
}

package dev.wakeline.evenkeel.tracking;

import dev.wakeline.evenkeel.platform.Boat;
import dev.wakeline.evenkeel.platform.Guard;
import dev.wakeline.evenkeel.platform.Keys;
import dev.wakeline.evenkeel.platform.Link;
import dev.wakeline.evenkeel.platform.Place;
import dev.wakeline.evenkeel.platform.Platform;
import dev.wakeline.evenkeel.platform.Signal;
import dev.wakeline.evenkeel.platform.Velocity;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** What one rider's client says: its ticks, its answers, and whether it believes that it is seated. */
public final class RiderClient {

    /** A seated client steers after every movement packet, and one on foot never does. */
    private static final int ON_FOOT_AFTER_PACKETS = 10;
    /** Five seconds of a client's ticks, which is longer than any round trip that can be played on. */
    private static final int DEAF_AFTER_INPUTS = 100;
    /** A rider who is still seated by then was kept in by another plugin, and has given up. */
    private static final long WISH_LASTS_NANOS = TimeUnit.SECONDS.toNanos(5);
    private static final double WIRE_STEPS_PER_BLOCK = 32;
    private static final double WIRE_STEPS_PER_SPEED = 8000;
    /** In blocks a tick, along each axis. */
    private static final double FASTEST_ON_WIRE = 3.9;
    private static final double SEAT_DEPTH = 0.65;
    private static final int SERIALS = 1000;
    /** Makes up for what a boat with nothing under it falls in four ticks. */
    private static final Velocity LIFT = new Velocity(0, 0.1, 0);

    private final Platform platform;
    private final Boat boat;
    private final Link link;
    private final Questions questions;

    private float yaw;
    /** Null until the client first steers. On foot it reports no keys. */
    private Keys keys;
    private boolean sneaked;
    private long sneakedAt;
    private boolean unseated;
    private int packetsOnFoot;

    private int serial;
    /** The height by which the answer to the last sync is known. */
    private double mark = Double.NaN;
    private long syncedAt;
    private Answer answer;
    private boolean synced;
    private boolean confirmed;
    private int inputsUnsynced;

    RiderClient(Platform platform, Boat boat, Link link) {
        this.platform = platform;
        this.boat = boat;
        this.link = link;
        questions = new Questions(link);
    }

    /** Gives the client the server's boat, rounded on both sides to what a packet can hold so that they start equal. */
    public void sync() {
        roundToWire();
        boat.announce();
        // Until its next tick the client leaves the rider where they were, and a boat put just behind would hit them.
        Place at = boat.place();
        link.markAt(at.x, nextMark(), at.z);
    }

    /** A sync that makes the thrust equal too. No packet holds that, so the client is given its boat anew. */
    public void restart() {
        if (boat.isShownTo(boat.rider())) {
            roundToWire();
            boat.resetThrust();
            link.renewBoat();
        }
        sync();
    }

    /** Asks where the client shows the rider. The answer comes with an {@link Input}. */
    public void ask() {
        questions.ask(platform.nanoTime());
    }

    /** Keeps the client's boat from going on or falling, for one server tick. */
    public void holdUp() {
        link.setShownVelocity(LIFT);
    }

    /** Should the boat break, the rider would else be pulled back over the ticks that it has just been given. */
    public void notePlace() {
        link.notePlace();
    }

    /** Whether the client has steered since it heard of the last sync. */
    public boolean isConfirmed() {
        return confirmed;
    }

    /** It steers but does not answer, as a bot or a later version behind a translator may. */
    public boolean neverAnswers() {
        return !synced && inputsUnsynced >= DEAF_AFTER_INPUTS;
    }

    /** In nanoseconds. */
    public long sinceSync() {
        return platform.nanoTime() - syncedAt;
    }

    /** Puts the rider out as they asked. False if another plugin keeps them in. */
    public boolean letOut() {
        link.guard(Guard.VIEW);
        boat.eject();
        sneaked = boat.rider() == null;
        if (!sneaked) link.guard(Guard.PACED);
        return sneaked;
    }

    void greet() {
        link.mark(nextMark());
    }

    /** From now on, only what the client does after it has heard all that the server has sent counts as current. */
    private double nextMark() {
        synced = false;
        confirmed = false;
        inputsUnsynced = 0;
        answer = null;
        syncedAt = platform.nanoTime();
        serial = (serial % SERIALS) + 1;
        mark = onWire(boat.place().y - SEAT_DEPTH) + serial * Questions.SERIAL_STEP;
        link.confirmTeleport();
        return mark;
    }

    List<Input> listen() {
        List<Input> inputs = new ArrayList<>();
        boolean hidPosition = false;
        for (Signal signal : link.drain()) {
            if (Float.isFinite(signal.yaw)) yaw = signal.yaw;
            if (signal.kind == Signal.Kind.STEER) inputs.add(steered(signal.keys));
            else if (signal.kind == Signal.Kind.UNSEATED) unseated = true;
            else if (signal.kind == Signal.Kind.POSITION) hidPosition |= !placed(signal);
            else packetsOnFoot++;
        }
        if (hidPosition && !unseated) link.confirmTeleport();
        return inputs;
    }

    boolean wantsOut() {
        return sneaked && platform.nanoTime() - sneakedAt < WISH_LASTS_NANOS;
    }

    /** The server took the rider out of the seat, though it may have put them back since. */
    boolean wasUnseated() {
        return unseated;
    }

    /** The client has heard that it is seated, and yet it walks. */
    boolean isOnFoot() {
        return synced && packetsOnFoot >= ON_FOOT_AFTER_PACKETS;
    }

    void guard(Guard guard) {
        link.guard(guard);
    }

    void confirmTeleport() {
        link.confirmTeleport();
    }

    void close() {
        link.close();
    }

    private Input steered(Keys pressed) {
        Input input = new Input(
            yaw,
            pressed,
            keys == null ? new Keys(pressed.forward, pressed.strafe, false) : keys,
            synced,
            answer
        );
        keys = pressed;
        answer = null;
        packetsOnFoot = 0;
        sneaked |= pressed.sneak;
        if (pressed.sneak) sneakedAt = platform.nanoTime();
        confirmed = synced;
        if (!synced && inputsUnsynced < DEAF_AFTER_INPUTS) inputsUnsynced++;
        return input;
    }

    /** Whether the position is an answer. */
    private boolean placed(Signal position) {
        if (position.y == mark) {
            mark = Double.NaN;
            synced = true;
            packetsOnFoot = 0;
            return true;
        }
        Answer heard = questions.hear(position);
        // The first half of an answer was counted as a step on foot.
        packetsOnFoot = Math.max(0, packetsOnFoot + (heard == null ? 1 : -1));
        if (heard != null && synced) answer = heard;
        return heard != null;
    }

    private void roundToWire() {
        Place at = boat.place();
        Velocity velocity = boat.velocity();
        boat.slideTo(new Place(at.world, onWire(at.x), onWire(at.y), onWire(at.z)));
        boat.setVelocity(new Velocity(speedOnWire(velocity.x), speedOnWire(velocity.y), speedOnWire(velocity.z)));
    }

    /** To the nearest step, because walls stand on steps: rounding down could put a touching hull inside one. */
    private static double onWire(double coordinate) {
        return Math.rint(coordinate * WIRE_STEPS_PER_BLOCK) / WIRE_STEPS_PER_BLOCK;
    }

    /** Slightly beyond the step, because the packet truncates. */
    private static double speedOnWire(double speed) {
        double steps = Math.rint(Math.max(-FASTEST_ON_WIRE, Math.min(FASTEST_ON_WIRE, speed)) * WIRE_STEPS_PER_SPEED);
        return (steps + Math.signum(steps) * 1e-9) / WIRE_STEPS_PER_SPEED;
    }
}

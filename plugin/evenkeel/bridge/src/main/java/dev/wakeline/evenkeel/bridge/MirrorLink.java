package dev.wakeline.evenkeel.bridge;

import dev.wakeline.evenkeel.platform.Guard;
import dev.wakeline.evenkeel.platform.Keys;
import dev.wakeline.evenkeel.platform.Link;
import dev.wakeline.evenkeel.platform.Signal;
import dev.wakeline.evenkeel.platform.Velocity;
import java.util.ArrayList;
import java.util.List;

final class MirrorLink implements Link {

    private final Mirror mirror;
    private final int id;
    private List<Signal> heard = new ArrayList<>();

    MirrorLink(Mirror mirror, int id) {
        this.mirror = mirror;
        this.id = id;
    }

    void hear(Fields line) {
        heard.add(parse(line.nanos(), Signal.Kind.valueOf(line.text()), line));
    }

    @Override
    public void guard(Guard guard) {
        mirror.tell("guard", id, guard.hidesPositions, guard.endsWithSeat, guard.paces, guard.hidesSeat());
    }

    @Override
    public List<Signal> drain() {
        List<Signal> signals = heard;
        heard = new ArrayList<>();
        return signals;
    }

    @Override
    public void mark(double height) {
        mirror.tell("mark", id, height);
    }

    @Override
    public void markAt(double x, double height, double z) {
        mirror.tell("markAt", id, x, height, z);
    }

    @Override
    public void nudge(double rise) {
        mirror.tell("nudge", id, rise);
    }

    @Override
    public void setShownVelocity(Velocity velocity) {
        mirror.tell("setShownVelocity", id, velocity.x, velocity.y, velocity.z);
    }

    @Override
    public void renewBoat() {
        mirror.tell("renewBoat", id);
    }

    @Override
    public void confirmTeleport() {
        mirror.tell("confirm", id);
    }

    @Override
    public void notePlace() {
        mirror.tell("notePlace", id);
    }

    @Override
    public void close() {
        mirror.tell("closeLink", id);
    }

    private static Signal parse(long nanos, Signal.Kind kind, Fields line) {
        switch (kind) {
            case LOOK:
                return Signal.look(nanos, (float) line.number());
            case POSITION:
                return Signal.position(nanos, line.number(), line.number(), line.number(), (float) line.number());
            case STEER:
                return Signal.steer(nanos, new Keys((float) line.number(), (float) line.number(), line.flag()));
            case IDLE:
                return Signal.idle(nanos);
            default:
                return Signal.unseated(nanos);
        }
    }
}

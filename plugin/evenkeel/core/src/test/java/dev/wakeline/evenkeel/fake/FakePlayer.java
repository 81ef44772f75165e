package dev.wakeline.evenkeel.fake;

import dev.wakeline.evenkeel.platform.Boat;
import dev.wakeline.evenkeel.platform.Guard;
import dev.wakeline.evenkeel.platform.Keys;
import dev.wakeline.evenkeel.platform.Link;
import dev.wakeline.evenkeel.platform.Place;
import dev.wakeline.evenkeel.platform.Rider;
import dev.wakeline.evenkeel.platform.Signal;
import dev.wakeline.evenkeel.platform.Velocity;
import java.util.ArrayList;
import java.util.List;

/** A rider as the server has them, with their connection. */
public final class FakePlayer implements Rider {

    public final FakeBoat boat;
    public final FakeClient client;
    public final List<FakeLink> links = new ArrayList<>();
    public Place place = FakeServer.START;
    public boolean human = true;
    public boolean online = true;
    /** Another plugin cancels teleports to this world. */
    public String barredFrom = "";
    Keys keys = Keys.NONE;
    float yaw;

    private final FakeServer server;
    private final String name;

    FakePlayer(FakeServer server, String name, FakeBoat boat) {
        this.server = server;
        this.name = name;
        this.boat = boat;
        client = new FakeClient(server, this);
    }

    public double divergence() {
        return client.shown.place.distanceTo(boat.place());
    }

    void seatChanged(boolean seated) {
        client.receive(() -> client.seated = seated && client.knowsBoat);
        for (FakeLink link : links) {
            if (link.guard == null || !link.guard.endsWithSeat) continue;
            link.guard = null;
            link.heard.add(Signal.unseated(server.nanoTime()));
        }
    }

    void arrived(Signal signal) {
        boolean paced = false;
        for (FakeLink link : links) {
            if (link.guard != null) link.heard.add(signal);
            paced |= link.guard == Guard.PACED;
        }
        if (signal.kind == Signal.Kind.LOOK) yaw = signal.yaw;
        if (signal.kind == Signal.Kind.STEER) keys = new Keys(signal.keys.forward, 0, signal.keys.sneak && !paced);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public boolean isPlayer() {
        return human;
    }

    @Override
    public boolean isValid() {
        return online;
    }

    @Override
    public boolean isSeated() {
        return boat.rider() == this;
    }

    @Override
    public Place place() {
        return place;
    }

    @Override
    public boolean teleport(Place to) {
        if (to.world.equals(barredFrom)) return false;
        place = to;
        return true;
    }

    @Override
    public void steer(float forward, float strafe, float heading) {
        keys = new Keys(forward, strafe, false);
        yaw = heading;
    }

    @Override
    public Link openLink(Boat in) {
        if (!human || !server.internals || server.driverMovesBoats()) return null;
        links.add(new FakeLink());
        return links.get(links.size() - 1);
    }

    public final class FakeLink implements Link {

        private Guard guard;
        private List<Signal> heard = new ArrayList<>();

        @Override
        public void guard(Guard next) {
            guard = next;
        }

        @Override
        public List<Signal> drain() {
            List<Signal> signals = heard;
            heard = new ArrayList<>();
            return signals;
        }

        @Override
        public void mark(double height) {
            client.receive(() -> client.answer(height));
        }

        @Override
        public void markAt(double x, double height, double z) {
            mark(height);
        }

        @Override
        public void nudge(double rise) {
            client.receive(() -> client.answer(client.shown.place.y + rise));
        }

        @Override
        public void setShownVelocity(Velocity velocity) {
            client.receive(() -> client.shown.velocity = velocity);
        }

        @Override
        public void renewBoat() {}

        @Override
        public void confirmTeleport() {}

        @Override
        public void notePlace() {}

        @Override
        public void close() {
            links.remove(this);
        }
    }
}

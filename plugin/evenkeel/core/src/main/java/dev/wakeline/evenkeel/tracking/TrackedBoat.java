package dev.wakeline.evenkeel.tracking;

import dev.wakeline.evenkeel.platform.Boat;
import dev.wakeline.evenkeel.platform.Guard;
import dev.wakeline.evenkeel.platform.Link;
import dev.wakeline.evenkeel.platform.Place;
import dev.wakeline.evenkeel.platform.Platform;
import dev.wakeline.evenkeel.platform.Rider;
import dev.wakeline.evenkeel.platform.Velocity;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** One tracked boat: who sits in it, the mode's corrector, and its hand-offs, one at a time. */
public final class TrackedBoat {

    private static final int MOST_WAITING = 64;
    /** Within any tracking range, and within the chunks that the client holds. */
    private static final double SHORT_MOVE = 24;
    private static final double SAME_PLACE = 1e-3;
    /** The game puts a rider beside the boat. One who is further off was taken there by another plugin. */
    private static final double BESIDE = 4;

    public final Boat boat;
    private final Platform platform;
    private final Function<TrackedBoat, Corrector> correctors;
    private final Deque<Place> waiting = new ArrayDeque<>();
    private Rider rider;
    private RiderClient client;
    private Corrector corrector;
    private HandOff handOff;
    private boolean outdated;
    private boolean neverAnswers;
    private List<Input> inputs = Collections.emptyList();

    public TrackedBoat(Platform platform, Boat boat, Function<TrackedBoat, Corrector> correctors) {
        this.platform = platform;
        this.boat = boat;
        this.correctors = correctors;
    }

    /** Null for an empty boat. During a hand-off, whoever is to be seated again. */
    public Rider rider() {
        return rider;
    }

    /** Null unless the rider's connection is hooked. */
    public RiderClient client() {
        return client;
    }

    /** The client's ticks that were heard of in this server tick. */
    public List<Input> inputs() {
        return inputs;
    }

    public double offset() {
        return corrector == null ? 0 : corrector.offset();
    }

    public boolean isHandingOff() {
        return handOff != null || !waiting.isEmpty();
    }

    /** Books a hand-off, which starts in {@link #tick} when those before it are complete. False if too many wait. */
    public boolean handOff(Place to) {
        if (waiting.size() >= MOST_WAITING) return false;
        boolean needless = !isHandingOff() && corrector != null && corrector.followsClient() && isAt(to);
        if (!needless) waiting.add(to);
        return true;
    }

    public void tick() {
        inputs = client == null ? Collections.emptyList() : client.listen();
        if (handOff != null && !advanceHandOff()) return;
        followSeat();
        if (client != null && client.neverAnswers() != neverAnswers) changeCorrector();
        if (client != null && client.isOnFoot()) {
            platform.info(rider.name() + " was parted from their boat at " + boat.place() + ". Seating them again.");
            boat.setVelocity(Velocity.ZERO);
            beginHandOff(boat.place());
        }
        if (startWaiting()) inputs = inputs.stream().map(Input::outdated).collect(Collectors.toList());
        if (handOff != null) return;
        corrector.tick(inputs);
        if (!waiting.isEmpty() && boat.isValid() && startWaiting()) return;
        // A rider whom the corrector let out must have their connection back before they confirm the landing.
        if (isPaced() && client.wantsOut() && boat.rider() == null) followSeat();
    }

    /** Slows the boat, on both sides, to so many blocks a tick. */
    public void brake(double limit) {
        if (handOff != null || corrector == null) return;
        corrector.runPendingTick();
        Velocity velocity = boat.velocity();
        double share = limit / velocity.speed();
        if (share >= 1 || !boat.isValid()) return;
        boat.setVelocity(new Velocity(velocity.x * share, velocity.y, velocity.z * share));
        boat.announceVelocity();
        corrector.pushed();
    }

    /** Forgets all that the mode knew. A hand-off goes on. */
    public void restart() {
        outdated = true;
    }

    /** Gives the boat back to the game. */
    public void end() {
        if (handOff != null) handOff.cutShort();
        handOff = null;
        release();
    }

    private void followSeat() {
        Rider seated = boat.rider();
        boolean reseated = client != null && client.wasUnseated();
        if (corrector != null && seated == rider && !reseated && !outdated) return;
        outdated = false;
        if (corrector != null && seated == null && choseToLeave()) {
            if (client != null) client.guard(Guard.VIEW);
            corrector.left(rider);
        }
        release();
        rider = seated;
        inputs = Collections.emptyList();
        Link link = seated == null ? null : seated.openLink(boat);
        client = link == null ? null : new RiderClient(platform, boat, link);
        changeCorrector();
        if (client != null && !isPaced()) client.greet();
    }

    private void changeCorrector() {
        boolean wasMuted = isPaced();
        neverAnswers = client != null && client.neverAnswers();
        corrector = correctors.apply(this);
        if (client == null) return;
        client.guard(corrector.guard());
        if (isPaced()) client.restart();
        else if (wasMuted) boat.announce();
    }

    private boolean choseToLeave() {
        if (rider == null || !rider.isValid() || rider.isSeated()) return false;
        return (client == null || client.wantsOut()) && rider.place().distanceTo(boat.place()) <= BESIDE;
    }

    private void release() {
        // The client has been kept from the tracker's news, and adds the next to the last position that it heard.
        boolean wasMuted = isPaced();
        if (client != null) client.close();
        if (corrector != null) corrector.end();
        if (wasMuted && boat.isValid()) boat.announce();
        client = null;
        corrector = null;
    }

    private boolean startWaiting() {
        boolean any = false;
        while (handOff == null && !waiting.isEmpty() && corrector.prepareMove()) {
            Place to = waiting.remove();
            platform.load(to);
            boolean isShort = boat.place().distanceTo(to) <= SHORT_MOVE && (rider == null || boat.isShownTo(rider));
            if (isShort) slide(to);
            else beginHandOff(to);
            any = true;
        }
        return any;
    }

    /** The rider never leaves the seat, so nothing can part them from it. */
    private void slide(Place to) {
        boat.slideTo(to);
        if (isPaced()) client.sync();
        else boat.announce();
        corrector.moved();
    }

    private void beginHandOff(Place to) {
        handOff = new HandOff(platform, this, to, corrector.guard());
        advanceHandOff();
    }

    private boolean advanceHandOff() {
        if (!handOff.advance()) return false;
        handOff = null;
        corrector.moved();
        return true;
    }

    private boolean isPaced() {
        return client != null && corrector != null && corrector.guard().paces;
    }

    private boolean isAt(Place place) {
        Place at = boat.place();
        return at.distanceTo(place) < SAME_PLACE && Math.abs(at.y - place.y) < SAME_PLACE;
    }
}

package dev.wakeline.evenkeel.fake;

import dev.wakeline.evenkeel.platform.Arrival;
import dev.wakeline.evenkeel.platform.Arrival.Kind;
import dev.wakeline.evenkeel.platform.Gate;
import dev.wakeline.evenkeel.platform.Place;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.TreeMap;

/** A modern ride towards +z: a client that moves its boat, its connection, and Paper's check of moves that are too quick. */
public final class FakeDrive implements Gate {

    public final FakeServer server;
    public final FakePlayer rider;
    public final FakeBoat boat;
    public Place shown = FakeServer.START;
    /** In blocks a move. */
    public double speed = 2;
    /** Upwards, in blocks a move. */
    public double climb;
    /** What each move takes from {@link #climb}. */
    public double gravity;
    /** An honest client's is 50. */
    public int moveMs = 50;
    public int oneWayMs;
    public long stalledUntilMs;
    /** The client stands still until then, and makes up 10 of the ticks that it missed. */
    public long hitchedUntilMs;
    /** A slow server leaves the rest of its queue for the next gap between ticks. */
    public int tasksPerGap = Integer.MAX_VALUE;
    public boolean answers = true;
    /** Another plugin cancels every exit. */
    public boolean keptIn;
    /** By the server's own check. */
    public int refusals;
    /** Times that the client was told where its boat is. */
    public int placings;
    public int packetsSent;
    public int packetsSeen;
    public int movesSeen;

    private final TreeMap<Long, Deque<Runnable>> inFlight = new TreeMap<>();
    private final Deque<Runnable> mainThread = new ArrayDeque<>();
    private int unconfirmedTeleports;
    private int ticksDue;
    private Keeper keeper;
    private Place anchor = FakeServer.START;
    private int movesSinceTick;
    private boolean sneaking;

    public FakeDrive(String... settings) {
        server = new FakeServer(new FakeStore(settings), true);
        rider = server.join();
        boat = rider.boat;
        boat.gates = opened -> {
            keeper = opened;
            return this;
        };
        tickAfter(0);
    }

    public void run(int ms) {
        for (long end = server.nowMs + ms; server.nowMs < end; ) tickAfter(server.tickMs);
    }

    /** The server is held up for so long at the start of a tick. It handles packets only once the tick is over. */
    public void tickAfter(int ms) {
        for (int i = 0; i < ms; i++) {
            if (++server.nowMs % moveMs == 0) ticksDue = Math.min(10, ticksDue + 1);
            for (; ticksDue > 0 && server.nowMs >= hitchedUntilMs; ticksDue--) {
                climb -= gravity;
                shown = shown.plus(0, climb, 0);
                move(speed);
            }
            while (server.nowMs >= stalledUntilMs && !inFlight.isEmpty() && inFlight.firstKey() <= server.nowMs) {
                inFlight.pollFirstEntry().getValue().forEach(Runnable::run);
            }
        }
        server.ticks++;
        server.plugin.tick();
        letOutIfSneaking();
        anchor = boat.place();
        movesSinceTick = 0;
        for (int task = 0; task < tasksPerGap && !mainThread.isEmpty(); task++) mainThread.remove().run();
    }

    public void move(double blocks) {
        shown = shown.plus(0, 0, blocks);
        Place to = shown;
        Runnable handling = () -> check(to);
        send(new Arrival(handling, Kind.MOVE, to.x, to.y, to.z));
    }

    public void sneak(boolean down) {
        Runnable handling = () -> sneaking = down;
        send(new Arrival(handling, down ? Kind.SNEAK : Kind.OTHER));
    }

    /** As `tp ~x ~ ~`: each side moves its own boat. The server ignores moves until the client has confirmed it. */
    public void teleportBy(double x) {
        boat.slideTo(boat.place().plus(x, 0, 0));
        unconfirmedTeleports++;
        later(() -> {
            shown = shown.plus(x, 0, 0);
            send(new Arrival((Runnable) () -> unconfirmedTeleports--, Kind.OTHER));
        });
    }

    @Override
    public void poll() {
        Keeper asked = keeper;
        for (Arrival arrival : asked.release()) {
            packetsSeen++;
            if (arrival.kind != Kind.DROPPED_MOVE) mainThread.add((Runnable) arrival.packet);
            if (arrival.isFollowed()) mainThread.add(() -> asked.handled(arrival));
        }
    }

    @Override
    public void sendPlace() {
        Place at = boat.place();
        if (keeper != null) keeper.placeSent();
        later(() -> {
            placings++;
            shown = at;
            if (answers) move(0);
        });
    }

    @Override
    public void letOutIfSneaking() {
        if (sneaking && !keptIn) boat.eject();
    }

    @Override
    public void close() {
        poll();
        keeper = null;
    }

    private void send(Arrival arrival) {
        packetsSent++;
        later(() -> {
            if (keeper == null) {
                mainThread.add((Runnable) arrival.packet);
                return;
            }
            keeper.arrive(arrival);
            poll();
        });
    }

    private void later(Runnable packet) {
        inFlight.computeIfAbsent(server.nowMs + oneWayMs, due -> new ArrayDeque<>()).add(packet);
    }

    private void check(Place to) {
        if (!rider.isSeated() || unconfirmedTeleports > 0) return;
        movesSeen++;
        int counted = ++movesSinceTick > 20 ? 1 : movesSinceTick;
        if (Math.max(distance(to, anchor), distance(to, boat.place())) <= 20 * counted) boat.slideTo(to);
        else {
            refusals++;
            sendPlace();
        }
    }

    public static double distance(Place from, Place to) {
        return Math.hypot(from.distanceTo(to), from.y - to.y);
    }
}

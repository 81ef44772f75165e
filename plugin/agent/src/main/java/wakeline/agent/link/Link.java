package wakeline.agent.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Queue;
import wakeline.agent.link.Wire.Frame;
import wakeline.agent.link.Wire.Kind;
import wakeline.agent.time.Clocks;
import wakeline.agent.time.ManagedThread;
import wakeline.agent.time.ManagedThread.Wait;
import wakeline.agent.time.Scheduler;

/**
 * Keeps the JVM in lockstep with the harness, which sends its input and then says how far to run. The JVM pauses there,
 * or at the end of the first instant in which it had output, since the harness may answer that at once.
 */
public final class Link implements Scheduler.Pace {

    /** What takes the players' connections, each by its number. */
    public interface Connections {
        void open(int id);

        void deliver(int id, byte[] data);

        void hangUp(int id);
    }

    private static final int ESCAPED = 3;
    private static final Queue<String> MESSAGES = new ArrayDeque<>();
    private static Wire wire;
    private static ManagedThread receiver;
    private static boolean hasOutput;
    private static Integer exitStatus;
    /** The harness has left the JVM running for another, and nobody hears it. */
    private static volatile boolean isAlone;
    private static volatile boolean wantsHarness;

    private final Connections connections;
    private long runUntil;

    private Link(Connections connections) {
        this.connections = connections;
    }

    /** Waits for the harness to call, and to say how far to run. The JVM outlives the connection only if the harness takes its leave. */
    public static Link open(String address, String secret, Connections connections) throws IOException {
        wire = new Wire(address, secret);
        Link link = new Link(connections);
        link.takeInput();
        return link;
    }

    @Override
    public boolean allows(long next) {
        return next <= runUntil && !hasOutput && !wantsHarness && exitStatus == null;
    }

    @Override
    public void pause(long next) {
        if (exitStatus != null) halt(exitStatus);
        try {
            if (isAlone) halt(1);
            if (wantsHarness) wire.awaitCaller();
            wantsHarness = false;
            wire.add(Kind.PAUSED, 0, Clocks.toRideMs(next), bytesOf(""));
            wire.flush();
            hasOutput = false;
            takeInput();
        } catch (IOException e) {
            halt(1);
        }
    }

    private void takeInput() throws IOException {
        Frame frame = wire.read();
        for (; frame.kind != Kind.RUN && frame.kind != Kind.LEAVE; frame = wire.read()) {
            Scheduler.advanceTo(Clocks.fromRideMs(frame.time));
            if (frame.kind == Kind.OPEN) connections.open(frame.connection);
            else if (frame.kind == Kind.DATA) connections.deliver(frame.connection, frame.data);
            else if (frame.kind == Kind.CLOSE) connections.hangUp(frame.connection);
            else {
                MESSAGES.add(new String(frame.data, UTF_8));
                if (receiver != null) Scheduler.wake(receiver);
            }
        }
        runUntil = Clocks.fromRideMs(frame.time);
        isAlone = frame.kind == Kind.LEAVE;
        if (isAlone) wire.hangUp();
    }

    public static void awaitHarness() {
        wantsHarness = true;
        isAlone = false;
    }

    /** Waits for the harness's next message. For one thread. */
    public static String receive() {
        while (MESSAGES.isEmpty()) {
            receiver = Scheduler.current();
            Scheduler.suspend(receiver, Wait.INPUT, Scheduler.NEVER);
        }
        return MESSAGES.remove();
    }

    public static void send(String message) {
        add(Kind.MESSAGE, 0, bytesOf(message));
    }

    public static void write(int connection, ByteBuffer data) {
        add(Kind.DATA, connection, data);
    }

    public static void close(int connection) {
        add(Kind.CLOSE, connection, bytesOf(""));
    }

    /** A part of the standard output. */
    public static void print(ByteBuffer text) {
        add(Kind.OUTPUT, 0, text);
    }

    /** The times of both ends start again from zero. */
    public static void beginRide() {
        add(Kind.BEGIN, 0, bytesOf(""));
        Clocks.beginRide();
    }

    /** For the watchdog. `stuckMs` is how long the turn has lasted, outside simulated time. */
    public static void pulse(int stuckMs, double pluginMs, String frame) {
        if (isAlone || wantsHarness) return;
        wire.add(Kind.PULSE, stuckMs, pluginMs, bytesOf(frame));
        try {
            wire.flush();
        } catch (IOException e) {
            halt(1);
        }
    }

    /** For any thread. Does not return. */
    public static void escape(String cause) {
        add(Kind.ESCAPE, 0, bytesOf(cause));
        halt(ESCAPED);
    }

    public static void exitAfterThisInstant(int status) {
        if (exitStatus == null) exitStatus = status;
    }

    private static void add(Kind kind, int connection, ByteBuffer data) {
        if (isAlone) return;
        hasOutput = true;
        wire.add(kind, connection, Clocks.toRideMs(Scheduler.now()), data);
    }

    private static void halt(int status) {
        try {
            wire.flush();
        } catch (IOException e) {
            Runtime.getRuntime().halt(1);
        }
        Runtime.getRuntime().halt(status);
    }

    private static ByteBuffer bytesOf(String text) {
        return ByteBuffer.wrap(text.getBytes(UTF_8));
    }
}

package wakeline.agent.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.Arrays;

/** Frames to and from the one caller who knows the secret: a kind, a connection, a time, a length and the data. */
final class Wire {

    private static final int CALL_WITHIN_MS = 300_000;
    private static final int SECRET_WITHIN_MS = 5_000;
    private static final int HEADER_BYTES = 17;
    private static final int LENGTH_AT = 13;
    private static final int BUFFER_BYTES = 1 << 18;

    private final ServerSocket door;
    private final String secret;
    private DataInputStream in;
    /** Null while nobody is on the line. */
    private OutputStream out;
    private ByteBuffer unsent = ByteBuffer.allocate(BUFFER_BYTES);
    private int size;
    /** Where the last frame in `unsent` starts. */
    private int last = -1;

    static final class Frame {

        Kind kind;
        int connection;
        double time;
        byte[] data;
    }

    /** harness/servers/simulated/frames.ts has the same, in the same order. */
    enum Kind {
        OPEN,
        DATA,
        CLOSE,
        MESSAGE,
        RUN,
        PAUSED,
        OUTPUT,
        BEGIN,
        PULSE,
        ESCAPE,
        LEAVE,
    }

    /** The address is empty, for any free port on loopback, or host:port inside a container. */
    Wire(String address, String secret) throws IOException {
        String[] parts = (address.isEmpty() ? "127.0.0.1:0" : address).split(":");
        this.secret = secret;
        door = new ServerSocket(Integer.parseInt(parts[1]), 8, InetAddress.getByName(parts[0]));
        door.setSoTimeout(CALL_WITHIN_MS);
        System.out.println("[WakelineAgent] Listening on port " + door.getLocalPort());
        awaitCaller();
        // Whoever keeps the JVM ends it when it has waited for long enough.
        door.setSoTimeout(0);
    }

    void awaitCaller() throws IOException {
        Socket caller = door.accept();
        for (; !knows(caller, secret); caller = door.accept()) caller.close();
        synchronized (this) {
            in = new DataInputStream(new BufferedInputStream(caller.getInputStream()));
            out = caller.getOutputStream();
        }
    }

    synchronized void hangUp() throws IOException {
        out.close();
        out = null;
        size = 0;
        last = -1;
    }

    Frame read() throws IOException {
        Frame frame = new Frame();
        frame.kind = Kind.values()[in.readUnsignedByte()];
        frame.connection = in.readInt();
        frame.time = in.readDouble();
        frame.data = new byte[in.readInt()];
        in.readFully(frame.data);
        return frame;
    }

    /** A connection's data of one instant travels as one frame. */
    synchronized void add(Kind kind, int connection, double time, ByteBuffer data) {
        int length = data.remaining();
        if (size + HEADER_BYTES + length > unsent.capacity()) {
            unsent = ByteBuffer.wrap(Arrays.copyOf(unsent.array(), 2 * (size + HEADER_BYTES + length)));
        }
        if (kind != Kind.DATA || !continuesLast(connection, time)) {
            last = size;
            unsent
                .put(last, (byte) kind.ordinal())
                .putInt(last + 1, connection)
                .putDouble(last + 5, time);
            size += HEADER_BYTES;
        }
        data.get(unsent.array(), size, length);
        size += length;
        unsent.putInt(last + LENGTH_AT, size - last - HEADER_BYTES);
    }

    synchronized void flush() throws IOException {
        if (out == null) return;
        out.write(unsent.array(), 0, size);
        size = 0;
        last = -1;
    }

    private boolean continuesLast(int connection, double time) {
        if (last < 0 || unsent.get(last) != Kind.DATA.ordinal()) return false;
        return unsent.getInt(last + 1) == connection && unsent.getDouble(last + 5) == time;
    }

    private static boolean knows(Socket caller, String secret) {
        try {
            byte[] expected = (secret + "\n").getBytes(UTF_8);
            byte[] said = new byte[expected.length];
            // A socket that has once had a timeout takes three system calls for each read.
            for (int ms = 0; caller.getInputStream().available() < said.length; ms++) {
                if (ms > SECRET_WITHIN_MS) return false;
                Thread.sleep(1);
            }
            new DataInputStream(caller.getInputStream()).readFully(said);
            caller.setTcpNoDelay(true);
            return MessageDigest.isEqual(said, expected);
        } catch (IOException | InterruptedException e) {
            return false;
        }
    }
}

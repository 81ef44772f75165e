package wakeline.agent.net;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.io.FilterInputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.Socket;
import java.net.SocketTimeoutException;
import wakeline.agent.time.ManagedThread;
import wakeline.agent.time.ManagedThread.Wait;
import wakeline.agent.time.Scheduler;

/** The streams of a socket that was let through. A read that would block lets the other threads take their turns. */
public final class CallStreams {

    private CallStreams() {}

    public static InputStream input(InputStream real, Socket socket) {
        // The other end may be the first to speak.
        Calls.on(socket).sent();
        return new Input(real, socket);
    }

    public static OutputStream output(OutputStream real, Socket socket) {
        Calls calls = Calls.on(socket);
        return new FilterOutputStream(real) {
            @Override
            public void write(int value) throws IOException {
                write(new byte[] { (byte) value }, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                calls.sent();
                out.write(bytes, offset, length);
            }
        };
    }

    private static final class Input extends FilterInputStream {

        private final Socket socket;
        private final Calls calls;

        Input(InputStream real, Socket socket) {
            super(real);
            this.socket = socket;
            calls = Calls.on(socket);
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            ManagedThread self = Scheduler.current();
            if (self == null) return in.read(bytes, offset, length);
            int timeoutMs = socket.getSoTimeout();
            long since = Scheduler.now();
            long wallSince = System.nanoTime();
            while (true) {
                try {
                    return readAtOnce(bytes, offset, length, timeoutMs);
                } catch (SocketTimeoutException nothingYet) {
                    long waited = Math.max(Scheduler.now() - since, System.nanoTime() - wallSince);
                    if (timeoutMs > 0 && NANOSECONDS.toMillis(waited) >= timeoutMs) throw nothingYet;
                    awaitNextLook(self);
                }
            }
        }

        private int readAtOnce(byte[] bytes, int offset, int length, int ownTimeoutMs) throws IOException {
            socket.setSoTimeout(1);
            try {
                int count = in.read(bytes, offset, length);
                calls.received(Math.max(0, count));
                return count;
            } finally {
                if (!socket.isClosed()) socket.setSoTimeout(ownTimeoutMs);
            }
        }

        // A socket takes no notice of an interrupt.
        private void awaitNextLook(ManagedThread self) {
            boolean interrupted = Thread.interrupted();
            Scheduler.suspend(self, Wait.INPUT, calls.nextLook());
            if (interrupted) self.thread.interrupt();
        }
    }
}

package wakeline.agent.link;

import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UnsupportedEncodingException;
import java.nio.ByteBuffer;
import wakeline.agent.time.Scheduler;
import wakeline.agent.time.Waits;

/** Sends what is printed through the link, so that each line of the log has its simulated time. */
public final class StandardStreams {

    private StandardStreams() {}

    public static void capture() throws UnsupportedEncodingException {
        System.setOut(new PrintStream(new Output(System.out), true, "UTF-8"));
        System.setErr(new PrintStream(new Output(System.err), true, "UTF-8"));
        System.setIn(new NoInput());
    }

    private static final class Output extends OutputStream {

        private final PrintStream real;

        Output(PrintStream real) {
            this.real = real;
        }

        @Override
        public void write(int value) {
            write(new byte[] { (byte) value }, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
            if (Scheduler.current() == null) real.write(bytes, offset, length);
            else Link.print(ByteBuffer.wrap(bytes, offset, length));
        }
    }

    /** A console at which nobody types. */
    private static final class NoInput extends InputStream {

        @Override
        public int read() throws InterruptedIOException {
            try {
                while (true) Waits.sleepOnEitherClock(Long.MAX_VALUE, 0);
            } catch (InterruptedException e) {
                throw new InterruptedIOException();
            }
        }
    }
}

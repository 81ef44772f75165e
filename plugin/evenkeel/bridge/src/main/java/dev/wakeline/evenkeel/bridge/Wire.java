package dev.wakeline.evenkeel.bridge;

import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** Lines of tab-separated fields. What is sent waits for the next read, so that one write carries it all. */
final class Wire {

    private final BufferedReader in;
    private final OutputStream out;
    private final StringBuilder unsent = new StringBuilder();

    Wire(InputStream in, OutputStream out) {
        this.in = new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8));
        this.out = out;
    }

    void send(String name, Object... fields) {
        unsent.append(name);
        for (Object field : fields) {
            unsent.append('\t').append(field instanceof String ? ((String) field).replaceAll("[\t\r\n]+", " ") : field);
        }
        unsent.append('\n');
    }

    Fields read() {
        try {
            if (unsent.length() > 0) out.write(unsent.toString().getBytes(StandardCharsets.UTF_8));
            unsent.setLength(0);
            String line = in.readLine();
            if (line == null) throw new EOFException();
            return new Fields(line.split("\t", -1));
        } catch (IOException error) {
            throw new Closed(error);
        }
    }

    /** The harness has gone. */
    static final class Closed extends UncheckedIOException {

        private static final long serialVersionUID = 1;

        Closed(IOException cause) {
            super(cause);
        }
    }
}

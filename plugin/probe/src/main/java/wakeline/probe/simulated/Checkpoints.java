package wakeline.probe.simulated;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** The states that a warm server can go back to. The first is the bare server, and the others are on one ride's way. */
final class Checkpoints {

    private final Object session;
    private final List<Checkpoint> kept = new ArrayList<>();
    /** When each tick has ended since the first checkpoint's, in nanoseconds from then. */
    private final List<Long> tickEnds = new ArrayList<>();
    private long firstEnd;

    private static final class Checkpoint {

        ServerState state;
        List<ServerFolder> folders;
        List<Long> tickEnds;
    }

    /** What can be reached from `session` is put back with the server. */
    Checkpoints(Object session) {
        this.session = session;
    }

    int count() {
        return kept.size();
    }

    List<Long> tickEndsUpTo(int index) {
        return kept.isEmpty() ? Collections.singletonList(0L) : kept.get(index).tickEnds;
    }

    /** For each tick of a ride's opening. */
    void noteTickEnd() {
        tickEnds.add(System.nanoTime() - firstEnd);
    }

    /** Null, or what the plugins hold that could not be put back. The caller notes this tick's end afterwards. */
    String add() throws IOException {
        if (kept.isEmpty()) firstEnd = System.nanoTime();
        Checkpoint added = new Checkpoint();
        added.state = new ServerState(session, kept.size());
        if (added.state.refusal != null) return added.state.refusal;
        added.folders = Arrays.asList(
            new ServerFolder(new File(".")),
            new ServerFolder(new File(System.getProperty("java.io.tmpdir")))
        );
        added.tickEnds = new ArrayList<>(tickEnds);
        added.tickEnds.add(System.nanoTime() - firstEnd);
        kept.add(added);
        return null;
    }

    /** Null, or what could not be put back. */
    String restoreFiles(int index) throws IOException {
        String leftover = null;
        for (ServerFolder folder : kept.get(index).folders) if (leftover == null) leftover = folder.restore();
        return leftover;
    }

    /** Since the first. Null if a world has been saved. */
    Written written() throws IOException {
        return kept.get(0).folders.get(0).written();
    }

    /** Forgets the later ones. Gives null, or why it has done nothing. */
    String restoreObjects(int index, boolean keepsWorlds) {
        Checkpoint wanted = kept.get(index);
        String failure = wanted.state.restore(keepsWorlds);
        if (failure != null) return failure;
        kept.subList(index + 1, kept.size()).clear();
        tickEnds.clear();
        tickEnds.addAll(wanted.tickEnds);
        firstEnd = System.nanoTime() - tickEnds.remove(tickEnds.size() - 1);
        return null;
    }
}

package sweep;

import java.util.List;

/** As bench/sweep/plan.js makes it. */
record Plan(String output, List<Drive> drives, List<Drive> scenes) {
    record Drive(
        List<Fill> world,
        boolean onFoot,
        double[] at,
        float yaw,
        double[] velocity,
        List<String> keys,
        int ticks,
        List<Action> actions
    ) {}

    /** With no block, it is of the one that is being swept. */
    record Fill(String block, int[] from, int[] to) {}

    /** Before this tick, the piston there is told to extend (0), to pull (1) or to let go (2). */
    record Action(int tick, int[] at, int action, int side, int[] power) {}
}

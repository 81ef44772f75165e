package wakeline.agent.work;

import java.util.Arrays;
import wakeline.agent.chance.Seeds;
import wakeline.agent.time.BlockedThreads;
import wakeline.agent.time.Delays;
import wakeline.agent.time.ManagedThread;
import wakeline.agent.time.Scheduler;

/**
 * Takes the turn from threads in plugins' own code, as a real scheduler may at any time, so that others which could run
 * go first. Whether it does depends only on the seed, the line, and how often that has been passed. So a ride keeps its
 * order when another fault is taken away.
 */
public final class TurnLoss {

    /**
     * By the seed: one pass in so many loses the turn. Some races need many changes of turn, and some need few. At 1 the
     * background threads go in step, which is what two runs of the same task need.
     */
    private static final int[] ODDS = { 16, 1, 2, 5 };
    /** After so many passes of a line the odds lengthen, so that a long loop costs little. */
    private static final int EARLY_PASSES = 32;
    /** How often the thread goes to the back of the queue, if others are still ready. */
    private static final int[] ROUNDS = { 1, 3, 50 };

    private static int seed;
    private static int[] passes = {};

    private TurnLoss() {}

    /** 0 is first come, first served. */
    public static void follow(int givenSeed) {
        seed = givenSeed;
        passes = new int[0];
    }

    public static void mayCome(int line) {
        if (seed != 0 && Work.isWatched()) draw(line);
    }

    private static void draw(int line) {
        if (line >= passes.length) passes = Arrays.copyOf(passes, 2 * line + 1);
        int pass = passes[line]++;
        long luck = Seeds.mix(Seeds.mix(Seeds.mix(seed) + Coverage.point(line).key) + pass) >>> 1;
        boolean goesInStep = ODDS[seed % ODDS.length] == 1;
        long odds = ODDS[seed % ODDS.length] * (1L + pass / EARLY_PASSES);
        if (luck % odds != 0 || !Scheduler.isAnyReady()) return;
        ManagedThread self = Scheduler.current();
        if ((goesInStep && Delays.isMain(self.thread)) || BlockedThreads.holdsUnknownMonitor(self)) return;
        int rounds = goesInStep ? 1 : ROUNDS[(int) ((luck / odds) % ROUNDS.length)];
        for (; rounds > 0 && Scheduler.isAnyReady(); rounds--) Scheduler.suspend(
            self,
            ManagedThread.Wait.SLEEP,
            Scheduler.now()
        );
    }
}

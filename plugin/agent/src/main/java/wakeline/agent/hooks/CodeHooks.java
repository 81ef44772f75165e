package wakeline.agent.hooks;

import java.util.Arrays;
import wakeline.agent.time.ManagedThread;
import wakeline.agent.time.Scheduler;
import wakeline.agent.work.Coverage;
import wakeline.agent.work.TurnLoss;
import wakeline.agent.work.Work;

/** What a plugin's own code calls as it runs. Each `point` is a place in `Coverage`'s tables, and a decision's outcomes follow each other there. */
public final class CodeHooks {

    private CodeHooks() {}

    public static void line(int point) {
        ManagedThread self = Scheduler.current();
        if (self != null && self.beginsTask) {
            self.beginsTask = false;
            Work.beginTask(Coverage.point(point));
            TurnLoss.mayCome(point);
        }
        Coverage.reach(point);
    }

    /** Comes before a call, a lock, or a field that other threads may use. */
    public static void sharing(int line) {
        TurnLoss.mayCome(line);
    }

    public static void testingEqual(int left, int right, int point) {
        Coverage.reach(left == right ? point : point + 1);
    }

    public static void testingLess(int left, int right, int point) {
        Coverage.reach(left < right ? point : point + 1);
    }

    public static void testingGreater(int left, int right, int point) {
        Coverage.reach(left > right ? point : point + 1);
    }

    public static void testingSame(Object left, Object right, int point) {
        Coverage.reach(left == right ? point : point + 1);
    }

    public static void testingNull(Object value, int point) {
        Coverage.reach(value == null ? point : point + 1);
    }

    public static void switching(int value, int point) {
        Coverage.reach(point + 1 + Math.max(-1, Arrays.binarySearch(Coverage.point(point).cases, value)));
    }
}

package wakeline.probe.tick;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Work that waits for a later tick. It runs straight after the throttle, which the scheduler can't promise. */
public final class LaterJobs {

    private List<BooleanSupplier> waiting = new ArrayList<>();

    /** From the next tick on, tries the job once a tick until it says that it is done. */
    public void keepTrying(BooleanSupplier job) {
        waiting.add(job);
    }

    public void after(int ticks, Runnable action) {
        keepTrying(() -> {
            if (ticks > 1) after(ticks - 1, action);
            else action.run();
            return true;
        });
    }

    public void tick() {
        List<BooleanSupplier> due = waiting;
        waiting = new ArrayList<>();
        for (BooleanSupplier job : due) if (!job.getAsBoolean()) waiting.add(job);
    }
}

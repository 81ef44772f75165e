package wakeline.probe.simulated;

import wakeline.probe.link.Agent;
import wakeline.probe.link.HarnessLink;
import wakeline.probe.link.Json;
import wakeline.probe.tested.PluginTimer;
import wakeline.probe.tested.TestedPlugin;
import wakeline.probe.tick.Throttle;

/** The tested plugin's share of each tick, as the agent measures it. */
public final class SimulatedTimer implements PluginTimer {

    /** What every tick costs. Ticks that took no time would make servers and plugins divide by zero. */
    private static final double TICK_WORK_MS = 1;
    /** Processor time differs from run to run, so it counts only where it makes a plugin slow. */
    private static final double SLOW_MS = 50;
    private static final int PULSE_EVERY_MS = 5000;

    private final TestedPlugin tested;
    private final Throttle throttle;
    private final HarnessLink link;
    private boolean hasMovedOn;

    public SimulatedTimer(TestedPlugin tested, Throttle throttle, HarnessLink link) {
        this.tested = tested;
        this.throttle = throttle;
        this.link = link;
    }

    // The agent sees a main thread that computes for ever. One that waits for ever lets simulated time run on.
    @Override
    public void start() {
        Agent.watchPlugin(tested.classes());
        Thread main = Thread.currentThread();
        HarnessLink.runOrHalt("Wakeline pulse", () -> {
            for (int stuckMs = 0; ; hasMovedOn = false) {
                Thread.sleep(PULSE_EVERY_MS);
                stuckMs = hasMovedOn || throttle.isAsleep() ? 0 : stuckMs + PULSE_EVERY_MS;
                if (stuckMs == 0) continue;
                double waitedMs = Agent.pluginMs(false)[0];
                link.send(
                    Json.object(
                        "type",
                        "pulse",
                        "stuckMs",
                        stuckMs,
                        "pluginMs",
                        waitedMs,
                        "frame",
                        Agent.pluginFrame(),
                        "where",
                        Agent.placeOf(main)
                    )
                );
            }
        });
    }

    @Override
    public double endTick() {
        Agent.spend(TICK_WORK_MS);
        hasMovedOn = true;
        double[] waitedAndComputed = Agent.pluginMs(true);
        return waitedAndComputed[0] + (waitedAndComputed[1] < SLOW_MS ? 0 : waitedAndComputed[1]);
    }
}

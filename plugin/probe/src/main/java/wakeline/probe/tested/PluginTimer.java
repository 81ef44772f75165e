package wakeline.probe.tested;

/** Measures how long the tested plugin holds up the main thread, and tells the harness when that thread is stuck. */
public interface PluginTimer {
    void start();

    /** Gives the plugin's share of the time since the last tick ended. */
    double endTick();
}

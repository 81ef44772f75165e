package dev.wakeline.evenkeel.settings;

import java.io.IOException;
import java.util.Map;

/** Where settings are kept. Values are text, as an owner would type them. */
public interface SettingsStore {
    Map<String, String> read() throws IOException;

    /** What LessLaggyBoats' own file holds, if there is one. */
    Map<String, String> readInherited() throws IOException;

    /** Changes or adds these, and leaves the rest as it is. */
    void write(Map<String, String> values) throws IOException;
}

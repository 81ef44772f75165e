package dev.wakeline.evenkeel.fake;

import dev.wakeline.evenkeel.settings.SettingsStore;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;

public final class FakeStore implements SettingsStore {

    public final Map<String, String> own = new LinkedHashMap<>();
    public final Map<String, String> inherited = new LinkedHashMap<>();
    public boolean broken;

    public FakeStore(String... settings) {
        for (String setting : settings) own.put(setting.split(": ")[0], setting.split(": ")[1]);
    }

    @Override
    public Map<String, String> read() throws IOException {
        if (broken) throw new IOException("The disk is broken.");
        return own;
    }

    @Override
    public Map<String, String> readInherited() {
        return inherited;
    }

    @Override
    public void write(Map<String, String> values) throws IOException {
        read().putAll(values);
    }
}

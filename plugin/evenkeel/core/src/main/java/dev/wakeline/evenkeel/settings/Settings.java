package dev.wakeline.evenkeel.settings;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The values in force. A bad one never replaces a good one. */
public final class Settings {

    private final SettingsStore store;
    private final boolean onlyCatchUp;
    private final Map<Setting<?>, Object> values = new HashMap<>();

    public Settings(SettingsStore store, boolean onlyCatchUp) {
        this.onlyCatchUp = onlyCatchUp;
        this.store = store;
        for (Setting<?> setting : Setting.ALL) values.put(setting, setting.byDefault);
    }

    @SuppressWarnings("unchecked") // Only a setting's own parser supplies its value.
    public <T> T get(Setting<T> setting) {
        return (T) values.get(setting);
    }

    /** If it can't be saved, the new value is in force all the same. */
    public void set(Setting<?> setting, String text) throws BadValueException, IOException {
        values.put(setting, parse(setting, text));
        store.write(Collections.singletonMap(setting.name, get(setting).toString()));
    }

    /** Reads the store, completes it from LessLaggyBoats' file or the defaults, and returns what was wrong. */
    public List<String> load(Consumer<String> info) {
        List<String> problems = new ArrayList<>();
        try {
            Map<Setting<?>, String> own = known(store.read(), problems);
            own.forEach((setting, text) -> adopt(setting, text, "", problems));
            List<Setting<?>> missing = new ArrayList<>(Setting.ALL);
            missing.removeAll(own.keySet());
            if (!missing.isEmpty()) complete(missing, info, problems);
        } catch (IOException error) {
            problems.add(error.getMessage());
        }
        return problems;
    }

    private void complete(List<Setting<?>> missing, Consumer<String> info, List<String> problems) throws IOException {
        for (Setting<?> setting : missing) values.put(setting, setting.byDefault);
        Map<Setting<?>, String> inherited = known(store.readInherited(), new ArrayList<>());
        inherited.keySet().retainAll(missing);
        inherited.forEach((setting, text) -> adopt(setting, text, "In LessLaggyBoats' config.yml, ", problems));
        if (!inherited.isEmpty()) info.accept(
            "Took over " + inherited.size() + " of LessLaggyBoats' settings. Its file is left as it was."
        );

        Map<String, String> added = new LinkedHashMap<>();
        for (Setting<?> setting : missing) added.put(setting.name, get(setting).toString());
        store.write(added);
    }

    private void adopt(Setting<?> setting, String text, String where, List<String> problems) {
        try {
            values.put(setting, parse(setting, text));
        } catch (BadValueException error) {
            problems.add(where + error.getMessage() + " It stays " + get(setting) + ".");
        }
    }

    private Object parse(Setting<?> setting, String text) throws BadValueException {
        Object value = setting.parse(text);
        if (onlyCatchUp && setting == Setting.MODE && value != Mode.CATCH_UP) {
            throw new BadValueException(
                "The mode " + value + " is for Minecraft 1.8, where the server moves the boat."
            );
        }
        return value;
    }

    private static Map<Setting<?>, String> known(Map<String, String> texts, List<String> problems) {
        Map<Setting<?>, String> known = new LinkedHashMap<>();
        texts.forEach((name, text) -> {
            Setting<?> setting = Setting.named(name);
            if (setting == null) problems.add("config.yml has \"" + name + "\", which is not a setting.");
            else known.put(setting, text);
        });
        return known;
    }
}

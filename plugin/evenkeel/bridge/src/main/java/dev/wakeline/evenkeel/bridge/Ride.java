package dev.wakeline.evenkeel.bridge;

import dev.wakeline.evenkeel.EvenKeel;
import dev.wakeline.evenkeel.commands.Commands;
import dev.wakeline.evenkeel.platform.Sender;
import dev.wakeline.evenkeel.settings.SettingsStore;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One ride's plugin, from its start to its end. */
final class Ride {

    private final Wire wire;
    private final Mirror mirror;
    private EvenKeel core;
    private Commands commands;

    Ride(Wire wire) {
        this.wire = wire;
        mirror = new Mirror(wire);
    }

    /** Serves one call. False if it was the last. */
    boolean serve() {
        Fields call = mirror.readUpdates();
        boolean result = false;
        try {
            result = carryOut(call);
        } catch (Wire.Closed closed) {
            throw closed;
        } catch (RuntimeException | StackOverflowError | AssertionError error) {
            StackTraceElement[] trace = error.getStackTrace();
            wire.send("exception", error + (trace.length == 0 ? "" : " at " + trace[0]));
        }
        wire.send("done", result);
        return !call.name.equals("stop");
    }

    private boolean carryOut(Fields call) {
        switch (call.name) {
            case "start":
                core = new EvenKeel(mirror, inMemory(call.rest()));
                commands = new Commands(core);
                return true;
            case "tick":
                core.tick();
                return true;
            case "boarding":
                core.boarding(mirror.boat(call.integer()), mirror.rider(call.integer()));
                return true;
            case "handOff":
                return core.handOff(mirror.boat(call.integer()), call.place());
            case "command":
                List<String> words = Arrays.asList(call.text().split(" ", -1));
                Sender sender = sender(call.text(), call.flag(), call.rest());
                return commands.run(sender, words.get(0), words.subList(1, words.size()));
            case "stop":
                return true;
            default:
                throw new IllegalArgumentException("The bridge has no call named " + call.name);
        }
    }

    private Sender sender(String name, boolean op, List<String> permissions) {
        return new Sender() {
            @Override
            public String name() {
                return name;
            }

            @Override
            public boolean hasPermission(String permission) {
                return op || permissions.stream().anyMatch(permission::equalsIgnoreCase);
            }

            @Override
            public void reply(String line) {
                wire.send("reply", line);
            }
        };
    }

    private static SettingsStore inMemory(List<String> namesAndValues) {
        Map<String, String> stored = new LinkedHashMap<>();
        for (int i = 0; i < namesAndValues.size(); i += 2) stored.put(namesAndValues.get(i), namesAndValues.get(i + 1));
        return new SettingsStore() {
            @Override
            public Map<String, String> read() {
                return stored;
            }

            @Override
            public Map<String, String> readInherited() {
                return Collections.emptyMap();
            }

            @Override
            public void write(Map<String, String> values) {
                stored.putAll(values);
            }
        };
    }
}

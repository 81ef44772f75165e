package dev.wakeline.evenkeel;

import dev.wakeline.evenkeel.fake.FakeServer;
import dev.wakeline.evenkeel.fake.FakeStore;
import dev.wakeline.evenkeel.settings.ConfigText;
import dev.wakeline.evenkeel.settings.Mode;
import dev.wakeline.evenkeel.settings.Setting;
import java.util.Collections;

final class SettingsSuite extends Suite {

    SettingsSuite() {
        test("a first start stores every default", () -> {
            equal(
                "{mode=catch-up, teleport-distance-threshold=3.0, teleport-during-travel=true, teleport-upon-exit=true, " +
                    "track-unoccupied-boats=true, nanoseconds=false, region-size=0, region-origin-x=0.0, region-origin-z=0.0}",
                new FakeServer().store.own.toString()
            );
        });

        test("LessLaggyBoats' settings are taken over where EvenKeel has none of its own", () -> {
            FakeStore store = new FakeStore("nanoseconds: false");
            store.inherited.put("teleport-distance-threshold", "7.5");
            store.inherited.put("nanoseconds", "true");
            FakeServer server = new FakeServer(store);
            equal(7.5, server.plugin.settings.get(Setting.THRESHOLD));
            equal(false, server.plugin.settings.get(Setting.NANOSECONDS));
            equal("7.5", store.own.get("teleport-distance-threshold"));
        });

        test("a bad value gets a clear message and the old one stays", () -> {
            FakeServer server = new FakeServer("teleport-distance-threshold: 6");
            for (String bad : new String[] { "abc", "NaN", "Infinity", "1e999", "-1", "0", "3f", "0x10", "1 2", "" }) {
                contains(
                    "must be a number above 0, not \"" + bad + "\". It stays 6.0.",
                    server.console("llb set teleport-distance-threshold " + bad)
                );
            }
            contains("must be catch-up, classic or resync", server.console("llb set mode fast"));
            contains("must be true or false", server.console("llb set nanoseconds maybe"));
            contains("from 16 up", server.console("llb set region-size 3"));
            equal("6", server.store.own.get("teleport-distance-threshold"));
        });

        test("a reload names each mistake in the file, and takes the rest", () -> {
            FakeServer server = new FakeServer("mode: classic");
            server.store.own.put("mode", "clasic");
            server.store.own.put("treshold", "4");
            server.store.own.put("nanoseconds", "true");
            Object reply = server.console("llb reload");
            contains("not \"clasic\". It stays classic.", reply);
            contains("\"treshold\", which is not a setting", reply);
            equal(Mode.CLASSIC, server.plugin.mode());
            equal(true, server.plugin.settings.get(Setting.NANOSECONDS));
        });

        test("a store that fails loses no setting, and the owner is told", () -> {
            FakeServer server = new FakeServer("mode: resync");
            server.store.broken = true;
            contains("only until a reload. The disk is broken.", server.console("llb set nanoseconds true"));
            contains("The disk is broken.", server.console("llb reload"));
            equal(Mode.RESYNC, server.plugin.mode());
        });

        test("changing config.yml keeps its comments, order and line endings", () -> {
            String before = "# mine\r\nmode: classic # for now\r\nnanoseconds: true";
            equal(
                before.replace("classic", "resync"),
                ConfigText.with(before, Collections.singletonMap("mode", "resync"))
            );
            String added = ConfigText.with(before, Collections.singletonMap("region-size", "64"));
            check(
                added.startsWith(before + "\r\n\r\n# ") && added.endsWith("\r\nregion-size: 64\r\n"),
                "it is added at the end"
            );
        });
    }
}

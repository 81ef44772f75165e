package dev.wakeline.evenkeel;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.wakeline.evenkeel.fake.FakeServer;
import dev.wakeline.evenkeel.fake.FakeStore;
import dev.wakeline.evenkeel.settings.ConfigText;
import dev.wakeline.evenkeel.settings.Mode;
import dev.wakeline.evenkeel.settings.Setting;
import java.util.Collections;
import org.junit.jupiter.api.Test;

final class SettingsTest extends OnFakeServer {

    @Test
    void a_first_start_stores_every_default() {
        assertEquals(
            "{mode=catch-up, teleport-distance-threshold=3.0, teleport-during-travel=true, teleport-upon-exit=true, " +
                "track-unoccupied-boats=true, nanoseconds=false, region-size=0, region-origin-x=0.0, region-origin-z=0.0}",
            server.store.own.toString()
        );
    }

    @Test
    void lessLaggyBoats_settings_are_taken_over_where_EvenKeel_has_none_of_its_own() {
        FakeStore store = new FakeStore("nanoseconds: false");
        store.inherited.put("teleport-distance-threshold", "7.5");
        store.inherited.put("nanoseconds", "true");
        server = new FakeServer(store);
        assertEquals(7.5, server.plugin.settings.get(Setting.THRESHOLD));
        assertEquals(false, server.plugin.settings.get(Setting.NANOSECONDS));
        assertEquals("7.5", store.own.get("teleport-distance-threshold"));
    }

    @Test
    void a_bad_value_gets_a_clear_message_and_the_old_one_stays() {
        restartWith("teleport-distance-threshold: 6");
        for (String bad : new String[] { "abc", "NaN", "Infinity", "1e999", "-1", "0", "3f", "0x10", "1 2", "" }) {
            assertContains(
                "must be a number above 0, not \"" + bad + "\". It stays 6.0.",
                server.console("llb set teleport-distance-threshold " + bad)
            );
        }
        assertContains("must be catch-up, classic or resync", server.console("llb set mode fast"));
        assertContains("must be true or false", server.console("llb set nanoseconds maybe"));
        assertContains("from 16 up", server.console("llb set region-size 3"));
        assertEquals("6", server.store.own.get("teleport-distance-threshold"));
    }

    @Test
    void a_reload_names_each_mistake_in_the_file_and_takes_the_rest() {
        restartWith("mode: classic");
        server.store.own.put("mode", "clasic");
        server.store.own.put("treshold", "4");
        server.store.own.put("nanoseconds", "true");
        Object reply = server.console("llb reload");
        assertContains("not \"clasic\". It stays classic.", reply);
        assertContains("\"treshold\", which is not a setting", reply);
        assertEquals(Mode.CLASSIC, server.plugin.mode());
        assertEquals(true, server.plugin.settings.get(Setting.NANOSECONDS));
    }

    @Test
    void a_store_that_fails_loses_no_setting_and_the_owner_is_told() {
        restartWith("mode: resync");
        server.store.broken = true;
        assertContains("only until a reload. The disk is broken.", server.console("llb set nanoseconds true"));
        assertContains("The disk is broken.", server.console("llb reload"));
        assertEquals(Mode.RESYNC, server.plugin.mode());
    }

    @Test
    void changing_config_yml_keeps_its_comments_order_and_line_endings() {
        String before = "# mine\r\nmode: classic # for now\r\nnanoseconds: true";
        assertEquals(
            before.replace("classic", "resync"),
            ConfigText.with(before, Collections.singletonMap("mode", "resync"))
        );
        String added = ConfigText.with(before, Collections.singletonMap("region-size", "64"));
        assertTrue(
            added.startsWith(before + "\r\n\r\n# ") && added.endsWith("\r\nregion-size: 64\r\n"),
            "it is added at the end"
        );
    }

    @Test
    void a_config_yml_that_must_be_written_again_keeps_its_comments() {
        String before = "# mine\r\n{ mode: classic, # for now\r\n  nanoseconds: true }";
        String after = ConfigText.rewritten(before, Collections.singletonMap("mode", "resync"));
        assertTrue(after.contains("\r\n# mine\r\n") && after.contains("# for now\r\n"), after);
        assertEquals("mode: resync", after.replaceAll("(?m)^#.*", "").trim());
    }
}

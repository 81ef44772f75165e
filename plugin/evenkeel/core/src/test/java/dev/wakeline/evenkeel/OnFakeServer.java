package dev.wakeline.evenkeel;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.wakeline.evenkeel.fake.FakePlayer;
import dev.wakeline.evenkeel.fake.FakeServer;

/** Gives each test a server of its own. */
abstract class OnFakeServer {

    FakeServer server = new FakeServer();
    FakePlayer rider;

    void restartWith(String... settings) {
        server = new FakeServer(settings);
    }

    static void assertContains(String part, Object whole) {
        assertTrue(whole.toString().contains(part), () -> "Expected \"" + part + "\" in " + whole);
    }
}

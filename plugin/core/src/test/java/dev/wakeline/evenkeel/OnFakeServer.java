package dev.wakeline.evenkeel;

import dev.wakeline.evenkeel.fake.FakePlayer;
import dev.wakeline.evenkeel.fake.FakeServer;

/** Gives each test a server of its own. */
abstract class OnFakeServer {

    FakeServer server = new FakeServer();
    FakePlayer rider;

    void restartWith(String... settings) {
        server = new FakeServer(settings);
    }
}

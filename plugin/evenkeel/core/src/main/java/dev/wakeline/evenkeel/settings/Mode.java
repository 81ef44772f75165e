package dev.wakeline.evenkeel.settings;

import java.util.Locale;

public enum Mode {
    CATCH_UP,
    CLASSIC,
    RESYNC;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}

package dev.wakeline.evenkeel.platform;

public enum Terrain {
    WATER,
    OPEN,
    SOLID,
}

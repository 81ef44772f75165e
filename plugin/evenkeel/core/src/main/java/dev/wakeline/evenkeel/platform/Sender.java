package dev.wakeline.evenkeel.platform;

/** Whoever sent a command. */
public interface Sender {
    String name();

    boolean hasPermission(String permission);

    void reply(String line);
}

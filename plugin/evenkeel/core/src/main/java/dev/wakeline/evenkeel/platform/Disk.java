package dev.wakeline.evenkeel.platform;

import java.nio.file.Path;

/** What a recording needs of a server. */
public interface Disk {
    Path dataFolder();

    Path worldFolder(String world);
}

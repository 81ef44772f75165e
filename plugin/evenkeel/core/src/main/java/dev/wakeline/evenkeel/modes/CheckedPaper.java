package dev.wakeline.evenkeel.modes;

import java.util.regex.Pattern;

/**
 * The versions of Paper that are known to do what {@link MoveQueue} counts on: how many moves they accept between two
 * ticks, where packets wait, and when the sneak key is read. A server can change those and keep all its names.
 */
public final class CheckedPaper {

    public static final String RANGE = "1.21.4 to 26.1.2";
    private static final Pattern VERSIONS = Pattern.compile("1\\.21\\.([4-9]|10|11)|26\\.1(\\.[12])?");

    private CheckedPaper() {}

    public static boolean includes(String minecraftVersion) {
        return VERSIONS.matcher(minecraftVersion).matches();
    }
}

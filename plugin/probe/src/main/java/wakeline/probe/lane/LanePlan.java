package wakeline.probe.lane;

import com.google.gson.JsonObject;
import java.util.UUID;
import org.bukkit.Location;
import org.bukkit.World;

/** Filled in by Gson. The fields are explained at LanePlan in the harness. */
final class LanePlan {

    Bounds bounds;
    Spot[] route;
    Spot start;
    Integer surface;
    String boat;
    boolean isBuilt;
    Blocks[] blocks;
    FloatingEntity[] entities;
    Member[] players;
    Grid regions;
    HandOffOptions handOffs;
    boolean otherWorld;
    boolean shared;
    boolean countsItems;
    /** Null unless an earlier server of this ride had the lane. */
    Memory memory;
    /** From the plugin's set-up. */
    String teleportCommand;

    static final class Memory {

        /** The boats of the map, those that the scenario has added, and the course's entities. */
        UUID[] mapBoats;
        UUID[] extraBoats;
        UUID[] floating;
        /** The latest signal of each item and block. */
        JsonObject[] signals;
    }

    static final class Spot {

        double x;
        double z;

        Location in(World world, double y) {
            return new Location(world, x, y, z);
        }
    }

    static final class Bounds {

        Spot min;
        Spot max;

        boolean contains(Location at) {
            return at.getX() >= min.x && at.getX() <= max.x && at.getZ() >= min.z && at.getZ() <= max.z;
        }
    }

    static final class Blocks {

        String block;
        int id;
        byte data;
        int[] from;
        int[] to;
    }

    static final class FloatingEntity {

        String entity;
        double[] at;
    }

    static final class Member {

        String name;
        Spot at;
        float yaw;
        boolean op;
        String[] permissions;
        boolean holdsBoat;
        Stack[] items = {};
    }

    static final class Stack {

        String item;
        int id;
        short data;
        int count;
    }

    static final class Grid {

        double size;
        double[] origin;
        double freezeMs;
    }

    static final class HandOffOptions {

        String careless;
        boolean force;
    }
}

package wakeline.probe.era;

import java.util.Arrays;
import java.util.List;
import org.bukkit.block.Block;
import wakeline.probe.link.Reflect;

/** Sets blocks on the versions that know them by id and data, up to 1.12. They stay as set until something touches them. */
public final class NumberedBlocks {

    private static final List<Integer> FLOWING = Arrays.asList(8, 10);
    /** Lava hardens beside water. Sand, gravel, the dragon's egg, anvils and concrete powder fall. */
    private static final List<Integer> RESTLESS = Arrays.asList(10, 11, 12, 13, 122, 145, 252);

    private NumberedBlocks() {}

    public static void set(Block block, int id, byte data) {
        // Each flowing liquid has a still twin with the next id, which carries a boat alike but keeps its level.
        int still = FLOWING.contains(id) ? id + 1 : id;
        if (!RESTLESS.contains(id)) {
            Reflect.invoke(block, "setTypeIdAndData", still, data, false);
            return;
        }
        // Such a block begins to change as it is placed, unless the world takes the placing to be provisional.
        Object world = Reflect.invoke(block.getWorld(), "getHandle");
        Reflect.write(world, "captureBlockStates", true);
        try {
            Reflect.invoke(block, "setTypeIdAndData", still, data, false);
        } finally {
            Reflect.write(world, "captureBlockStates", false);
            Reflect.<List<?>>read(world, "capturedBlockStates").clear();
        }
    }
}

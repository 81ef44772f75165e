package wakeline.probe.era.legacy;

import wakeline.probe.link.Reflect;

/** The game's own objects and classes, under Bukkit's. */
final class Internals {

    private Internals() {}

    static Object handle(Object wrapper) {
        return Reflect.invoke(wrapper, "getHandle");
    }

    static Class<?> type(String name) {
        return Reflect.attempt(() -> Class.forName("net.minecraft.server.v1_8_R3." + name));
    }
}

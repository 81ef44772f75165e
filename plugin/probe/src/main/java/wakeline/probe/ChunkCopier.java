package wakeline.probe;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import org.bukkit.World;

/** Makes a sea's chunks as copies of one. Generating and lighting each anew would be most of a lane's set-up. */
final class ChunkCopier implements InvocationHandler {

    private final Object world;
    private final Object generator;
    private final Object original;
    private final Constructor<?> newChunk;
    private final Constructor<?> newSection;

    private ChunkCopier(Object world, Object generator) throws ReflectiveOperationException {
        this.world = world;
        this.generator = generator;
        original = Nms.type("IChunkProvider")
            .getMethod("getOrCreateChunk", int.class, int.class)
            .invoke(generator, 0, 0);
        newChunk = Nms.type("Chunk").getConstructor(Nms.type("World"), int.class, int.class);
        newSection = Nms.type("ChunkSection").getConstructor(int.class, boolean.class);
    }

    static void install(World sea) {
        Object world = Nms.handle(sea);
        Object chunks = Reflect.get(world, "chunkProviderServer");
        ChunkCopier copier = Reflect.attempt(() -> new ChunkCopier(world, Reflect.get(chunks, "chunkProvider")));
        Class<?>[] provider = { Nms.type("IChunkProvider") };
        Reflect.set(chunks, "chunkProvider", Proxy.newProxyInstance(provider[0].getClassLoader(), provider, copier));
    }

    @Override
    public Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
        if (method.getName().equals("getOrCreateChunk") && arguments.length == 2) return copy(
            arguments[0],
            arguments[1]
        );
        try {
            return method.invoke(generator, arguments);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }

    private Object copy(Object x, Object z) throws ReflectiveOperationException {
        Object chunk = newChunk.newInstance(world, x, z);
        Object[] sections = Reflect.call(chunk, "getSections");
        Object[] originals = Reflect.call(original, "getSections");
        for (int i = 0; i < originals.length; i++) if (originals[i] != null) sections[i] = copySection(originals[i], i);
        fill(Reflect.get(chunk, "heightMap"), Reflect.get(original, "heightMap"));
        fill(Reflect.call(chunk, "getBiomeIndex"), Reflect.call(original, "getBiomeIndex"));
        Reflect.set(chunk, "done", true);
        Reflect.set(chunk, "lit", true);
        return chunk;
    }

    private Object copySection(Object from, int index) throws ReflectiveOperationException {
        Object section = newSection.newInstance(index * 16, true);
        fill(Reflect.call(section, "getIdArray"), Reflect.call(from, "getIdArray"));
        fill(skyLightOf(section), skyLightOf(from));
        Reflect.set(section, "nonEmptyBlockCount", Reflect.get(from, "nonEmptyBlockCount"));
        return section;
    }

    private static byte[] skyLightOf(Object section) {
        return Reflect.call(Reflect.call(section, "getSkyLightArray"), "a");
    }

    private static void fill(Object array, Object from) {
        System.arraycopy(from, 0, array, 0, Array.getLength(from));
    }
}

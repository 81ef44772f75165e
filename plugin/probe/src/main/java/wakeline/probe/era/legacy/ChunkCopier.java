package wakeline.probe.era.legacy;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import org.bukkit.World;
import wakeline.probe.link.Reflect;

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
        original = Internals.type("IChunkProvider")
            .getMethod("getOrCreateChunk", int.class, int.class)
            .invoke(generator, 0, 0);
        newChunk = Internals.type("Chunk").getConstructor(Internals.type("World"), int.class, int.class);
        newSection = Internals.type("ChunkSection").getConstructor(int.class, boolean.class);
    }

    static void install(World sea) {
        Object world = Internals.handle(sea);
        Object chunks = Reflect.read(world, "chunkProviderServer");
        ChunkCopier copier = Reflect.attempt(() -> new ChunkCopier(world, Reflect.read(chunks, "chunkProvider")));
        Class<?>[] provider = { Internals.type("IChunkProvider") };
        Reflect.write(chunks, "chunkProvider", Proxy.newProxyInstance(provider[0].getClassLoader(), provider, copier));
    }

    @Override
    public Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
        boolean makesChunk = method.getName().equals("getOrCreateChunk") && arguments.length == 2;
        return makesChunk ? copy(arguments[0], arguments[1]) : Reflect.call(method, generator, arguments);
    }

    private Object copy(Object x, Object z) throws ReflectiveOperationException {
        Object chunk = newChunk.newInstance(world, x, z);
        Object[] sections = Reflect.invoke(chunk, "getSections");
        Object[] originals = Reflect.invoke(original, "getSections");
        for (int i = 0; i < originals.length; i++) if (originals[i] != null) sections[i] = copySection(originals[i], i);
        fill(Reflect.read(chunk, "heightMap"), Reflect.read(original, "heightMap"));
        fill(Reflect.invoke(chunk, "getBiomeIndex"), Reflect.invoke(original, "getBiomeIndex"));
        Reflect.write(chunk, "done", true);
        Reflect.write(chunk, "lit", true);
        return chunk;
    }

    private Object copySection(Object from, int index) throws ReflectiveOperationException {
        Object section = newSection.newInstance(index * 16, true);
        fill(Reflect.invoke(section, "getIdArray"), Reflect.invoke(from, "getIdArray"));
        fill(skyLightOf(section), skyLightOf(from));
        Reflect.write(section, "nonEmptyBlockCount", Reflect.read(from, "nonEmptyBlockCount"));
        return section;
    }

    private static byte[] skyLightOf(Object section) {
        return Reflect.invoke(Reflect.invoke(section, "getSkyLightArray"), "a");
    }

    private static void fill(Object array, Object from) {
        System.arraycopy(from, 0, array, 0, Array.getLength(from));
    }
}

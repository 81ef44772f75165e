package wakeline.agent.hooks;

import java.io.IOException;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarFile;
import wakeline.agent.chance.IdentityHashes;
import wakeline.agent.reset.Initialisers;
import wakeline.agent.reset.Insides;
import wakeline.agent.reset.Statics;

/** What rewritten code calls so that plugins can be put back without being loaded again. */
public final class CheckpointHooks {

    /** While this is so, a plugin that has been stopped can still load its classes. */
    public static volatile boolean keepsJarsOpen;

    private CheckpointHooks() {}

    public static void using(int classId) {
        Statics.use(classId);
    }

    public static void found(Object type) {
        Statics.use((Class<?>) type);
    }

    public static void accessing(Field field) {
        if (Modifier.isStatic(field.getModifiers())) Statics.use(field.getDeclaringClass());
    }

    /** Reflection, and with it the serial version, shows a field as it was written. */
    public static int modifiers(int real, Field field) {
        boolean mayBeOpened =
            (real & (Modifier.STATIC | Modifier.FINAL)) == Modifier.STATIC &&
            field.getDeclaringClass().getClassLoader() != null;
        return mayBeOpened && Statics.isFinalInNameOnly(field.getDeclaringClass(), field.getName())
            ? real | Modifier.FINAL
            : real;
    }

    public static void initialising() {
        Initialisers.begin();
    }

    public static void initialised() {
        Initialisers.end();
    }

    public static void makingConstants(Class<?> type) {
        Initialisers.begin();
        IdentityHashes.beginConstantsOf(type.getName());
    }

    public static void madeConstants(Class<?> type) {
        IdentityHashes.endConstants();
        Initialisers.end();
        Statics.saveConstants(type);
    }

    public static void closeJar(JarFile jar) throws IOException {
        if (!keepsJarsOpen) jar.close();
    }

    public static List<?> closeClassPath(Object path) throws Throwable {
        if (keepsJarsOpen) return new ArrayList<>();
        return (List<?>) Insides.LOOKUP.findVirtual(
            path.getClass(),
            "closeLoaders",
            MethodType.methodType(List.class)
        ).invoke(path);
    }
}

package wakeline.agent.reset;

import java.lang.ref.Reference;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Timer;
import java.util.WeakHashMap;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.locks.AbstractOwnableSynchronizer;
import java.util.regex.Pattern;

/** Which objects a snapshot may put back, and their fields. */
final class Shapes {

    /** The JDK's collections and counters. */
    private static final Pattern JDK_DATA = Pattern.compile(
        "java\\.util\\.([^.]+|concurrent\\.(Concurrent|CopyOnWrite|atomic\\.)[^.]+)"
    );
    /** Their state is tied to a thread's stack or to the garbage collector, and neither can be put back. */
    private static final Class<?>[] LIVE = {
        Thread.class,
        ThreadLocal.class,
        ClassLoader.class,
        ExecutorService.class,
        BlockingQueue.class,
        AbstractOwnableSynchronizer.class,
        Timer.class,
        Reference.class,
        WeakHashMap.class,
    };

    private Shapes() {}

    static boolean isData(Class<?> type) {
        for (Class<?> live : LIVE) if (live.isAssignableFrom(type)) return false;
        return type.isArray() || isOpen(type);
    }

    static Field[] fieldsOf(Class<?> type) {
        List<Field> fields = new ArrayList<>();
        for (Class<?> owner = type; owner != null && isOpen(owner); owner = owner.getSuperclass()) {
            addFields(owner, false, fields);
        }
        return fields.toArray(new Field[0]);
    }

    static Field[] staticFieldsOf(Class<?> type) {
        List<Field> fields = new ArrayList<>();
        addFields(type, true, fields);
        return fields.toArray(new Field[0]);
    }

    static Object read(Field field, Object target) {
        try {
            return field.get(target);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    private static boolean isOpen(Class<?> type) {
        ClassLoader loader = type.getClassLoader();
        boolean isJdks = loader == null || loader == ClassLoader.getSystemClassLoader().getParent();
        return !isJdks || JDK_DATA.matcher(type.getName()).matches();
    }

    private static void addFields(Class<?> owner, boolean statics, List<Field> fields) {
        for (Field field : owner.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers()) != statics) continue;
            field.setAccessible(true);
            fields.add(field);
        }
    }
}

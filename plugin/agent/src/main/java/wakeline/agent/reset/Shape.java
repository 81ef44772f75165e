package wakeline.agent.reset;

import static wakeline.agent.reset.Memory.UNSAFE;

import java.lang.ref.Reference;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Timer;
import java.util.WeakHashMap;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.locks.AbstractOwnableSynchronizer;
import java.util.regex.Pattern;

/** The fields that a snapshot saves of an object, or of a class. */
final class Shape {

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

    /** Offsets. */
    long[] references = {};
    long[] numbers = {};
    /** References that nothing can change: those of records, of lambdas, and static final ones. */
    final List<Field> constants = new ArrayList<>();
    /** What the offsets of static fields count from. */
    Object staticBase;
    private Class<?>[] numberTypes = {};

    private Shape() {}

    static boolean isData(Class<?> type) {
        for (Class<?> live : LIVE) if (live.isAssignableFrom(type)) return false;
        return type.isArray() || isOpen(type);
    }

    static Shape ofInstances(Class<?> type) {
        Shape shape = new Shape();
        for (Class<?> owner = type; owner != null && isOpen(owner); owner = owner.getSuperclass()) {
            boolean isConstant = type.getName().contains("/") || isRecord(type);
            for (Field field : fieldsOf(owner))
                if (!Modifier.isStatic(field.getModifiers())) shape.add(field, isConstant);
        }
        return shape;
    }

    static Shape ofStatics(Class<?> type) {
        Shape shape = new Shape();
        for (Field field : fieldsOf(type)) {
            if (Modifier.isStatic(field.getModifiers())) shape.add(
                field,
                Modifier.isFinal(field.getModifiers()) || isRecord(type)
            );
        }
        return shape;
    }

    boolean isLong(int index) {
        return numberTypes[index] == long.class;
    }

    /** Its bits. */
    long number(Object target, int index) {
        Class<?> type = numberTypes[index];
        long at = numbers[index];
        if (type == int.class || type == float.class) return UNSAFE.getInt(target, at);
        if (type == long.class || type == double.class) return UNSAFE.getLong(target, at);
        return type == short.class || type == char.class ? UNSAFE.getShort(target, at) : UNSAFE.getByte(target, at);
    }

    void setNumber(Object target, int index, long bits) {
        Class<?> type = numberTypes[index];
        long at = numbers[index];
        if (type == int.class || type == float.class) UNSAFE.putInt(target, at, (int) bits);
        else if (type == long.class || type == double.class) UNSAFE.putLong(target, at, bits);
        else if (type == short.class || type == char.class) UNSAFE.putShort(target, at, (short) bits);
        else UNSAFE.putByte(target, at, (byte) bits);
    }

    @SuppressWarnings({ "deprecation", "removal" })
    private void add(Field field, boolean isConstant) {
        boolean isNumber = field.getType().isPrimitive();
        if (isConstant) {
            field.setAccessible(true);
            if (!isNumber) constants.add(field);
            return;
        }
        boolean isStatic = Modifier.isStatic(field.getModifiers());
        if (isStatic) staticBase = UNSAFE.staticFieldBase(field);
        long[] offsets = Arrays.copyOf(isNumber ? numbers : references, (isNumber ? numbers : references).length + 1);
        offsets[offsets.length - 1] = isStatic ? UNSAFE.staticFieldOffset(field) : UNSAFE.objectFieldOffset(field);
        if (!isNumber) {
            references = offsets;
            return;
        }
        numbers = offsets;
        numberTypes = Arrays.copyOf(numberTypes, offsets.length);
        numberTypes[offsets.length - 1] = field.getType();
    }

    static boolean isRecord(Class<?> type) {
        return type.getSuperclass() != null && type.getSuperclass().getName().equals("java.lang.Record");
    }

    private static boolean isOpen(Class<?> type) {
        ClassLoader loader = type.getClassLoader();
        boolean isJdks = loader == null || loader == ClassLoader.getSystemClassLoader().getParent();
        return !isJdks || JDK_DATA.matcher(type.getName()).matches();
    }

    static Field[] fieldsOf(Class<?> owner) {
        try {
            return owner.getDeclaredFields();
        } catch (NoClassDefFoundError e) {
            // A field's type is from an optional library.
            return new Field[0];
        }
    }
}

package wakeline.agent.reset;

import static wakeline.agent.reset.Memory.UNSAFE;

import java.lang.ref.Reference;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.function.Predicate;
import wakeline.agent.given.PluginClasses;

/** The fields that a snapshot saves of an object, or of a class, by their offsets. */
final class Shape {

    long[] references = {};
    /** References that nothing can change: those of records, of lambdas, and static final ones. */
    long[] constants = {};
    /** Of eight bytes, of four, and of one. A field of two is two of one. */
    long[] longs = {};
    long[] ints = {};
    long[] bytes = {};
    /** What the offsets of static fields count from. */
    Object staticBase;

    private Shape() {}

    /** With the fields of each superclass, for as long as `isOpen` accepts them. */
    static Shape ofInstances(Class<?> type, Predicate<Class<?>> isOpen) {
        Shape shape = new Shape();
        boolean isConstant = type.getName().contains("/") || isRecord(type);
        for (Class<?> owner = type; owner != null && isOpen.test(owner); owner = owner.getSuperclass()) {
            for (Field field : fieldsOf(owner)) {
                // The others are the garbage collector's.
                if (owner == Reference.class && !field.getName().equals("referent")) continue;
                if (!Modifier.isStatic(field.getModifiers())) shape.add(field, isConstant);
            }
        }
        return shape;
    }

    static Shape ofStatics(Class<?> type) {
        Shape shape = new Shape();
        for (Field field : fieldsOf(type)) {
            if (!Modifier.isStatic(field.getModifiers())) continue;
            shape.staticBase = Memory.baseOf(field);
            shape.add(field, Modifier.isFinal(field.getModifiers()) && !Statics.isFinalInNameOnly(field));
        }
        return shape;
    }

    int numberCount() {
        return longs.length + ints.length + bytes.length;
    }

    /** Gives the static fields the values that they have before the class is initialised. */
    void clearStatics() {
        for (long offset : references) Memory.setReference(staticBase, offset, null);
        for (long offset : longs) UNSAFE.putLong(staticBase, offset, 0);
        for (long offset : ints) UNSAFE.putInt(staticBase, offset, 0);
        for (long offset : bytes) UNSAFE.putByte(staticBase, offset, (byte) 0);
    }

    private void add(Field field, boolean isConstant) {
        Class<?> type = field.getType();
        long offset = Memory.offsetOf(field);
        if (isConstant) constants = type.isPrimitive() ? constants : with(constants, offset);
        else if (!type.isPrimitive()) references = with(references, offset);
        else if (type == long.class || type == double.class) longs = with(longs, offset);
        else if (type == int.class || type == float.class) ints = with(ints, offset);
        else if (type == short.class || type == char.class) bytes = with(with(bytes, offset), offset + 1);
        else bytes = with(bytes, offset);
    }

    private static long[] with(long[] offsets, long offset) {
        long[] more = Arrays.copyOf(offsets, offsets.length + 1);
        more[offsets.length] = offset;
        return more;
    }

    private static boolean isRecord(Class<?> type) {
        return type.getSuperclass() != null && type.getSuperclass().getName().equals("java.lang.Record");
    }

    /** One of a server's has none if a field's type is from an optional library. */
    static Field[] fieldsOf(Class<?> owner) {
        try {
            return owner.getDeclaredFields();
        } catch (NoClassDefFoundError e) {
            if (!PluginClasses.has(owner)) return new Field[0];
            String missing = String.valueOf(e.getMessage()).replaceAll("^L|;$", "").replace('/', '.');
            throw new Unsavable(owner.getName() + " has a field of the missing type " + missing);
        }
    }
}

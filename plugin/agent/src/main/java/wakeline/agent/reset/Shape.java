package wakeline.agent.reset;

import static wakeline.agent.reset.Memory.UNSAFE;

import java.lang.ref.Reference;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import wakeline.agent.given.PluginClasses;

/** The fields that a snapshot saves of an object, or of a class, by their offsets. */
final class Shape {

    private static final Field[] HIDDEN = {};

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
            shape.addFields(owner, false, isConstant);
        }
        return shape;
    }

    static Shape ofStatics(Class<?> type) {
        Shape shape = new Shape();
        shape.addFields(type, true, false);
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

    private void addFields(Class<?> owner, boolean areStatic, boolean areConstant) {
        Field[] reflected = fieldsOf(owner);
        for (Field field : reflected) {
            int modifiers = field.getModifiers();
            if (Modifier.isStatic(modifiers) != areStatic) continue;
            // The others are the garbage collector's.
            if (owner == Reference.class && !areStatic && !field.getName().equals("referent")) continue;
            if (areStatic) staticBase = Memory.baseOf(field);
            add(field.getType(), Memory.offsetOf(field), areConstant || isFixed(owner, field.getName(), modifiers));
        }
        if (reflected != HIDDEN || !PluginClasses.has(owner)) return;
        List<DeclaredField> declared = DeclaredField.of(owner);
        if (declared == null) throw new Unsavable(owner.getName() + " has a field of a type that is missing");
        for (DeclaredField field : declared) {
            Class<?> type = Modifier.isStatic(field.modifiers) == areStatic ? field.typeIn(owner) : null;
            if (type == null) continue;
            if (areStatic) staticBase = owner;
            add(type, field.offsetIn(owner, type), areConstant || isFixed(owner, field.name, field.modifiers));
        }
    }

    private static boolean isFixed(Class<?> owner, String field, int modifiers) {
        return Modifier.isStatic(modifiers) && Modifier.isFinal(modifiers) && !Statics.isFinalInNameOnly(owner, field);
    }

    private void add(Class<?> type, long offset, boolean isConstant) {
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

    /** None if the type of one is missing, as that of an optional library may be. */
    static Field[] fieldsOf(Class<?> owner) {
        try {
            return owner.getDeclaredFields();
        } catch (NoClassDefFoundError e) {
            return HIDDEN;
        }
    }
}

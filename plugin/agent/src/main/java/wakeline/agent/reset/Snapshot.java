package wakeline.agent.reset;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;
import wakeline.agent.time.Clocks;
import wakeline.agent.time.Scheduler;

/**
 * The fields of all objects that can be reached from some roots, to be put back later. It needs no field's name, so it
 * serves any version of a server. A field that held a `nanoTime` is put back as much later as time has passed.
 */
public final class Snapshot {

    /** A field holds a time if it is at most this far from now. */
    private static final long TIME_RANGE_NANOS = 86_400_000_000_000L;

    private final long takenAt = Scheduler.now();
    private final List<Saved> objects = new ArrayList<>();
    /** Each array, and after it its copy. */
    private final List<Object> arrays = new ArrayList<>();

    private static final class Saved {

        Object target;
        Field[] fields;
        Object[] values;
    }

    /** A root that is a Class stands for its static fields. Objects of a class that `skips` accepts are not entered. */
    public Snapshot(List<Object> roots, Predicate<Class<?>> skips) {
        new Walk(skips).from(roots);
    }

    public void restore() {
        long elapsed = Scheduler.now() - takenAt;
        try {
            for (Saved saved : objects) restore(saved, elapsed);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
        for (int i = 0; i < arrays.size(); i += 2) {
            System.arraycopy(arrays.get(i + 1), 0, arrays.get(i), 0, Array.getLength(arrays.get(i)));
        }
    }

    private void restore(Saved saved, long elapsed) throws IllegalAccessException {
        for (int i = 0; i < saved.fields.length; i++) {
            Field field = saved.fields[i];
            Object value = saved.values[i];
            if (field.getType() == long.class && isTime((Long) value)) value = (Long) value + elapsed;
            Object present = field.get(saved.target);
            if (field.getType().isPrimitive() ? !value.equals(present) : value != present) field.set(
                saved.target,
                value
            );
        }
    }

    private boolean isTime(long value) {
        long now = Clocks.FIRST_NANO_TIME + takenAt;
        return value > now - TIME_RANGE_NANOS && value < now + TIME_RANGE_NANOS;
    }

    private final class Walk {

        private final Predicate<Class<?>> skips;
        private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        private final Queue<Object> unvisited = new ArrayDeque<>();
        private final Map<Class<?>, Boolean> entered = new HashMap<>();
        private final Map<Class<?>, Field[]> fieldsByClass = new HashMap<>();

        Walk(Predicate<Class<?>> skips) {
            this.skips = skips;
        }

        void from(List<Object> roots) {
            for (Object root : roots) {
                if (root instanceof Class) save(null, Shapes.staticFieldsOf((Class<?>) root));
                else if (seen.add(root)) unvisited.add(root);
            }
            for (Object next = unvisited.poll(); next != null; next = unvisited.poll()) {
                if (next.getClass().isArray()) saveArray(next);
                else save(next, fieldsByClass.computeIfAbsent(next.getClass(), Shapes::fieldsOf));
            }
        }

        private void save(Object target, Field[] fields) {
            Saved saved = new Saved();
            saved.target = target;
            saved.fields = fields;
            saved.values = new Object[fields.length];
            boolean canChange = false;
            for (int i = 0; i < fields.length; i++) {
                saved.values[i] = Shapes.read(fields[i], target);
                if (!fields[i].getType().isPrimitive()) reach(saved.values[i]);
                canChange |= !Modifier.isFinal(fields[i].getModifiers());
            }
            if (canChange) objects.add(saved);
        }

        private void saveArray(Object array) {
            int length = Array.getLength(array);
            if (length == 0) return;
            Object copy = Array.newInstance(array.getClass().getComponentType(), length);
            System.arraycopy(array, 0, copy, 0, length);
            arrays.add(array);
            arrays.add(copy);
            if (array instanceof Object[]) for (Object element : (Object[]) array) reach(element);
        }

        private void reach(Object value) {
            if (value == null) return;
            boolean enters = entered.computeIfAbsent(
                value.getClass(),
                type -> Shapes.isData(type) && !skips.test(type)
            );
            if (enters && seen.add(value)) unvisited.add(value);
        }
    }
}

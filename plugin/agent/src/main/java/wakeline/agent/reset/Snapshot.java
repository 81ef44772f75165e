package wakeline.agent.reset;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
    /** For each object: its shape, itself, and its references. */
    private final List<Object> objects = new ArrayList<>();
    /** Their numbers, in the same order. */
    private long[] numbers = new long[1024];
    private int numberCount;
    /** Each array, and after it its copy. */
    private final List<Object> arrays = new ArrayList<>();

    /** A root that is a Class stands for its static fields. Objects of a class that `skips` accepts are not entered. */
    public Snapshot(List<Object> roots, Predicate<Class<?>> skips) {
        new Walk(skips).from(roots);
    }

    /** Whether the class may be a root. */
    public static boolean hasStatics(Class<?> type) {
        return !type.isArray() && !type.getName().contains("/") && Memory.isInitialised(type);
    }

    public void restore() {
        long elapsed = Scheduler.now() - takenAt;
        for (int at = 0, number = 0; at < objects.size(); ) {
            Shape shape = (Shape) objects.get(at++);
            Object target = objects.get(at++);
            for (long offset : shape.references) {
                Object value = objects.get(at++);
                // Every write of a reference makes work for the garbage collector.
                if (Memory.reference(target, offset) != value) Memory.setReference(target, offset, value);
            }
            for (int i = 0; i < shape.numbers.length; i++) {
                long value = numbers[number++];
                shape.setNumber(target, i, isTime(value) && shape.isLong(i) ? value + elapsed : value);
            }
        }
        for (int i = 0; i < arrays.size(); i += 2) restoreArray(arrays.get(i), arrays.get(i + 1));
    }

    private static void restoreArray(Object array, Object copy) {
        if (!(array instanceof Object[])) {
            System.arraycopy(copy, 0, array, 0, Array.getLength(array));
            return;
        }
        Object[] present = (Object[]) array;
        Object[] saved = (Object[]) copy;
        for (int i = 0; i < saved.length; i++) if (present[i] != saved[i]) present[i] = saved[i];
    }

    private boolean isTime(long value) {
        long now = Clocks.FIRST_NANO_TIME + takenAt;
        return value > now - TIME_RANGE_NANOS && value < now + TIME_RANGE_NANOS;
    }

    private final class Walk {

        private final Predicate<Class<?>> skips;
        private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>(1 << 18));
        /** Depth first, so that objects are put back in about their order in memory. */
        private final Deque<Object> unvisited = new ArrayDeque<>();
        /** Empty for a class whose objects are not entered. */
        private final Map<Class<?>, Optional<Shape>> shapes = new IdentityHashMap<>();

        Walk(Predicate<Class<?>> skips) {
            this.skips = skips;
        }

        void from(List<Object> roots) {
            for (Object root : roots) {
                if (root instanceof Class) {
                    Shape statics = Shape.ofStatics((Class<?>) root);
                    save(statics.staticBase, statics);
                } else if (seen.add(root)) {
                    save(root, Shape.ofInstances(root.getClass()));
                }
            }
            for (Object next = unvisited.poll(); next != null; next = unvisited.poll()) {
                if (next.getClass().isArray()) saveArray(next);
                else save(next, shapes.get(next.getClass()).get());
            }
        }

        private void save(Object target, Shape shape) {
            for (Field constant : shape.constants) reach(read(constant, target));
            if (shape.references.length + shape.numbers.length == 0) return;
            objects.add(shape);
            objects.add(target);
            for (long offset : shape.references) {
                Object value = Memory.reference(target, offset);
                objects.add(value);
                reach(value);
            }
            int needed = numberCount + shape.numbers.length;
            if (needed > numbers.length) numbers = Arrays.copyOf(numbers, 2 * needed);
            for (int i = 0; i < shape.numbers.length; i++) numbers[numberCount++] = shape.number(target, i);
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
            if (shapes.computeIfAbsent(value.getClass(), this::shapeOf).isPresent() && seen.add(value)) unvisited.push(
                value
            );
        }

        private Optional<Shape> shapeOf(Class<?> type) {
            return Shape.isData(type) && !skips.test(type) ? Optional.of(Shape.ofInstances(type)) : Optional.empty();
        }
    }

    private static Object read(Field field, Object target) {
        try {
            return field.get(target);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }
}

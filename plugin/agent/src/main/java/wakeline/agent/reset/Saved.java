package wakeline.agent.reset;

import static wakeline.agent.reset.Memory.UNSAFE;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import wakeline.agent.time.Clocks;
import wakeline.agent.time.Scheduler;

/** The values of many objects' fields. One that held a `nanoTime` is put back as much later as time has passed. */
final class Saved {

    /** A field holds a time if it is at most this far from now. */
    private static final long TIME_RANGE_NANOS = 86_400_000_000_000L;

    private final long takenAt = Scheduler.now();
    private Shape[] shapes = new Shape[16];
    private int count;
    /** Each object, and after it its references. */
    private Object[] references = new Object[16];
    private int referenceCount;
    private long[] numbers = new long[16];
    private int numberCount;
    /** Where in `numbers` the times are. */
    private final List<Integer> times = new ArrayList<>();
    private long shiftedTo = takenAt;
    /** Each array, and after it its copy. */
    private final List<Object> arrays = new ArrayList<>();

    void add(Object target, Shape shape) {
        if (shape.references.length + shape.numberCount() == 0) return;
        makeRoomFor(shape);
        shapes[count++] = shape;
        references[referenceCount++] = target;
        for (long offset : shape.references) references[referenceCount++] = Memory.reference(target, offset);
        for (long offset : shape.longs) {
            long value = UNSAFE.getLong(target, offset);
            if (isTime(value)) times.add(numberCount);
            numbers[numberCount++] = value;
        }
        for (long offset : shape.ints) numbers[numberCount++] = UNSAFE.getInt(target, offset);
        for (long offset : shape.bytes) numbers[numberCount++] = UNSAFE.getByte(target, offset);
    }

    void addArray(Object array) {
        int length = Array.getLength(array);
        if (length == 0) return;
        Object copy = Array.newInstance(array.getClass().getComponentType(), length);
        System.arraycopy(array, 0, copy, 0, length);
        arrays.add(array);
        arrays.add(copy);
    }

    /** Writes only what has changed, since each write costs the processor's cache and the garbage collector. */
    void restore() {
        for (int place : times) numbers[place] += Scheduler.now() - shiftedTo;
        shiftedTo = Scheduler.now();
        for (int i = 0, reference = 0, number = 0; i < count; i++) {
            Shape shape = shapes[i];
            restore(references[reference], shape, reference + 1, number);
            reference += 1 + shape.references.length;
            number += shape.numberCount();
        }
        for (int i = 0; i < arrays.size(); i += 2) restoreArray(arrays.get(i), arrays.get(i + 1));
    }

    private void restore(Object target, Shape shape, int firstReference, int firstNumber) {
        int at = firstReference;
        for (long offset : shape.references) {
            Object value = references[at++];
            if (Memory.reference(target, offset) != value) Memory.setReference(target, offset, value);
        }
        at = firstNumber;
        for (long offset : shape.longs) {
            long value = numbers[at++];
            if (UNSAFE.getLong(target, offset) != value) UNSAFE.putLong(target, offset, value);
        }
        for (long offset : shape.ints) {
            int value = (int) numbers[at++];
            if (UNSAFE.getInt(target, offset) != value) UNSAFE.putInt(target, offset, value);
        }
        for (long offset : shape.bytes) {
            byte value = (byte) numbers[at++];
            if (UNSAFE.getByte(target, offset) != value) UNSAFE.putByte(target, offset, value);
        }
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

    private void makeRoomFor(Shape shape) {
        if (count == shapes.length) shapes = Arrays.copyOf(shapes, 2 * count);
        int needed = referenceCount + 1 + shape.references.length;
        if (needed > references.length) references = Arrays.copyOf(references, 2 * needed);
        needed = numberCount + shape.numberCount();
        if (needed > numbers.length) numbers = Arrays.copyOf(numbers, 2 * needed);
    }

    private boolean isTime(long value) {
        long now = Clocks.FIRST_NANO_TIME + takenAt;
        return value > now - TIME_RANGE_NANOS && value < now + TIME_RANGE_NANOS;
    }
}

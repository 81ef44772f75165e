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
    /** Null for an array. All is in the order in which it was met, which is about its order in memory. */
    private Shape[] shapes = new Shape[16];
    private int count;
    /** Each object, and after it its references. After an array of numbers comes its copy, whose length is a number. */
    private Object[] references = new Object[16];
    private int referenceCount;
    private long[] numbers = new long[16];
    private int numberCount;
    /** Where in `numbers` the times are. */
    private final List<Integer> times = new ArrayList<>();
    private long shiftedTo = takenAt;

    void add(Object target, Shape shape) {
        if (shape.references.length + shape.numberCount() == 0) return;
        makeRoomFor(shape.references.length, shape.numberCount());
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
        makeRoomFor(array instanceof Object[] ? length : 1, 1);
        shapes[count++] = null;
        references[referenceCount++] = array;
        if (array instanceof Object[]) {
            System.arraycopy(array, 0, references, referenceCount, length);
            referenceCount += length;
            return;
        }
        Object copy = Array.newInstance(array.getClass().getComponentType(), length);
        System.arraycopy(array, 0, copy, 0, length);
        references[referenceCount++] = copy;
        numbers[numberCount++] = length;
    }

    /** Writes only what has changed, since each write costs the processor's cache and the garbage collector. */
    void restore() {
        for (int place : times) numbers[place] += Scheduler.now() - shiftedTo;
        shiftedTo = Scheduler.now();
        for (int i = 0, reference = 0, number = 0; i < count; i++) {
            Shape shape = shapes[i];
            Object target = references[reference++];
            if (shape != null) {
                restore(target, shape, reference, number);
                reference += shape.references.length;
                number += shape.numberCount();
            } else if (target instanceof Object[]) reference = restoreElements((Object[]) target, reference);
            else System.arraycopy(references[reference++], 0, target, 0, (int) numbers[number++]);
        }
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

    /** Gives the place after the last. */
    private int restoreElements(Object[] array, int first) {
        Object[] saved = references;
        for (int i = 0; i < array.length; i++) if (array[i] != saved[first + i]) array[i] = saved[first + i];
        return first + array.length;
    }

    private void makeRoomFor(int moreReferences, int moreNumbers) {
        if (count == shapes.length) shapes = Arrays.copyOf(shapes, 2 * count);
        int needed = referenceCount + 1 + moreReferences;
        if (needed > references.length) references = Arrays.copyOf(references, 2 * needed);
        needed = numberCount + moreNumbers;
        if (needed > numbers.length) numbers = Arrays.copyOf(numbers, 2 * needed);
    }

    private boolean isTime(long value) {
        long now = Clocks.FIRST_NANO_TIME + takenAt;
        return value > now - TIME_RANGE_NANOS && value < now + TIME_RANGE_NANOS;
    }
}

package wakeline.agent.reset;

/** Objects by their identity. Java's own such set would use up the ride's hashes for plugins' objects. */
final class ObjectSet {

    private Object[] table = new Object[64];
    private int size;

    /** Says whether it is new. */
    boolean add(Object object) {
        int slot = slotOf(object);
        if (table[slot] != null) return false;
        table[slot] = object;
        if (++size > table.length / 2) grow();
        return true;
    }

    boolean contains(Object object) {
        return table[slotOf(object)] != null;
    }

    private int slotOf(Object object) {
        int slot = System.identityHashCode(object) & (table.length - 1);
        while (table[slot] != null && table[slot] != object) slot = (slot + 1) & (table.length - 1);
        return slot;
    }

    private void grow() {
        Object[] old = table;
        table = new Object[4 * old.length];
        for (Object each : old) if (each != null) table[slotOf(each)] = each;
    }
}

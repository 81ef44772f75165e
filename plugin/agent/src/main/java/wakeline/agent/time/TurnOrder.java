package wakeline.agent.time;

import java.util.SortedSet;

/** Who runs next, of the threads that could. */
public interface TurnOrder {
    TurnOrder FIRST_COME = SortedSet::first;

    /** `ready` is never empty, and is in the order in which they became so. It must not be changed. */
    ManagedThread pick(SortedSet<ManagedThread> ready);
}

package plugin;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;

public final class Chance {

    private enum Colour {
        RED,
        GREEN,
        BLUE,
        WHITE,
        BLACK,
    }

    public static Object draws() {
        Supplier<Random> reference = Random::new;
        List<Integer> shuffled = new ArrayList<>();
        for (int i = 0; i < 20; i++) shuffled.add(i);
        Collections.shuffle(shuffled);
        return Arrays.asList(
            new Random().nextLong(),
            new Random().nextLong(),
            reference.get().nextLong(),
            Math.random(),
            ThreadLocalRandom.current().nextLong(),
            new SplittableRandom().nextLong(),
            UUID.randomUUID(),
            shuffled.hashCode()
        );
    }

    public static Object orders() {
        Map<Object, Integer> byIdentity = new IdentityHashMap<>();
        for (int i = 0; i < 20; i++) byIdentity.put(new Chance(), i);
        return Arrays.asList(
            byIdentity.values(),
            new HashSet<>(byIdentity.keySet()),
            new HashSet<>(Arrays.asList(Colour.values())),
            new HashSet<>(Arrays.asList(Chance.class, Colour.class, Time.class, Ways.class))
        );
    }
}

package dev.wakeline.evenkeel.settings;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** A setting's name, default and valid values. */
public final class Setting<T> {

    private static final Pattern DECIMAL = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");
    private static final Pattern WHOLE = Pattern.compile("[-+]?\\d{1,9}");
    private static final List<Setting<?>> DECLARED = new ArrayList<>();

    public static final List<Setting<?>> ALL = Collections.unmodifiableList(DECLARED);

    public static final Setting<Mode> MODE = choice(
        "mode",
        "How boats are kept in step: catch-up, classic or resync.",
        Mode.CATCH_UP,
        Mode.values()
    );
    public static final Setting<Double> THRESHOLD = decimal(
        "teleport-distance-threshold",
        "classic: the higher, the rarer and the longer its teleports.",
        3,
        "a number above 0",
        value -> value > 0
    );
    public static final Setting<Boolean> DURING_TRAVEL = flag(
        "teleport-during-travel",
        "Whether a boat may be teleported under way, to bring client and server together.",
        true
    );
    public static final Setting<Boolean> UPON_EXIT = flag(
        "teleport-upon-exit",
        "classic: whether a rider who leaves is put where they saw the boat.",
        true
    );
    public static final Setting<Boolean> UNOCCUPIED = flag(
        "track-unoccupied-boats",
        "Whether empty boats are looked after too.",
        true
    );
    public static final Setting<Boolean> NANOSECONDS = flag(
        "nanoseconds",
        "Whether lag is measured in nanoseconds, not milliseconds.",
        false
    );
    public static final Setting<Integer> REGION_SIZE = whole(
        "region-size",
        "The side of a region in blocks, to slow boats at region corners. 0 is off.",
        "a whole number from 16 up, or 0 for no regions",
        size -> size == 0 || size >= 16
    );
    public static final Setting<Double> REGION_X = decimal(
        "region-origin-x",
        "The x of any region corner.",
        0,
        "a number",
        value -> true
    );
    public static final Setting<Double> REGION_Z = decimal(
        "region-origin-z",
        "The z of any region corner.",
        0,
        "a number",
        value -> true
    );

    public final String name;
    public final String purpose;
    public final T byDefault;
    /** For tab completion. */
    public final List<String> suggestions;
    private final String expected;
    private final Function<String, T> parser;

    private Setting(
        String name,
        String purpose,
        T byDefault,
        String expected,
        List<String> suggestions,
        Function<String, T> parser
    ) {
        this.name = name;
        this.purpose = purpose;
        this.byDefault = byDefault;
        this.expected = expected;
        this.suggestions = suggestions;
        this.parser = parser;
        DECLARED.add(this);
    }

    /** Null if there is none of that name. */
    public static Setting<?> named(String name) {
        return ALL.stream()
            .filter(setting -> setting.name.equalsIgnoreCase(name))
            .findFirst()
            .orElse(null);
    }

    T parse(String text) throws BadValueException {
        T value = parser.apply(text.trim());
        if (value == null) throw new BadValueException(name + " must be " + expected + ", not \"" + text + "\".");
        return value;
    }

    private static <T> Setting<T> choice(String name, String purpose, T byDefault, T[] values) {
        List<String> words = new ArrayList<>();
        for (T value : values) words.add(value.toString());
        int last = words.size() - 1;
        String expected = String.join(", ", words.subList(0, last)) + " or " + words.get(last);
        return new Setting<>(name, purpose, byDefault, expected, words, text ->
            Arrays.stream(values)
                .filter(value -> value.toString().equalsIgnoreCase(text))
                .findFirst()
                .orElse(null)
        );
    }

    private static Setting<Boolean> flag(String name, String purpose, boolean byDefault) {
        return choice(name, purpose, byDefault, new Boolean[] { true, false });
    }

    private static Setting<Double> decimal(
        String name,
        String purpose,
        double byDefault,
        String expected,
        Predicate<Double> valid
    ) {
        return new Setting<>(
            name,
            purpose,
            byDefault,
            expected,
            Collections.singletonList(String.valueOf(byDefault)),
            text -> {
                if (!DECIMAL.matcher(text).matches()) return null;
                Double value = Double.valueOf(text);
                return !value.isInfinite() && valid.test(value) ? value : null;
            }
        );
    }

    private static Setting<Integer> whole(String name, String purpose, String expected, Predicate<Integer> valid) {
        return new Setting<>(name, purpose, 0, expected, Collections.singletonList("0"), text ->
            WHOLE.matcher(text).matches() && valid.test(Integer.valueOf(text)) ? Integer.valueOf(text) : null
        );
    }
}

package dev.wakeline.evenkeel.settings;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.function.Function;
import java.util.regex.Pattern;

/** A setting, as its row in settings.txt has it. A number must be its default, or above that row's bound. */
public final class Setting<T> {

    private static final Pattern DECIMAL = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");
    private static final Pattern WHOLE = Pattern.compile("[-+]?\\d{1,9}");
    private static final Map<String, String[]> ROWS = readRows();
    private static final List<Setting<?>> DECLARED = new ArrayList<>();

    public static final List<Setting<?>> ALL = Collections.unmodifiableList(DECLARED);

    public static final Setting<Mode> MODE = choice("mode", Mode.values());
    public static final Setting<Double> THRESHOLD = decimal("teleport-distance-threshold");
    public static final Setting<Boolean> DURING_TRAVEL = flag("teleport-during-travel");
    public static final Setting<Boolean> UPON_EXIT = flag("teleport-upon-exit");
    public static final Setting<Boolean> UNOCCUPIED = flag("track-unoccupied-boats");
    public static final Setting<Boolean> NANOSECONDS = flag("nanoseconds");
    public static final Setting<Integer> REGION_SIZE = whole("region-size");
    public static final Setting<Double> REGION_X = decimal("region-origin-x");
    public static final Setting<Double> REGION_Z = decimal("region-origin-z");

    public final String name;
    public final String purpose;
    public final T byDefault;
    /** For tab completion. */
    public final List<String> suggestions = new ArrayList<>();
    private final double above;
    private final String expected;
    private final Function<String, T> parser;

    private Setting(String name, Function<String, T> parser, List<T> choices) {
        String[] row = ROWS.get(name);
        this.name = name;
        this.parser = parser;
        byDefault = parser.apply(row[2]);
        above = row[3].isEmpty() ? Double.NEGATIVE_INFINITY : Double.parseDouble(row[3]);
        expected = row[4];
        purpose = row[5];
        for (T each : choices) suggestions.add(each.toString());
        if (choices.isEmpty()) suggestions.add(byDefault.toString());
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
        if (value != null && isInRange(value)) return value;
        throw new BadValueException(name + " must be " + expected + ", not \"" + text + "\".");
    }

    private boolean isInRange(T value) {
        if (!(value instanceof Number) || value.equals(byDefault)) return true;
        double number = ((Number) value).doubleValue();
        return number > above && !Double.isInfinite(number);
    }

    private static <T> Setting<T> choice(String name, T[] values) {
        Function<String, T> parser = text ->
            Arrays.stream(values)
                .filter(value -> value.toString().equalsIgnoreCase(text))
                .findFirst()
                .orElse(null);
        return new Setting<>(name, parser, Arrays.asList(values));
    }

    private static Setting<Boolean> flag(String name) {
        return choice(name, new Boolean[] { true, false });
    }

    private static Setting<Double> decimal(String name) {
        return new Setting<>(
            name,
            text -> DECIMAL.matcher(text).matches() ? Double.valueOf(text) : null,
            Collections.emptyList()
        );
    }

    private static Setting<Integer> whole(String name) {
        return new Setting<>(
            name,
            text -> WHOLE.matcher(text).matches() ? Integer.valueOf(text) : null,
            Collections.emptyList()
        );
    }

    private static Map<String, String[]> readRows() {
        Map<String, String[]> rows = new HashMap<>();
        try (Scanner lines = new Scanner(Setting.class.getResourceAsStream("settings.txt"), "UTF-8")) {
            while (lines.hasNextLine()) {
                String[] cells = lines.nextLine().split(" *[|] *");
                rows.put(cells[0], cells);
            }
        }
        return rows;
    }
}

package dev.wakeline.evenkeel.bridge;

import dev.wakeline.evenkeel.platform.Place;
import java.util.Arrays;
import java.util.List;

/** One line, read from left to right. */
final class Fields {

    final String name;
    private final String[] fields;
    private int next = 1;

    Fields(String[] fields) {
        this.fields = fields;
        name = fields[0];
    }

    String text() {
        return fields[next++];
    }

    int integer() {
        return Integer.parseInt(text());
    }

    long nanos() {
        return Long.parseLong(text());
    }

    double number() {
        return Double.parseDouble(text());
    }

    boolean flag() {
        return text().equals("true");
    }

    Place place() {
        return new Place(text(), number(), number(), number());
    }

    List<String> rest() {
        return Arrays.asList(fields).subList(next, fields.length);
    }
}

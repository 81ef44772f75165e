package wakeline.agent.link;

import java.util.List;

/** Writes what the agent tells the harness. It can't count on any library. */
public final class Json {

    private Json() {}

    /** The values are numbers, flags, texts and lists of those. A name whose value is null is left out. */
    public static String object(Object... namesAndValues) {
        StringBuilder text = new StringBuilder("{");
        for (int i = 0; i < namesAndValues.length; i += 2) {
            if (namesAndValues[i + 1] == null) continue;
            if (text.length() > 1) text.append(',');
            write(namesAndValues[i], text);
            write(namesAndValues[i + 1], text.append(':'));
        }
        return text.append('}').toString();
    }

    private static void write(Object value, StringBuilder text) {
        if (value instanceof List) {
            text.append('[');
            int start = text.length();
            for (Object item : (List<?>) value) write(item, text.length() > start ? text.append(',') : text);
            text.append(']');
        } else if (value instanceof String) {
            text.append('"');
            for (char each : ((String) value).toCharArray()) {
                if (each >= ' ' && each != '"' && each != '\\') text.append(each);
                else text.append("\\u").append(Integer.toHexString(0x10000 | each), 1, 5);
            }
            text.append('"');
        } else text.append(value);
    }
}

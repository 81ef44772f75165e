package wakeline.probe.link;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.Arrays;
import org.bukkit.Location;

/** Builds messages by hand: the server's old Gson reflects into collections, which Java 17 forbids. */
public final class Json {

    private Json() {}

    public static JsonObject object(Object... namesAndValues) {
        return extend(new JsonObject(), namesAndValues);
    }

    public static JsonObject extend(JsonObject object, Object... namesAndValues) {
        for (int i = 0; i < namesAndValues.length; i += 2) {
            object.add((String) namesAndValues[i], of(namesAndValues[i + 1]));
        }
        return object;
    }

    public static JsonObject point(Location at) {
        return object("x", at.getX(), "y", at.getY(), "z", at.getZ());
    }

    private static JsonElement of(Object value) {
        if (value == null) return JsonNull.INSTANCE;
        if (value instanceof JsonElement) return (JsonElement) value;
        if (value instanceof Number) return new JsonPrimitive((Number) value);
        if (value instanceof Boolean) return new JsonPrimitive((Boolean) value);
        if (value instanceof Location) return point((Location) value);
        if (value instanceof double[]) return of((Iterable<Double>) Arrays.stream((double[]) value)::iterator);
        if (!(value instanceof Iterable)) return new JsonPrimitive(value.toString());
        JsonArray array = new JsonArray();
        for (Object item : (Iterable<?>) value) array.add(of(item));
        return array;
    }
}

package wakeline.probe.signals;

import com.google.gson.JsonObject;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.bukkit.event.Event;
import wakeline.probe.link.Json;

/** What an event's getters give, where that is a number, text, flag or enum. */
final class EventFields {

    private static final Pattern GETTER = Pattern.compile("(?:get|is|(?=has))(has\\p{Lu}.*|\\p{Lu}.*)");
    private static final int MOST_CHARACTERS = 1000;

    private final Map<Class<?>, Map<String, Method>> getters = new ConcurrentHashMap<>();

    /** From any thread. A getter that throws or gives null is left out. */
    JsonObject valuesOf(Event event) {
        JsonObject values = Json.object();
        gettersOf(event.getClass()).forEach((name, getter) -> {
            try {
                Object value = getter.invoke(event);
                if (value != null) Json.extend(values, name, plain(value));
            } catch (ReflectiveOperationException | LinkageError e) {
                return;
            }
        });
        return values;
    }

    /** Adds "number", "text", "flag" or an enum's constants, by the name of each getter. */
    void addTypes(Class<?> event, JsonObject types) {
        gettersOf(event).forEach((name, getter) -> Json.extend(types, name, typeOf(getter.getReturnType())));
    }

    private Map<String, Method> gettersOf(Class<?> event) {
        return getters.computeIfAbsent(event, EventFields::findGetters);
    }

    private static Map<String, Method> findGetters(Class<?> event) {
        Map<String, Method> found = new TreeMap<>();
        try {
            Method[] methods = event.getMethods();
            Arrays.sort(methods, (a, b) -> b.getName().compareTo(a.getName()));
            for (Method method : methods) {
                boolean isOwn = !method.getDeclaringClass().isAssignableFrom(Event.class);
                if (!isOwn || method.getParameterCount() > 0 || Modifier.isStatic(method.getModifiers())) continue;
                String name = nameOf(method);
                if (name == null || typeOf(method.getReturnType()) == null) continue;
                method.setAccessible(true);
                found.put(name, method);
            }
        } catch (LinkageError e) {
            // Its methods name a soft dependency that is not installed.
            return found;
        }
        return found;
    }

    /** A method with no `get` before its name is a getter if it is named for a field. */
    private static String nameOf(Method method) {
        Matcher getter = GETTER.matcher(method.getName());
        if (getter.matches()) return Character.toLowerCase(getter.group(1).charAt(0)) + getter.group(1).substring(1);
        boolean hasField = Arrays.stream(method.getDeclaringClass().getDeclaredFields()).anyMatch(field ->
            field.getName().equals(method.getName())
        );
        return hasField ? method.getName() : null;
    }

    private static Object typeOf(Class<?> type) {
        if (type == boolean.class || type == Boolean.class) return "flag";
        if (type == char.class || type == Character.class || CharSequence.class.isAssignableFrom(type)) return "text";
        if ((type.isPrimitive() && type != void.class) || Number.class.isAssignableFrom(type)) return "number";
        if (!type.isEnum()) return null;
        return Arrays.stream(type.getEnumConstants())
            .map(each -> ((Enum<?>) each).name())
            .collect(Collectors.toList());
    }

    private static Object plain(Object value) {
        if (value instanceof Enum) return Json.object("constant", ((Enum<?>) value).name());
        if (value instanceof Boolean) return value;
        // JSON has no NaN.
        if (value instanceof Number && Double.isFinite(((Number) value).doubleValue())) return value;
        String text = value.toString();
        return text.substring(0, Math.min(text.length(), MOST_CHARACTERS));
    }
}

package wakeline.agent.reset;

import java.lang.ref.Reference;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import wakeline.agent.given.PluginClasses;

/** Finds what still refers to a plugin that has been unloaded, so that the user can be told. It reads the whole heap. */
public final class Holders {

    private static final int TOLD_STEPS = 3;

    /** For each object, the one that it was reached from. For a root, its name. */
    private final Map<Object, Object> reachedFrom = new IdentityHashMap<>(1 << 22);
    private final Queue<Object> unvisited = new ArrayDeque<>();
    private final Map<Class<?>, Shape> shapes = new IdentityHashMap<>();

    private static final class Root {

        final String name;

        Root(String name) {
            this.name = name;
        }
    }

    private Holders() {}

    /** A static field or a thread, and the last few classes on the way from it. Null if it is none of those. */
    public static String find(Class<?>[] loaded) {
        Holders search = new Holders();
        for (Class<?> type : loaded) if (!PluginClasses.has(type) && !isHidden(type)) search.startAtStatics(type);
        for (Thread thread : Thread.getAllStackTraces().keySet())
            search.reach(thread, new Root("the thread \"" + thread.getName() + "\""));
        for (Object next = search.unvisited.poll(); next != null; next = search.unvisited.poll()) {
            if (PluginClasses.has(next instanceof Class ? (Class<?>) next : next.getClass())) return search.wayTo(next);
            search.visit(next);
        }
        return null;
    }

    /** Java makes these for method handles. One lives only as long as something else refers to it, so it is no root. */
    private static boolean isHidden(Class<?> type) {
        return type.getName().indexOf('/') >= 0;
    }

    private void startAtStatics(Class<?> type) {
        for (Field field : Shape.fieldsOf(type)) {
            if (!Modifier.isStatic(field.getModifiers()) || field.getType().isPrimitive()) continue;
            Object value = Insides.read(null, field);
            if (value != null) reach(value, new Root(type.getName() + '.' + field.getName()));
        }
    }

    private void visit(Object object) {
        if (object instanceof Object[]) for (Object element : (Object[]) object) reach(element, object);
        else if (!(object instanceof Class)) {
            Shape shape = shapes.computeIfAbsent(object.getClass(), type ->
                Shape.ofInstances(type, owner -> owner != Reference.class)
            );
            for (long offset : shape.references) reach(Memory.reference(object, offset), object);
            for (long offset : shape.constants) reach(Memory.reference(object, offset), object);
        }
    }

    private void reach(Object value, Object from) {
        if (value != null && reachedFrom.putIfAbsent(value, from) == null) unvisited.add(value);
    }

    private String wayTo(Object found) {
        List<String> steps = new ArrayList<>();
        Object at = found;
        for (; !(at instanceof Root); at = reachedFrom.get(at)) {
            String name = (at instanceof Class ? (Class<?>) at : at.getClass()).getName();
            if (steps.size() < TOLD_STEPS && !name.matches("\\[.*|java\\.util\\..*")) steps.add(0, name);
        }
        return ((Root) at).name + ", by way of " + String.join(", ", steps);
    }
}

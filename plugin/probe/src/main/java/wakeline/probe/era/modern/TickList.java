package wakeline.probe.era.modern;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.bukkit.entity.Entity;
import wakeline.probe.era.TickPhases;
import wakeline.probe.link.Reflect;

/**
 * Makes an entity miss a tick, which no API does, by taking it out of what its world ticks. Names are obfuscated on
 * many servers, so that collection is found by its type.
 */
final class TickList {

    private TickList() {}

    /** Gives what puts the entity back, or null if the world would not have ticked it. */
    @SuppressWarnings("unchecked")
    static Runnable takeOut(Entity entity) {
        Object world = Reflect.invoke(entity.getWorld(), "getHandle");
        Object handle = Reflect.invoke(entity, "getHandle");
        Object ticked = Reflect.get(FIELDS.get(world.getClass()), world);
        if (ticked instanceof List) {
            List<Object> list = (List<Object>) ticked;
            return list.remove(handle) ? ifStillThere(handle, () -> list.add(handle)) : null;
        }
        if (ticked instanceof Map) {
            Map<Integer, Object> byId = (Map<Integer, Object>) ticked;
            int id = entity.getEntityId();
            return byId.remove(id) != null ? ifStillThere(handle, () -> byId.put(id, handle)) : null;
        }
        return takeOutOfTickList(ticked, handle);
    }

    // It has three methods that take an entity. Adding one that is there changes nothing, which tells add from remove.
    private static Runnable takeOutOfTickList(Object list, Object handle) {
        Method[] methods = Arrays.stream(list.getClass().getDeclaredMethods())
            .filter(method -> method.getParameterCount() == 1 && method.getParameterTypes()[0].isInstance(handle))
            .toArray(Method[]::new);
        Method contains = first(methods, method -> method.getReturnType() == boolean.class);
        if (!((Boolean) Reflect.call(contains, list, handle))) return null;
        Method remove = first(methods, method -> {
            Reflect.call(method, list, handle);
            return !((Boolean) Reflect.call(contains, list, handle));
        });
        Method add = first(methods, method -> method != contains && method != remove);
        return ifStillThere(handle, () -> Reflect.call(add, list, handle));
    }

    private static Runnable ifStillThere(Object handle, Runnable putBack) {
        return () -> {
            if (Reflect.<Boolean>read(handle, "valid")) putBack.run();
        };
    }

    private static Method first(Method[] methods, Predicate<Method> wanted) {
        for (Method method : methods) if (wanted.test(method)) return method;
        throw new IllegalStateException("This server's list of ticking entities has other methods than expected.");
    }

    private static final ClassValue<Field> FIELDS = new ClassValue<Field>() {
        @Override
        protected Field computeValue(Class<?> world) {
            List<Predicate<Field>> newestFirst = Arrays.asList(
                // From 1.17.
                field -> field.getType().getSimpleName().equals("EntityTickList"),
                // From 1.14.
                field -> field.getGenericType().getTypeName().matches(".*Int2ObjectMap<[\\w.]*\\.Entity>"),
                field ->
                    TickPhases.elementOf(field) != null && TickPhases.elementOf(field).getSimpleName().equals("Entity")
            );
            for (Predicate<Field> wanted : newestFirst) {
                for (Class<?> owner = world; owner != null; owner = owner.getSuperclass()) {
                    for (Field field : owner.getDeclaredFields()) {
                        if (!wanted.test(field)) continue;
                        field.setAccessible(true);
                        return field;
                    }
                }
            }
            throw new IllegalStateException("This server's list of ticking entities was not found.");
        }
    };
}

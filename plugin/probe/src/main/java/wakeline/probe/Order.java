package wakeline.probe;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import java.util.function.BooleanSupplier;
import java.util.logging.Level;
import org.bukkit.Bukkit;

/** A message from the harness, which waits for one answer to it. */
final class Order {

    private static final Gson GSON = new Gson();

    private final JsonObject message;
    private final Channel channel;

    Order(JsonObject message, Channel channel) {
        this.message = message;
        this.channel = channel;
    }

    String name() {
        return get("order", String.class);
    }

    int id() {
        return get("id", int.class);
    }

    <T> T get(String field, Class<T> type) {
        return GSON.fromJson(message.get(field), type);
    }

    void answer(Object... namesAndValues) {
        channel.send(Json.object("type", "answer", "id", id(), "value", Json.object(namesAndValues)));
    }

    /** Does some of the order's work, and says whether it is over. A failure is the answer, and ends it. */
    boolean attempt(BooleanSupplier work) {
        try {
            return work.getAsBoolean();
        } catch (RuntimeException e) {
            if (!(e instanceof Refusal)) Bukkit.getLogger().log(Level.SEVERE, "The probe failed at " + name(), e);
            String error = e instanceof Refusal ? e.getMessage() : "The probe failed at " + name() + ": " + e;
            channel.send(Json.object("type", "answer", "id", id(), "error", error));
            return true;
        }
    }
}

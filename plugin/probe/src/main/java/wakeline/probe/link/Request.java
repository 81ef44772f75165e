package wakeline.probe.link;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import java.util.function.BooleanSupplier;
import java.util.logging.Level;
import org.bukkit.Bukkit;

/** A message from the harness, which waits for one answer to it. */
public final class Request {

    private static final Gson GSON = new Gson();

    private final JsonObject message;
    private final HarnessLink link;

    public Request(JsonObject message, HarnessLink link) {
        this.message = message;
        this.link = link;
    }

    public String name() {
        return get("order", String.class);
    }

    public int id() {
        return get("id", int.class);
    }

    public <T> T get(String field, Class<T> type) {
        return GSON.fromJson(message.get(field), type);
    }

    public void answer(Object... namesAndValues) {
        link.send(Json.object("type", "answer", "id", id(), "value", Json.object(namesAndValues)));
    }

    /** Does some of the request's work, and says whether it is over. A failure is the answer, and ends it. */
    public boolean attempt(BooleanSupplier work) {
        try {
            return work.getAsBoolean();
        } catch (RuntimeException e) {
            if (!(e instanceof Refusal)) Bukkit.getLogger().log(Level.SEVERE, "The probe failed at " + name(), e);
            String error = e instanceof Refusal ? e.getMessage() : "The probe failed at " + name() + ": " + e;
            link.send(Json.object("type", "answer", "id", id(), "error", error));
            return true;
        }
    }
}

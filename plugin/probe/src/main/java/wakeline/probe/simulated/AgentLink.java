package wakeline.probe.simulated;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.function.Consumer;
import wakeline.probe.link.Agent;
import wakeline.probe.link.HarnessLink;

/** The probe's messages, carried by the agent's link, where each has its simulated time. */
public final class AgentLink extends HarnessLink {

    @Override
    public void open(Consumer<JsonObject> receiver) {
        runOrHalt("Wakeline reader", () -> {
            while (true) receiver.accept(new JsonParser().parse(Agent.receive()).getAsJsonObject());
        });
    }

    @Override
    public void send(JsonObject message) {
        Agent.send(message.toString());
    }
}

package wakeline.probe.era.modern;

import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.Map;
import wakeline.probe.link.Reflect;

/**
 * Paper's limits on the chunks that a player is sent in a second, for which there is no API. A boat on blue ice outruns
 * them, so they must hold in a ride. Before it they would only make each login take six seconds.
 */
final class ChunkRates {

    private static final String SETTINGS = "io.papermc.paper.configuration.GlobalConfiguration";
    private static final Class<?> RATES = Api.type(SETTINGS + "$ChunkLoadingBasic");
    private static final double UNLIMITED = -1;

    private final Map<Field, Object> configured = new HashMap<>();

    synchronized void lift() {
        if (RATES == null || !configured.isEmpty()) return;
        for (Field field : RATES.getFields()) {
            if (!field.getName().matches("playerMaxChunk(Send|Load)Rate")) continue;
            configured.put(field, Reflect.get(field, rates()));
            Reflect.set(field, rates(), UNLIMITED);
        }
    }

    synchronized void restore() {
        configured.forEach((field, rate) -> Reflect.set(field, rates(), rate));
        configured.clear();
    }

    private static Object rates() {
        return Reflect.read(Reflect.call(Api.method(Api.type(SETTINGS), "get"), null), "chunkLoadingBasic");
    }
}

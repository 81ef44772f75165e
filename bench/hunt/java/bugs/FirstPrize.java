package bugs;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Has a judge on each bank, each a task that pays the prize unless it has been paid. Both may look before either pays. */
public class FirstPrize extends StoringPlugin {

    protected final Set<String> paid = ConcurrentHashMap.newKeySet();
    private boolean finished;

    @Override
    protected void tick() {
        if (finished || blocksAhead() < 12) return;
        finished = true;
        for (int bank = 0; bank < 2; bank++) inBackground(this::judge);
    }

    private void judge() {
        String word = claim(rider.getName()) ? "Judged: prize paid" : "Judged: nothing to pay";
        later(0, () -> rider.sendMessage(word));
    }

    protected boolean claim(String name) {
        if (paid.contains(name)) return false;
        paid.add(name);
        return true;
    }

    public static class Mended extends FirstPrize {

        @Override
        protected boolean claim(String name) {
            return paid.add(name);
        }
    }
}

package bugs;

/** Saves with the accounts locked and then the ledger, and pays with them locked the other way round. */
public class Deadlock extends StoringPlugin {

    protected final Object accounts = new Object();
    protected final Object ledger = new Object();

    @Override
    protected void tick() {
        if (ticks == 50) inBackground(this::save);
    }

    private void save() {
        synchronized (accounts) {
            write("accounts.txt", "Alex: 10");
            synchronized (ledger) {
                write("ledger.txt", "balanced");
            }
        }
    }

    @Override
    protected void command(String name) {
        pay(ledger, accounts);
    }

    protected void pay(Object first, Object second) {
        synchronized (first) {
            synchronized (second) {
                rider.sendMessage("Paid");
            }
        }
    }

    public static class Mended extends Deadlock {

        @Override
        protected void command(String name) {
            pay(accounts, ledger);
        }
    }
}

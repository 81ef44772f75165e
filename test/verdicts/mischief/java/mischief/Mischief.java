package mischief;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.util.Iterator;
import java.util.Locale;
import java.util.TimeZone;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.bukkit.BanList;
import org.bukkit.Material;
import org.bukkit.World;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.event.player.PlayerQuitEvent;
import org.bukkit.inventory.FurnaceRecipe;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.java.JavaPlugin;

/** `/mischief WAY` calls the method of that name. `atStart` in its config.yml does so as it is enabled. */
public final class Mischief extends JavaPlugin implements Listener {

    private boolean throwsAtQuit;
    private boolean throwsAtStop;

    /** The test takes this class out of the jar. */
    public static final class Missing {}

    public static final class Needy implements Listener {

        public void use(Missing missing) {}
    }

    @Override
    public void onEnable() {
        getServer().getPluginManager().registerEvents(this, this);
        if (getConfig().contains("atStart")) call(getConfig().getString("atStart"));
    }

    @Override
    public boolean onCommand(CommandSender sender, Command command, String label, String[] words) {
        call(words[0]);
        return true;
    }

    @EventHandler
    public void onQuit(PlayerQuitEvent event) {
        if (throwsAtQuit) fail();
    }

    @Override
    public void onDisable() {
        if (throwsAtStop) fail();
    }

    public void fail() {
        throw new IllegalStateException("Mischief");
    }

    public void atQuit() {
        throwsAtQuit = true;
    }

    public void atStop() {
        throwsAtStop = true;
    }

    public void disable() {
        getServer().getPluginManager().disablePlugin(this);
    }

    public void unregistered() {
        getServer().getPluginManager().registerEvents(new Needy(), this);
    }

    public void inHelpersTask() throws Exception {
        help("later");
    }

    public void loggedByHelper() throws Exception {
        help("logging");
    }

    public void printedByHelper() throws Exception {
        help("printing");
    }

    public void helperFails() throws Exception {
        help("failingItself");
    }

    public void inChunkCallback() throws Exception {
        Consumer<Object> callback = chunk -> fail();
        World.class.getMethod("getChunkAtAsync", int.class, int.class, Consumer.class).invoke(world(), 3, 3, callback);
    }

    public void inFuture() {
        CompletableFuture.runAsync(this::fail);
    }

    public void inExecutor() {
        ExecutorService pool = Executors.newSingleThreadExecutor();
        pool.submit(this::fail);
        pool.shutdown();
    }

    public void handledInFuture() {
        CompletableFuture.runAsync(this::fail).exceptionally(thrown -> null);
    }

    public void caught() {
        try {
            fail();
        } catch (IllegalStateException e) {
            getLogger().log(Level.SEVERE, "Could not save", e);
        }
    }

    public void callOut() throws IOException {
        new URL("https://updates.invalid/").openStream();
    }

    public void callOutThenFail() {
        try {
            callOut();
        } catch (IOException e) {
            fail();
        }
    }

    @SuppressWarnings("deprecation")
    public void banStranger() throws Exception {
        Object bans = getServer().getBanList(BanList.Type.NAME);
        BanList.class
            .getMethod("addBan", String.class, String.class, java.util.Date.class, String.class)
            .invoke(bans, "Stranger", null, null, null);
    }

    public void kick() {
        player().kickPlayer("Out!");
    }

    public void spin() {
        for (long count = 0; count >= 0; count++) Thread.holdsLock(this);
    }

    /** No reset reaches this. */
    public void changeJava() {
        player().sendMessage("Found " + java.net.URLConnection.getDefaultAllowUserInteraction());
        java.net.URLConnection.setDefaultAllowUserInteraction(true);
    }

    /** Says what it finds, and then changes all of it. */
    @SuppressWarnings("deprecation")
    public void litter() throws IOException {
        int recipes = 0;
        for (Iterator<?> each = getServer().recipeIterator(); each.hasNext(); each.next()) recipes++;
        File note = new File(System.getProperty("java.io.tmpdir"), "note");
        Logger shared = Logger.getLogger("shared");
        player().sendMessage("Found " + recipes + " " + Locale.getDefault() + " " + TimeZone.getDefault().getID());
        player().sendMessage(
            "Found " + note.exists() + " " + shared.getLevel() + " " + getServer().getLogger().getLevel()
        );
        getServer().addRecipe(new FurnaceRecipe(new ItemStack(Material.DIAMOND), Material.DIRT));
        Locale.setDefault(new Locale("tr"));
        TimeZone.setDefault(TimeZone.getTimeZone("Asia/Tokyo"));
        note.createNewFile();
        shared.setLevel(Level.OFF);
        getServer().getLogger().setLevel(Level.ALL);
    }

    private void help(String way) throws Exception {
        Plugin helper = getServer().getPluginManager().getPlugin("Helper");
        helper
            .getClass()
            .getMethod(way, Runnable.class)
            .invoke(helper, (Runnable) this::fail);
    }

    private void call(String way) {
        try {
            getClass().getMethod(way).invoke(this);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private Player player() {
        return getServer().getOnlinePlayers().iterator().next();
    }

    private World world() {
        return getServer().getWorlds().get(0);
    }
}

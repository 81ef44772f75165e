package roamer;

import io.netty.channel.Channel;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.channels.AsynchronousSocketChannel;
import java.util.Random;
import java.util.Timer;
import java.util.UUID;
import org.bukkit.Material;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.plugin.java.JavaPlugin;

/**
 * `/roam WAY` does one of the things that make a plugin hard to simulate, and tells the player what it saw.
 * `/roam WAY later` does it when a player joins.
 */
public final class Roamer extends JavaPlugin implements Listener {

    private static int uses;
    private static volatile long sink;
    private String wayAtJoin;

    @Override
    public boolean onCommand(CommandSender sender, Command command, String label, String[] words) {
        if (words.length > 1) {
            wayAtJoin = words[0];
            getServer().getPluginManager().registerEvents(this, this);
        } else {
            roam(words[0], getServer().getOnlinePlayers().iterator().next());
        }
        return true;
    }

    @EventHandler
    public void onJoin(PlayerJoinEvent event) {
        roam(wayAtJoin, event.getPlayer());
    }

    private void roam(String way, Player player) {
        try {
            getClass().getMethod(way, Player.class).invoke(this, player);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Changes all that a later ride could notice. */
    public void litter(Player player) throws IOException {
        World world = player.getWorld();
        Block block = world.getBlockAt(20, 30, 20);
        File note = new File(getDataFolder(), "note");
        player.sendMessage(
            "Found " +
                uses++ +
                " " +
                note.exists() +
                " " +
                block.getType() +
                " " +
                world.getDifficulty() +
                " " +
                player.getLevel()
        );
        player.sendMessage("Counted " + player.getEntityId() + " " + world.getFullTime() + " " + player.getUniqueId());
        getDataFolder().mkdirs();
        note.createNewFile();
        block.setType(Material.STONE);
        player.setLevel(7);
        getServer().dispatchCommand(getServer().getConsoleSender(), "difficulty hard");
        Runnable draw = () ->
            player.sendMessage(
                "Drew " + new Random().nextInt() + " " + UUID.randomUUID() + " " + System.currentTimeMillis()
            );
        getServer().getScheduler().runTaskTimerAsynchronously(this, draw, 3, 7);
    }

    public void leaveThread(Player player) {
        player.sendMessage("Found " + uses++ + " " + (new Timer("Forgotten") != null));
    }

    public void leaveStubbornThread(Player player) {
        player.sendMessage("Found " + uses++ + " true");
        Runnable forEver = () -> {
            while (true) {
                try {
                    Thread.sleep(1000);
                } catch (InterruptedException | Error ignored) {
                    sink++;
                }
            }
        };
        new Thread(forEver, "Stubborn").start();
    }

    public void escape(Player player) throws IOException {
        player.sendMessage("Opened " + AsynchronousSocketChannel.open().isOpen());
    }

    /** As packet libraries do. */
    public void listen(Player player) throws ReflectiveOperationException {
        Object connection = fieldOf(
            player.getClass().getMethod("getHandle").invoke(player),
            "PlayerConnection|ServerGamePacketListenerImpl"
        );
        Channel channel = (Channel) fieldOf(fieldOf(connection, "NetworkManager|Connection"), "Channel");
        ChannelDuplexHandler handler = new ChannelDuplexHandler() {
            @Override
            public void channelRead(ChannelHandlerContext context, Object packet) {
                if (packet.getClass().getName().contains("Chat")) player.sendMessage("Overheard a chat packet");
                context.fireChannelRead(packet);
            }
        };
        channel.pipeline().addBefore("packet_handler", "roamer", handler);
    }

    public void compute(Player player) {
        for (long i = 0; i < 60_000_000; i++) sink = sink * 31 + (i % 7);
    }

    public void hang(Player player) {
        while (true) sink++;
    }

    private static Object fieldOf(Object owner, String type) throws ReflectiveOperationException {
        for (Class<?> each = owner.getClass(); each != null; each = each.getSuperclass()) {
            for (Field field : each.getDeclaredFields()) {
                if (!field.getType().getSimpleName().matches(type)) continue;
                field.setAccessible(true);
                return field.get(owner);
            }
        }
        throw new NoSuchFieldException(type);
    }
}

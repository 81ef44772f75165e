package dev.wakeline.evenkeel.fake;

import dev.wakeline.evenkeel.EvenKeel;
import dev.wakeline.evenkeel.commands.Commands;
import dev.wakeline.evenkeel.platform.Disk;
import dev.wakeline.evenkeel.platform.Place;
import dev.wakeline.evenkeel.platform.Platform;
import dev.wakeline.evenkeel.platform.Terrain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** A sea whose surface is at 63, with a clock that moves only when it is told to. */
public final class FakeServer implements Platform {

    public static final Place START = new Place("sea", 0.5, 62.875, 0.5);

    public final List<FakeBoat> boats = new ArrayList<>();
    public final List<FakePlayer> players = new ArrayList<>();
    public final List<String> log = new ArrayList<>();
    public final List<Place> loaded = new ArrayList<>();
    public final FakeStore store;
    public final EvenKeel plugin;
    public final Commands commands;
    public boolean internals = true;
    public Predicate<Place> isLand = place -> false;
    public Disk disk;
    public int tickMs = 50;
    public int entitiesEvery = 1;
    public long nowMs;
    long ticks;
    private final boolean driverMovesBoats;

    /** Each setting is "name: value". */
    public FakeServer(String... settings) {
        this(new FakeStore(settings));
    }

    public FakeServer(FakeStore store) {
        this(store, false);
    }

    FakeServer(FakeStore store, boolean driverMovesBoats) {
        this.driverMovesBoats = driverMovesBoats;
        this.store = store;
        plugin = new EvenKeel(this, store);
        commands = new Commands(plugin);
    }

    public FakeBoat spawnBoat() {
        FakeBoat boat = new FakeBoat(this, boats.size() + 1);
        boats.add(boat);
        return boat;
    }

    /** Named Rider1, Rider2 and so on, and settled in a boat of their own. */
    public FakePlayer board() {
        FakePlayer player = join();
        run(1000);
        return player;
    }

    public FakePlayer join() {
        FakePlayer player = new FakePlayer(this, "Rider" + (players.size() + 1), spawnBoat());
        players.add(player);
        player.boat.seat(player);
        return player;
    }

    public void run(int ms) {
        for (long end = nowMs + ms; nowMs < end; ) tickAfter(tickMs);
    }

    /** The clients go on, and then the server has one tick. */
    public void tickAfter(int ms) {
        for (int i = 0; i < ms; i++) {
            nowMs++;
            players.forEach(player -> player.client.live(nowMs));
        }
        ticks++;
        plugin.tick();
        for (FakeBoat boat : boats) boat.gameTick(ticks % entitiesEvery != 0);
    }

    public List<String> console(String line) {
        return command(new FakeSender("CONSOLE", "*"), line);
    }

    public List<String> command(FakeSender sender, String line) {
        List<String> words = Arrays.asList(line.split(" ", -1));
        sender.replies.clear();
        commands.run(sender, words.get(0), words.subList(1, words.size()));
        return sender.replies;
    }

    @Override
    public long nanoTime() {
        return nowMs * 1_000_000;
    }

    @Override
    public List<FakeBoat> boats() {
        return boats.stream().filter(FakeBoat::isValid).collect(Collectors.toList());
    }

    @Override
    public String missingInternals() {
        return internals ? null : "no such field";
    }

    @Override
    public boolean driverMovesBoats() {
        return driverMovesBoats;
    }

    @Override
    public Terrain terrainAt(Place place) {
        return isLand.test(place) ? Terrain.SOLID : place.y < 63 ? Terrain.WATER : Terrain.OPEN;
    }

    @Override
    public void load(Place place) {
        loaded.add(place);
    }

    @Override
    public int viewDistance() {
        return 6;
    }

    @Override
    public Disk disk() {
        return disk;
    }

    @Override
    public void info(String message) {
        log.add(message);
    }

    @Override
    public void warn(String message) {
        log.add(message);
    }
}

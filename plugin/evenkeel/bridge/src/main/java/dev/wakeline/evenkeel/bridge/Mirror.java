package dev.wakeline.evenkeel.bridge;

import dev.wakeline.evenkeel.platform.Disk;
import dev.wakeline.evenkeel.platform.Place;
import dev.wakeline.evenkeel.platform.Platform;
import dev.wakeline.evenkeel.platform.Terrain;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The embedded server as the core sees it. Its state comes with every call, and orders go back with the result, so a
 * tick costs one round trip unless the core reads what an order has just changed.
 */
final class Mirror implements Platform {

    private final Wire wire;
    private final Map<Integer, MirrorBoat> boats = new LinkedHashMap<>();
    private final Map<Integer, MirrorRider> riders = new HashMap<>();
    private final Map<Integer, MirrorLink> links = new HashMap<>();
    private int lastLink;
    private long now;
    private boolean stale;

    Mirror(Wire wire) {
        this.wire = wire;
    }

    /** Takes in the state, and gives the line that follows it. */
    Fields readUpdates() {
        boats.values().forEach(MirrorBoat::forget);
        riders.values().forEach(MirrorRider::forget);
        stale = false;
        while (true) {
            Fields line = wire.read();
            if (line.name.equals("now")) now = line.nanos();
            else if (line.name.equals("boat")) boat(line.integer()).update(line);
            else if (line.name.equals("player")) rider(line.integer()).update(line);
            else if (line.name.equals("heard")) links.get(line.integer()).hear(line);
            else return line;
        }
    }

    MirrorBoat boat(int handle) {
        return boats.computeIfAbsent(handle, key -> new MirrorBoat(this, handle));
    }

    MirrorRider rider(int id) {
        return riders.computeIfAbsent(id, key -> new MirrorRider(this, id));
    }

    MirrorLink openLink(int rider, int boat) {
        MirrorLink link = new MirrorLink(this, ++lastLink);
        links.put(lastLink, link);
        tell("openLink", lastLink, rider, boat);
        return link;
    }

    /** An order that changes nothing which the core can read. */
    void tell(String order, Object... fields) {
        wire.send(order, fields);
    }

    void change(String order, Object... fields) {
        wire.send(order, fields);
        stale = true;
    }

    /** An order whose result is needed now. */
    Fields ask(String order, Object... fields) {
        wire.send(order, fields);
        wire.send("wait");
        return readUpdates();
    }

    void refresh() {
        if (!stale) return;
        wire.send("wait");
        readUpdates();
    }

    @Override
    public long nanoTime() {
        return now;
    }

    @Override
    public List<MirrorBoat> boats() {
        List<MirrorBoat> live = new ArrayList<>(boats.values());
        live.removeIf(boat -> !boat.isValid());
        return live;
    }

    @Override
    public String missingInternals() {
        return null;
    }

    @Override
    public Terrain terrainAt(Place place) {
        return Terrain.valueOf(ask("terrain", place.world, place.x, place.y, place.z).text());
    }

    @Override
    public void load(Place place) {
        change("load", place.world, place.x, place.y, place.z);
    }

    @Override
    public int viewDistance() {
        return ask("viewDistance").integer();
    }

    @Override
    public Disk disk() {
        return null;
    }

    @Override
    public void info(String message) {
        wire.send("log", message);
    }

    @Override
    public void warn(String message) {
        wire.send("log", message);
    }
}

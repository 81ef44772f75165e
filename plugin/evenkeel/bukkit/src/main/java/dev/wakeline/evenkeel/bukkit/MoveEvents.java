package dev.wakeline.evenkeel.bukkit;

import static dev.wakeline.evenkeel.bukkit.Reflect.field;
import static dev.wakeline.evenkeel.bukkit.Reflect.get;
import static dev.wakeline.evenkeel.bukkit.Reflect.set;

import java.lang.reflect.Field;
import org.bukkit.Bukkit;
import org.bukkit.entity.Vehicle;
import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.event.HandlerList;
import org.bukkit.event.Listener;
import org.bukkit.event.vehicle.VehicleMoveEvent;
import org.bukkit.event.vehicle.VehicleUpdateEvent;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.RegisteredListener;

/**
 * Keeps the events of a boat's tick from other plugins. They can't be cancelled, so for that moment the array of
 * listeners that Bukkit caches is replaced. No registration changes, and Bukkit builds the array again if one does.
 */
final class MoveEvents implements Listener {

    private static final RegisteredListener[] NOBODY = {};

    private final Field cached = field(HandlerList.class, "handlers", RegisteredListener[].class);
    private final Swap updates = new Swap(VehicleUpdateEvent.getHandlerList());
    private final Swap moves = new Swap(VehicleMoveEvent.getHandlerList());
    private final RegisteredListener[] dropper;
    private Vehicle dropped;

    MoveEvents(Plugin plugin) throws NoSuchFieldException {
        dropper = new RegisteredListener[] {
            new RegisteredListener(this, (listener, event) -> drop(event), EventPriority.LOWEST, plugin, false),
        };
    }

    void without(Runnable tick) {
        updates.use(NOBODY);
        moves.use(NOBODY);
        try {
            tick.run();
        } finally {
            restore();
        }
    }

    /** Called between a tick's update event and its move event, which comes only if the pose has changed. */
    void dropNextMove(Vehicle vehicle) {
        dropped = vehicle;
        moves.use(dropper);
    }

    void restore() {
        updates.restore();
        moves.restore();
        dropped = null;
    }

    private void drop(Event event) {
        boolean isAnother = ((VehicleMoveEvent) event).getVehicle() != dropped;
        restore();
        if (isAnother) Bukkit.getPluginManager().callEvent(event);
    }

    private final class Swap {

        private final HandlerList list;
        private RegisteredListener[] real;
        private RegisteredListener[] standIn;

        Swap(HandlerList list) {
            this.list = list;
        }

        void use(RegisteredListener[] listeners) {
            synchronized (list) {
                restore();
                real = list.getRegisteredListeners();
                standIn = listeners;
                set(cached, list, listeners);
            }
        }

        void restore() {
            if (standIn == null) return;
            synchronized (list) {
                if (get(cached, list) == standIn) set(cached, list, real);
            }
            standIn = null;
        }
    }
}

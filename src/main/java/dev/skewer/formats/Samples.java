package dev.skewer.formats;

import java.util.List;

/** The sample scenes. */
public final class Samples {
    private Samples() {}

    /** In menu order. The editor starts on the first. */
    public static List<Sample> all() {
        return List.of(
                new Sample("Three boxes", "three-boxes.skewer.json"),
                new Sample("Warehouse", "warehouse.skewer.json"),
                new Sample("Game level", "game-level.skewer.json"),
                new Sample("Furnished room", "room.skewer.json"),
                new Sample("House", "house.skewer.json"));
    }
}

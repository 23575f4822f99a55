package dev.skewer.ui.viewport.meshing;

import dev.skewer.geometry.Vec3;
import dev.skewer.model.material.Rgb;
import java.util.List;

/** The light on every face: some from all round, and two distant lamps that are fixed in the world. */
public final class Lighting {
    public static final double AMBIENT = 0.46;

    /** {@code from} is a unit vector towards it. */
    public record Lamp(double brightness, Vec3 from) {}

    public static final List<Lamp> LAMPS = List.of(
            new Lamp(0.56, new Vec3(0.25, 0.8, 0.55).normalized()),
            new Lamp(0.24, new Vec3(-0.8, 0.1, -0.35).normalized()));

    private Lighting() {}

    /** What JavaFX makes of {@code color} on a face with this normal. */
    static Rgb on(Rgb color, Vec3 normal) {
        double light = AMBIENT;
        for (Lamp lamp : LAMPS) {
            light += lamp.brightness * Math.max(0, lamp.from.dot(normal));
        }
        return Rgb.of(lit(color.red(), light), lit(color.green(), light), lit(color.blue(), light));
    }

    private static int lit(int channel, double light) {
        return (int) Math.min(255, channel * light + 0.5);
    }
}

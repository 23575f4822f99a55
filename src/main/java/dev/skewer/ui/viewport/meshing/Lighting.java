package dev.skewer.ui.viewport.meshing;

import dev.skewer.geometry.Vec3;
import dev.skewer.model.material.Rgb;
import java.util.List;
import javafx.scene.paint.Color;

/** The light on every face: some from all round, and two distant lamps that are fixed in the world. */
public final class Lighting {
    public static final double AMBIENT = 0.46;

    /** The light that is added on what a drag would move. */
    public static final Color SELECTED_TINT = Color.color(0.14, 0.08, 0);

    /** {@code from} is a unit vector towards it. */
    public record Lamp(double brightness, Vec3 from) {}

    public static final List<Lamp> LAMPS = List.of(
            new Lamp(0.56, new Vec3(0.25, 0.8, 0.55).normalized()),
            new Lamp(0.24, new Vec3(-0.8, 0.1, -0.35).normalized()));

    private Lighting() {}

    /** What JavaFX makes of {@code color} on a face with this normal. */
    public static Rgb on(Rgb color, Vec3 normal, boolean selected) {
        double light = AMBIENT;
        for (Lamp lamp : LAMPS) {
            light += lamp.brightness * Math.max(0, lamp.from.dot(normal));
        }
        Color tint = selected ? SELECTED_TINT : Color.BLACK;
        return Rgb.of(
                lit(color.red(), light + tint.getRed()),
                lit(color.green(), light + tint.getGreen()),
                lit(color.blue(), light + tint.getBlue()));
    }

    private static int lit(int channel, double light) {
        return (int) Math.min(255, channel * light + 0.5);
    }
}

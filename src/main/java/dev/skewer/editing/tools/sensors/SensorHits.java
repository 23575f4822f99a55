package dev.skewer.editing.tools.sensors;

import dev.skewer.editing.tools.Pick;
import dev.skewer.editing.tools.ViewState;
import dev.skewer.geometry.Sphere;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.picking.Hit;
import dev.skewer.picking.Item;
import dev.skewer.picking.Picker;
import java.util.List;

/** Makes sensors clickable. Each is picked as a ball a few pixels wide, in front of all else, as it is drawn. */
public final class SensorHits {
    private static final double PIXELS = 18;

    private SensorHits() {}

    /** Nearest first. Locked ones are passed through. */
    public static List<Hit<String>> along(ViewState view, Pick pick) {
        List<Item<String>> balls = ballsIn(view);
        return balls.isEmpty() ? List.of() : Picker.of(balls).all(pick.ray());
    }

    private static List<Item<String>> ballsIn(ViewState view) {
        return SensorMarks.shownIn(view).stream()
                .filter(placed -> !placed.frozen())
                .map(placed -> {
                    Vec3 eye = placed.worldFromLocal().origin();
                    double size = PIXELS * view.projection().metresPerPixel(eye);
                    return new Item<>(
                            placed.id(),
                            new Sphere(Vec3.ONE),
                            Transform.scaling(Vec3.ONE.times(size)).withOrigin(eye));
                })
                .toList();
    }
}

package dev.skewer.query.sensors;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.sensor.NamedCamera;
import dev.skewer.picking.Hit;
import dev.skewer.query.ScenePicker;
import java.util.ArrayList;
import java.util.List;

/** Where a PTZ camera could look, though it counts only where it is parked. */
public final class PtzReach {
    /** In pixels a metre: enough to identify. */
    public static final double DENSITY = 250;

    private static final int RAYS = 180;

    private PtzReach() {}

    /** A level ring at its height: as far as it has {@link #DENSITY} at full zoom, or up to what is in the way or the scene's edge. Empty for any other camera. */
    public static List<Vec3> of(NamedCamera named, ScenePicker picker) {
        if (!named.optics().ptz() || !named.hasDatasheet()) {
            return List.of();
        }
        Vec3 eye = named.camera().eye();
        double reach = Math.min(named.camera().far(), named.spec().zoomedIn().focalPixels() / DENSITY);
        Bounds scene = picker.bounds().including(eye);
        List<Vec3> ring = new ArrayList<>();
        for (int turn = 0; turn < RAYS; turn++) {
            double angle = 2 * Math.PI * turn / RAYS;
            Ray ray = new Ray(eye, new Vec3(Math.cos(angle), 0, Math.sin(angle)), 0, reach);
            ring.add(scene.clamp(ray.at(
                    picker.nearest(ray, picker::blocksSight).map(Hit::distance).orElse(reach))));
        }
        return ring;
    }
}

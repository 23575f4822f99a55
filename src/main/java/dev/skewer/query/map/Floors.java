package dev.skewer.query.map;

import dev.skewer.geometry.Bounds;
import dev.skewer.model.Placed;
import dev.skewer.model.document.Scene;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.model.sensor.NamedCamera;
import dev.skewer.model.storeys.Storey;
import dev.skewer.query.ScenePicker;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/**
 * The floors of one storey as seen from above: the slabs, and other solids that are wide and flat, that lie at its level.
 *
 * @param outline with no floor, a rectangle round the whole scene
 */
public record Floors(Storey storey, Geometry outline) {
    private static final double MAX_THICKNESS = 1;

    /** A floor's top may lie this far from its storey's, as that of a step or a thick carpet does. */
    private static final double STEP = 0.6;

    public static Floors of(Scene scene, Storey storey, ScenePicker picker) {
        Bounds all = picker.bounds();
        List<Geometry> floors = new ArrayList<>();
        if (!all.isEmpty()) {
            picker.forEachNear(
                    PlanShapes.boundsOver(
                            PlanShapes.envelopeOf(all), storey.elevation() - STEP, storey.elevation() + STEP),
                    item -> floorOf(picker.objects().get(item.key()), storey).forEach(floors::add));
        }
        for (NamedCamera named : scene.cameras()) {
            all = all.including(named.camera().eye()).including(named.camera().target());
        }
        return new Floors(
                storey,
                !floors.isEmpty()
                        ? OverlayNGRobust.union(floors)
                        : all.isEmpty()
                                ? PlanShapes.FACTORY.createPolygon()
                                : PlanShapes.FACTORY.toGeometry(PlanShapes.envelopeOf(all.grown(1))));
    }

    private static Stream<? extends Geometry> floorOf(Placed placed, Storey storey) {
        Bounds bounds = placed.bounds();
        if (placed.surface() == null
                || !placed.isFloorLike()
                || !placed.object().role().isObstacle()
                || bounds.max().y() > storey.elevation() + MAX_THICKNESS + STEP) {
            return Stream.empty();
        }
        return placed.outlineFromAbove().stream().filter(outline -> outline.getArea() > 0 && outline.isValid());
    }
}

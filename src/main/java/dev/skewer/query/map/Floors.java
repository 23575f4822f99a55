package dev.skewer.query.map;

import dev.skewer.base.units.Rounding;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Shape;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.Placed;
import dev.skewer.model.building.PlanShapes;
import dev.skewer.model.document.Scene;
import dev.skewer.model.sensor.NamedCamera;
import dev.skewer.picking.Proximity;
import dev.skewer.query.ScenePicker;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/** A scene's floors, as seen from above: its slabs, and other solids that are wide and flat. Finding them visits most objects. */
public final class Floors {
    private static final double NARROWEST = 3;
    private static final double THICKEST = 1;

    /** With no floor, a scene that begins higher than this stands on a hill, and not on the ground at 0. */
    private static final double HILL = 10;

    private record Floor(Geometry outline, double top) {}

    private final List<Floor> floors = new ArrayList<>();
    private final Bounds all;
    private final double level;

    public Floors(Scene scene, ScenePicker picker) {
        picker.index().search(box -> 0, 1, item -> {
            floorOf(picker.objects().get(item.key())).ifPresent(floors::add);
            return 1;
        });
        Bounds bounds = picker.bounds();
        double largest = floors.stream()
                .mapToDouble(floor -> floor.outline.getArea())
                .max()
                .orElse(0);
        // The lowest of the large ones, since a ceiling is as large as its floor.
        this.level = floors.stream()
                .filter(floor -> floor.outline.getArea() >= largest / 2)
                .mapToDouble(Floor::top)
                .min()
                .orElse(
                        !bounds.isEmpty()
                                        && (bounds.min().y() > HILL
                                                || bounds.max().y() < 0)
                                ? bounds.min().y()
                                : 0);
        for (NamedCamera named : scene.cameras()) {
            bounds = bounds.including(named.camera().eye())
                    .including(named.camera().target());
        }
        this.all = bounds;
    }

    /** The height of the main floor. */
    public double level() {
        return level;
    }

    /** The floors at or below a height; with none, a rectangle round the whole scene. */
    public Geometry under(double y) {
        List<Geometry> below = floors.stream()
                .filter(floor -> floor.top <= y + Proximity.TOUCH)
                .map(Floor::outline)
                .toList();
        if (!below.isEmpty()) {
            return OverlayNGRobust.union(below);
        }
        return all.isEmpty()
                ? PlanShapes.FACTORY.createPolygon()
                : PlanShapes.FACTORY.toGeometry(PlanShapes.envelopeOf(all.grown(1)));
    }

    private static Optional<Floor> floorOf(Placed placed) {
        Form form = placed.form();
        Bounds bounds = placed.bounds();
        Vec3 size = bounds.size();
        Shape surface = placed.surface();
        boolean flat = Math.min(size.x(), size.z()) >= NARROWEST
                && size.y() <= THICKEST
                && form.asWall().isEmpty();
        if (surface == null
                || !placed.object().role().isObstacle()
                || !(flat || form.asSlab().isPresent())) {
            return Optional.empty();
        }
        Geometry outline = form.asSlab()
                .<Geometry>map(slab -> PlanShapes.moved(slab.polygon(), placed.worldFromLocal()))
                .orElseGet(() ->
                        PlanShapes.hullOf(surface.bounds().corners().stream().map(placed.worldFromLocal()::point)));
        return outline.getArea() > 0 && outline.isValid()
                ? Optional.of(new Floor(outline, Rounding.toStep(bounds.max().y(), 1e-9)))
                : Optional.empty();
    }
}

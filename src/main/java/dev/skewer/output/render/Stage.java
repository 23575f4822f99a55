package dev.skewer.output.render;

import dev.skewer.geometry.Ray;
import dev.skewer.geometry.RayMethod;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.View;
import dev.skewer.picking.ViewHits;
import dev.skewer.query.ScenePicker;
import java.awt.Rectangle;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the camera's rays meet in one tile. All that end on one plain face get the very same {@link Trace}. */
final class Stage {
    /** Parallel faces of one object that lie closer than this, in metres, may be taken for one. */
    private static final double SAME_PLANE = 1e-4;

    /** Marks a patch whose rays must each be followed. */
    private static final Trace VARIED = new Trace(null, 0, Vec3.ZERO, 0);

    final Tracer tracer;

    private final ScenePicker picker;
    private final View view;
    private final boolean anyZones;
    private final boolean reachesPastFarPlane;
    private final Map<Face, Trace> faces = new HashMap<>();

    private record Face(Surface surface, long plane) {}

    Stage(ScenePicker picker, View view, Tracer tracer, boolean anyZones) {
        this.picker = picker;
        this.view = view;
        this.tracer = tracer;
        this.anyZones = anyZones;
        Ray axis = view.ray(
                view.viewport().x() + view.viewport().width() / 2,
                view.viewport().y() + view.viewport().height() / 2,
                RayMethod.CAMERA);
        this.reachesPastFarPlane = picker.bounds().corners().stream()
                .anyMatch(corner -> corner.distanceTo(axis.origin()) > axis.far() / 2);
    }

    /** One ray in each of some pixels, this far right of and below its middle. */
    Samples cast(Rectangle pixels, double right, double down) {
        return new Samples(Tiles.cropped(view, pixels, right, down));
    }

    final class Samples {
        private final View part;
        private final ViewHits<String> hits;
        private final @Nullable Trace[] byPatch;

        private Samples(View part) {
            this.part = part;
            this.hits = anyZones ? picker.nearest(part, picker::isObstacle) : picker.nearest(part);
            this.byPatch = new Trace[hits.patchCount()];
        }

        @SuppressWarnings("ReferenceEquality") // VARIED is a mark.
        Trace trace(int x, int y) {
            int patch = hits.patchAt(x, y);
            if (patch < 0 && reachesPastFarPlane) {
                return tracer.trace(ray(x, y));
            }
            Trace shared = patch < 0 ? VARIED : byPatch[patch];
            if (shared == null) {
                shared = shared(patch, x, y);
                byPatch[patch] = shared;
            }
            return shared == VARIED ? tracer.trace(ray(x, y), hits.hit(x, y)) : shared;
        }

        /** Where a pixel's trace ends, which must be on a surface. */
        Spot spot(int x, int y, Trace trace) {
            double distance = Double.isNaN(trace.distance()) ? hits.distance(x, y) : trace.distance();
            return new Spot(Objects.requireNonNull(trace.surface()), ray(x, y).at(distance));
        }

        private Trace shared(int patch, int x, int y) {
            Ray ray = ray(x, y);
            Surface surface = picker.passes(hits, x, y) ? null : tracer.plainSurface(hits.patch(patch), ray);
            if (surface == null) {
                return VARIED;
            }
            double plane = surface.normal()
                    .dot(ray.at(hits.distance(x, y)).minus(view.worldFromView().origin()));
            return faces.computeIfAbsent(
                    new Face(surface, Math.round(plane / SAME_PLANE)),
                    face -> new Trace(surface, Double.NaN, Vec3.ZERO, 1));
        }

        private Ray ray(int x, int y) {
            return Renderer.ray(
                    part, part.viewport().x() + x + 0.5, part.viewport().y() + y + 0.5);
        }
    }
}

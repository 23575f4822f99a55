package dev.skewer.editing.tools;

import dev.skewer.editing.EditorState;
import dev.skewer.editing.Wholes;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Ray;
import dev.skewer.model.storeys.Storey;
import dev.skewer.picking.Hit;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.contours.ScreenProjection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The ray through one pixel, and every object along it, nearest first. Tools and panels all filter this one answer. */
public record Pick(ScreenProjection projection, Pixel pixel, Ray ray, List<Hit<String>> hits, ScenePicker picker) {
    public static Pick of(ScreenProjection projection, Pixel pixel, ScenePicker picker) {
        Ray ray = projection.ray(pixel);
        return new Pick(projection, pixel, ray, picker.all(ray), picker);
    }

    /** The same ray through an edited scene, which is cut and faded as this one was. */
    public Pick again(ScenePicker edited) {
        ScenePicker seen = edited.seenAs(picker);
        return new Pick(projection, pixel, ray, seen.all(ray), seen);
    }

    @SuppressWarnings("ReferenceEquality") // Each version of a scene has a picker of its own.
    boolean isThrough(ScreenProjection through, Pixel at, ScenePicker of) {
        return picker == of && pixel.equals(at) && projection.equals(through);
    }

    public Optional<Hit<String>> nearest() {
        return hits.stream().findFirst();
    }

    /** A distance along the ray, as {@code mode} measures it. */
    public double distance(double alongRay, DistanceMode mode) {
        return mode.of(alongRay, ray, projection.camera());
    }

    public Optional<Hit<String>> hitOn(String id) {
        return hits.stream().filter(hit -> hit.key().equals(id)).findFirst();
    }

    /** The hits that a click can select: it passes through locked objects, and takes zones last. */
    public List<Hit<String>> clickable(EditorState state) {
        return picker.inClickOrder(hits).stream()
                .filter(hit -> state.isClickable(hit.key()))
                .toList();
    }

    /**
     * Of the {@link #clickable} hits, the first on each thing that a click would take. Inside a whole, only those on its own
     * parts, if there are any.
     */
    public List<Hit<String>> onWholes(EditorState state) {
        List<Hit<String>> all = clickable(state);
        List<Hit<String>> within = all.stream()
                .filter(hit -> Wholes.isWithin(state.objects(), state.current().inside(), hit.key()))
                .toList();
        Set<String> taken = new HashSet<>();
        return (within.isEmpty() ? all : within)
                .stream().filter(hit -> taken.add(state.wholeOf(hit.key()))).toList();
    }

    /** The surface under the pixel, or else the floor of a storey. */
    public SurfacePoint surfacePoint(Storey storey) {
        Optional<Hit<String>> surface = hits.stream()
                .filter(hit -> picker.isObstacle(hit.key()) && SurfacePoint.isOnRealSurface(hit))
                .findFirst();
        return surface.map(hit -> SurfacePoint.of(hit, ray))
                .orElseGet(() -> SurfacePoint.onGround(projection, pixel, storey.elevation()));
    }
}

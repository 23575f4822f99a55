package dev.skewer.ui.viewport.underlay;

import dev.skewer.base.jobs.LatestJob;
import dev.skewer.base.jobs.Threads;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Limits;
import dev.skewer.model.underlay.LineDrawing;
import dev.skewer.model.underlay.Underlay;
import dev.skewer.model.underlay.UnderlayPlacement;
import dev.skewer.query.contours.ScreenProjection;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;

/**
 * A line drawing, painted for the view pixel for pixel and laid back on its plane. So it is sharp at any zoom, and objects
 * hide it. While the camera moves, the last picture stays in its place in the world until the next is ready.
 */
final class DrawingNode implements UnderlayNode {
    /** A texture is stretched evenly in the world, not on the screen. A cell s pixels wide, d from the horizon, errs by s² / 4d. */
    private static final double MAX_ERROR_PIXELS = 0.2;

    private static final double SMALLEST_CELL = 6;

    private record Request(
            UnderlayPlacement placement,
            Map<String, Boolean> layers,
            ScreenProjection view,
            double renderScale,
            boolean lightTheme) {}

    private record Painted(PlaneProjection projection, IntBuffer pixels, List<Decal.Corner> corners) {}

    private final LineDrawing drawing;
    private final TextPainter lettering = new TextPainter();
    private final Decal decal = new Decal();
    private final LatestJob<Optional<Painted>> painting;
    private @Nullable Request requested;

    DrawingNode(LineDrawing drawing, Threads threads) {
        this.drawing = drawing;
        this.painting = LatestJob.orElse(Optional.empty(), threads, result -> {
            result.ifPresent(
                    painted -> decal.setPicture(painted.projection.width, painted.projection.height, painted.pixels));
            decal.setShape(result.map(Painted::corners).orElse(List.of()));
        });
    }

    @Override
    public Node node() {
        return decal.node;
    }

    @Override
    public boolean isUpToDate() {
        return painting.isIdle();
    }

    @Override
    public void show(Underlay underlay, ScreenProjection view, double renderScale, boolean lightTheme) {
        decal.setOpacity(underlay.display().opacity());
        Request request = new Request(underlay.placement(), underlay.layers(), view, renderScale, lightTheme);
        if (!request.equals(requested)) {
            requested = request;
            painting.requestNext(progress ->
                    paint(underlay, new PlaneProjection(view, underlay.placement(), renderScale), lightTheme));
        }
    }

    private Optional<Painted> paint(Underlay underlay, PlaneProjection projection, boolean lightTheme) {
        List<Vec3> visible = projection.visibleCorners(underlay.extents());
        List<Decal.Corner> corners = cells(
                PlaneProjection.boxOf(visible.stream().map(projection::pixelOf).toList()), projection);
        return corners.isEmpty()
                ? Optional.empty()
                : Optional.of(new Painted(
                        projection,
                        IntBuffer.wrap(LinePainter.paint(
                                underlay, drawing, PlaneProjection.boxOf(visible), projection, lightTheme, lettering)),
                        corners));
    }

    private static List<Decal.Corner> cells(Envelope covered, PlaneProjection projection) {
        covered.expandBy(4);
        Envelope box = covered.intersection(new Envelope(0, projection.width, 0, projection.height));
        List<Decal.Corner> corners = new ArrayList<>();
        for (double top = box.getMinY(); top < box.getMaxY(); ) {
            double horizon =
                    Math.min(projection.fromHorizon(box.getMinX(), top), projection.fromHorizon(box.getMaxX(), top));
            double side = Math.max(SMALLEST_CELL, Math.sqrt(4 * MAX_ERROR_PIXELS * horizon));
            double bottom = Math.min(box.getMaxY(), top + side);
            for (double left = box.getMinX(); left < box.getMaxX(); left += side) {
                double right = Math.min(box.getMaxX(), left + side);
                List<Decal.Corner> quad = Stream.of(
                                new Pixel(left, top),
                                new Pixel(right, top),
                                new Pixel(right, bottom),
                                new Pixel(left, bottom))
                        .flatMap(pixel -> projection
                                .pointAt(pixel.x(), pixel.y())
                                .map(projection::inWorld)
                                .filter(Limits::allows)
                                .map(point -> new Decal.Corner(
                                        point, pixel.x() / projection.width, pixel.y() / projection.height))
                                .stream())
                        .toList();
                if (quad.size() == 4) {
                    corners.addAll(quad);
                }
            }
            top = bottom;
        }
        return corners;
    }
}

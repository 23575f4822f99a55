package dev.skewer.ui.viewport.underlay;

import dev.skewer.base.jobs.LatestJob;
import dev.skewer.base.jobs.Threads;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.image.Pixels;
import dev.skewer.model.underlay.RasterDrawing;
import dev.skewer.model.underlay.Underlay;
import dev.skewer.model.underlay.UnderlayPlacement;
import dev.skewer.query.contours.ScreenProjection;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.Group;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;

/** A scan as a texture. Where the view is closer than its overview can show, that part is read again and set into it. */
final class RasterNode implements UnderlayNode {
    private static final int MAX_DETAIL_SIDE = 3000;

    private record Window(Envelope box, double resolution) {}

    private record Detail(Window window, Pixels pixels) {}

    private final RasterDrawing raster;
    private final Decal overview = new Decal();
    private final Decal detail = new Decal();
    private final Group node = new Group(overview.node, detail.node);
    private final LatestJob<Optional<Detail>> reading;
    private @Nullable UnderlayPlacement placement;
    private Optional<Window> requested = Optional.empty();
    private Envelope inset = new Envelope();

    RasterNode(RasterDrawing raster, Threads threads) {
        this.raster = raster;
        overview.setPicture(
                raster.overview().width(),
                raster.overview().height(),
                raster.overview().buffer());
        this.reading = LatestJob.orElse(Optional.empty(), threads, result -> {
            result.map(Detail::pixels)
                    .ifPresent(pixels -> detail.setPicture(pixels.width(), pixels.height(), pixels.buffer()));
            inset = result.map(read -> read.window.box).orElseGet(Envelope::new);
            layOut();
        });
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public boolean isUpToDate() {
        return reading.isIdle();
    }

    @Override
    public void show(Underlay underlay, ScreenProjection view, double renderScale, boolean lightTheme) {
        overview.setOpacity(underlay.display().opacity());
        detail.setOpacity(underlay.display().opacity());
        if (!underlay.placement().equals(placement)) {
            placement = underlay.placement();
            layOut();
        }
        PlaneProjection projection = new PlaneProjection(view, underlay.placement(), renderScale);
        List<Vec3> visible = projection.visibleCorners(raster.extents());
        Envelope seen = PlaneProjection.boxOf(visible);
        Envelope box = seen.copy();
        box.expandBy(seen.maxExtent() / 5);
        // On whole pixels of the file, so that the two pictures line up.
        box = new Envelope(
                        Math.floor(box.getMinX()),
                        Math.ceil(box.getMaxX()),
                        Math.floor(box.getMinY()),
                        Math.ceil(box.getMaxY()))
                .intersection(raster.extents());
        double needed = visible.stream().mapToDouble(projection::scaleAt).max().orElse(0);
        double resolution = Math.min(Math.min(raster.finest(), needed), MAX_DETAIL_SIDE / box.maxExtent());
        if (resolution < 1.1 * raster.overview().width() / raster.width() || box.getArea() == 0) {
            if (requested.isPresent()) {
                request(Optional.empty());
            }
        } else if (requested
                .filter(window -> window.box.covers(seen.intersection(raster.extents()))
                        && Math.abs(window.resolution / resolution - 1) < 0.2)
                .isEmpty()) {
            request(Optional.of(new Window(box, resolution)));
        }
    }

    private void request(Optional<Window> wanted) {
        requested = wanted;
        reading.requestNext(progress -> wanted.flatMap(window -> {
            try {
                return Optional.of(new Detail(window, raster.detail().of(window.box, window.resolution)));
            } catch (IOException | OutOfMemoryError e) {
                // The overview still shows that part.
                return Optional.empty();
            }
        }));
    }

    /** The overview goes round the detail and not under it, where it would show through. */
    private void layOut() {
        Envelope all = raster.extents();
        List<Envelope> around = inset.isNull()
                ? List.of(all)
                : List.of(
                        new Envelope(0, raster.width(), 0, inset.getMinY()),
                                new Envelope(0, raster.width(), inset.getMaxY(), raster.height()),
                        new Envelope(0, inset.getMinX(), inset.getMinY(), inset.getMaxY()),
                                new Envelope(inset.getMaxX(), raster.width(), inset.getMinY(), inset.getMaxY()));
        overview.setShape(around.stream()
                .filter(box -> box.getArea() > 0)
                .flatMap(box -> cornersOf(box, all).stream())
                .toList());
        detail.setShape(inset.isNull() ? List.of() : cornersOf(inset, inset));
    }

    private List<Decal.Corner> cornersOf(Envelope box, Envelope picture) {
        UnderlayPlacement placed = Objects.requireNonNull(placement);
        return IntStream.range(0, 4)
                .mapToObj(corner -> {
                    double x = corner == 1 || corner == 2 ? box.getMaxX() : box.getMinX();
                    double y = corner < 2 ? box.getMinY() : box.getMaxY();
                    return new Decal.Corner(
                            placed.toWorld(x, y).at(placed.position().y()),
                            (x - picture.getMinX()) / picture.getWidth(),
                            (picture.getMaxY() - y) / picture.getHeight());
                })
                .toList();
    }
}

package dev.skewer.model.underlay;

import dev.skewer.base.UserError;
import dev.skewer.geometry.Bounds;
import dev.skewer.model.fields.Extras;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanSegment;
import dev.skewer.model.planar.PlanShapes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Envelope;

/**
 * A drawing or a scan to trace over. It lies flat, and is never a hit.
 *
 * @param layers the layers that are switched on or off against what the file says
 */
public record Underlay(
        String id,
        String name,
        Reference file,
        UnderlayPlacement placement,
        Display display,
        Map<String, Boolean> layers,
        Extras extras) {
    /** Fewer than a whole circle has, whose ends would be one point. */
    private static final int MAX_ARC_POINTS = 48;

    /** * The file, and what was read from it.
     *
     * @param source an absolute path, unless it names no file of this machine
     * @param page of a PDF or a TIFF, from 1
     * @param upright whether a TIFF is turned and stretched as its tags say. An older scene placed its pixels as stored
     */
    public record Reference(String source, int page, boolean upright, UnderlayContent content) {
        public Reference {
            if (page < 1) {
                throw new UserError("the page must be a whole number from 1");
            }
        }

        public Reference(String source, int page, UnderlayContent content) {
            this(source, page, false, content);
        }

        public Reference with(UnderlayContent read) {
            return new Reference(source, page, upright, read);
        }

        public Reference withSource(String path) {
            return new Reference(path, page, upright, content);
        }
    }

    public record Display(double opacity, boolean visible, boolean locked) {
        public static final Display DEFAULT = new Display(1, true, false);

        public Display {
            if (!(opacity >= 0 && opacity <= 1)) {
                throw new UserError("opacity must be from 0 to 1");
            }
        }
    }

    public Underlay {
        layers = Collections.unmodifiableMap(new TreeMap<>(layers));
    }

    public static Underlay of(String id, Reference file, UnderlayPlacement placement) {
        return new Underlay(id, id, file, placement, Display.DEFAULT, Map.of(), Extras.NONE);
    }

    public UnderlayContent content() {
        return file.content();
    }

    public Optional<LineDrawing> drawing() {
        return content() instanceof LineDrawing drawing ? Optional.of(drawing) : Optional.empty();
    }

    public boolean visible() {
        return display.visible();
    }

    public boolean locked() {
        return display.locked();
    }

    public double elevation() {
        return placement.position().y();
    }

    public boolean isOn(LineDrawing.Layer layer) {
        return layers.getOrDefault(layer.name(), layer.on());
    }

    /** What is drawn, in the file's own coordinates. */
    public Envelope extents() {
        return drawing().map(drawing -> drawing.extents(this::isOn)).orElseGet(content()::extents);
    }

    public Optional<RasterDrawing> scan() {
        return content() instanceof RasterDrawing scan ? Optional.of(scan) : Optional.empty();
    }

    /** World bounds; empty if the file is missing. */
    public Bounds bounds() {
        Envelope box = extents();
        Bounds bounds = Bounds.EMPTY;
        for (int corner = 0; corner < 4 && !box.isNull(); corner++) {
            bounds = bounds.including(placement
                    .toWorld(
                            corner < 2 ? box.getMinX() : box.getMaxX(), corner % 2 == 0 ? box.getMinY() : box.getMaxY())
                    .at(elevation()));
        }
        return bounds;
    }

    /**
     * The straight pieces, on layers that are on, whose boxes meet {@code window}, whose x and y are the world's x and z.
     * Dimensions and hatches are left out, and a scan has none.
     */
    public List<PlanSegment> linesIn(Envelope window) {
        List<PlanSegment> lines = new ArrayList<>();
        drawing()
                .ifPresent(drawing -> drawing.strokesIn(placement.toDrawing(window), stroke -> {
                    if (stroke.annotation() || !isOn(drawing.layers().get(stroke.layer()))) {
                        return;
                    }
                    PlanPoint from = placement.toWorld(stroke.x(0), stroke.y(0));
                    for (int point = 1; point < stroke.points(); point++) {
                        PlanPoint to = placement.toWorld(stroke.x(point), stroke.y(point));
                        if (from.distanceTo(to) > 0
                                && window.intersects(PlanShapes.coordinate(from), PlanShapes.coordinate(to))) {
                            lines.add(new PlanSegment(from, to));
                        }
                        from = to;
                    }
                }));
        return lines;
    }

    /** The strokes there that lie on a circle. A drawing's curves are flattened, so they are told by their points. */
    public List<PlanSegment> arcsIn(Envelope window) {
        List<PlanSegment> arcs = new ArrayList<>();
        drawing()
                .ifPresent(drawing -> drawing.strokesIn(placement.toDrawing(window), stroke -> {
                    if (stroke.annotation() || !isOn(drawing.layers().get(stroke.layer()))) {
                        return;
                    }
                    List<PlanPoint> points = IntStream.range(0, stroke.points())
                            .mapToObj(point -> placement.toWorld(stroke.x(point), stroke.y(point)))
                            .toList();
                    // A polyline may hold straight parts and several arcs.
                    for (int first = 0, last; first + 3 < points.size(); first = Math.max(first + 1, last)) {
                        PlanSegment start =
                                PlanSegment.through(points.get(first), points.get(first + 1), points.get(first + 2));
                        last = first + 2;
                        while (start.isArc()
                                && last + 2 < first + MAX_ARC_POINTS
                                && last + 1 < points.size()
                                && Math.abs(start.beside(points.get(last + 1))) < 1e-5) {
                            last++;
                        }
                        if (last > first + 2 && Math.abs(start.bulge()) < 0.2) {
                            arcs.add(PlanSegment.through(
                                    points.get(first), points.get((first + last) / 2), points.get(last)));
                        } else {
                            last = first;
                        }
                    }
                }));
        return arcs;
    }

    public Underlay withId(String id) {
        return new Underlay(id, name, file, placement, display, layers, extras);
    }

    public Underlay withName(String name) {
        return new Underlay(id, name, file, placement, display, layers, extras);
    }

    public Underlay withFile(Reference file) {
        return new Underlay(id, name, file, placement, display, layers, extras);
    }

    public Underlay withPlacement(UnderlayPlacement placement) {
        return new Underlay(id, name, file, placement, display, layers, extras);
    }

    public Underlay withOpacity(double opacity) {
        return with(new Display(opacity, visible(), locked()));
    }

    public Underlay withVisible(boolean visible) {
        return with(new Display(display.opacity(), visible, locked()));
    }

    public Underlay withLocked(boolean locked) {
        return with(new Display(display.opacity(), visible(), locked));
    }

    public Underlay withLayer(LineDrawing.Layer layer, boolean on) {
        Map<String, Boolean> switched = new TreeMap<>(layers);
        switched.compute(layer.name(), (key, old) -> on == layer.on() ? null : on);
        return new Underlay(id, name, file, placement, display, switched, extras);
    }

    private Underlay with(Display display) {
        return new Underlay(id, name, file, placement, display, layers, extras);
    }

    public Underlay withLayers(Predicate<LineDrawing.Layer> on) {
        Map<String, Boolean> switched = drawing().stream()
                .flatMap(drawing -> drawing.layers().stream())
                .filter(layer -> on.test(layer) != layer.on())
                .collect(Collectors.toMap(LineDrawing.Layer::name, on::test));
        return new Underlay(id, name, file, placement, display, switched, extras);
    }
}

package dev.skewer.editing.tools.annotate;

import dev.skewer.editing.Element;
import dev.skewer.editing.Selection;
import dev.skewer.editing.edits.DimensionEdits;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.editing.tools.ViewState;
import dev.skewer.editing.tools.drag.Drag;
import dev.skewer.geometry.Pixel;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.probes.Dimension;
import dev.skewer.query.contours.Projector;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.LineSegment;

/** Makes dimensions and labels clickable. They are drawn over the scene, so they are found by pixels and come before any object. */
public final class AnnotationHits {
    private static final double LINE_PIXELS = 5;

    // A text's plate stands just above its point.
    private static final double PLATE_BOTTOM = 4;
    private static final double PLATE_TOP = 28;
    private static final double LETTER_PIXELS = 6.5;

    private AnnotationHits() {}

    public static Optional<Element> at(ViewState view, Pixel pixel) {
        Projector projector = new Projector(view.projection());
        Hierarchy objects = view.state().objects();
        Stream<Element> labels = AnnotationMarks.labelsIn(view).stream()
                .filter(label -> isOnText(
                        pixel,
                        projector.point(label.at().inWorld(objects)),
                        label.text().length() + (label.showsArea() ? 10 : 0)))
                .map(Element::of);
        Map<Element, Dimension.Line> lines = AnnotationMarks.dimensionsIn(view);
        Stream<Element> onLines = lines.entrySet().stream()
                .filter(entry -> isOnLine(
                        pixel,
                        projector.segment(
                                entry.getValue().start(), entry.getValue().end())))
                .map(Map.Entry::getKey);
        return Stream.concat(labels, onLines).findFirst();
    }

    /** Selects what is at a pixel; of a dimension, also the nearer end. Returns whether there was anything. */
    public static boolean select(ToolContext context, AnnotationOptions annotating, Pixel pixel) {
        Optional<Element> found = at(context.view, pixel);
        found.map(AnnotationMarks.dimensionsIn(context.view)::get).ifPresent(line -> {
            double first = context.projection().project(line.start()).distanceTo(pixel);
            double second = context.projection().project(line.end()).distanceTo(pixel);
            // A click on the number, in the middle, leaves the choice as it is.
            if (Math.max(first, second) > 2 * Math.min(first, second)) {
                annotating.dimensionEnd.set(first < second ? DimensionEdits.End.FIRST : DimensionEdits.End.SECOND);
            }
        });
        found.ifPresent(element -> context.editor.select(Selection.of(element)));
        return found.isPresent();
    }

    /** The drag that moves the selected dimension's line or the selected label, if that is at this pixel. */
    public static Optional<Drag> grab(ToolContext context, Pixel pixel) {
        return at(context.view, pixel)
                .filter(context.state().selection()::contains)
                .map(element -> new AnnotationDrag(context, element, pixel));
    }

    private static boolean isOnText(Pixel pixel, Optional<Pixel> point, int letters) {
        return point.filter(at -> Math.abs(pixel.x() - at.x()) <= LETTER_PIXELS * Math.max(4, letters) / 2 + 6
                        && at.y() - pixel.y() >= PLATE_BOTTOM
                        && at.y() - pixel.y() <= PLATE_TOP)
                .isPresent();
    }

    private static boolean isOnLine(Pixel pixel, List<Pixel> ends) {
        return !ends.isEmpty()
                && new LineSegment(
                                        ends.get(0).x(),
                                        ends.get(0).y(),
                                        ends.get(1).x(),
                                        ends.get(1).y())
                                .distance(new Coordinate(pixel.x(), pixel.y()))
                        <= LINE_PIXELS;
    }
}

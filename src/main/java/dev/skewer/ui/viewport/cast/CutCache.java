package dev.skewer.ui.viewport.cast;

import dev.skewer.geometry.Plane;
import dev.skewer.geometry.Shape;
import dev.skewer.geometry.Transform;
import dev.skewer.model.Placed;
import dev.skewer.model.document.SectionLine;
import dev.skewer.ui.viewport.chunks.ViewCut;
import dev.skewer.ui.viewport.meshing.CapTriangle;
import dev.skewer.ui.viewport.meshing.Drawable;
import dev.skewer.ui.viewport.meshing.EdgeLines;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;

/** Remembers what is slow to find out about an object and stays the same while the camera moves. Any thread may use it. */
final class CutCache {
    private static final int MAX_KNOWN = 4 * EdgeLines.MAX_OBJECTS;

    /** What a cut adds to an object. */
    record Cut(Placed placed, Plane plane, List<CapTriangle> cap, List<EdgeLines> lines) {}

    private final Map<String, Cut> cuts = new ConcurrentHashMap<>();
    private final Map<Shape, Boolean> closed = Collections.synchronizedMap(new WeakHashMap<>());

    Cut of(Drawable drawable, ViewCut cutaway) {
        Placed placed = drawable.placed();
        Plane plane = cutaway.plane();
        Cut known = cuts.get(placed.id());
        if (known == null || !known.plane.equals(plane) || !known.placed.equals(placed)) {
            SectionLine line = cutaway.section();
            double y = cutaway.cut();
            known = line == null
                    ? new Cut(placed, plane, CapTriangle.of(drawable, y), EdgeLines.onCut(drawable, y, cutaway.plan()))
                    : upright(drawable, line);
            if (cuts.size() >= MAX_KNOWN) {
                cuts.clear();
            }
            cuts.put(placed.id(), known);
        }
        return known;
    }

    /** Cuts it tipped over, and stands the result up again. */
    private static Cut upright(Drawable drawable, SectionLine line) {
        Drawable tipped = drawable.seen(line.planFromWorld(), null);
        Transform back = line.planFromWorld().inverse();
        return new Cut(
                drawable.placed(),
                line.plane(),
                CapTriangle.of(tipped, 0).stream()
                        .map(cap -> new CapTriangle(
                                back.point(cap.a()), back.point(cap.b()), back.point(cap.c()), cap.color()))
                        .toList(),
                EdgeLines.onCut(tipped, 0, false).stream()
                        .map(lines -> new EdgeLines(lines.ends(), back.times(lines.worldFromEnds()), lines.color()))
                        .toList());
    }

    boolean isClosed(Drawable drawable) {
        return drawable.model() == null
                ? drawable.isClosed()
                : closed.computeIfAbsent(drawable.shape(), unused -> drawable.isClosed());
    }
}

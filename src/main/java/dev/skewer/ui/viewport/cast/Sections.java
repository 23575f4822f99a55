package dev.skewer.ui.viewport.cast;

import dev.skewer.geometry.Shape;
import dev.skewer.model.Placed;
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
final class Sections {
    private static final int MAX_KNOWN = 4 * EdgeLines.MAX_OBJECTS;

    /** What the cut at the height {@code y} adds to an object. */
    record Cut(Placed placed, double y, List<CapTriangle> cap, List<EdgeLines> lines) {}

    private final Map<String, Cut> cuts = new ConcurrentHashMap<>();
    private final Map<Shape, Boolean> closed = Collections.synchronizedMap(new WeakHashMap<>());

    Cut of(Drawable drawable, ViewCut cutaway) {
        Placed placed = drawable.placed();
        double y = cutaway.cut();
        Cut known = cuts.get(placed.id());
        if (known == null || known.y != y || !known.placed.equals(placed)) {
            known = new Cut(placed, y, CapTriangle.of(drawable, y), EdgeLines.onCut(drawable, y, cutaway.plan()));
            if (cuts.size() >= MAX_KNOWN) {
                cuts.clear();
            }
            cuts.put(placed.id(), known);
        }
        return known;
    }

    boolean isClosed(Drawable drawable) {
        return drawable.model() == null
                ? drawable.isClosed()
                : closed.computeIfAbsent(drawable.shape(), unused -> drawable.isClosed());
    }
}

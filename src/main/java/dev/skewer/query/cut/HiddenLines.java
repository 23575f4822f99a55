package dev.skewer.query.cut;

import dev.skewer.base.jobs.Job;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.planar.PlanShapes;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.strtree.AbstractNode;
import org.locationtech.jts.index.strtree.Boundable;
import org.locationtech.jts.index.strtree.ItemBoundable;
import org.locationtech.jts.index.strtree.STRtree;

/** Finds which edges show from above, under a cut. Each is tested against the faces of the objects that it passes. */
final class HiddenLines {
    /** Covers are kept for about this many triangles, and made again when they are needed after that. */
    private static final long MAX_TRIANGLES =
            Math.min(2_000_000, Runtime.getRuntime().maxMemory() / 4000);

    private static final int MAX_COVERS = 4096;
    /** However large they are, since an object's neighbours are asked again for each of its edges. */
    private static final int MIN_COVERS = 32;

    private static final int MAX_NEIGHBOURS = 32;

    private final double cut;
    private final STRtree index = new STRtree();
    /** The least recently used first. */
    private final Map<Entry, Cover> covers = new LinkedHashMap<>(16, 0.75f, true);

    private long triangles;

    /** Compared by identity, which is quick. */
    private static final class Entry {
        final PlanObject object;
        final List<List<double[]>> areas;

        Entry(PlanObject object, List<List<double[]>> areas) {
            this.object = object;
            this.areas = areas;
        }
    }

    HiddenLines(double cut) {
        this.cut = cut;
    }

    /** {@code areas} are those of its cut. */
    void add(PlanObject object, List<List<double[]>> areas, Bounds bounds) {
        index.insert(PlanShapes.envelopeOf(bounds), new Entry(object, areas));
    }

    /** What shows of all the objects. */
    List<double[]> lines() {
        List<double[]> lines = new ArrayList<>();
        addLines(index.getRoot(), lines);
        return lines;
    }

    /** Whether any of an object that was not added would show. */
    boolean shows(PlanObject object) {
        return !shown(object.edgesBelow(cut), null).isEmpty();
    }

    /** In the order of the index, so that neighbours follow each other and find their covers still there. */
    private void addLines(AbstractNode branch, List<double[]> lines) {
        for (Object child : branch.getChildBoundables()) {
            if (child instanceof AbstractNode inner) {
                addLines(inner, lines);
            } else {
                Entry entry = (Entry) ((ItemBoundable) child).getItem();
                lines.addAll(Polylines.joined(shown(entry.object.edgesBelow(cut), entry)));
            }
        }
    }

    private List<Vec3> shown(List<Vec3> ends, @Nullable Entry owner) {
        List<Vec3> shown = new ArrayList<>();
        List<Boundable> near = near(ends);
        for (int end = 0; end < ends.size(); end += 2) {
            Job.checkCancelled();
            Edge edge = new Edge(ends.get(end), ends.get(end + 1));
            Consumer<Object> hide = item -> hide(edge, owner, (Entry) item);
            for (Boundable node : near) {
                edge.passThrough(node, hide);
            }
            edge.addShownTo(shown);
        }
        return shown;
    }

    @SuppressWarnings("ReferenceEquality") // An entry is its object's identity.
    private void hide(Edge edge, @Nullable Entry owner, Entry other) {
        if (edge.isUnder(other.object.top()) && !(other == owner && other.object.isConvex())) {
            coverOf(other).hide(edge);
        }
    }

    /** Where these edges start their search: the few objects that they may pass, or else the whole index. */
    private List<Boundable> near(List<Vec3> ends) {
        if (ends.isEmpty() || index.getRoot().isEmpty()) {
            return List.of();
        }
        Envelope window = new Envelope();
        ends.forEach(end -> window.expandToInclude(end.x(), end.z()));
        window.expandBy(2 * Edge.SLACK);
        List<Boundable> near = new ArrayList<>();
        collect(index.getRoot(), window, near);
        return near.size() > MAX_NEIGHBOURS ? List.of(index.getRoot()) : near;
    }

    /** A query that gives up once it has found too many. */
    private static void collect(AbstractNode branch, Envelope window, List<Boundable> found) {
        for (Object child : branch.getChildBoundables()) {
            Boundable node = (Boundable) child;
            if (found.size() <= MAX_NEIGHBOURS && window.intersects((Envelope) node.getBounds())) {
                if (node instanceof AbstractNode inner) {
                    collect(inner, window, found);
                } else {
                    found.add(node);
                }
            }
        }
    }

    private Cover coverOf(Entry entry) {
        Cover cover = covers.get(entry);
        if (cover == null) {
            Iterator<Cover> oldest = covers.values().iterator();
            while (covers.size() > (triangles > MAX_TRIANGLES ? MIN_COVERS : MAX_COVERS)) {
                triangles -= oldest.next().size();
                oldest.remove();
            }
            cover = new Cover(entry.object, entry.areas, cut);
            covers.put(entry, cover);
            triangles += cover.size();
        }
        return cover;
    }
}

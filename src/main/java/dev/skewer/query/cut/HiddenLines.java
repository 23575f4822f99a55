package dev.skewer.query.cut;

import dev.skewer.base.jobs.Job;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.building.PlanShapes;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.index.strtree.AbstractNode;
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

    private final double cut;
    private final STRtree index = new STRtree();
    /** The least recently used first. */
    private final Map<Entry, Cover> covers = new LinkedHashMap<>(16, 0.75f, true);

    private long triangles;

    /** Compared by identity, which is quick. */
    private static final class Entry {
        final PlanObject object;

        Entry(PlanObject object) {
            this.object = object;
        }
    }

    HiddenLines(double cut) {
        this.cut = cut;
    }

    void add(PlanObject object, Bounds bounds) {
        index.insert(PlanShapes.envelopeOf(bounds), new Entry(object));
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

    @SuppressWarnings("ReferenceEquality") // An entry is its object's identity.
    private List<Vec3> shown(List<Vec3> ends, @Nullable Entry owner) {
        List<Vec3> shown = new ArrayList<>();
        for (int end = 0; end < ends.size(); end += 2) {
            Job.checkCancelled();
            Edge edge = new Edge(ends.get(end), ends.get(end + 1));
            if (!index.getRoot().isEmpty()) {
                edge.passThrough(index.getRoot(), item -> {
                    Entry other = (Entry) item;
                    if (edge.isUnder(other.object.top()) && !(other == owner && other.object.isConvex())) {
                        coverOf(other).hide(edge);
                    }
                });
            }
            edge.addShownTo(shown);
        }
        return shown;
    }

    private Cover coverOf(Entry entry) {
        Cover cover = covers.get(entry);
        if (cover == null) {
            Iterator<Cover> oldest = covers.values().iterator();
            while (covers.size() > (triangles > MAX_TRIANGLES ? MIN_COVERS : MAX_COVERS)) {
                triangles -= oldest.next().size();
                oldest.remove();
            }
            cover = new Cover(entry.object, cut);
            covers.put(entry, cover);
            triangles += cover.size();
        }
        return cover;
    }
}

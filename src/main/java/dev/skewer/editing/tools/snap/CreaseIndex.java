package dev.skewer.editing.tools.snap;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import dev.skewer.query.contours.Wireframe;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.strtree.STRtree;

/** A mesh's sharp edges, each from corner to corner, and indexed so that those near a point are found at once. */
final class CreaseIndex {
    private static final Map<TriangleMesh, CreaseIndex> KNOWN = new WeakHashMap<>();

    private final STRtree index = new STRtree();

    private CreaseIndex(List<Vec3> ends) {
        Map<Vec3, List<Vec3>> neighbours = new LinkedHashMap<>();
        for (int end = 0; end < ends.size(); end++) {
            neighbours
                    .computeIfAbsent(ends.get(end), corner -> new ArrayList<>())
                    .add(ends.get(end ^ 1));
        }
        // A mesh splits a straight edge wherever a triangle ends on it, and such a vertex is no corner.
        Predicate<Vec3> isCorner = vertex -> {
            List<Vec3> around = neighbours.getOrDefault(vertex, List.of());
            return around.size() != 2
                    || vertex.minus(around.get(0))
                                    .normalized()
                                    .dot(around.get(1).minus(vertex).normalized())
                            < 1 - 1e-9;
        };
        Set<Vec3> done = new HashSet<>();
        neighbours.forEach((from, around) -> {
            if (isCorner.test(from)) {
                for (Vec3 first : around) {
                    Vec3 behind = from;
                    Vec3 to = first;
                    while (!isCorner.test(to)) {
                        List<Vec3> two = neighbours.getOrDefault(to, List.of());
                        Vec3 next = two.get(two.get(0).equals(behind) ? 1 : 0);
                        behind = to;
                        to = next;
                    }
                    if (!done.contains(to)) {
                        index.insert(
                                new Envelope(from.x(), to.x(), from.z(), to.z()),
                                new SnapLine(from, to, SnapPoint.Kind.EDGE));
                    }
                }
                done.add(from);
            }
        });
    }

    /** In the world: at least those of the object's edges that pass through {@code around}. */
    static List<SnapLine> near(Placed placed, Bounds around) {
        if (!(placed.surface() instanceof TriangleMesh mesh)) {
            List<Vec3> ends = Wireframe.creases(placed);
            return IntStream.range(0, ends.size() / 2)
                    .mapToObj(edge -> new SnapLine(ends.get(2 * edge), ends.get(2 * edge + 1), SnapPoint.Kind.EDGE))
                    .toList();
        }
        Transform world = placed.worldFromLocal();
        Bounds local = world.inverse().apply(around);
        List<SnapLine> found = new ArrayList<>();
        KNOWN.computeIfAbsent(mesh, unused -> new CreaseIndex(Wireframe.creases(mesh)))
                .index
                .query(
                        new Envelope(
                                local.min().x(),
                                local.max().x(),
                                local.min().z(),
                                local.max().z()),
                        item -> {
                            SnapLine edge = (SnapLine) item;
                            found.add(new SnapLine(world.point(edge.from()), world.point(edge.to()), edge.kind()));
                        });
        return found;
    }
}

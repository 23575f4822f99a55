package dev.skewer.editing.tools.fade;

import dev.skewer.geometry.Box;
import dev.skewer.geometry.Shape;
import dev.skewer.geometry.Solid;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import dev.skewer.model.Role;
import dev.skewer.model.building.WallSpec;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanSegment;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.query.contours.FlatFace;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.strtree.STRtree;

/**
 * The walls and ceilings in one object. Boxes and models do not say what they are, so they are judged by their shape.
 *
 * @param ofTriangle the number in {@code all} of the one that a triangle belongs to, or −1
 * @param whole whether the object is one of them, and nothing else
 */
record Partitions(List<Partition> all, IntUnaryOperator ofTriangle, boolean whole) {
    static final Partitions NONE = new Partitions(List.of(), triangle -> -1, false);

    private static final int MAX_TRIANGLES = 200_000;

    /** A model must be this wide both ways to be taken for a building in one piece. */
    private static final double SMALLEST_BUILDING = 3;

    private static final double SMALLEST_FACE = 2.5;

    /** A quick test that most furniture fails. */
    static boolean mayBeIn(Placed placed) {
        if (placed.surface() == null || placed.object().role() == Role.ZONE) {
            return false;
        }
        Vec3 size = placed.bounds().size();
        return size.y() >= Partition.LOWEST_WALL
                || Math.min(size.x(), size.z()) >= Partition.NARROWEST_CEILING
                || placed.object().role() == Role.GLASS
                || placed.form().asSlab().isPresent();
    }

    static Partitions in(Placed placed) {
        Shape shape = placed.surface();
        if (shape == null || (shape instanceof Solid && !(shape instanceof Box))) {
            return NONE;
        }
        return placed.object()
                .form()
                .asWall()
                .map(wall -> ofWall(wall, shape.triangles(), placed.worldFromLocal()))
                .orElseGet(() -> byShape(placed, shape));
    }

    private static Partitions ofWall(WallSpec wall, TriangleMesh mesh, Transform worldFromLocal) {
        List<Partition> all = new ArrayList<>();
        List<PlanSegment> segments = new ArrayList<>();
        STRtree index = new STRtree();
        for (int number = 0; number < wall.path().segmentCount(); number++) {
            PlanSegment segment = wall.path().segment(number);
            if (segment.length() > 0) {
                Envelope reach = segment.envelope();
                reach.expandBy(2 * wall.thickness());
                index.insert(reach, all.size());
                segments.add(segment);
                PlanPoint aside = segment.direction().left().times(wall.thickness() / 2);
                all.add(Partition.around(
                        Stream.of(
                                        segment.from().plus(aside).at(0),
                                        segment.to().minus(aside).at(wall.height()))
                                .map(worldFromLocal::point)
                                .toList(),
                        worldFromLocal.normal(aside.at(0)).normalized()));
            }
        }
        index.build();
        return new Partitions(
                all,
                triangle -> {
                    PlanPoint middle = PlanPoint.of(corners(mesh, triangle)
                            .reduce(Vec3.ZERO, Vec3::plus)
                            .times(1 / 3.0));
                    List<?> near = index.query(new Envelope(PlanShapes.coordinate(middle)));
                    return near.stream()
                            .map(Integer.class::cast)
                            .min(Comparator.comparingDouble(
                                    number -> segments.get(number).distanceTo(middle)))
                            .orElse(-1);
                },
                all.size() == 1);
    }

    private static Partitions byShape(Placed placed, Shape shape) {
        TriangleMesh mesh = shape.triangles();
        Transform world = placed.worldFromLocal();
        List<FlatFace> faces = mesh.triangleCount() > MAX_TRIANGLES ? List.of() : FlatFace.of(mesh, world);
        if (faces.isEmpty()) {
            return NONE;
        }
        Partition whole = Partition.around(
                pointsOf(mesh, world, IntStream.range(0, mesh.triangleCount()).boxed()),
                Collections.max(faces, Comparator.comparingDouble(FlatFace::area))
                        .normal());
        // What fills an opening fades with its wall.
        boolean pane =
                (placed.object().role() != Role.SOLID || placed.form().asSlab().isPresent())
                        && whole.isUpright()
                        && whole.size().z() < 0.1;
        if (whole.looksLikeOne() || pane) {
            return new Partitions(List.of(whole), triangle -> 0, true);
        }
        Vec3 size = placed.bounds().size();
        boolean building = placed.object().form().mesh() != null && Math.min(size.x(), size.z()) >= SMALLEST_BUILDING;
        return building ? byFace(mesh, world, faces) : NONE;
    }

    private static Partitions byFace(TriangleMesh mesh, Transform world, List<FlatFace> faces) {
        List<Partition> all = new ArrayList<>();
        Map<Integer, Integer> numbers = new HashMap<>();
        for (FlatFace face : faces) {
            if (face.area() >= SMALLEST_FACE) {
                Partition partition = Partition.around(pointsOf(mesh, world, face.triangles().stream()), face.normal());
                if (partition.looksLikeOne()) {
                    face.triangles().forEach(triangle -> numbers.put(triangle, all.size()));
                    all.add(partition);
                }
            }
        }
        return new Partitions(all, triangle -> numbers.getOrDefault(triangle, -1), false);
    }

    private static List<Vec3> pointsOf(TriangleMesh mesh, Transform world, Stream<Integer> triangles) {
        return triangles
                .flatMap(triangle -> corners(mesh, triangle))
                .map(world::point)
                .toList();
    }

    private static Stream<Vec3> corners(TriangleMesh mesh, int triangle) {
        return IntStream.range(0, 3).mapToObj(corner -> mesh.corner(triangle, corner));
    }
}

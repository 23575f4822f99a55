package dev.skewer.ui.viewport.meshing;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Shape;
import dev.skewer.geometry.Solid;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import dev.skewer.model.SolidKind;
import dev.skewer.model.material.Rgb;
import dev.skewer.query.contours.Wireframe;
import dev.skewer.ui.viewport.paint.Fx;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.paint.Color;

/** Merges many shapes, each in its object's colour, into one mesh of faces, or of edges. */
public final class ShapeMesher {
    private static final double SMOOTH_COSINE = Math.cos(Math.toRadians(35));
    private static final Map<SolidKind, Template> TEMPLATES = new ConcurrentHashMap<>();

    /** A solid of size 1, with the normal and smoothing group of each triangle, and its edges as pairs of numbers into a list of points. */
    private record Template(
            TriangleMesh mesh,
            List<Vec3> normals,
            List<Integer> smoothing,
            List<Vec3> edgePoints,
            List<Integer> edgeEnds) {}

    private ShapeMesher() {}

    public static int triangleCount(Shape shape) {
        return (shape instanceof Solid solid ? template(solid).mesh : shape.triangles()).triangleCount();
    }

    /** Solids of a kind share one tessellation, and are shaded smoothly where curved. Any other shape is shaded flat. */
    static void addFaces(FxMeshBuilder into, Drawable drawable) {
        Placed placed = drawable.placed();
        int swatch = into.swatch(drawable.color());
        if (drawable.shape() instanceof Solid solid) {
            Template template = template(solid);
            addFaces(
                    into,
                    drawable,
                    template.mesh,
                    worldFromUnit(placed, solid),
                    triangle -> swatch,
                    template.smoothing::get);
        } else {
            addFaces(
                    into,
                    drawable,
                    drawable.shape().triangles(),
                    placed.worldFromLocal(),
                    triangle -> swatch,
                    triangle -> 0);
        }
    }

    /** Adds a solid whose faces are all flat, each in the colour that the {@link Lighting} gives it. */
    static void addPrelitFaces(FxMeshBuilder into, Drawable drawable, Solid solid) {
        Template template = template(solid);
        Transform worldFromUnit = worldFromUnit(drawable.placed(), solid);
        Rgb color = drawable.color();
        int[] swatches = new int[template.normals.size()];
        for (int triangle = 0; triangle < swatches.length; triangle++) {
            Vec3 normal = template.normals.get(triangle);
            swatches[triangle] = triangle > 0 && normal.equals(template.normals.get(triangle - 1))
                    ? swatches[triangle - 1]
                    : into.swatch(Lighting.on(color, worldFromUnit.normal(normal)));
        }
        addFaces(into, drawable, template.mesh, worldFromUnit, triangle -> swatches[triangle], triangle -> 1);
    }

    /** Adds some of a mesh's triangles, shaded flat. */
    static void addTriangles(FxMeshBuilder into, Drawable drawable, TriangleMesh mesh, List<Integer> triangles) {
        Transform world = drawable.placed().worldFromLocal();
        int swatch = into.swatch(drawable.color());
        int second = world.determinant() < 0 ? 2 : 1;
        for (int triangle : triangles) {
            into.triangle(
                    into.point(world.point(mesh.corner(triangle, 0))),
                    into.point(world.point(mesh.corner(triangle, second))),
                    into.point(world.point(mesh.corner(triangle, 3 - second))),
                    swatch,
                    0);
        }
    }

    private static void addFaces(
            FxMeshBuilder into,
            Drawable drawable,
            TriangleMesh mesh,
            Transform worldFromMesh,
            IntUnaryOperator swatch,
            IntUnaryOperator smoothing) {
        int first = into.point(worldFromMesh.point(mesh.vertex(0)));
        for (int vertex = 1; vertex < mesh.vertexCount(); vertex++) {
            into.point(worldFromMesh.point(mesh.vertex(vertex)));
        }
        // A mirror turns triangles inside out; swapping two corners turns them back.
        int second = drawable.placed().worldFromLocal().determinant() < 0 ? 2 : 1;
        for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
            into.triangle(
                    first + mesh.index(triangle, 0),
                    first + mesh.index(triangle, second),
                    first + mesh.index(triangle, 3 - second),
                    swatch.applyAsInt(triangle),
                    smoothing.applyAsInt(triangle));
        }
    }

    /** Adds the sharp edges. In a wireframe a curved surface gets more lines, as it has too few sharp ones to be seen by. */
    static void addEdges(FxMeshBuilder into, Drawable drawable, boolean wireframe) {
        Placed placed = drawable.placed();
        Shape shape = drawable.shape();
        Rgb color = edgeColor(drawable.color());
        if (shape instanceof Solid solid) {
            addEdges(into, template(solid), worldFromUnit(placed, solid), into.swatch(color), wireframe);
            return;
        }
        Wireframe edges = Wireframe.of(shape.triangles());
        List<Vec3> ends = wireframe ? edges.folds() : edges.creases();
        into.lines(ends.stream().map(placed.worldFromLocal()::point).toList(), color);
    }

    private static void addEdges(
            FxMeshBuilder into, Template template, Transform worldFromUnit, int swatch, boolean wireframe) {
        int[] numbers = template.edgePoints.stream()
                .mapToInt(point -> into.point(worldFromUnit.point(point)))
                .toArray();
        for (int end = 0; end < template.edgeEnds.size(); end += 2) {
            into.line(numbers[template.edgeEnds.get(end)], numbers[template.edgeEnds.get(end + 1)], swatch);
        }
        if (wireframe && template.mesh.triangleCount() > 12) {
            addContours(into, template.mesh, worldFromUnit, swatch);
        }
    }

    /** Darker than a light face and lighter than a dark one, so that it shows on either. */
    static Rgb edgeColor(Rgb face) {
        Color color = Fx.color(face);
        return Fx.rgb(
                color.grayscale().getRed() < 0.2
                        ? color.interpolate(Color.WHITE, 0.22)
                        : color.interpolate(Color.BLACK, 0.62));
    }

    /** The triangle edges that lie in one of the three planes through the middle. */
    private static void addContours(FxMeshBuilder into, TriangleMesh mesh, Transform worldFromUnit, int swatch) {
        for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
            for (int corner = 0; corner < 3; corner++) {
                Vec3 from = mesh.corner(triangle, corner);
                Vec3 to = mesh.corner(triangle, (corner + 1) % 3);
                boolean once = mesh.index(triangle, corner) < mesh.index(triangle, (corner + 1) % 3);
                if (once
                        && Stream.of(Axis.values())
                                .anyMatch(axis -> Math.abs(from.get(axis)) + Math.abs(to.get(axis)) < 1e-9)) {
                    into.line(into.point(worldFromUnit.point(from)), into.point(worldFromUnit.point(to)), swatch);
                }
            }
        }
    }

    private static Transform worldFromUnit(Placed placed, Solid solid) {
        return placed.worldFromLocal().times(Transform.scaling(solid.size()));
    }

    private static Template template(Solid solid) {
        return TEMPLATES.computeIfAbsent(SolidKind.of(solid), kind -> {
            TriangleMesh mesh = solid.withSize(Vec3.ONE).triangles();
            List<Vec3> ends = Wireframe.creases(kind);
            List<Vec3> points = ends.stream().distinct().toList();
            List<Vec3> normals = IntStream.range(0, mesh.triangleCount())
                    .mapToObj(triangle -> mesh.normal(triangle).plus(Vec3.ZERO))
                    .toList();
            return new Template(
                    mesh,
                    normals,
                    smoothingGroups(normals),
                    points,
                    ends.stream().map(points::indexOf).toList());
        });
    }

    /** One bit for each smooth region: on a convex solid, triangles whose normals are joined by small steps. */
    private static List<Integer> smoothingGroups(List<Vec3> normals) {
        int[] groups = new int[normals.size()];
        int bit = 1;
        for (int seed = 0; seed < groups.length; seed++) {
            if (groups[seed] != 0) {
                continue;
            }
            Deque<Integer> reached = new ArrayDeque<>(List.of(seed));
            while (!reached.isEmpty()) {
                Vec3 normal = normals.get(reached.pop());
                for (int other = 0; other < groups.length; other++) {
                    if (groups[other] == 0 && normals.get(other).dot(normal) > SMOOTH_COSINE) {
                        groups[other] = bit;
                        reached.push(other);
                    }
                }
            }
            bit <<= 1;
        }
        return IntStream.of(groups).boxed().toList();
    }
}

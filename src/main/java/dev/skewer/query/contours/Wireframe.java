package dev.skewer.query.contours;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Box;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Shape;
import dev.skewer.geometry.Solid;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.Placed;
import dev.skewer.model.SolidKind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The edges worth drawing on a shape: its creases, and its silhouette from a given eye. */
public final class Wireframe {
    /** A mesh with more triangles than this is outlined by its bounds. */
    private static final int MAX_TRIANGLES = 40_000;

    private static final double CREASE_COSINE = Math.cos(Math.toRadians(35));

    /** Where no edge stands for a curve, each is a corner, however slight. */
    private static final double CORNER_COSINE = Math.cos(Math.toRadians(1));

    private static final Map<SolidKind, Wireframe> SOLIDS = new ConcurrentHashMap<>();
    private static final Map<TriangleMesh, Wireframe> MESHES = Collections.synchronizedMap(new WeakHashMap<>());

    /** An edge and the normals on either side; at an open border, the second is the reverse of the first. */
    private record MeshEdge(Vec3 from, Vec3 to, Vec3 left, Vec3 right) {}

    private record Ends(Vec3 from, Vec3 to) {}

    private final List<MeshEdge> edges;
    private final List<Vec3> creaseEnds;

    private Wireframe(TriangleMesh mesh) {
        // Keyed by position, as models repeat vertices wherever a texture or a normal has a seam.
        Map<Ends, Vec3> unpaired = new LinkedHashMap<>();
        List<MeshEdge> found = new ArrayList<>();
        for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
            Vec3 normal = mesh.normal(triangle);
            for (int corner = 0; corner < 3 && normal.length() > 0; corner++) {
                Vec3 from = mesh.corner(triangle, corner).plus(Vec3.ZERO);
                Vec3 to = mesh.corner(triangle, (corner + 1) % 3).plus(Vec3.ZERO);
                Vec3 other = unpaired.remove(new Ends(to, from));
                if (other == null) {
                    unpaired.put(new Ends(from, to), normal);
                } else if (other.dot(normal) < 1 - 1e-9) {
                    found.add(new MeshEdge(from, to, normal, other));
                }
            }
        }
        unpaired.forEach((ends, normal) -> found.add(new MeshEdge(ends.from, ends.to, normal, normal.negated())));
        this.edges = List.copyOf(found);
        this.creaseEnds = endsOf(edge -> edge.left.dot(edge.right) < CREASE_COSINE);
    }

    /** The object's sharp edges in the world, as pairs of points. None on a mesh too dense to outline. */
    public static List<Vec3> creases(Placed placed) {
        return isDense(placed)
                ? List.of()
                : inWorld(placed, (frame, worldFromFrame) -> frame.creases(isAngular(placed.form())));
    }

    /** The edges at which the object's surface turns away from the eye, as pairs of points. */
    public static List<Vec3> silhouette(Placed placed, Camera camera) {
        return inWorld(placed, (frame, worldFromFrame) -> {
            if (worldFromFrame.isSingular()) {
                return frame.creaseEnds;
            }
            Transform frameFromWorld = worldFromFrame.inverse();
            Vec3 eye = frameFromWorld.point(camera.eye());
            Vec3 forward = frameFromWorld.direction(camera.forward());
            return frame.endsOf(edge -> {
                Vec3 view = camera.isOrthographic() ? forward : edge.from.minus(eye);
                return (edge.left.dot(view) < 0) != (edge.right.dot(view) < 0);
            });
        });
    }

    /** A mesh's sharp edges in its own space, as pairs of points; none if it is too dense. */
    public static List<Vec3> creases(TriangleMesh mesh) {
        return mesh.triangleCount() > MAX_TRIANGLES ? List.of() : of(mesh).creaseEnds;
    }

    /** The sharp edges of a solid of size 1, as pairs of points. */
    public static List<Vec3> creases(SolidKind kind) {
        return of(kind).creaseEnds;
    }

    /** The shape that an outline follows: the object's own, or for a dense mesh a box the size of its bounds. */
    public static @Nullable Shape outlined(Placed placed) {
        Shape shape = placed.surface();
        return shape != null && isDense(placed) ? new Box(shape.bounds().size()) : shape;
    }

    /** The twelve edges of {@code bounds}, as pairs of points. */
    public static List<Vec3> edgesOf(Bounds bounds) {
        return creases(SolidKind.BOX).stream()
                .map(end -> bounds.center().plus(end.times(bounds.size())))
                .toList();
    }

    private static boolean isDense(Placed placed) {
        return placed.surface() instanceof TriangleMesh mesh && mesh.triangleCount() > MAX_TRIANGLES;
    }

    private static List<Vec3> inWorld(Placed placed, BiFunction<Wireframe, Transform, List<Vec3>> choose) {
        Shape shape = placed.surface();
        if (shape == null) {
            return List.of();
        }
        Wireframe frame;
        Transform worldFromFrame = placed.worldFromLocal();
        if (shape instanceof TriangleMesh mesh && !isDense(placed)) {
            frame = of(mesh);
        } else {
            frame = of(shape instanceof Solid solid ? SolidKind.of(solid) : SolidKind.BOX);
            worldFromFrame =
                    worldFromFrame.times(Transform.scaling(shape.bounds().size())
                            .withOrigin(shape.bounds().center()));
        }
        return choose.apply(frame, worldFromFrame).stream()
                .map(worldFromFrame::point)
                .toList();
    }

    private static Wireframe of(SolidKind kind) {
        return SOLIDS.computeIfAbsent(
                kind, unused -> new Wireframe(kind.sized(Vec3.ONE).solid().triangles()));
    }

    /** The edges of a mesh however dense, which may take long to find. */
    public static Wireframe of(TriangleMesh mesh) {
        // Built outside the map's lock, so that the window never waits while another thread builds one.
        Wireframe known = MESHES.get(mesh);
        Wireframe frame = known != null ? known : new Wireframe(mesh);
        MESHES.putIfAbsent(mesh, frame);
        return frame;
    }

    /** Whether its surface is flat faces by design, and not an approximation of a curved one. */
    public static boolean isAngular(Form form) {
        return form.asRoof().isPresent()
                || form.asWall().filter(wall -> wall.path().bulges().isEmpty()).isPresent();
    }

    /** The sharp edges in the mesh's own space, as pairs of points. */
    public List<Vec3> creases(boolean angular) {
        return angular ? endsOf(edge -> edge.left.dot(edge.right) < CORNER_COSINE) : creaseEnds;
    }

    /**
     * The creases and the silhouette for a viewer far away along the unit vector {@code toViewer}, as pairs of points.
     *
     * @param convex whether the mesh is closed and convex, so that edges on its far side can be left out
     */
    public List<Vec3> seenAlong(Vec3 toViewer, boolean convex, boolean angular) {
        double cosine = angular ? CORNER_COSINE : CREASE_COSINE;
        return endsOf(edge -> {
            boolean left = edge.left.dot(toViewer) > 1e-7;
            boolean right = edge.right.dot(toViewer) > 1e-7;
            return left != right || ((left || !convex) && edge.left.dot(edge.right) < cosine);
        });
    }

    /** Every edge at which the surface bends or ends, in the mesh's own space, as pairs of points. */
    public List<Vec3> folds() {
        return endsOf(edge -> true);
    }

    private List<Vec3> endsOf(Predicate<MeshEdge> wanted) {
        List<Vec3> ends = new ArrayList<>();
        for (MeshEdge edge : edges) {
            if (wanted.test(edge)) {
                ends.add(edge.from);
                ends.add(edge.to);
            }
        }
        return Collections.unmodifiableList(ends);
    }
}

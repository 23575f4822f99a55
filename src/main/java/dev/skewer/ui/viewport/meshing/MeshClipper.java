package dev.skewer.ui.viewport.meshing;

import dev.skewer.geometry.Vec3;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.shape.TriangleMesh;

/** Cuts away the part of a JavaFX mesh that is above a height, as JavaFX has no clip planes. Textures and shading stay. */
public final class MeshClipper {
    /** A face this close under the plane, as a share of its coordinates, lies in it and gives way to the cap. */
    private static final double FLOAT_NOISE = 2e-7;

    private final float[] points;
    private final double[] heights;
    private final double noise;
    private final int[] kept;
    private final Map<Long, Integer> crossings = new HashMap<>();
    private final FxMeshBuilder builder = new FxMeshBuilder(Vec3.ZERO);
    private float[] coordinates;
    private int coordinateCount;

    private MeshClipper(TriangleMesh mesh, LevelPlane level) {
        this.points = mesh.getPoints().toArray(null);
        this.coordinates = mesh.getTexCoords().toArray(null);
        this.coordinateCount = coordinates.length / 2;
        this.noise = FLOAT_NOISE * (1 + Math.abs(level.height()));
        this.heights = new double[points.length / 3];
        Arrays.setAll(heights, point -> position(point).dot(level.up()) - level.height());
        this.kept = new int[heights.length];
        Arrays.fill(kept, -1);
    }

    /** What is left of each piece. Copies of a model that are cut alike still share a mesh. */
    public static Stream<MeshInstance> below(Stream<MeshInstance> pieces, double y) {
        record Clip(TriangleMesh mesh, LevelPlane level) {}
        Map<Clip, Optional<MeshInstance>> done = new HashMap<>();
        return pieces.flatMap(piece -> done
                .computeIfAbsent(
                        new Clip(piece.mesh(), LevelPlane.under(piece.worldFromMesh(), y)),
                        job -> new MeshClipper(job.mesh, job.level).clip(piece))
                .map(left -> new MeshInstance(
                        left.mesh(),
                        piece.material(),
                        piece.worldFromMesh(),
                        left.triangles(),
                        piece.seeThrough(),
                        piece.closed()))
                .stream());
    }

    private Optional<MeshInstance> clip(MeshInstance piece) {
        int[] faces = piece.mesh().getFaces().toArray(null);
        int[] smoothing = piece.mesh().getFaceSmoothingGroups().toArray(null);
        // Up to four corners, each a point and a texture coordinate.
        int[] left = new int[8];
        for (int face = 0; face < smoothing.length; face++) {
            int count = 0;
            for (int corner = 0; corner < 3; corner++) {
                int here = 6 * face + 2 * corner;
                int next = 6 * face + 2 * ((corner + 1) % 3);
                if (isBelow(faces[here])) {
                    left[count++] = keep(faces[here]);
                    left[count++] = faces[here + 1];
                }
                if (isBelow(faces[here]) != isBelow(faces[next])) {
                    int low = isBelow(faces[here]) ? here : next;
                    int high = here + next - low;
                    double share = Math.min(1, heights[faces[low]] / (heights[faces[low]] - heights[faces[high]]));
                    left[count++] = crossing(faces[low], faces[high], share);
                    left[count++] = coordinateBetween(faces[low + 1], faces[high + 1], share);
                }
            }
            for (int last = 4; last < count; last += 2) {
                builder.add(
                        left[0], left[1], left[last - 2], left[last - 1], left[last], left[last + 1], smoothing[face]);
            }
        }
        return builder.isEmpty()
                ? Optional.empty()
                : Optional.of(builder.build(Arrays.copyOf(coordinates, 2 * coordinateCount), piece.material()));
    }

    private boolean isBelow(int point) {
        return heights[point] < -noise;
    }

    private Vec3 position(int point) {
        return new Vec3(points[3 * point], points[3 * point + 1], points[3 * point + 2]);
    }

    private int keep(int point) {
        if (kept[point] < 0) {
            kept[point] = builder.point(position(point));
        }
        return kept[point];
    }

    /** Both triangles on an edge share the point, so that a curved surface stays smooth. */
    private int crossing(int low, int high, double share) {
        return crossings.computeIfAbsent(
                (long) low * heights.length + high,
                unused -> builder.point(position(low).lerp(position(high), share)));
    }

    private int coordinateBetween(int low, int high, double share) {
        if (low == high) {
            return low;
        }
        if (2 * coordinateCount == coordinates.length) {
            coordinates = Arrays.copyOf(coordinates, 2 * coordinates.length);
        }
        for (int axis = 0; axis < 2; axis++) {
            float from = coordinates[2 * low + axis];
            coordinates[2 * coordinateCount + axis] = (float) (from + share * (coordinates[2 * high + axis] - from));
        }
        return coordinateCount++;
    }
}

package dev.skewer.ui.viewport.meshing;

import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javafx.scene.shape.TriangleMesh;

/** Joins pieces that look alike into one mesh, so that each instance of a component needs few nodes. */
public final class MeshMerger {
    /** A denser piece costs more to copy than its node costs to draw. */
    private static final int MAX_TRIANGLES = 10_000;

    /** Smooth pieces stay apart from flat ones, since JavaFX keeps corners sharp only in a mesh that has no smooth face. */
    private record Kind(Look look, boolean seeThrough, boolean closed, boolean smooth) {
        static Kind of(MeshInstance piece) {
            return new Kind(
                    Look.of(piece.material()),
                    piece.seeThrough(),
                    piece.closed(),
                    IntStream.of(piece.mesh().getFaceSmoothingGroups().toArray(null))
                            .anyMatch(groups -> groups != 0));
        }
    }

    private MeshMerger() {}

    /** Merges those that are {@code wanted}. {@code origin} should be close to them. */
    public static List<MeshInstance> merged(List<MeshInstance> pieces, Predicate<MeshInstance> wanted, Vec3 origin) {
        List<MeshInstance> result = new ArrayList<>();
        Map<Kind, List<MeshInstance>> alike = new LinkedHashMap<>();
        for (MeshInstance piece : pieces) {
            if (piece.triangles() <= MAX_TRIANGLES && wanted.test(piece)) {
                alike.computeIfAbsent(Kind.of(piece), unused -> new ArrayList<>())
                        .add(piece);
            } else {
                result.add(piece);
            }
        }
        alike.values().forEach(group -> result.add(group.size() == 1 ? group.get(0) : join(group, origin)));
        return result;
    }

    private static MeshInstance join(List<MeshInstance> pieces, Vec3 origin) {
        FxMeshBuilder builder = new FxMeshBuilder(origin);
        float[] coordinates = new float
                [pieces.stream()
                        .mapToInt(piece -> piece.mesh().getTexCoords().size())
                        .sum()];
        int firstPoint = 0;
        int firstCoordinate = 0;
        for (MeshInstance piece : pieces) {
            TriangleMesh mesh = piece.mesh();
            float[] points = mesh.getPoints().toArray(null);
            for (int at = 0; at < points.length; at += 3) {
                builder.point(piece.worldFromMesh().point(new Vec3(points[at], points[at + 1], points[at + 2])));
            }
            int[] faces = mesh.getFaces().toArray(null);
            // A mirror turns triangles inside out; swapping two corners turns them back.
            int second = piece.worldFromMesh().determinant() < 0 ? 4 : 2;
            int third = 6 - second;
            for (int at = 0; at < faces.length; at += 6) {
                builder.add(
                        firstPoint + faces[at],
                        firstCoordinate + faces[at + 1],
                        firstPoint + faces[at + second],
                        firstCoordinate + faces[at + second + 1],
                        firstPoint + faces[at + third],
                        firstCoordinate + faces[at + third + 1],
                        mesh.getFaceSmoothingGroups().get(at / 6));
            }
            mesh.getTexCoords()
                    .copyTo(
                            0,
                            coordinates,
                            2 * firstCoordinate,
                            mesh.getTexCoords().size());
            firstPoint += points.length / 3;
            firstCoordinate += mesh.getTexCoords().size() / 2;
        }
        MeshInstance first = pieces.get(0);
        return builder.build(coordinates, first.material())
                .seeThrough(first.seeThrough())
                .closed(first.closed());
    }
}

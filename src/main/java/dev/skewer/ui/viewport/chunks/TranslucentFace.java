package dev.skewer.ui.viewport.chunks;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.ui.viewport.meshing.MeshInstance;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * A see-through piece, with what is needed to sort it.
 *
 * @param corners of a box that holds it, or of a rectangle if it is flat
 * @param normal outward if it is flat, and otherwise zero
 */
public record TranslucentFace(MeshInstance piece, List<Vec3> corners, Vec3 normal) {
    /** Points this close to a plane lie in it, in metres. */
    public static final double FLAT = 1e-4;

    static TranslucentFace of(MeshInstance piece) {
        float[] points = piece.mesh().getPoints().toArray(null);
        IntFunction<Vec3> point =
                number -> new Vec3(points[3 * number], points[3 * number + 1], points[3 * number + 2]);
        Vec3 first = point.apply(piece.mesh().getFaces().get(0));
        Vec3 along = point.apply(piece.mesh().getFaces().get(2)).minus(first).normalized();
        Vec3 normal = along.cross(point.apply(piece.mesh().getFaces().get(4)).minus(first))
                .normalized();
        boolean flat = normal.length() > 0
                && IntStream.range(0, points.length / 3)
                        .allMatch(number ->
                                Math.abs(point.apply(number).minus(first).dot(normal)) < FLAT);
        Vec3 level = normal.cross(Math.abs(normal.y()) > 0.9 ? Vec3.X : Vec3.Y).normalized();
        Transform meshFromBox =
                flat ? Transform.ofColumns(level, normal.cross(level), normal, Vec3.ZERO) : Transform.IDENTITY;
        Bounds box = Bounds.EMPTY;
        for (int number = 0; number < points.length / 3; number++) {
            box = box.including(flat ? meshFromBox.transposed(point.apply(number)) : point.apply(number));
        }
        return new TranslucentFace(piece, box.corners().subList(0, flat ? 4 : 8), flat ? Vec3.Z : Vec3.ZERO)
                .movedBy(piece.worldFromMesh().times(meshFromBox));
    }

    public TranslucentFace movedBy(Transform motion) {
        return new TranslucentFace(
                piece,
                corners.stream().map(motion::point).toList(),
                isFlat() && !motion.isSingular() ? motion.normal(normal).normalized() : Vec3.ZERO);
    }

    public boolean isFlat() {
        return !normal.equals(Vec3.ZERO);
    }

    public Vec3 center() {
        return corners.get(0).lerp(corners.get(corners.size() - 1), 0.5);
    }

    /** The same in a space that holds its own. Unlike {@link #movedBy}, this moves its piece too. */
    TranslucentFace placed(Transform outerFromOwn) {
        return new TranslucentFace(piece.placed(outerFromOwn), corners, normal).movedBy(outerFromOwn);
    }
}

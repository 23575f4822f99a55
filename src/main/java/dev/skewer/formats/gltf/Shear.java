package dev.skewer.formats.gltf;

import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placement;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** Any affine map as two without shear, {@code outer · inner}: its singular value decomposition. */
record Shear(Placement.Trs outer, Placement.Trs inner) {
    /** Jacobi's method doubles its digits with each sweep, and reaches rounding in five or six. */
    private static final int SWEEPS = 12;

    static Shear of(Transform transform) {
        Matrix3d stretched = linearPart(transform);
        Matrix3d turn = new Matrix3d();
        for (int step = 0; step < 3 * SWEEPS; step++) {
            Matrix3d rotation = squaring(stretched, step % 3, (step + 1) % 3);
            stretched.mul(rotation);
            turn.mul(rotation);
        }
        return new Shear(trsOf(stretched, transform.origin()), trsOf(turn.transpose(), Vec3.ZERO));
    }

    static Matrix3d linearPart(Transform transform) {
        return new Matrix4d().set(transform.toColumnMajor()).get3x3(new Matrix3d());
    }

    /** The rotation that sets columns {@code i} and {@code j} at right angles. */
    private static Matrix3d squaring(Matrix3d matrix, int i, int j) {
        Vector3d a = matrix.getColumn(i, new Vector3d());
        Vector3d b = matrix.getColumn(j, new Vector3d());
        double angle = a.dot(b) == 0 ? 0 : Math.atan(2 * a.dot(b) / (a.lengthSquared() - b.lengthSquared())) / 2;
        return new Matrix3d()
                .set(i, i, Math.cos(angle))
                .set(i, j, Math.sin(angle))
                .set(j, i, -Math.sin(angle))
                .set(j, j, Math.cos(angle));
    }

    private static Placement.Trs trsOf(Matrix3d matrix, Vec3 origin) {
        Transform linear = Transform.ofColumnMajor(new Matrix4d(matrix).get(new double[16]));
        return Placement.of(linear).trs().withPosition(origin);
    }
}

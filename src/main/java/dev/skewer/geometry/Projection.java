package dev.skewer.geometry;

import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector4d;

/** A projection matrix of either handedness, and what it says about view space. */
final class Projection {
    /** A far plane this many times as distant as the near one is infinite but for rounding. */
    private static final double INFINITE_RATIO = 1e15;

    /** Stands in for an infinite orthographic depth, which no matrix can express. */
    private static final double DEEPEST = 1e30;

    private final Matrix4d clipFromView;
    private final Matrix4d viewFromClip;
    private final DepthRange depths;

    /** The rows that give clip x, y and w, and the view-space clip planes. Every ray needs them. */
    private final Vector4d xRow;

    private final Vector4d yRow;
    private final Vector4d wRow;
    private final Vector4d nearPlane;
    private final Vector4d farPlane;

    Projection(Matrix4d clipFromView, DepthRange depths) {
        this.clipFromView = clipFromView;
        this.viewFromClip = clipFromView.invert(new Matrix4d());
        this.depths = depths;
        this.xRow = clipFromView.getRow(0, new Vector4d());
        this.yRow = clipFromView.getRow(1, new Vector4d());
        this.wRow = clipFromView.getRow(3, new Vector4d());
        this.nearPlane = side(2, depths.near());
        this.farPlane = side(2, depths.far());
        if (!viewFromClip.isFinite() || !viewSpaceRay(0, 0).direction().isFinite()) {
            throw new IllegalArgumentException("the projection matrix is singular, so no ray belongs to a pixel");
        }
        Ray middle = viewSpaceRay(0, 0);
        if (!(middle.near() < middle.far()) || (isPerspective() && !(middle.near() > 0))) {
            throw new IllegalArgumentException("with this depth range the projection's near plane lies behind the eye"
                    + " or beyond its far plane; check the depth range, and whether the matrix is transposed");
        }
    }

    /** Perspective depth is reversed, which keeps both clip planes accurate however far apart they are. */
    static Projection of(Camera camera, double aspect) {
        double near = camera.near();
        double scale = 2 / camera.lens().heightAt(1);
        Matrix4d matrix = new Matrix4d().m00(scale / aspect).m11(scale);
        if (camera.isOrthographic()) {
            double depth = Math.min(camera.far(), DEEPEST) - near;
            return new Projection(matrix.m22(-1 / depth).m32(-near / depth), DepthRange.ZERO_TO_ONE);
        }
        double ratio = near / (camera.far() - near);
        return new Projection(matrix.m22(ratio).m32(near * (1 + ratio)).m23(-1).m33(0), DepthRange.REVERSED);
    }

    Matrix4dc matrix() {
        return clipFromView;
    }

    DepthRange depths() {
        return depths;
    }

    boolean isPerspective() {
        return clipFromView.m03() != 0 || clipFromView.m13() != 0 || clipFromView.m23() != 0;
    }

    /** Whether the ray through these normalised device coordinates ever reaches the far plane. */
    boolean reachesFarPlane(double x, double y) {
        double w = viewFromClip.m03() * x + viewFromClip.m13() * y + viewFromClip.m33();
        return (w + viewFromClip.m23() * depths.far()) * INFINITE_RATIO > w + viewFromClip.m23() * depths.near();
    }

    /** The view-space ray through normalised device coordinates. Its parameter counts units of view depth. */
    Ray viewSpaceRay(double x, double y) {
        Vector4d across = side(xRow, x);
        Vector4d up = side(yRow, y);
        Vec3 origin = meet(across, up, 0, 1);
        Vec3 direction = meet(across, up, 1, 0);
        // Forward is where w grows or, if w is constant, where depth runs from near to far.
        double forward = isPerspective()
                ? dot(wRow, direction, 0)
                : dot(nearPlane, direction, 0) * (depths.far() - depths.near());
        direction = forward < 0 ? direction.negated() : direction;
        if (isPerspective()) {
            origin = origin.minus(direction.times(dot(wRow, origin, 1) / dot(wRow, direction, 0)));
        }
        return new Ray(
                origin,
                direction,
                -dot(nearPlane, origin, 1) / dot(nearPlane, direction, 0),
                reachesFarPlane(x, y)
                        ? -dot(farPlane, origin, 1) / dot(farPlane, direction, 0)
                        : Double.POSITIVE_INFINITY);
    }

    /** The view-space plane on which clip coordinate {@code row} is {@code value}; positive where it is greater. */
    Vector4d side(int row, double value) {
        return side(clipFromView.getRow(row, new Vector4d()), value);
    }

    private Vector4d side(Vector4d row, double value) {
        return new Vector4d(
                row.x - wRow.x * value, row.y - wRow.y * value, row.z - wRow.z * value, row.w - wRow.w * value);
    }

    /** The point (w = 1) or direction (w = 0) with this z that lies in both planes. */
    private static Vec3 meet(Vector4d first, Vector4d second, double z, double w) {
        double a = first.z * z + first.w * w;
        double b = second.z * z + second.w * w;
        double determinant = first.x * second.y - first.y * second.x;
        return new Vec3((first.y * b - second.y * a) / determinant, (second.x * a - first.x * b) / determinant, z);
    }

    private static double dot(Vector4d plane, Vec3 vector, double w) {
        return plane.x * vector.x() + plane.y * vector.y() + plane.z * vector.z() + plane.w * w;
    }
}

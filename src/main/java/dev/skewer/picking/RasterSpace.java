package dev.skewer.picking;

import dev.skewer.geometry.DepthRange;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.RayMethod;
import dev.skewer.geometry.View;
import dev.skewer.geometry.Viewport;
import org.joml.Matrix4d;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.jspecify.annotations.Nullable;

/**
 * The space in which the rays of one {@link Tile} are simplest. The ray through the middle of the tile's pixel (x, y) is
 * t · (x, y, 1) in perspective, and (x, y, t) in an orthographic view.
 *
 * <p>A point's <i>nearness</i> is 1 / t in perspective, and otherwise −t. Either way it is linear in the pixel over any
 * plane, and the nearest of several points on a ray has the greatest.
 */
final class RasterSpace {
    /** The planes that bound a ray's range, as places in {@link #clips} and as bits in a set of them. */
    static final int NEAR = 0;

    static final int FAR = 1;
    static final int CUT = 2;

    final boolean perspective;
    final Matrix4x3d worldFromRaster;

    /** Each is positive on the side that is kept. */
    final Vector4d[] clips;

    /** The length of a unit along each axis. */
    final Vector3d metres;

    /** The most that a step of one metre can change each coordinate. */
    final Vector3d gain;

    /** The least t at which a ray's range starts. */
    final double start;

    private final View view;
    private final int left;
    private final int top;

    /** The tile's first pixel is the viewport's ({@code left}, {@code top}). */
    RasterSpace(View view, @Nullable Cut cut, int left, int top) {
        this.view = view;
        this.left = left;
        this.top = top;
        this.perspective = !view.isOrthographic();
        Matrix4d clipFromView = new Matrix4d().set(view.projection());
        Matrix4x3d viewFromRaster = rasterFromView(clipFromView).invert();
        this.worldFromRaster = new Matrix4x3d()
                .set(new Matrix4d().set(view.worldFromView().toColumnMajor()))
                .mul(viewFromRaster);
        this.metres = worldFromRaster.getScale(new Vector3d());
        this.gain = worldFromRaster.invert(new Matrix4x3d()).transpose3x3().getScale(new Vector3d());

        DepthRange depths = view.depths();
        double deeper = Math.signum(depths.far() - depths.near());
        Vector4d near = pulledBack(depthPlane(clipFromView, depths.near()).mul(deeper), viewFromRaster);
        Vector4d far = pulledBack(depthPlane(clipFromView, depths.far()).mul(-deeper), viewFromRaster);
        this.clips = cut == null
                ? new Vector4d[] {near, far}
                : new Vector4d[] {
                    near,
                    far,
                    pulledBack(
                            new Vector4d(-cut.up().x(), -cut.up().y(), -cut.up().z(), cut.y()), worldFromRaster)
                };
        this.start = Math.min(
                Math.min(depthOn(near, 0, 0), depthOn(near, Tile.LAST, 0)),
                Math.min(depthOn(near, 0, Tile.LAST), depthOn(near, Tile.LAST, Tile.LAST)));
    }

    private Matrix4x3d rasterFromView(Matrix4d clipFromView) {
        double halfWidth = view.viewport().width() / 2;
        double halfHeight = view.viewport().height() / 2;
        Vector4d w = clipFromView.getRow(3, new Vector4d());
        Vector4d x = clipFromView.getRow(0, new Vector4d()).mul(halfWidth).fma(halfWidth - 0.5 - left, w);
        Vector4d y = clipFromView.getRow(1, new Vector4d()).mul(-halfHeight).fma(halfHeight - 0.5 - top, w);
        Matrix4x3d matrix = new Matrix4x3d();
        if (perspective) {
            return matrix.setRow(0, x).setRow(1, y).setRow(2, w);
        }
        Vector4d depth = new Vector4d(0, 0, view.viewSpaceRay(0, 0).direction().z(), 0);
        return matrix.setRow(0, x.div(w.w)).setRow(1, y.div(w.w)).setRow(2, depth);
    }

    private static Vector4d depthPlane(Matrix4d clipFromView, double depth) {
        return clipFromView.getRow(2, new Vector4d()).fma(-depth, clipFromView.getRow(3, new Vector4d()));
    }

    private static Vector4d pulledBack(Vector4d plane, Matrix4x3d outerFromRaster) {
        return outerFromRaster.get(new Matrix4d()).transformTranspose(plane);
    }

    /** Whether the near plane lies across all the tile's rays, as all but an engine's most oblique ones do. */
    boolean isRegular() {
        return clips[NEAR].z > 0 && (!perspective || start > 0);
    }

    /** All the planes of {@link #clips}, as a set. */
    int allClips() {
        return (1 << clips.length) - 1;
    }

    /** The most that a step of one metre can change a linear function of a point, with these coefficients. */
    double gainOf(double x, double y, double t) {
        return Math.abs(x) * gain.x + Math.abs(y) * gain.y + Math.abs(t) * gain.z;
    }

    /** The t at which a pixel's ray meets a plane. */
    double depthOn(Vector4d plane, int x, int y) {
        double across = plane.x * x + plane.y * y;
        return perspective ? -plane.w / (across + plane.z) : -(across + plane.w) / plane.z;
    }

    /** Also the t of a nearness, as it is its own inverse. */
    double nearness(double t) {
        return perspective ? 1 / t : -t;
    }

    /** The length of a unit of t on a pixel's ray. */
    double pace(int x, int y) {
        return perspective
                ? worldFromRaster.transformDirection(new Vector3d(x, y, 1)).length()
                : metres.z;
    }

    /** The point at {@code t} on a pixel's ray. */
    Vector3d point(double x, double y, double t) {
        return perspective ? new Vector3d(x * t, y * t, t) : new Vector3d(x, y, t);
    }

    /** The world ray of a pixel, to the last bit as the view gives it. */
    Ray ray(int pixel) {
        int x = left + (pixel & Tile.LAST);
        int y = top + (pixel >> Tile.SHIFT);
        Viewport viewport = view.viewport();
        return view.ray(viewport.x() + x + 0.5, viewport.y() + y + 0.5, RayMethod.CAMERA);
    }
}

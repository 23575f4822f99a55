package dev.skewer.picking;

import dev.skewer.geometry.Vec3;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;
import org.joml.Vector4d;

/** The space of an item, an instance or a tree, and how it lies in a {@link RasterSpace}. */
final class Frame {
    /** The share of its distance from the eye by which rounding may move a point: far more than the exact tests allow for. */
    static final double SLACK = 1e-12;

    /** Likewise for the eye's distance from the world's origin. */
    private static final double WORLD_SLACK = 1e-13;

    final RasterSpace space;
    final Matrix4x3d localFromRaster = new Matrix4x3d();
    final Matrix4x3d rasterFromLocal = new Matrix4x3d();

    /** How far rounding may have moved this space's origin, in metres. */
    double slack;

    /** The world. */
    Frame(RasterSpace space) {
        this.space = space;
        localFromRaster.set(space.worldFromRaster).invert(rasterFromLocal);
        slack = WORLD_SLACK * localFromRaster.getTranslation(new Vector3d()).length();
    }

    /** The space of the boxes of a tree that stands in {@code owner}. */
    Frame(Frame owner, Bvh tree) {
        this.space = owner.space;
        Vec3 center = tree.center;
        localFromRaster
                .set(owner.localFromRaster)
                .translateLocal(-center.x(), -center.y(), -center.z())
                .scaleLocal(1 / tree.radius, 1 / tree.radius, 1 / tree.radius)
                .invert(rasterFromLocal);
        slack = owner.slack;
    }

    /** The space of what is in a slot of an index that stands in {@code outer}. */
    Frame(Frame outer, PackedItems packed, int slot) {
        this.space = outer.space;
        enter(outer, packed, slot);
    }

    /** Becomes the space of what is in a slot of an index that stands in {@code outer}. */
    void enter(Frame outer, PackedItems packed, int slot) {
        packed.toLocal(slot, outer.localFromRaster, localFromRaster).invert(rasterFromLocal);
        slack = outer.slack + SLACK * metres(rasterFromLocal.m30(), rasterFromLocal.m31(), rasterFromLocal.m32());
    }

    /** How much a raster plane's value changes from the centre of a box with this half size to its farthest corner. */
    double reachAcross(Vector4d plane, double hx, double hy, double hz) {
        Matrix4x3d m = rasterFromLocal;
        return Math.abs(plane.x * m.m00() + plane.y * m.m01() + plane.z * m.m02()) * hx
                + Math.abs(plane.x * m.m10() + plane.y * m.m11() + plane.z * m.m12()) * hy
                + Math.abs(plane.x * m.m20() + plane.y * m.m21() + plane.z * m.m22()) * hz;
    }

    /** At least the length of a raster vector. */
    double metres(double x, double y, double t) {
        return Math.abs(x) * space.metres.x + Math.abs(y) * space.metres.y + Math.abs(t) * space.metres.z;
    }
}

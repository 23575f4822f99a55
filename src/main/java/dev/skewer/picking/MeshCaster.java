package dev.skewer.picking;

import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Offers meshes to a tile: large triangles as faces, and small ones pixel by pixel. */
final class MeshCaster<K> {
    /** The triangles of a leaf whose outline has no more pixels than this are small. */
    private static final int SMALL_AREA = 144;

    private static final int PLANE = FaceFiller.FIRST_PLANE;

    private final TileCaster<K> caster;
    private final Frame frame;
    private final Outline outline;

    /** {@code frame} is that of each mesh at the time that it is cast. */
    MeshCaster(TileCaster<K> caster, Frame frame) {
        this.caster = caster;
        this.frame = frame;
        this.outline = caster.outline;
    }

    void cast(Entry<K> item, MeshIndex mesh, int clips) {
        new TreeWalk(mesh.tree, frame, outline, caster.occlusion, leaf -> castLeaf(item, mesh, leaf)).run(clips);
        if ((clips & (1 << RasterSpace.CUT)) != 0) {
            new CapCaster<>(caster, frame, item, mesh).run(clips);
        }
    }

    private void castLeaf(Entry<K> item, MeshIndex mesh, int leaf) {
        boolean small = outline.clips == 0 && mesh.holes == null && outline.area() <= SMALL_AREA;
        for (int slot = Bvh.firstSlot(leaf); slot < Bvh.endSlot(leaf); slot++) {
            if (small) {
                castSmall(item, mesh, slot);
            } else {
                fill(item, mesh, slot);
            }
        }
    }

    /** Edge functions at each pixel round a triangle that lies wholly within the rays' range. */
    private void castSmall(Entry<K> item, MeshIndex mesh, int slot) {
        RasterSpace space = frame.space;
        Matrix4x3d m = frame.rasterFromLocal;
        double[] corners = mesh.corners;
        int at = MeshIndex.TRIANGLE * slot;
        double aq = space.nearness(along(corners, at, m.m02(), m.m12(), m.m22(), m.m32()));
        double bq = space.nearness(along(corners, at + 3, m.m02(), m.m12(), m.m22(), m.m32()));
        double cq = space.nearness(along(corners, at + 6, m.m02(), m.m12(), m.m22(), m.m32()));
        double aw = space.perspective ? aq : 1;
        double bw = space.perspective ? bq : 1;
        double cw = space.perspective ? cq : 1;
        double ax = along(corners, at, m.m00(), m.m10(), m.m20(), m.m30()) * aw;
        double bx = along(corners, at + 3, m.m00(), m.m10(), m.m20(), m.m30()) * bw;
        double cx = along(corners, at + 6, m.m00(), m.m10(), m.m20(), m.m30()) * cw;
        double ay = along(corners, at, m.m01(), m.m11(), m.m21(), m.m31()) * aw;
        double by = along(corners, at + 3, m.m01(), m.m11(), m.m21(), m.m31()) * bw;
        double cy = along(corners, at + 6, m.m01(), m.m11(), m.m21(), m.m31()) * cw;
        double weight = space.perspective ? outline.magnitude : 1;
        double blur = outline.blur(space, outline.magnitude);
        int left = Math.max(outline.left, (int) Math.ceil(Math.min(ax, Math.min(bx, cx)) - blur));
        int right = Math.min(outline.right, (int) Math.floor(Math.max(ax, Math.max(bx, cx)) + blur));
        int top = Math.max(outline.top, (int) Math.ceil(Math.min(ay, Math.min(by, cy)) - blur));
        int bottom = Math.min(outline.bottom, (int) Math.floor(Math.max(ay, Math.max(by, cy)) + blur));
        if (((right - left) | (bottom - top)) < 0) {
            return;
        }
        double area = (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);
        double sign = Math.copySign(1, area);
        double noise =
                4 * blur * (blur + Math.abs(bx - ax) + Math.abs(by - ay) + Math.abs(cx - ax) + Math.abs(cy - ay));
        double perArea = 1 / Math.abs(area);
        double error = 3 * noise * perArea * (Math.abs(bq - aq) + Math.abs(cq - aq))
                + outline.slack * space.gain.z * weight * weight
                + outline.tie();
        int patch = Tile.MISS;
        for (int x = left, y = top; y <= bottom; ) {
            double u = sign * ((bx - x) * (cy - y) - (by - y) * (cx - x));
            double v = sign * ((cx - x) * (ay - y) - (cy - y) * (ax - x));
            double w = sign * ((ax - x) * (by - y) - (ay - y) * (bx - x));
            double least = Math.min(u, Math.min(v, w));
            if (least > noise) {
                patch = patch == Tile.MISS ? caster.patches.add(item, mesh.number(slot)) : patch;
                double nearness = aq + (v * (bq - aq) + w * (cq - aq)) * perArea;
                caster.tile.offer((y << Tile.SHIFT) + x, nearness, error, patch);
            } else if (least >= -noise) {
                caster.tile.doubt((y << Tile.SHIFT) + x, outline.nearness);
            }
            // One loop for rows and columns, as the end of a second would be mispredicted.
            int wraps = (right - x - 1) >> 31;
            x += 1 + (wraps & (left - right - 1));
            y -= wraps;
        }
    }

    private static double along(double[] corners, int at, double x, double y, double z, double offset) {
        return x * corners[at] + y * corners[at + 1] + z * corners[at + 2] + offset;
    }

    /** A triangle is a face, inside the three planes that stand upright on its edges. */
    private void fill(Entry<K> item, MeshIndex mesh, int slot) {
        Vec3 first = mesh.corner(slot, 0);
        Vec3 normal = mesh.corner(slot, 1)
                .minus(first)
                .cross(mesh.corner(slot, 2).minus(first))
                .normalized();
        setPlane(PLANE, normal, first);
        for (int edge = 0; edge < 3; edge++) {
            Vec3 from = mesh.corner(slot, edge);
            setPlane(
                    PLANE + 1 + edge,
                    normal.cross(mesh.corner(slot, (edge + 1) % 3).minus(from)),
                    from);
        }
        int triangle = mesh.number(slot);
        caster.faces.fill(PLANE, 0b1110 << PLANE, caster.patches.add(item, triangle), holesOf(mesh.holes, triangle));
    }

    private void setPlane(int plane, Vec3 normal, Vec3 point) {
        caster.faces.set(plane, frame, normal.x(), normal.y(), normal.z(), point.x(), point.y(), point.z());
    }

    private FaceFiller.@Nullable Holes holesOf(TriangleMesh.@Nullable Holes holes, int triangle) {
        if (holes == null) {
            return null;
        }
        return (x, y, nearness) -> {
            Vector3d point =
                    frame.localFromRaster.transformPosition(frame.space.point(x, y, frame.space.nearness(nearness)));
            return holes.isOpen(triangle, new Vec3(point.x, point.y, point.z));
        };
    }
}

package dev.skewer.picking;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.joml.Vector3d;
import org.joml.Vector4d;

/**
 * Offers a tile the cap of a mesh that the cut passes through. The cap can only end where a triangle crosses the plane, so
 * one exact ray decides each rectangle of pixels that no such crossing touches.
 */
final class CapCaster<K> {
    private final TileCaster<K> caster;
    private final RasterSpace space;
    private final Frame frame;
    private final Entry<K> item;
    private final MeshIndex mesh;
    private final Outline outline;
    private final Vector4d plane;
    private int patch = Tile.MISS;

    /** Where a triangle crosses the plane, in raster space. */
    private record Segment(Vector3d from, Vector3d to) {}

    CapCaster(TileCaster<K> caster, Frame frame, Entry<K> item, MeshIndex mesh) {
        this.caster = caster;
        this.space = caster.space;
        this.frame = frame;
        this.item = item;
        this.mesh = mesh;
        this.outline = caster.outline;
        this.plane = space.clips[RasterSpace.CUT];
    }

    void run(int clips) {
        if (!outline.project(frame, mesh.tree.bounds, clips)) {
            return;
        }
        List<Vector4d> sides = sidesOf(outline.left, outline.top, outline.right, outline.bottom);
        List<Segment> segments = new ArrayList<>();
        mesh.tree.search(box -> mayCross(box, sides) ? 0 : 1, 1, (slot, limit) -> {
            addCrossing(slot, segments);
            return limit;
        });
        divide(outline.left, outline.top, outline.right, outline.bottom, segments);
    }

    /** The four planes round the rays of a rectangle of pixels, each positive inside. */
    private List<Vector4d> sidesOf(int left, int top, int right, int bottom) {
        return List.of(side(1, 0, -left), side(0, 1, -top), side(-1, 0, right), side(0, -1, bottom));
    }

    private Vector4d side(int x, int y, int constant) {
        return space.perspective ? new Vector4d(x, y, constant, 0) : new Vector4d(x, y, 0, constant);
    }

    private boolean mayCross(Bounds box, List<Vector4d> sides) {
        Vector3d center = inRaster(box.center());
        Vec3 half = box.size().times(0.5);
        ToDoubleFunction<Vector4d> reach = of -> frame.reachAcross(of, half.x(), half.y(), half.z()) + slackOf(of);
        return Math.abs(heightOf(center, plane)) <= reach.applyAsDouble(plane)
                && sides.stream().allMatch(side -> heightOf(center, side) >= -reach.applyAsDouble(side));
    }

    private double slackOf(Vector4d of) {
        return outline.slack * space.gainOf(of.x, of.y, of.z);
    }

    private void addCrossing(int slot, List<Segment> segments) {
        List<Vector3d> points = new ArrayList<>();
        for (int edge = 0; edge < 3; edge++) {
            Vector3d from = inRaster(mesh.corner(slot, edge));
            Vector3d to = inRaster(mesh.corner(slot, (edge + 1) % 3));
            double start = heightOf(from, plane);
            double end = heightOf(to, plane);
            if (Math.abs(start) <= slackOf(plane)) {
                points.add(from);
            } else if (start * end < 0) {
                points.add(from.lerp(to, start / (start - end), new Vector3d()));
            }
        }
        for (int end = points.size() == 2 ? 1 : 0; end < points.size(); end++) {
            segments.add(new Segment(points.get(end), points.get((end + 1) % points.size())));
        }
    }

    private Vector3d inRaster(Vec3 point) {
        return frame.rasterFromLocal.transformPosition(new Vector3d(point.x(), point.y(), point.z()));
    }

    private static double heightOf(Vector3d point, Vector4d plane) {
        return plane.x * point.x + plane.y * point.y + plane.z * point.z + plane.w;
    }

    private void divide(int left, int top, int right, int bottom, List<Segment> candidates) {
        List<Segment> segments = new ArrayList<>(candidates);
        List<Vector4d> sides = sidesOf(left, top, right, bottom);
        segments.removeIf(segment -> misses(segment, sides));
        outline.span(left, top, right, bottom);
        if (caster.occlusion.hides(outline)) {
            return;
        }
        // A cut-out's holes change what is inside it from pixel to pixel.
        if ((segments.isEmpty() && mesh.holes == null) || outline.area() == 1) {
            if (!segments.isEmpty()) {
                caster.tile.doubt((top << Tile.SHIFT) + left, outline.nearness);
            } else if (isCap()) {
                patch = patch == Tile.MISS ? caster.patches.add(item, PatchTable.CAP) : patch;
                caster.faces.fill(RasterSpace.CUT, 0, patch, null);
            }
        } else if (right - left > bottom - top) {
            divide(left, top, (left + right) / 2, bottom, segments);
            divide((left + right) / 2 + 1, top, right, bottom, segments);
        } else {
            divide(left, top, right, (top + bottom) / 2, segments);
            divide(left, (top + bottom) / 2 + 1, right, bottom, segments);
        }
    }

    /** Asks the corner of the outline at which the plane is nearest, as the others may be above the horizon. */
    private boolean isCap() {
        double towards = space.perspective ? -plane.w : plane.z;
        int x = plane.x * towards > 0 ? outline.right : outline.left;
        int y = plane.y * towards > 0 ? outline.bottom : outline.top;
        Ray ray = space.ray((y << Tile.SHIFT) + x);
        double from = space.perspective ? 0 : Double.NEGATIVE_INFINITY;
        return caster.hit(item, ray.within(from, Double.POSITIVE_INFINITY)) instanceof CapHit;
    }

    /** Whether a segment lies wholly outside the rays of a rectangle, by Liang and Barsky's clipping. */
    private boolean misses(Segment segment, List<Vector4d> sides) {
        double enter = 0;
        double leave = 1;
        for (Vector4d side : sides) {
            double from = heightOf(segment.from, side) + 4 * slackOf(side);
            double to = heightOf(segment.to, side) + 4 * slackOf(side);
            if (from < 0 && to < 0) {
                return true;
            }
            enter = from < 0 ? Math.max(enter, from / (from - to)) : enter;
            leave = to < 0 ? Math.min(leave, from / (from - to)) : leave;
        }
        return enter > leave;
    }
}

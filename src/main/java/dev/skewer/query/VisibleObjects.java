package dev.skewer.query;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Plane;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.RayMethod;
import dev.skewer.geometry.Region;
import dev.skewer.geometry.Solid;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.View;
import dev.skewer.geometry.Viewport;
import dev.skewer.picking.Hit;
import dev.skewer.picking.Item;
import dev.skewer.picking.ViewHits;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Finds the objects that show in a rectangle of pixels.
 *
 * <p>Every pixel has a ray. What is still unseen, and thin enough to lie between pixels, gets rays aimed at it,
 * except where it is behind all four pixels round the aim.
 */
public final class VisibleObjects {
    /** So many layers of glass and zones are each cast as a view. Rays go on singly through any more. */
    private static final int MAX_LAYERS = 6;

    private static final int MAX_AIMED_RAYS = 64;
    private static final double THIN_PIXELS = 2;

    private final ScenePicker picker;
    private final View view;
    private final Predicate<String> accept;
    private final Region region;
    private final Viewport pixels;

    /** For each pixel, row by row, the distance to what surely stops its ray. */
    private final float[] stops;

    private final Set<String> seen = ConcurrentHashMap.newKeySet();

    private VisibleObjects(ScenePicker picker, View view, Pixel corner, Pixel opposite, Predicate<String> accept) {
        this.picker = picker;
        this.view = view;
        this.accept = accept;
        this.region = view.region(corner.x(), corner.y(), opposite.x(), opposite.y());
        double width = Math.max(1, Math.floor(Math.abs(corner.x() - opposite.x())));
        double height = Math.max(1, Math.floor(Math.abs(corner.y() - opposite.y())));
        this.pixels = new Viewport(
                (corner.x() + opposite.x() - width) / 2, (corner.y() + opposite.y() - height) / 2, width, height);
        this.stops = new float[(int) (width * height)];
    }

    /**
     * The accepted objects that show between two corners. The others are seen through, as are glass and zones.
     * {@code accept} is called from several threads.
     */
    public static Set<String> within(
            ScenePicker picker, View view, double x0, double y0, double x1, double y1, Predicate<String> accept) {
        return new VisibleObjects(picker, view, new Pixel(x0, y0), new Pixel(x1, y1), accept).find();
    }

    private Set<String> find() {
        Set<String> clear = new HashSet<>();
        int layer = 1;
        while (castLayer(clear, layer == MAX_LAYERS)) {
            layer++;
        }
        List<Item<String>> unseen = new ArrayList<>();
        picker.index().search(bounds -> region.mayTouch(bounds) ? 0 : 1, 1, item -> {
            unseen.add(item);
            return 1;
        });
        unseen.parallelStream()
                .filter(item -> !seen.contains(item.key()) && accept.test(item.key()))
                .forEach(this::aimAt);
        return Collections.unmodifiableSet(seen);
    }

    /** Casts every pixel through the objects that are known to be {@code clear}, and returns whether it found more of those. */
    private boolean castLayer(Set<String> clear, boolean last) {
        ViewHits<String> hits = picker.nearest(view.cropped(pixels), id -> !clear.contains(id) && accept.test(id));
        int known = clear.size();
        BitSet done = new BitSet();
        BitSet singly = new BitSet();
        IntStream.Builder left = IntStream.builder();
        for (int pixel = 0; pixel < hits.width() * hits.height(); pixel++) {
            int x = pixel % hits.width();
            int y = pixel / hits.width();
            int patch = hits.patchAt(x, y);
            if (patch >= 0 && !done.get(patch)) {
                done.set(patch);
                String id = hits.patch(patch).key();
                if (picker.passes(hits, x, y) || (last && !picker.blocksSight(id))) {
                    singly.set(patch);
                } else if (seen.add(id) && !picker.blocksSight(id)) {
                    clear.add(id);
                }
            }
            if (patch >= 0 && singly.get(patch)) {
                left.add(pixel);
            }
            stops[pixel] = patch < 0 || singly.get(patch) ? Float.POSITIVE_INFINITY : (float) hits.distance(x, y);
        }
        boolean more = clear.size() > known;
        if (!more) {
            IntStream.of(left.build().toArray()).parallel().forEach(pixel -> {
                int row = pixel / hits.width();
                cast(pixels.x() + pixel % hits.width() + 0.5, pixels.y() + row + 0.5);
            });
        }
        return more;
    }

    private void cast(double x, double y) {
        Ray ray = view.ray(x, y, RayMethod.CAMERA);
        Optional<Hit<String>> first = picker.nearest(ray, accept);
        first.ifPresent(hit -> seen.add(hit.key()));
        if (first.isEmpty() || picker.blocksSight(first.get().key())) {
            return;
        }
        for (Hit<String> hit : picker.all(ray)) {
            if (accept.test(hit.key())) {
                seen.add(hit.key());
                if (picker.blocksSight(hit.key())) {
                    return;
                }
            }
        }
    }

    /** Aims along a thin solid's three centre lines, and from edge to corner across some of a mesh's triangles. */
    private void aimAt(Item<String> item) {
        if (item.shape() instanceof TriangleMesh mesh) {
            int stride = 1 + mesh.triangleCount() / MAX_AIMED_RAYS;
            for (int triangle = 0; triangle < mesh.triangleCount(); triangle += stride) {
                Vec3 base = mesh.corner(triangle, 1).lerp(mesh.corner(triangle, 2), 0.5);
                aimAlong(item, mesh.corner(triangle, 0), base, 2);
            }
        } else if (item.shape() instanceof Solid solid && isThin(item, solid)) {
            // A little below the centre, which on a ramp lies in the slope.
            Vec3 middle = solid.size().times(new Vec3(0, -0.05, -0.05));
            for (Axis axis : Axis.values()) {
                Vec3 half = axis.unit().times(solid.size().get(axis) / 2);
                aimAlong(item, middle.minus(half), middle.plus(half), MAX_AIMED_RAYS);
            }
        }
    }

    private boolean isThin(Item<String> item, Solid solid) {
        Vec3 origin = item.worldFromLocal().origin();
        Vec3 sideways = view.worldFromView().column(Axis.X).normalized();
        double thinnest = Double.POSITIVE_INFINITY;
        for (Axis axis : Axis.values()) {
            thinnest = Math.min(
                    thinnest,
                    item.worldFromLocal().column(axis).length() * solid.size().get(axis));
        }
        return pixelsBetween(origin, origin.plus(sideways.times(thinnest))) < THIN_PIXELS;
    }

    /** Casts rays at the part of a segment, in the item's own space, that lies in the region, until one finds the item. */
    private void aimAlong(Item<String> item, Vec3 start, Vec3 end, int most) {
        Ray line = item.worldFromLocal().apply(new Ray(start, end.minus(start), 0, 1));
        double from = 0;
        double to = 1;
        for (Plane plane : region.planes()) {
            double rise = plane.normal().dot(line.direction());
            double crossing = -plane.heightOf(line.origin()) / rise;
            from = rise > 0 ? Math.max(from, crossing) : from;
            to = rise < 0 ? Math.min(to, crossing) : to;
        }
        int count = from > to ? 0 : (int) Math.min(most, 1 + pixelsBetween(line.at(from), line.at(to)) / THIN_PIXELS);
        for (int i = 0; i < count && !seen.contains(item.key()); i++) {
            Vec3 point = line.at(from + (to - from) * (i + 0.5) / count);
            if (region.contains(point)) {
                view.pixelOf(point)
                        .filter(pixel -> !isCovered(pixel, point, item))
                        .ifPresent(pixel -> cast(pixel.x(), pixel.y()));
            }
        }
    }

    private boolean isCovered(Pixel pixel, Vec3 point, Item<String> item) {
        int x = (int) Math.floor(pixel.x() - pixels.x() - 0.5);
        int y = (int) Math.floor(pixel.y() - pixels.y() - 0.5);
        int width = (int) pixels.width();
        if (x < 0 || y < 0 || x + 1 >= width || y + 1 >= pixels.height()) {
            return false;
        }
        int first = y * width + x;
        float farthest = Math.max(
                Math.max(stops[first], stops[first + 1]), Math.max(stops[first + width], stops[first + width + 1]));
        Ray ray = view.ray(pixel.x(), pixel.y(), RayMethod.CAMERA);
        // The aim lies inside a solid, whose surface may stand well before it.
        double surface = item.shape() instanceof Solid
                ? item.bounds().support(ray.direction().negated()).minus(point).dot(ray.direction())
                : 0;
        return farthest + 1e-6 * Math.abs(farthest) < point.minus(ray.origin()).dot(ray.direction()) + surface;
    }

    /** 0 if either point is behind the eye. */
    private double pixelsBetween(Vec3 a, Vec3 b) {
        return view.pixelOf(a)
                .flatMap(first -> view.pixelOf(b).map(first::distanceTo))
                .orElse(0.0);
    }
}

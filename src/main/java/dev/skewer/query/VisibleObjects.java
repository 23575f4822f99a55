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
import dev.skewer.picking.Hit;
import dev.skewer.picking.Item;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Finds the objects that show in a rectangle of pixels.
 *
 * <p>One ray a tile finds the large ones. Tiles that may hold another get a ray a pixel. What is still unseen, and thin enough
 * to lie between pixels, gets rays aimed at it.
 */
public final class VisibleObjects {
    private static final int TILE = 8;
    private static final int MAX_AIMED_RAYS = 64;
    private static final double THIN_PIXELS = 2;

    private final ScenePicker picker;
    private final View view;
    private final Predicate<String> accept;
    private final Region region;
    private final double left;
    private final double top;
    private final double width;
    private final double height;
    private final int columns;
    private final int rows;
    private final Set<String> seen = ConcurrentHashMap.newKeySet();

    private VisibleObjects(ScenePicker picker, View view, Pixel corner, Pixel opposite, Predicate<String> accept) {
        this.picker = picker;
        this.view = view;
        this.accept = accept;
        this.region = view.region(corner.x(), corner.y(), opposite.x(), opposite.y());
        this.left = Math.min(corner.x(), opposite.x());
        this.top = Math.min(corner.y(), opposite.y());
        this.width = Math.abs(corner.x() - opposite.x());
        this.height = Math.abs(corner.y() - opposite.y());
        this.columns = 1 + (int) (width / TILE);
        this.rows = 1 + (int) (height / TILE);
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
        IntStream.range(0, columns * rows).parallel().forEach(tile -> castIn(tile, 0.5, 0.5));
        List<Item<String>> unseen = picker.items(picker.touching(region).stream()
                .filter(id -> !seen.contains(id) && accept.test(id))
                .toList());
        BitSet tiles = new BitSet();
        unseen.forEach(item -> markTiles(item, tiles));
        tiles.stream().parallel().forEach(tile -> {
            for (int pixel = 0; pixel < TILE * TILE; pixel++) {
                int row = pixel / TILE;
                castIn(tile, (pixel % TILE + 0.5) / TILE, (row + 0.5) / TILE);
            }
        });
        unseen.parallelStream().filter(item -> !seen.contains(item.key())).forEach(this::aimAt);
        return Set.copyOf(seen);
    }

    private void castIn(int tile, double across, double down) {
        int row = tile / columns;
        cast(left + (tile % columns + across) * width / columns, top + (row + down) * height / rows);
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

    private void markTiles(Item<String> item, BitSet tiles) {
        int firstColumn = columns;
        int lastColumn = 0;
        int firstRow = rows;
        int lastRow = 0;
        for (Vec3 corner : item.bounds().corners()) {
            Optional<Pixel> pixel = view.pixelOf(corner);
            if (pixel.isEmpty()) {
                tiles.set(0, columns * rows);
                return;
            }
            int column = clamp((pixel.get().x() - left) / width * columns, columns);
            int row = clamp((pixel.get().y() - top) / height * rows, rows);
            firstColumn = Math.min(firstColumn, column);
            lastColumn = Math.max(lastColumn, column);
            firstRow = Math.min(firstRow, row);
            lastRow = Math.max(lastRow, row);
        }
        for (int row = firstRow; row <= lastRow; row++) {
            tiles.set(row * columns + firstColumn, row * columns + lastColumn + 1);
        }
    }

    private static int clamp(double position, int count) {
        return Math.max(0, Math.min(count - 1, (int) position));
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
                view.pixelOf(point).ifPresent(pixel -> cast(pixel.x(), pixel.y()));
            }
        }
    }

    /** 0 if either point is behind the eye. */
    private double pixelsBetween(Vec3 a, Vec3 b) {
        return view.pixelOf(a)
                .flatMap(first -> view.pixelOf(b).map(first::distanceTo))
                .orElse(0.0);
    }
}

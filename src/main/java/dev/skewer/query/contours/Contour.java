package dev.skewer.query.contours;

import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Shape;
import dev.skewer.geometry.Solid;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import dev.skewer.picking.Item;
import dev.skewer.picking.Picker;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The outer outline of some objects taken together, without the lines that they hide or cross among themselves. */
public final class Contour {
    private static final double PIECE_PIXELS = 6;
    private static final double ASIDE_PIXELS = 1;

    /** About this many pieces are tested however large the outline is, so that it costs a few milliseconds at most. */
    private static final int MAX_PIECES = 1500;

    private Contour() {}

    /** Pairs of points in the world. */
    public static List<Vec3> of(List<Placed> objects, ScreenProjection projection) {
        return of(objects, projection, Double.POSITIVE_INFINITY);
    }

    /** The outline of what a cut at the height {@code cut} leaves, with the rim of the cut. */
    public static List<Vec3> of(List<Placed> objects, ScreenProjection projection, double cut) {
        List<Vec3> rim = new ArrayList<>();
        List<Vec3> ends = new ArrayList<>();
        List<Item<String>> items = new ArrayList<>();
        for (Placed placed : objects) {
            Shape shape = Wireframe.outlined(placed);
            if (shape != null && Section.Side.of(placed.bounds(), cut) != Section.Side.ABOVE) {
                ends.addAll(Section.linesBelow(Wireframe.silhouette(placed, projection.camera()), cut));
                Transform centred = Transform.translation(
                        shape instanceof Solid
                                ? Objects.requireNonNull(placed.surface())
                                        .bounds()
                                        .center()
                                : Vec3.ZERO);
                Transform worldFromShape = placed.worldFromLocal().times(centred);
                items.add(new Item<>(placed.id(), shape, worldFromShape));
                rim.addAll(Section.lines(shape, worldFromShape, cut));
            }
        }
        // A single solid is convex, so all of its silhouette is outside.
        boolean convex = items.size() == 1 && items.get(0).shape() instanceof Solid;
        rim.addAll(
                convex || ends.isEmpty()
                        ? ends
                        : outerPieces(ends, Picker.of(items).cutAt(cut), projection));
        return rim;
    }

    /** A piece of an edge is on the outside if a ray just beside it meets none of the objects. */
    private static List<Vec3> outerPieces(List<Vec3> ends, Picker<String> picker, ScreenProjection projection) {
        List<Vec3> outer = new ArrayList<>();
        int mostPerEdge = Math.max(1, 2 * MAX_PIECES / ends.size());
        for (int end = 0; end < ends.size(); end += 2) {
            Vec3 from = ends.get(end);
            Vec3 to = ends.get(end + 1);
            int pieces = (int) Math.max(
                    1,
                    Math.min(
                            mostPerEdge,
                            from.distanceTo(to) / projection.metresPerPixel(from.lerp(to, 0.5)) / PIECE_PIXELS));
            boolean continuing = false;
            for (int piece = 0; piece < pieces; piece++) {
                Vec3 middle = from.lerp(to, (piece + 0.5) / pieces);
                Vec3 aside = to.minus(from)
                        .cross(projection.directionTo(middle))
                        .normalized()
                        .times(ASIDE_PIXELS * projection.metresPerPixel(middle));
                boolean outside = misses(picker, middle.plus(aside), projection)
                        || misses(picker, middle.minus(aside), projection);
                if (outside && continuing) {
                    outer.set(outer.size() - 1, from.lerp(to, (piece + 1.0) / pieces));
                } else if (outside) {
                    outer.addAll(
                            List.of(from.lerp(to, (double) piece / pieces), from.lerp(to, (piece + 1.0) / pieces)));
                }
                continuing = outside;
            }
        }
        return outer;
    }

    private static boolean misses(Picker<String> picker, Vec3 point, ScreenProjection projection) {
        Camera camera = projection.camera();
        Vec3 direction = projection.directionTo(point);
        Vec3 origin = camera.isOrthographic()
                ? point.minus(direction.times(camera.depthOf(point) - camera.near()))
                : camera.eye();
        return direction.length() > 0 && !picker.anyHit(Ray.of(origin, direction), id -> true);
    }
}

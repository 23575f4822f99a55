package dev.skewer.ui.viewport.meshing;

import dev.skewer.geometry.Solid;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.material.Rgb;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.query.contours.Section;
import dev.skewer.ui.viewport.paint.Fx;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.paint.Color;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.triangulate.polygon.PolygonTriangulator;
import org.locationtech.jts.triangulate.tri.Tri;

/** A piece of the cap that closes what a cut has opened. It lies in the world, and faces up. */
public record CapTriangle(Vec3 a, Vec3 b, Vec3 c, Rgb color) {
    /** A cap is darker than its object, so that it does not pass for a top. */
    private static final double SHADE = 0.62;

    /** Walls are filled darker still, as on a drawing. */
    private static final double WALL_SHADE = 0.2;

    private static final double LOWEST_WALL = 2.2;
    private static final double THICKEST_WALL = 0.55;
    private static final double GREY = 0.15;

    /** Those of an object that is cut at the height {@code y}. */
    public static List<CapTriangle> of(Drawable drawable, double y) {
        List<CapTriangle> cap = new ArrayList<>();
        for (Polygon area : Section.polygons(drawable.shape(), drawable.placed().worldFromLocal(), y)) {
            Rgb color = colorOf(drawable, 2 * area.getArea() / area.getLength());
            if (drawable.shape() instanceof Solid) {
                Coordinate[] ring = area.getCoordinates();
                for (int corner = 2; corner < ring.length - 1; corner++) {
                    cap.add(at(y, ring[0], ring[corner - 1], ring[corner], color));
                }
            } else {
                for (Tri triangle : triangles(area)) {
                    cap.add(at(
                            y, triangle.getCoordinate(0), triangle.getCoordinate(1), triangle.getCoordinate(2), color));
                }
            }
        }
        return cap;
    }

    /** The colour that the cap would have if it filled the object's bounds, which spares cutting it. */
    public static Rgb roughColorOf(Drawable drawable) {
        Vec3 size = drawable.shape().bounds().size().times(drawable.placed().worldScale());
        return colorOf(drawable, size.x() * size.z() / (size.x() + size.z()));
    }

    private static Rgb colorOf(Drawable drawable, double thickness) {
        return drawable.opacity() < 1
                ? drawable.color()
                : Fx.rgb(Color.BLACK.interpolate(
                        Fx.color(drawable.color()), isStructure(drawable, thickness) ? WALL_SHADE : SHADE));
    }

    /** A wall, a floor or a roof; or in a box or a model, what is tall, slender and grey, as walls and columns are. */
    private static boolean isStructure(Drawable drawable, double thickness) {
        return (drawable.placed().form().asBuilt().isPresent()
                        && drawable.placed().form().asStair().isEmpty())
                || (thickness <= THICKEST_WALL
                        && Fx.color(drawable.color()).getSaturation() < GREY
                        && drawable.bounds().size().y() >= LOWEST_WALL);
    }

    private static List<Tri> triangles(Polygon area) {
        try {
            return new PolygonTriangulator(area).getTriangles();
        } catch (IllegalStateException sliver) {
            // JTS finds no ear on some outlines of next to no area, and those need no cap.
            return List.of();
        }
    }

    /** JTS's hulls and triangles run clockwise, which with z for its y faces up. */
    private static CapTriangle at(double y, Coordinate a, Coordinate b, Coordinate c, Rgb color) {
        return new CapTriangle(
                PlanShapes.point(a).at(y),
                PlanShapes.point(b).at(y),
                PlanShapes.point(c).at(y),
                color);
    }
}

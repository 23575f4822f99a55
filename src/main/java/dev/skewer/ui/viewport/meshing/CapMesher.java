package dev.skewer.ui.viewport.meshing;

import dev.skewer.geometry.Solid;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.building.PlanShapes;
import dev.skewer.model.material.Rgb;
import dev.skewer.query.contours.Section;
import dev.skewer.ui.viewport.paint.Fx;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.paint.Color;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.triangulate.polygon.PolygonTriangulator;
import org.locationtech.jts.triangulate.tri.Tri;

/** Meshes the caps that close what a cut has opened. */
public final class CapMesher {
    /** A cap is darker than its object, so that it does not pass for a top. */
    private static final double SHADE = 0.62;

    /** Walls are filled darker still, as on a drawing. */
    private static final double WALL_SHADE = 0.2;

    private static final double LOWEST_WALL = 2.2;
    private static final double THICKEST_WALL = 0.55;
    private static final double GREY = 0.15;

    private CapMesher() {}

    public static Stream<MeshInstance> mesh(List<Drawable> objects, Vec3 origin, double y) {
        FxMeshBuilder merged = new FxMeshBuilder(origin);
        List<MeshInstance> seeThrough = new ArrayList<>();
        for (Drawable drawable : objects) {
            if (drawable.opacity() == 1) {
                add(
                        merged,
                        drawable,
                        y,
                        area -> Fx.rgb(Color.BLACK.interpolate(
                                Fx.color(drawable.color()), isStructure(drawable, area) ? WALL_SHADE : SHADE)));
            } else {
                FxMeshBuilder own = new FxMeshBuilder(origin);
                add(own, drawable, y, area -> drawable.color());
                own.built().forEach(cap -> seeThrough.add(cap.dimmed(drawable.opacity())));
            }
        }
        return Stream.concat(merged.built(), seeThrough.stream()).map(cap -> cap.closed(true));
    }

    /** A wall; or in a box or a model, what is tall, slender and grey, as walls and columns are. */
    private static boolean isStructure(Drawable drawable, Polygon area) {
        return drawable.placed().object().form().asWall().isPresent()
                || (drawable.bounds().size().y() >= LOWEST_WALL
                        && 2 * area.getArea() / area.getLength() <= THICKEST_WALL
                        && Fx.color(drawable.color()).getSaturation() < GREY);
    }

    private static void add(FxMeshBuilder into, Drawable drawable, double y, Function<Polygon, Rgb> colors) {
        for (Polygon area : Section.polygons(drawable.shape(), drawable.placed().worldFromLocal(), y)) {
            Rgb color = colors.apply(area);
            if (drawable.shape() instanceof Solid) {
                Coordinate[] ring = area.getCoordinates();
                for (int corner = 2; corner < ring.length - 1; corner++) {
                    addTriangle(into, ring[0], ring[corner - 1], ring[corner], y, color);
                }
            } else {
                for (Tri triangle : triangles(area)) {
                    addTriangle(
                            into,
                            triangle.getCoordinate(0),
                            triangle.getCoordinate(1),
                            triangle.getCoordinate(2),
                            y,
                            color);
                }
            }
        }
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
    private static void addTriangle(FxMeshBuilder into, Coordinate a, Coordinate b, Coordinate c, double y, Rgb color) {
        into.triangle(
                into.point(PlanShapes.point(a).at(y)),
                into.point(PlanShapes.point(b).at(y)),
                into.point(PlanShapes.point(c).at(y)),
                into.swatch(color),
                0);
    }
}

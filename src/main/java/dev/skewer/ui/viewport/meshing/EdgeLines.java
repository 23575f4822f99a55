package dev.skewer.ui.viewport.meshing;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Solid;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import dev.skewer.model.Role;
import dev.skewer.model.SolidKind;
import dev.skewer.model.material.Rgb;
import dev.skewer.query.contours.OpeningSymbols;
import dev.skewer.query.contours.Section;
import dev.skewer.query.contours.Wireframe;
import dev.skewer.ui.viewport.paint.Fx;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import javafx.scene.paint.Color;

/** The lines that are drawn on an object, each from a pair of {@code ends}. */
public record EdgeLines(List<Vec3> ends, Transform worldFromEnds, Rgb color) {
    /** Edges cost more to draw than faces, so in a crowded view only this many of the nearest objects get them. */
    public static final int MAX_OBJECTS = 2000;

    private static final double DASH = 0.15;
    private static final int MAX_DASHES = 60;
    private static final Rgb ON_MODEL = new Rgb(0x33373f);

    /** Shows on a light floor and on the dark background alike. */
    private static final Rgb SYMBOL = new Rgb(0x2b93ff);

    private static final Map<SolidKind, List<Vec3>> WIREFRAMES = new ConcurrentHashMap<>();

    /** The sharp edges. In a wireframe a curved surface gets more lines, as it has too few sharp ones to be seen by. */
    public static EdgeLines of(Drawable drawable, boolean wireframe) {
        Placed placed = drawable.placed();
        if (isDashed(drawable)) {
            return inWorld(drawable, Wireframe.creases(placed));
        }
        Rgb color = on(drawable.color());
        if (drawable.shape() instanceof Solid solid) {
            SolidKind kind = SolidKind.of(solid);
            return new EdgeLines(
                    wireframe ? WIREFRAMES.computeIfAbsent(kind, EdgeLines::wireframeOf) : Wireframe.creases(kind),
                    ShapeMesher.worldFromUnit(placed, solid),
                    color);
        }
        TriangleMesh mesh = drawable.shape().triangles();
        if (drawable.model() == null) {
            Wireframe edges = Wireframe.of(mesh);
            return new EdgeLines(
                    wireframe ? edges.folds() : edges.creases(Wireframe.isAngular(placed.form())),
                    placed.worldFromLocal(),
                    color);
        }
        return new EdgeLines(
                wireframe ? sidesOf(mesh) : areOfModel(drawable, false) ? ofModel(mesh).ends : List.of(),
                placed.worldFromLocal(),
                ON_MODEL);
    }

    /** The rims of the cut at the height {@code y}, and for a plan the marks of doors and windows. */
    public static List<EdgeLines> onCut(Drawable drawable, double y, boolean plan) {
        return List.of(
                inWorld(
                        drawable,
                        Section.lines(drawable.shape(), drawable.placed().worldFromLocal(), y)),
                new EdgeLines(plan ? OpeningSymbols.of(drawable.placed(), y) : List.of(), Transform.IDENTITY, SYMBOL));
    }

    /** Whether a model has the lines that all its copies share. Those of a building's faded parts would hide the room. */
    static boolean areOfModel(Drawable drawable, boolean wireframe) {
        return !isDashed(drawable)
                && (wireframe || drawable.faded() == null || !drawable.faded().isAll());
    }

    /** In the model's own space. The edges of a cut-out's triangles would hang in the air. */
    static EdgeLines ofModel(TriangleMesh mesh) {
        return new EdgeLines(mesh.holes() == null ? Wireframe.creases(mesh) : List.of(), Transform.IDENTITY, ON_MODEL);
    }

    private static boolean isZone(Drawable drawable) {
        return drawable.placed().object().role() == Role.ZONE;
    }

    private static boolean isDashed(Drawable drawable) {
        return isZone(drawable) && !Wireframe.creases(drawable.placed()).isEmpty();
    }

    /** A zone is no thing, so its edges are dashed, as a drawing has them. */
    private static EdgeLines inWorld(Drawable drawable, List<Vec3> ends) {
        return isZone(drawable)
                ? new EdgeLines(
                        dashed(ends),
                        Transform.IDENTITY,
                        Fx.rgb(Fx.color(drawable.color()).darker()))
                : new EdgeLines(ends, Transform.IDENTITY, on(drawable.color()));
    }

    private static List<Vec3> dashed(List<Vec3> ends) {
        List<Vec3> dashes = new ArrayList<>();
        for (int end = 0; end < ends.size(); end += 2) {
            Vec3 from = ends.get(end);
            Vec3 to = ends.get(end + 1);
            int pieces = 2 * (int) Math.min(MAX_DASHES, from.distanceTo(to) / (2 * DASH)) + 1;
            for (int step = 0; step <= pieces; step++) {
                dashes.add(from.lerp(to, (double) step / pieces));
            }
        }
        return dashes;
    }

    /** Darker than a light face and lighter than a dark one, so that it shows on either. */
    private static Rgb on(Rgb face) {
        Color color = Fx.color(face);
        return Fx.rgb(
                color.grayscale().getRed() < 0.2
                        ? color.interpolate(Color.WHITE, 0.22)
                        : color.interpolate(Color.BLACK, 0.62));
    }

    /** Of a solid of size 1. A curved one adds the triangle edges that lie in one of the three planes through its middle. */
    private static List<Vec3> wireframeOf(SolidKind kind) {
        TriangleMesh mesh = kind.sized(Vec3.ONE).solid().triangles();
        List<Vec3> ends = new ArrayList<>(Wireframe.creases(kind));
        List<Vec3> sides = mesh.triangleCount() > 12 ? sidesOf(mesh) : List.of();
        for (int end = 0; end < sides.size(); end += 2) {
            Vec3 from = sides.get(end);
            Vec3 to = sides.get(end + 1);
            boolean once = cornerAt(mesh, end) < cornerAt(mesh, end + 1);
            if (once
                    && Stream.of(Axis.values())
                            .anyMatch(axis -> Math.abs(from.get(axis)) + Math.abs(to.get(axis)) < 1e-9)) {
                ends.addAll(List.of(from, to));
            }
        }
        return ends;
    }

    /** The three sides of every triangle. A model may have millions, so they are not copied. */
    private static List<Vec3> sidesOf(TriangleMesh mesh) {
        return new AbstractList<>() {
            @Override
            public Vec3 get(int end) {
                return mesh.vertex(cornerAt(mesh, end));
            }

            @Override
            public int size() {
                return 6 * mesh.triangleCount();
            }
        };
    }

    private static int cornerAt(TriangleMesh mesh, int end) {
        return mesh.index(end / 6, (end % 6 + 1) / 2 % 3);
    }
}

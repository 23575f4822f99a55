package dev.skewer.ui.viewport.graph;

import dev.skewer.base.units.Rounding;
import dev.skewer.editing.marks.Cue;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.query.contours.ScreenProjection;
import dev.skewer.ui.viewport.meshing.FxMeshBuilder;
import dev.skewer.ui.viewport.meshing.MeshInstance;
import dev.skewer.ui.viewport.paint.Fx;
import dev.skewer.ui.viewport.paint.Inks;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import javafx.scene.Group;
import javafx.scene.image.Image;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.DrawMode;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.transform.Affine;

/**
 * The grid on the ground. Its spacing goes by powers of ten, which fade into each other with zoom.
 *
 * <p>Both spacings are one fixed mesh, scaled and moved under the camera's target, so moving the camera builds nothing.
 * It is drawn a little behind the ground, on the same pixels, so that a floor hides it.
 */
final class GroundGrid {
    private static final int LINES_EACH_SIDE = 40;
    private static final int PIECES = 6;
    private static final int FADE_TEXELS = 64;
    private static final double FINEST_PIXELS = 14;
    private static final double STRENGTH = 0.42;

    /** How far under the ground it is drawn. A line has one depth across its width, where a floor seen at a slant has many. */
    private static final double SUNK_PIXELS = 1.5;

    /** Bounds on how much farther from the eye that puts it. The least leaves room for the layers' own biases. */
    private static final double MIN_SETBACK = 0.003;

    private static final double MAX_SETBACK = 0.25;

    /** Lighter than the dark background and darker than a plain floor, so that it shows on both. */
    private static final Color GREY = Color.web("#6c7584");

    private final Image fade = fade();
    private final TriangleMesh lattice = lines(LINES_EACH_SIDE);
    private final TriangleMesh oneLine = lines(0);
    private final Ruling fine = new Ruling(lattice, 1);
    private final Ruling coarse = new Ruling(lattice, 0.999);
    private final List<Ruling> axes = List.of(new Ruling(oneLine, 0.998), new Ruling(oneLine, 0.998));
    private Camera camera = Camera.lookingAt(Vec3.ONE, Vec3.ZERO);
    private final Affine setback = new Affine();
    final Group nodes = new Group(fine.view, coarse.view, axes.get(0).view, axes.get(1).view);

    GroundGrid() {
        nodes.getTransforms().add(setback);
    }

    private final class Ruling {
        final PhongMaterial material = new PhongMaterial(Color.WHITE, fade, null, null, null);
        final MeshView view;

        /** Where lines of two layers coincide, the one that is drawn a little closer to the eye wins cleanly. */
        final double depthBias;

        Ruling(TriangleMesh mesh, double depthBias) {
            this.depthBias = depthBias;
            view = new MeshInstance(mesh, material, Transform.IDENTITY, 0).toNode(DrawMode.LINE);
        }

        void place(Vec3 center, Axis along, Axis across, double radius, Color color, double strength) {
            Vec3 normal = across.unit().cross(along.unit());
            Transform pose = Transform.ofColumns(
                    along.unit().times(radius),
                    normal.times(radius),
                    across.unit().times(radius),
                    center);
            ((Affine) view.getTransforms().get(0))
                    .setToTransform(Fx.affine(
                            camera.isOrthographic()
                                    ? pose
                                    : Transform.scaling(Vec3.ONE.times(depthBias))
                                            .about(camera.eye())
                                            .times(pose)));
            // JavaFX blends 3D colours as if they were premultiplied.
            material.setDiffuseColor(Color.TRANSPARENT.interpolate(color, strength));
        }
    }

    /** Lays the grid out for a view in which the scene spans {@code scene}, and returns the depths of both together. */
    Depths layOut(ScreenProjection projection, Depths scene, double floor) {
        camera = projection.camera();
        double distance = camera.eye().distanceTo(camera.target());
        boolean sideOn = isSideOn(camera);
        Axis normal = sideOn ? camera.forward().dominantAxis() : Axis.Y;
        double behind = Math.max(distance, scene.farthest());
        Vec3 middle = sideOn
                ? camera.eye().plus(camera.forward().times(behind))
                : camera.target().with(Axis.Y, floor);
        double pixel = camera.lens().heightAt(Math.max(camera.eye().distanceTo(middle), camera.near()))
                / projection.viewport().height();
        double power = Math.log10(FINEST_PIXELS * pixel);
        double spacing = Math.pow(10, Math.ceil(power));
        double growth = Math.ceil(power) - power;

        Axis u = normal.next();
        Axis v = u.next();
        fine.place(
                snapped(middle, normal, spacing),
                u,
                v,
                LINES_EACH_SIDE * spacing,
                GREY,
                STRENGTH * (0.2 + 0.8 * growth));
        coarse.place(snapped(middle, normal, 10 * spacing), u, v, LINES_EACH_SIDE * 10 * spacing, GREY, STRENGTH);
        axes.get(0).place(middle.with(v, 0), u, v, LINES_EACH_SIDE * 10 * spacing, Inks.of(Cue.of(u)), 0.75);
        axes.get(1).place(middle.with(u, 0), v, u, LINES_EACH_SIDE * 10 * spacing, Inks.of(Cue.of(v)), 0.75);

        double depth = camera.depthOf(middle);
        double reach = LINES_EACH_SIDE
                * 10
                * spacing
                * Math.hypot(camera.forward().get(u), camera.forward().get(v));
        double closest = camera.isOrthographic()
                ? depth - reach
                : Math.max(distance / 50, Math.abs(camera.eye().y() - floor) / 2);
        Transform back = setback(projection, scene, normal, floor);
        setback.setToTransform(Fx.affine(back));
        double farthest =
                camera.depthOf(back.point(camera.eye().plus(camera.forward().times(depth + reach))));
        return new Depths(Math.min(scene.nearest(), closest), Math.max(scene.farthest(), farthest));
    }

    /** The height at which it is drawn; empty if it stands behind the scene. */
    static OptionalDouble heightIn(ScreenProjection projection, Depths scene, double floor) {
        return isSideOn(projection.camera())
                ? OptionalDouble.empty()
                : OptionalDouble.of(setback(projection, scene, Axis.Y, floor)
                        .point(Vec3.Y.times(floor))
                        .y());
    }

    /** Seen squarely from the side, the ground is one line, so the grid stands up behind the scene instead. */
    private static boolean isSideOn(Camera camera) {
        return camera.isOrthographic() && Math.abs(camera.forward().y()) < 1e-6;
    }

    /** A move along the view's rays that sinks the grid by a pixel or so, even at the far end of the scene. */
    private static Transform setback(ScreenProjection projection, Depths scene, Axis normal, double floor) {
        Camera camera = projection.camera();
        double sunk = SUNK_PIXELS
                * camera.lens().heightAt(scene.farthest())
                / projection.viewport().height();
        if (camera.isOrthographic()) {
            double steepness = Math.max(0.01, Math.abs(camera.forward().get(normal)));
            return Transform.translation(camera.forward().times(sunk / steepness));
        }
        double share = sunk / Math.max(1e-9, Math.abs(camera.eye().y() - floor));
        return Transform.scaling(Vec3.ONE.times(1 + MIN_SETBACK + Math.max(0, Math.min(MAX_SETBACK, share))))
                .about(camera.eye());
    }

    private static Vec3 snapped(Vec3 point, Axis normal, double spacing) {
        return point.map(value -> Rounding.toStep(value, spacing)).with(normal, point.get(normal));
    }

    /** Lines across the unit disc, along X; and along Z too unless there is only the middle one. */
    private TriangleMesh lines(int eachSide) {
        FxMeshBuilder builder = new FxMeshBuilder(Vec3.ZERO);
        List<Vec3> points = new ArrayList<>();
        for (Axis along : eachSide == 0 ? List.of(Axis.X) : List.of(Axis.X, Axis.Z)) {
            for (int line = -eachSide; line <= eachSide; line++) {
                double offset = (double) line / LINES_EACH_SIDE;
                double half = Math.sqrt(1 - offset * offset);
                for (int step = 0; step <= PIECES && half > 0; step++) {
                    points.add(new Vec3(offset, 0, offset).with(along, half * (2.0 * step / PIECES - 1)));
                    int point = builder.point(points.get(points.size() - 1));
                    if (step > 0) {
                        builder.texturedTriangle(point - 1, point, point, 1);
                    }
                }
            }
        }
        float[] coordinates = new float[2 * points.size()];
        for (int point = 0; point < points.size(); point++) {
            coordinates[2 * point] = (float) (0.5 + 0.48 * points.get(point).x());
            coordinates[2 * point + 1] = (float) (0.5 + 0.48 * points.get(point).z());
        }
        return builder.build(coordinates, new PhongMaterial()).mesh();
    }

    /** White in the middle, and clear at the rim. */
    private static Image fade() {
        WritableImage image = new WritableImage(FADE_TEXELS, FADE_TEXELS);
        for (int y = 0; y < FADE_TEXELS; y++) {
            for (int x = 0; x < FADE_TEXELS; x++) {
                double out =
                        Math.hypot(x + 0.5 - FADE_TEXELS / 2.0, y + 0.5 - FADE_TEXELS / 2.0) / (0.48 * FADE_TEXELS);
                image.getPixelWriter().setColor(x, y, Color.gray(1, Math.pow(Math.max(0, 1 - out * out), 3)));
            }
        }
        return image;
    }
}

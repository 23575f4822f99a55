package dev.skewer.viewport;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Vec3;
import dev.skewer.tools.Ink;
import dev.skewer.tools.Sight;
import java.util.List;
import javafx.scene.canvas.GraphicsContext;

/** Draws the ground grid, behind the scene. Its spacing goes by powers of ten, which fade into each other with zoom. */
final class GridPainter {
    private static final int LINES_EACH_SIDE = 40;
    private static final int FADE_STEPS = 10;
    private static final double FINEST_PIXELS = 14;

    private final GraphicsContext canvas;
    private final Projector projector;
    private final Inks inks;
    private final Axis normal;
    private final Vec3 middle;
    private final double pixel;

    GridPainter(GraphicsContext canvas, Sight sight, Inks inks) {
        this.canvas = canvas;
        this.projector = new Projector(sight);
        this.inks = inks;
        Camera camera = sight.camera();
        // Seen squarely from the side, the ground is one line, so the grid stands up to face the eye.
        boolean sideOn = camera.isOrthographic() && Math.abs(camera.forward().y()) < 1e-6;
        this.normal = sideOn ? camera.forward().dominantAxis() : Axis.Y;
        this.middle = camera.target().with(normal, 0);
        this.pixel = camera.lens().heightAt(camera.eye().distanceTo(middle) + camera.near())
                / sight.viewport().height();
    }

    void paint() {
        double level = Math.log10(FINEST_PIXELS * pixel);
        double spacing = Math.pow(10, Math.ceil(level));
        double growth = Math.ceil(level) - level;
        canvas.setLineWidth(1);
        canvas.setLineDashes();
        paintLines(spacing, 0.05 + 0.13 * growth);
        paintLines(10 * spacing, 0.16);
        for (Axis axis : List.of(normal.next(), normal.next().next())) {
            canvas.setStroke(inks.of(Ink.of(axis)));
            paintLine(Vec3.ZERO.with(axis, middle.get(axis)), axis, LINES_EACH_SIDE * 10 * spacing, 0.6);
        }
        canvas.setGlobalAlpha(1);
    }

    private void paintLines(double spacing, double strength) {
        canvas.setStroke(inks.grid());
        double radius = Math.min(LINES_EACH_SIDE * 2 * spacing, 2500 * pixel);
        int count = (int) (radius / spacing);
        for (Axis across : List.of(normal.next(), normal.next().next())) {
            Axis along = across.next() == normal ? across.next().next() : across.next();
            double nearest = Math.rint(middle.get(across) / spacing);
            for (int line = -count; line <= count; line++) {
                paintLine(middle.with(across, (nearest + line) * spacing), along, radius, strength);
            }
        }
    }

    /** Draws a line in pieces that fade with their distance from the middle of the grid. */
    private void paintLine(Vec3 center, Axis along, double radius, double strength) {
        Vec3 step = along.unit().times(2 * radius / FADE_STEPS);
        for (int piece = 0; piece < FADE_STEPS; piece++) {
            Vec3 from = center.plus(step.times(piece - FADE_STEPS / 2.0));
            double out = from.plus(step.times(0.5)).distanceTo(middle) / radius;
            List<Pixel> ends = out < 1 ? projector.segment(from, from.plus(step)) : List.of();
            if (!ends.isEmpty()) {
                canvas.setGlobalAlpha(strength * (1 - out * out) * (1 - out * out));
                canvas.strokeLine(
                        ends.get(0).x(),
                        ends.get(0).y(),
                        ends.get(1).x(),
                        ends.get(1).y());
            }
        }
    }
}

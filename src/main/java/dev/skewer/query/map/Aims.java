package dev.skewer.query.map;

import dev.skewer.base.units.Rounding;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.sensor.CameraSpec;
import dev.skewer.model.sensor.NamedCamera;
import dev.skewer.picking.Proximity;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.sensors.Sight;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The ways in which a kind of camera could be aimed from a mount, and which of some points each way sees well enough. */
final class Aims {
    private static final int MIN_PANS = 24;
    private static final int MAX_PANS = 72;

    /** How far above the picture's middle the highest point in view is put, as a share of the way to the top. */
    private static final List<Double> RISES = List.of(0.92, 0.55, 0.15);

    private static final double STEEPEST = Math.toRadians(85);

    /** Aims are worked out for what lies ahead, though a fisheye sees more. */
    private static final double WIDEST = 170;

    private final CameraSpec kind;
    private final double density;
    private final double steepest;
    private final List<Vec3> points;
    private final ScenePicker picker;

    @SuppressWarnings("ArrayRecordComponent") // It is never compared, and the search needs the bare words.
    record Aim(NamedCamera camera, long[] seen) {}

    Aims(CameraSpec kind, double density, double steepest, List<Vec3> points, ScenePicker picker) {
        this.steepest = steepest;
        this.kind = kind;
        this.density = density;
        this.points = points;
        this.picker = picker;
    }

    /** The distance up to which a kind of camera has a density. */
    static double reach(CameraSpec kind, double density) {
        return density <= 0 ? kind.far() : Math.min(kind.far(), kind.focalPixels() / density);
    }

    /** Those that see any point. One ray to each point serves all of them. */
    List<Aim> from(Vec3 eye) {
        double reach = reach(kind, density);
        int[] clear = IntStream.range(0, points.size())
                .filter(index -> isClear(eye, points.get(index), reach))
                .toArray();
        double halfAcross = Math.toRadians(Math.min(WIDEST, kind.degreesAcross()) / 2);
        double halfDown = Math.toRadians(Math.min(WIDEST, kind.degreesDown()) / 2);
        int pans = (int) Math.max(MIN_PANS, Math.min(MAX_PANS, 2 * Math.PI / halfAcross));
        List<Aim> aims = new ArrayList<>();
        for (int pan = 0; pan < pans; pan++) {
            Vec3 ahead = new Vec3(Math.cos(2 * Math.PI * pan / pans), 0, Math.sin(2 * Math.PI * pan / pans));
            double highest = Double.NEGATIVE_INFINITY;
            double inView = Math.cos(halfAcross);
            for (int index : clear) {
                Vec3 offset = points.get(index).minus(eye);
                double along = offset.dot(ahead);
                if (along > inView * Math.sqrt(offset.x() * offset.x() + offset.z() * offset.z())) {
                    highest = Math.max(highest, offset.y() / along);
                }
            }
            for (double rise : Double.isFinite(highest) ? RISES : List.<Double>of()) {
                double tilt = Math.max(-STEEPEST, Math.min(STEEPEST, Math.atan(highest) - rise * halfDown));
                aims.add(aim(eye, ahead.times(Math.cos(tilt)).plus(Vec3.Y.times(Math.sin(tilt))), clear));
            }
        }
        return aims;
    }

    private boolean isClear(Vec3 eye, Vec3 point, double reach) {
        double distance = point.distanceTo(eye);
        return distance > kind.near()
                && distance <= reach
                && !picker.index()
                        .anyHit(
                                new Ray(eye, point.minus(eye).normalized(), 0, distance - Proximity.TOUCH),
                                picker::blocksSight);
    }

    private Aim aim(Vec3 eye, Vec3 forward, int[] clear) {
        double toPlane = (points.get(0).y() - eye.y()) / forward.y();
        double focus = toPlane > 0 ? Math.max(1, Math.min(20, toPlane)) : CameraSpec.DEFAULT.focus();
        Vec3 target = eye.plus(forward.times(focus)).map(value -> Rounding.toStep(value, 0.01));
        Camera camera = new Camera(eye, target, Vec3.Y, kind.lens(), kind.near(), kind.far());
        NamedCamera named = new NamedCamera("", "", camera, kind.withFocus(eye.distanceTo(target)), "", true);
        Sight sight = new Sight(named, steepest);
        long[] seen = new long[SetCover.wordsFor(points.size())];
        for (int index : clear) {
            seen[index / Long.SIZE] |= sight.serves(points.get(index), density) ? 1L << index : 0;
        }
        return new Aim(named, seen);
    }
}

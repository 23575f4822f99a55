package dev.skewer.editing.edits;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Rounding;
import dev.skewer.geometry.Lens;
import dev.skewer.model.sensor.CameraSpec;
import dev.skewer.model.sensor.Optics;
import dev.skewer.model.sensor.Span;
import org.jspecify.annotations.Nullable;

/** What typing one of a datasheet's figures does to the others. No angle changes a focal length, and no focal length an angle that was typed. */
public final class DatasheetEdits {
    private static final String CHANGED = " (changed)";

    private DatasheetEdits() {}

    public static CameraSpec resolution(CameraSpec old, Optics.@Nullable Resolution pixels) {
        return refigured(old, old.optics().withResolution(pixels));
    }

    /** It zooms a varifocal. From 180°, a pinhole becomes a fisheye. */
    public static CameraSpec horizontal(CameraSpec old, double degrees) {
        Optics optics = old.optics();
        if (optics.zoom() != null) {
            return old.withOptics(optics.zoomedTo(degrees));
        }
        Optics.Angle angle = optics.angle() instanceof Optics.BothAngles both
                ? new Optics.BothAngles(degrees, both.down())
                : optics.angle() instanceof Optics.Fisheye || degrees >= 180
                        ? new Optics.Fisheye(degrees)
                        : new Optics.Horizontal(degrees);
        return refigured(old, optics.withAngle(angle));
    }

    /** With a resolution, it is a datasheet's second angle. With none, the picture keeps its aspect. */
    public static CameraSpec vertical(CameraSpec old, double degrees) {
        Optics optics = old.optics();
        if (optics.angle() instanceof Optics.Fisheye) {
            return horizontal(old, degrees);
        }
        return optics.resolution() == null
                ? old.withLens(new Lens.Perspective(degrees))
                : refigured(old, optics.withAngle(new Optics.BothAngles(across(old), degrees)));
    }

    public static CameraSpec fisheye(CameraSpec old, boolean on) {
        if (on == old.optics().angle() instanceof Optics.Fisheye) {
            return old;
        }
        return refigured(
                old,
                old.optics()
                        .withZoom(null)
                        .withAngle(on ? new Optics.Fisheye(180) : new Optics.Horizontal(Math.min(120, across(old)))));
    }

    /** In millimetres. It gives the angle unless that was typed, and zooms a varifocal. */
    public static CameraSpec lens(CameraSpec old, @Nullable Span typed) {
        Optics optics = old.optics();
        Span range = optics.lens();
        Span zoom = optics.zoom();
        if (typed != null && !typed.isRange() && range != null && range.isRange() && zoom != null) {
            return old.withOptics(optics.zoomedTo(degreesAt(typed.least(), range, zoom)));
        }
        if (optics.angle() != null && !(optics.angle() instanceof Optics.Focal)) {
            return refigured(old, optics.withLens(typed));
        }
        if (typed == null) {
            return refigured(
                    old, optics.withAngle(new Optics.Horizontal(across(old))).withLens(null));
        }
        double sensor =
                optics.angle() instanceof Optics.Focal focal ? focal.sensorWidth() : Optics.DEFAULT_SENSOR_WIDTH;
        Optics.Focal wide = new Optics.Focal(typed.least(), sensor);
        return refigured(
                old,
                typed.isRange()
                        ? new Optics(
                                optics.resolution(),
                                new Optics.Horizontal(wide.degrees()),
                                typed,
                                new Span(new Optics.Focal(typed.most(), sensor).degrees(), wide.degrees()),
                                optics.ptz())
                        : optics.withAngle(wide));
    }

    /** The picture grows evenly with the focal length, from one end of the zoom to the other. */
    private static double degreesAt(double millimetres, Span lens, Span zoom) {
        if (!lens.holds(millimetres)) {
            throw new UserError("This lens zooms over " + lens.text(" mm"));
        }
        double share = (millimetres - lens.least()) / (lens.most() - lens.least());
        double degrees = Rounding.toStep(1 / ((1 - share) / zoom.most() + share / zoom.least()), 0.01);
        return Math.max(zoom.least(), Math.min(zoom.most(), degrees));
    }

    /** It makes the camera the pinhole that its focal length gives. */
    public static CameraSpec sensorWidth(CameraSpec old, double millimetres) {
        double focalLength = old.optics()
                .focalLength()
                .map(Span::least)
                .orElse(Optics.DEFAULT_SENSOR_WIDTH / (old.lens().heightAt(1) * old.aspect()));
        return refigured(old, old.optics().withZoom(null).withAngle(new Optics.Focal(focalLength, millimetres)));
    }

    /** In degrees across. A camera that is set outside it goes to the nearer end. */
    public static CameraSpec zoom(CameraSpec old, @Nullable Span zoom) {
        Optics fixed = old.optics().withZoom(null);
        if (zoom != null && fixed.angle() instanceof Optics.Fisheye) {
            throw new UserError("A fisheye does not zoom");
        }
        return refigured(
                old,
                zoom == null
                        ? fixed
                        : fixed.zoomedTo(Math.max(zoom.least(), Math.min(zoom.most(), across(old))))
                                .withZoom(zoom));
    }

    public static CameraSpec ptz(CameraSpec old, boolean on) {
        return refigured(old, old.optics().withPtz(on));
    }

    /** As it was given, if it was. */
    public static double across(CameraSpec spec) {
        Optics.Angle angle = spec.optics().angle();
        return angle == null ? spec.degreesAcross() : angle.degrees();
    }

    public static double down(CameraSpec spec) {
        return spec.optics().angle() instanceof Optics.BothAngles both ? both.down() : spec.degreesDown();
    }

    /** With other figures it is no longer what its type's name says. */
    private static CameraSpec refigured(CameraSpec old, Optics optics) {
        boolean renamed = !optics.equals(old.optics())
                && !old.type().isEmpty()
                && !old.type().endsWith(CHANGED);
        return old.withOptics(optics).withTypeName(old.type() + (renamed ? CHANGED : ""));
    }
}

package dev.skewer.model.underlay;

import dev.skewer.base.UserError;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.planar.PlanPoint;
import org.locationtech.jts.geom.Envelope;

/**
 * Where a drawing lies in the world.
 *
 * @param position where the drawing's origin is
 * @param rotation degrees anticlockwise, as seen from above
 * @param scale metres for each unit of the drawing
 */
public record UnderlayPlacement(Vec3 position, double rotation, double scale) {
    public static final UnderlayPlacement IDENTITY = new UnderlayPlacement(Vec3.ZERO, 0, 1);

    public UnderlayPlacement {
        if (!(position.length() <= 1e12 && Math.abs(rotation) <= 1e12)) {
            throw new UserError("an underlay's position and rotation must be within the limit of 10^12");
        }
        if (!(scale >= 1e-12 && scale <= 1e12)) {
            throw new UserError("an underlay's scale must be between 10^-12 and 10^12");
        }
    }

    /** The step in the world for one unit along the drawing's x. That for y is to its left. */
    public PlanPoint xAxis() {
        double quarters = rotation / 90;
        double cos = Math.cos(Math.toRadians(rotation));
        double sin = Math.sin(Math.toRadians(rotation));
        return quarters == Math.rint(quarters)
                ? new PlanPoint(Math.rint(cos) * scale, -Math.rint(sin) * scale)
                : new PlanPoint(cos * scale, -sin * scale);
    }

    public PlanPoint toWorld(double x, double y) {
        PlanPoint axis = xAxis();
        return new PlanPoint(position.x() + x * axis.x() + y * axis.z(), position.z() + x * axis.z() - y * axis.x());
    }

    /** The drawing's point, with z = 0, that lies at the world's x and z. */
    public Vec3 toDrawing(double x, double z) {
        PlanPoint axis = xAxis().times(1 / (scale * scale));
        // Clamped, since an endless window would give 0 × infinity.
        double east = clamp(x - position.x());
        double south = clamp(z - position.z());
        return new Vec3(east * axis.x() + south * axis.z(), east * axis.z() - south * axis.x(), 0);
    }

    /** The part of the drawing that holds a window of the world, whose x and y are the world's x and z. */
    public Envelope toDrawing(Envelope window) {
        Envelope local = new Envelope();
        for (int corner = 0; corner < 4 && !window.isNull(); corner++) {
            Vec3 point = toDrawing(
                    corner < 2 ? window.getMinX() : window.getMaxX(),
                    corner % 2 == 0 ? window.getMinY() : window.getMaxY());
            local.expandToInclude(point.x(), point.y());
        }
        return local;
    }

    public UnderlayPlacement withPosition(Vec3 position) {
        return new UnderlayPlacement(position, rotation, scale);
    }

    /** With another rotation and scale, and what lay at {@code pivot} still there. */
    public UnderlayPlacement about(PlanPoint pivot, double newRotation, double newScale) {
        PlanPoint arm = PlanPoint.of(position).minus(pivot);
        PlanPoint moved =
                new UnderlayPlacement(pivot.at(0), newRotation - rotation, newScale / scale).toWorld(arm.x(), -arm.z());
        return new UnderlayPlacement(moved.at(position.y()), newRotation, newScale);
    }

    private static double clamp(double value) {
        return Math.max(-1e100, Math.min(1e100, value));
    }
}

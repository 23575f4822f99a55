package dev.skewer.picking;

import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;

/**
 * The stretch of a line that lies in a solid. One instance serves a whole query.
 *
 * <p>Every solid is convex, so its stretch is what remains after clipping the line by each slab, plane or quadric that
 * bounds it. The clipping uses surfaces widened by the rounding in the input, so a ray along a face or an edge hits. The
 * distances reported are those to the true surfaces.
 */
final class SolidIntersector {
    private static final Face[] FACES = Face.values();

    double enter;
    double leave;
    Face enterFace = Face.SURFACE;
    Face leaveFace = Face.SURFACE;

    private double wideEnter;
    private double wideLeave;

    /** Whether the surface of the solid in {@code slot} crosses {@code ray} within its range. */
    boolean meets(Ray ray, PackedItems packed, int slot, byte kind) {
        wideEnter = Double.NEGATIVE_INFINITY;
        wideLeave = Double.POSITIVE_INFINITY;
        enter = wideEnter;
        leave = wideLeave;
        Vec3 offset = ray.origin().minus(packed.origin(slot));
        double noise = packed.noise(slot, ray);
        for (int axis = 0; axis < 3; axis++) {
            double half = packed.half(slot, axis);
            if (!isRound(kind, axis) || half == 0) {
                double slack = noise * packed.gain(slot, axis) + Tolerance.ROUNDING * half;
                clipToSlab(
                        axis, packed.local(slot, axis, offset), packed.local(slot, axis, ray.direction()), half, slack);
            }
        }
        if (kind != ShapeTag.BOX && wideEnter <= wideLeave) {
            clipToRest(packed.toLocal(slot, ray), packed, slot, kind, noise);
        }
        return wideEnter <= wideLeave && settle(ray);
    }

    private static boolean isRound(byte kind, int axis) {
        return kind == ShapeTag.SPHERE || (kind == ShapeTag.CYLINDER && axis != 1);
    }

    private void clipToSlab(int axis, double origin, double direction, double half, double slack) {
        if (Math.abs(direction) < Double.MIN_NORMAL) {
            missIf(Math.abs(origin) > half + slack);
            return;
        }
        int backward = direction < 0 ? 1 : 0;
        double ahead = Math.copySign(half, direction);
        double margin = slack / Math.abs(direction);
        clipEntry((-ahead - origin) / direction, margin, FACES[2 * axis + backward]);
        clipExit((ahead - origin) / direction, margin, FACES[2 * axis + 1 - backward]);
    }

    /** Clips by the slope or the curved surface, in a space where the solid's half size is one. A flat axis drops out. */
    private void clipToRest(Ray local, PackedItems packed, int slot, byte kind, double noise) {
        Vec3 half = new Vec3(packed.half(slot, 0), packed.half(slot, 1), packed.half(slot, 2));
        Vec3 scale = new Vec3(
                kind == ShapeTag.RAMP || half.x() == 0 ? 0 : 1 / half.x(),
                kind == ShapeTag.CYLINDER || half.y() == 0 ? 0 : 1 / half.y(),
                half.z() == 0 ? 0 : 1 / half.z());
        Vec3 gain = new Vec3(packed.gain(slot, 0), packed.gain(slot, 1), packed.gain(slot, 2));
        double slack = noise * gain.dot(scale) + 2 * Tolerance.ROUNDING;
        Vec3 origin = local.origin().times(scale);
        Vec3 direction = local.direction().times(scale);
        if (kind != ShapeTag.RAMP) {
            clipToUnitSphere(origin, direction, slack, kind == ShapeTag.SPHERE ? Face.SURFACE : Face.SIDE);
        } else if (scale.y() != 0 && scale.z() != 0) {
            clipToSlope(origin.y() + origin.z(), direction.y() + direction.z(), slack);
        }
    }

    private void clipToSlope(double height, double climb, double slack) {
        if (Math.abs(climb) < Double.MIN_NORMAL) {
            missIf(height > slack);
        } else if (climb < 0) {
            clipEntry(-height / climb, slack / -climb, Face.SLOPE);
        } else {
            clipExit(-height / climb, slack / climb, Face.SLOPE);
        }
        // The box's top and front only touch a ramp along the edges of its slope.
        enterFace = enterFace == Face.PLUS_Y || enterFace == Face.PLUS_Z ? Face.SLOPE : enterFace;
        leaveFace = leaveFace == Face.PLUS_Y || leaveFace == Face.PLUS_Z ? Face.SLOPE : leaveFace;
    }

    /** Works from the line's closest point to the centre: the textbook discriminant cancels for a distant origin. */
    private void clipToUnitSphere(Vec3 origin, Vec3 direction, double slack, Face face) {
        double speedSquared = direction.dot(direction);
        double wideSquared = (1 + slack) * (1 + slack);
        if (speedSquared < Double.MIN_NORMAL) {
            missIf(origin.dot(origin) > wideSquared);
            return;
        }
        double middle = -origin.dot(direction) / speedSquared;
        Vec3 closest = origin.plus(direction.times(middle));
        double offSquared = closest.dot(closest);
        if (offSquared > wideSquared) {
            missIf(true);
            return;
        }
        double halfChord = Math.sqrt(Math.max(0, 1 - offSquared) / speedSquared);
        double margin = Math.sqrt((wideSquared - offSquared) / speedSquared) - halfChord;
        clipEntry(middle - halfChord, margin, face);
        clipExit(middle + halfChord, margin, face);
    }

    private void missIf(boolean outside) {
        if (outside) {
            wideEnter = Double.POSITIVE_INFINITY;
            wideLeave = Double.NEGATIVE_INFINITY;
        }
    }

    private void clipEntry(double distance, double margin, Face face) {
        if (distance - margin > wideEnter) {
            wideEnter = distance - margin;
            enter = distance;
            enterFace = face;
        }
    }

    private void clipExit(double distance, double margin, Face face) {
        if (distance + margin < wideLeave) {
            wideLeave = distance + margin;
            leave = distance;
            leaveFace = face;
        }
    }

    /** Puts the ends in order after a graze, and moves an end that misses the range only by rounding into it. */
    private boolean settle(Ray ray) {
        double enterMargin = enter - wideEnter;
        double leaveMargin = wideLeave - leave;
        if (enter > leave) {
            enter = Math.max(wideEnter, Math.min(wideLeave, enterMargin < leaveMargin ? enter : leave));
            leave = enter;
        }
        enter = snap(enter, enterMargin, ray);
        leave = snap(leave, leaveMargin, ray);
        return (enter >= ray.near() && enter <= ray.far()) || (leave >= ray.near() && leave <= ray.far());
    }

    private static double snap(double distance, double margin, Ray ray) {
        if (distance <= ray.near()) {
            return distance + margin >= ray.near() ? ray.near() : distance;
        }
        return distance > ray.far() && distance - margin <= ray.far() ? ray.far() : distance;
    }
}

package dev.skewer.picking;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;

/**
 * The watertight ray–triangle test of Woop, Benthin and Wald, for one ray and many triangles.
 *
 * <p>Corners are sheared into a space where the ray is the Z axis. Two triangles then compute the same number, negated,
 * for the edge they share, so no ray slips between them. A ray that is within rounding of an edge, or lies in the
 * triangle's plane, is tested against the edges themselves, which closes a mesh's borders too.
 */
final class ShearedRay {
    /** The distance of the last hit. */
    double distance;

    /** Where the ray leaves the triangle: {@link #distance}, unless it runs in the triangle's plane. */
    double end;

    /** 1 if the ray met the outside, −1 the inside, and 0 if it runs in the triangle's plane. */
    int side;

    private final int axisX;
    private final int axisY;
    private final int axisZ;
    private final double originX;
    private final double originY;
    private final double originZ;
    private final double shearX;
    private final double shearY;
    private final double scaleZ;
    private final double slack;

    /** {@code slack} is the rounding to expect in the coordinates. */
    @SuppressWarnings("EnumOrdinal") // X, Y and Z stand in the order of a vertex's numbers.
    ShearedRay(Ray ray, double slack) {
        Axis z = ray.direction().dominantAxis();
        Axis x = z.next();
        Axis y = x.next();
        Vec3 direction = ray.direction();
        axisX = x.ordinal();
        axisY = y.ordinal();
        axisZ = z.ordinal();
        originX = ray.origin().get(x);
        originY = ray.origin().get(y);
        originZ = ray.origin().get(z);
        scaleZ = 1 / direction.get(z);
        shearX = direction.get(x) * scaleZ;
        shearY = direction.get(y) * scaleZ;
        this.slack = slack;
    }

    /** Whether the ray's line meets the triangle whose nine coordinates start {@code at}. */
    boolean meets(double[] corners, int at) {
        double az = corners[at + axisZ] - originZ;
        double bz = corners[at + 3 + axisZ] - originZ;
        double cz = corners[at + 6 + axisZ] - originZ;
        double ax = corners[at + axisX] - originX - shearX * az;
        double ay = corners[at + axisY] - originY - shearY * az;
        double bx = corners[at + 3 + axisX] - originX - shearX * bz;
        double by = corners[at + 3 + axisY] - originY - shearY * bz;
        double cx = corners[at + 6 + axisX] - originX - shearX * cz;
        double cy = corners[at + 6 + axisY] - originY - shearY * cz;
        double u = cx * by - cy * bx;
        double v = ax * cy - ay * cx;
        double w = bx * ay - by * ax;
        double area = u + v + w;
        double noise =
                slack * (Math.abs(ax) + Math.abs(ay) + Math.abs(bx) + Math.abs(by) + Math.abs(cx) + Math.abs(cy));
        // The magnitudes add up to that of the sum exactly when all three have one sign.
        double outside = Math.abs(u) + Math.abs(v) + Math.abs(w) - Math.abs(area);
        if (outside > 4 * noise) {
            return false;
        }
        side = Math.abs(area) <= noise ? 0 : (area > 0) == (scaleZ > 0) ? 1 : -1;
        if (outside == 0 && side != 0) {
            distance = (u * az + v * bz + w * cz) / area * scaleZ;
            end = distance;
            return true;
        }
        distance = Double.POSITIVE_INFINITY;
        end = Double.NEGATIVE_INFINITY;
        touchEdge(ax, ay, az, bx, by, bz);
        touchEdge(bx, by, bz, cx, cy, cz);
        touchEdge(cx, cy, cz, ax, ay, az);
        end = side == 0 ? end : distance;
        return distance < Double.POSITIVE_INFINITY;
    }

    private void touchEdge(double x, double y, double z, double toX, double toY, double toZ) {
        double dx = toX - x;
        double dy = toY - y;
        double lengthSquared = dx * dx + dy * dy;
        // An edge along the ray counts by its start; the next edge starts at its end.
        double share =
                lengthSquared <= slack * slack ? 0 : Math.max(0, Math.min(1, -(x * dx + y * dy) / lengthSquared));
        double offX = x + share * dx;
        double offY = y + share * dy;
        if (offX * offX + offY * offY <= 9 * slack * slack) {
            double t = (z + share * (toZ - z)) * scaleZ;
            distance = Math.min(distance, t);
            end = Math.max(end, t);
        }
    }
}

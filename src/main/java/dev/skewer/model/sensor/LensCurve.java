package dev.skewer.model.sensor;

import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;

/**
 * Where a real lens puts each direction. One that is θ off the axis lands r(θ) from the picture's middle, where r is tan(kθ) / k, θ or sin(kθ) / k as k is
 * above, at or below 0. So k = 1 is a pinhole, and k = 0 a fisheye.
 *
 * <p>Places in the picture count from its middle, in units of the focal length. Directions are in the camera's space, with x right, y up and z ahead.
 */
public final class LensCurve {
    private static final double RIGHT_ANGLE = Math.PI / 2;

    private final double k;
    private final double halfWidth;
    private final double halfHeight;
    private final boolean round;

    /** The angle off the axis of what is farthest from it. */
    private final double widest;

    private final double widestCosine;

    /** The most by which θ² / 2 exceeds 1 − cos θ in the picture, as a factor. */
    private final double slack;

    /** The slopes of the pyramid through the middles of the picture's edges, which lies inside it, and of that through its corners, which holds it. */
    private final double innerX;

    private final double innerY;
    private final double outerX;
    private final double outerY;

    private LensCurve(double k, double halfWidth, double halfHeight, boolean round) {
        this.k = k;
        this.halfWidth = halfWidth;
        this.halfHeight = halfHeight;
        this.round = round;
        double corner = Math.hypot(halfWidth, halfHeight);
        this.widest = angleAt(round ? Math.min(halfWidth, halfHeight) : corner);
        this.widestCosine = Math.cos(widest);
        this.slack = Math.pow(widest / 2 / Math.sin(widest / 2), 2);
        this.innerX = slope(angleAt(halfWidth));
        this.innerY = slope(angleAt(halfHeight));
        this.outerX = slope(widest) * halfWidth / corner;
        this.outerY = slope(widest) * halfHeight / corner;
    }

    /** The lens that puts both angles, in degrees, on the edges of a picture. If none does, it is the nearest, and exceeds neither. */
    static LensCurve fitting(double across, double down, double aspect) {
        double x = Math.toRadians(across / 2);
        double y = Math.toRadians(down / 2);
        DoubleUnaryOperator misfit = k -> Math.log(radius(k, x) / radius(k, y) / aspect);
        // Past a right angle, neither the tangent nor the sine grows.
        double high = Math.min(1, (RIGHT_ANGLE - 1e-9) / Math.max(x, y));
        double low = -high;
        double atLow = misfit.applyAsDouble(low);
        double atHigh = misfit.applyAsDouble(high);
        for (int step = 0; step < 60 && atLow * atHigh < 0; step++) {
            double middle = (low + high) / 2;
            if (misfit.applyAsDouble(middle) * atLow > 0) {
                low = middle;
            } else {
                high = middle;
            }
        }
        double k = Math.abs(atLow) < Math.abs(atHigh) ? low : high;
        double halfWidth = Math.min(radius(k, x), radius(k, y) * aspect);
        return new LensCurve(k, halfWidth, halfWidth / aspect, false);
    }

    /** A circle of so many degrees that fills the picture's shorter side. */
    static LensCurve fisheye(double degrees, double aspect) {
        double radius = Math.toRadians(degrees / 2);
        return new LensCurve(0, radius * Math.max(1, aspect), radius / Math.min(1, aspect), true);
    }

    /** The same curve, at the focal length that gives the picture so many degrees across. */
    LensCurve zoomedTo(double degrees) {
        double half = radius(k, Math.toRadians(degrees / 2));
        return new LensCurve(k, half, half * halfHeight / halfWidth, round);
    }

    public double k() {
        return k;
    }

    public double halfHeight() {
        return halfHeight;
    }

    public double degreesAcross() {
        return Math.toDegrees(2 * Math.min(widest, angleAt(halfWidth)));
    }

    public double degreesDown() {
        return Math.toDegrees(2 * Math.min(widest, angleAt(halfHeight)));
    }

    public double degreesDiagonal() {
        return Math.toDegrees(2 * widest);
    }

    /** Whether a direction, of that {@code length}, is in the picture. Most are decided with no trigonometry, since a map asks of millions. */
    public boolean frames(double x, double y, double z, double length) {
        boolean inCone = z >= widestCosine * length;
        if (round || !inCone) {
            return inCone;
        }
        double across = Math.abs(x);
        double up = Math.abs(y);
        if (across <= innerX * z && up <= innerY * z) {
            return true;
        }
        if (z > 0 && (across > outerX * z || up > outerY * z)) {
            return false;
        }
        double aside = Math.sqrt(x * x + y * y);
        double radius = radius(k, Math.atan2(aside, z));
        return radius * across <= halfWidth * aside && radius * up <= halfHeight * aside;
    }

    /** The share of the axis's pixel density that is left where the angle off it has this cosine. */
    public double falloff(double cosine) {
        return k < 0 ? Math.cos(k * Math.acos(Math.min(1, cosine))) : 1;
    }

    /** Whether the {@link #falloff} is at least {@code share}. Two close bounds nearly always decide it. */
    public boolean keeps(double share, double cosine) {
        double leastLoss = k < 0 ? k * k * (1 - cosine) : 0;
        return 1 - leastLoss >= share && (1 - leastLoss * slack >= share || falloff(cosine) >= share);
    }

    public double leastFalloff() {
        return falloff(widestCosine);
    }

    /** The unit direction that lands at a place; empty if none does. */
    public Optional<Vec3> directionAt(double x, double y) {
        double radius = Math.sqrt(x * x + y * y);
        return Math.abs(x) > halfWidth || Math.abs(y) > halfHeight || radius > radius(k, widest) + 1e-12
                ? Optional.empty()
                : Optional.of(direction(x, y, angleAt(radius)));
    }

    /** Unit directions round the picture's border from its top right corner, {@code perSide} to each side. */
    public List<Vec3> border(int perSide) {
        List<Vec3> border = new ArrayList<>();
        for (int point = 0; point < 4 * perSide; point++) {
            int side = point / perSide;
            double along = 1 - 2.0 * (point % perSide) / perSide;
            double sign = side < 2 ? 1 : -1;
            double x = sign * (side % 2 == 0 ? along : -1) * (round ? widest : halfWidth);
            double y = sign * (side % 2 == 0 ? 1 : along) * (round ? widest : halfHeight);
            border.add(direction(x, y, Math.min(widest, angleAt(Math.hypot(x, y)))));
        }
        return border;
    }

    private static Vec3 direction(double x, double y, double angle) {
        double scale = angle == 0 ? 0 : Math.sin(angle) / Math.sqrt(x * x + y * y);
        return new Vec3(x * scale, y * scale, Math.cos(angle));
    }

    private static double radius(double k, double angle) {
        return k > 0 ? Math.tan(k * angle) / k : k < 0 ? Math.sin(k * angle) / k : angle;
    }

    /** With k below 0, the corners of a wide picture may lie beyond all that the lens draws. */
    private double angleAt(double radius) {
        return Math.min(
                Math.PI, k > 0 ? Math.atan(k * radius) / k : k < 0 ? Math.asin(Math.max(-1, k * radius)) / k : radius);
    }

    private static double slope(double angle) {
        return Math.tan(Math.min(RIGHT_ANGLE, angle));
    }
}

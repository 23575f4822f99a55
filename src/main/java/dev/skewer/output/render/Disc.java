package dev.skewer.output.render;

import dev.skewer.geometry.Vec3;
import java.util.List;
import java.util.stream.IntStream;

/** A point of the unit disc. Fixed points take the place of random ones, so that a picture is always the same. */
record Disc(double x, double y) {
    private static final int MAX_POINTS = 512;
    private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
    private static final List<Disc> RIM = IntStream.range(0, MAX_POINTS)
            .mapToObj(i -> new Disc(StrictMath.cos(i * GOLDEN_ANGLE), StrictMath.sin(i * GOLDEN_ANGLE)))
            .toList();

    /** One of {@code count} points that cover the disc evenly, as the seeds of a sunflower do. */
    static Disc point(int number, int count) {
        double radius = Math.sqrt((number + 0.5) / count);
        Disc rim = RIM.get(number);
        return new Disc(rim.x * radius, rim.y * radius);
    }

    /** Lifting even points to the hemisphere gives directions as dense as their light counts. */
    double heightOnSphere() {
        return Math.sqrt(1 - x * x - y * y);
    }

    /** This point on a disc of that radius, {@code height} along the unit vector {@code axis}. */
    Vec3 around(Vec3 axis, double radius, double height) {
        Vec3 across = axis.cross(Math.abs(axis.y()) < 0.9 ? Vec3.Y : Vec3.X).normalized();
        return axis.times(height)
                .plus(across.times(x * radius))
                .plus(axis.cross(across).times(y * radius));
    }
}

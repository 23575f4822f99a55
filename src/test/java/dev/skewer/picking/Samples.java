package dev.skewer.picking;

import dev.skewer.geometry.Box;
import dev.skewer.geometry.Cylinder;
import dev.skewer.geometry.Ramp;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Solid;
import dev.skewer.geometry.Sphere;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import java.util.List;
import java.util.Random;

/** Seeded random geometry. */
public final class Samples extends Random {
    private static final long serialVersionUID = 1;

    public Samples(long seed) {
        super(seed);
    }

    public Vec3 between(double low, double high) {
        return new Vec3(nextDouble(low, high), nextDouble(low, high), nextDouble(low, high));
    }

    public Vec3 direction() {
        return new Vec3(nextGaussian(), nextGaussian(), nextGaussian()).normalized();
    }

    public Solid solid() {
        Vec3 size = between(0.5, 2);
        return List.<Solid>of(new Box(size), new Ramp(size), new Sphere(size), new Cylinder(size))
                .get(nextInt(4));
    }

    public Solid flatSided() {
        return nextBoolean() ? new Box(between(0.5, 2)) : new Ramp(between(0.5, 2));
    }

    /** Turned, sheared and, half the time, mirrored, within {@code spread} of the origin. */
    public Transform placement(double spread) {
        Vec3 scale = between(0.6, 1.5).times(nextBoolean() ? 1 : -1);
        return Transform.of(between(-spread, spread), between(-180, 180), scale)
                .times(Transform.rotation(direction(), nextDouble(360)));
    }

    public Ray ray(double spread) {
        Vec3 origin = between(-2 * spread, 2 * spread);
        return Ray.of(origin, between(-spread, spread).minus(origin));
    }
}

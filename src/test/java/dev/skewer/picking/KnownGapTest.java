package dev.skewer.picking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Box;
import dev.skewer.geometry.Cylinder;
import dev.skewer.geometry.Ramp;
import dev.skewer.geometry.Solid;
import dev.skewer.geometry.Sphere;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Two convex shapes whose support points face each other across a gap are exactly that far apart. */
class KnownGapTest {
    private static final int PAIRS = 6000;
    private final Samples samples = new Samples(21);

    @Test
    void gapsToEllipticAndLongThinShapesAreWithinAMicrometre() {
        for (int i = 0; i < PAIRS; i++) {
            double gap = i % 4 == 0 ? 0 : logUniform(3e-6, 3);
            List<Item<String>> pair = pairAt(gap);
            Gap found = Proximity.gap(pair.get(0), pair.get(1), 99).orElseThrow();
            assertThat(found.distance()).as("%s", pair).isCloseTo(gap, within(1e-7));
            assertThat(Proximity.overlap(pair.get(0), pair.get(1)))
                    .as("%s at %s", pair, gap)
                    .isFalse();
        }
    }

    private List<Item<String>> pairAt(double gap) {
        Solid a = samples.nextInt(4) == 0 ? new Sphere(size()) : new Cylinder(size());
        Solid b = List.<Solid>of(
                        new Box(size()),
                        new Ramp(size()),
                        new Sphere(size()),
                        new Cylinder(size()),
                        new Box(size().with(Axis.X, 0)))
                .get(samples.nextInt(5));
        Transform first = Transform.of(samples.between(-1e5, 1e5), samples.between(-180, 180), Vec3.ONE);
        Transform turn = Transform.of(Vec3.ZERO, samples.between(-180, 180), Vec3.ONE);
        // Across the axis, the nearest point lies anywhere along a cylinder's side and not on its rim.
        boolean onSide = a instanceof Cylinder && samples.nextBoolean();
        Vec3 local = onSide ? samples.direction().with(Axis.Y, 0).normalized() : samples.direction();
        Vec3 onA = a.support(local).times(new Vec3(1, onSide ? samples.nextDouble(-1, 1) : 1, 1));
        Vec3 across = first.direction(local);
        Vec3 onB = new Convex.Placed(b, turn).farthest(across.negated());
        Transform second =
                turn.withOrigin(first.point(onA).plus(across.times(gap)).minus(onB));
        return List.of(new Item<>("a", a, first), new Item<>("b", b, second));
    }

    private Vec3 size() {
        return new Vec3(logUniform(0.01, 30), logUniform(0.01, 30), logUniform(0.01, 30));
    }

    private double logUniform(double low, double high) {
        return low * Math.pow(high / low, samples.nextDouble());
    }
}

package dev.skewer.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.geometry.Vec3;

/** Short ways to build scenes, and to compare points, in tests. */
public final class Layouts {
    private Layouts() {}

    public static Vec3 v(double x, double y, double z) {
        return new Vec3(x, y, z);
    }

    public static SceneObject box(String id, Vec3 size, Vec3 position) {
        return SceneObject.of(id, SolidKind.BOX.sized(size)).withPlacement(Placement.at(position));
    }

    public static SceneObject cube(String id, double x, double y, double z) {
        return box(id, Vec3.ONE, v(x, y, z));
    }

    /** A locked floor whose top is y = 0. */
    public static SceneObject floor() {
        return box("floor", v(40, 0.2, 40), v(0, -0.1, 0)).withLocked(true);
    }

    public static SceneObject turned(SceneObject object, Vec3 rotation, Vec3 scale) {
        return object.withPlacement(new Placement.Trs(object.placement().position(), rotation, scale));
    }

    public static Hierarchy flat(SceneObject... objects) {
        Hierarchy tree = Hierarchy.EMPTY;
        for (SceneObject object : objects) {
            tree = tree.add(object, null);
        }
        return tree;
    }

    public static Vec3 sizeOf(Placed placed) {
        return placed.object().form().shape().bounds().size();
    }

    public static void assertNear(Vec3 actual, Vec3 expected, double tolerance) {
        assertThat(actual.distanceTo(expected))
                .as("%s should be %s", actual, expected)
                .isLessThanOrEqualTo(tolerance);
    }
}

package dev.skewer.bench;

import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placement;
import dev.skewer.model.SceneObject;
import dev.skewer.model.SolidKind;
import dev.skewer.model.document.Scene;
import dev.skewer.ui.viewport.paint.Fx;
import java.util.Random;
import java.util.function.Supplier;
import javafx.scene.paint.Color;

/** The benchmark's scene: boxes of 0.5 to 2 m, turned at random, in a cube of side 4·∛N m. */
record Field(int count) {
    static final double WINDOW_WIDTH = 1440;
    static final double WINDOW_HEIGHT = 900;

    double side() {
        return 4 * Math.cbrt(count);
    }

    Scene scene() {
        Random random = new Random(count);
        Supplier<Vec3> unit = () -> new Vec3(random.nextDouble(), random.nextDouble(), random.nextDouble());
        Hierarchy objects = Hierarchy.EMPTY;
        for (int index = 0; index < count; index++) {
            Vec3 size = unit.get().map(share -> Math.rint(50 + 150 * share) / 100);
            Vec3 position = unit.get().map(share -> Math.rint((share - 0.5) * side() * 1000) / 1000);
            objects = objects.add(
                    SceneObject.of("box-" + index, SolidKind.BOX.sized(size))
                            .withPlacement(new Placement.Trs(
                                    position, unit.get().map(share -> Math.rint(360 * share)), Vec3.ONE))
                            .withColor(Fx.rgb(Color.hsb(30 * random.nextInt(12), 0.5, 0.85))),
                    null);
        }
        return Scene.of(objects).withCamera(whole(0));
    }

    /** All of the cube in view, {@code frame} steps into an orbit. */
    Camera whole(int frame) {
        return Camera.lookingAt(
                Transform.rotation(Vec3.Y, 20 + frame).direction(new Vec3(0, 0.5, 2).times(side())), Vec3.ZERO);
    }

    /** Standing in the cube, with about a tenth of it in view, and turning a little with each frame. */
    Camera inside(int frame) {
        Vec3 eye = new Vec3(0, 0, 0.14 * side());
        return Camera.lookingAt(
                eye, eye.plus(Transform.rotation(Vec3.Y, 0.1 * frame).direction(new Vec3(0, 0, -10))));
    }
}

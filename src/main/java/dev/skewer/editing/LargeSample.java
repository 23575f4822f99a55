package dev.skewer.editing;

import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.Rounding;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placement;
import dev.skewer.model.SceneObject;
import dev.skewer.model.SolidKind;
import dev.skewer.model.document.Scene;
import dev.skewer.model.material.Rgb;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;

/** A distribution centre of any size, to try the editor on a large scene. */
public final class LargeSample {
    private static final int LEVELS = 4;
    private static final int OBJECTS_PER_BAY = 1 + 3 * LEVELS;
    private static final double BAY = 2.8;
    private static final double ROW_PITCH = 4.2;
    private static final double LEVEL = 1.5;
    private static final Rgb UPRIGHT = new Rgb(0x3f6fb5);
    private static final Rgb SHELF = new Rgb(0xe08a3c);
    private static final List<Rgb> CARTONS = Stream.of(0xc9a26d, 0xb98f5a, 0xd8bb8b, 0xe4e1d8, 0x7fa887)
            .map(Rgb::new)
            .toList();

    private LargeSample() {}

    /** Rows of racks with about {@code objects} boxes in all, on a square floor. */
    public static Scene warehouse(int objects, Progress progress) {
        int rows = (int) Math.max(1, Math.round(Math.sqrt(objects * BAY / ROW_PITCH / OBJECTS_PER_BAY)));
        int bays = Math.max(1, objects / OBJECTS_PER_BAY / rows);
        Random random = new Random(1);
        Vec3 floorSize = new Vec3(bays * BAY + 12, 0.2, rows * ROW_PITCH + 12);
        Vec3 floorCenter = new Vec3(bays * BAY / 2, -0.1, rows * ROW_PITCH / 2);
        Hierarchy scene = Hierarchy.EMPTY.add(
                box("Floor", floorSize, floorCenter, new Rgb(0x8b9099)).withLocked(true), null);
        for (int row = 1; row <= rows; row++) {
            progress.report((double) row / rows);
            SceneObject group = SceneObject.of("row-" + row, Form.GROUP)
                    .withName("Row " + row)
                    .withPlacement(Placement.at(Rounding.tidy(new Vec3(0, 0, row * ROW_PITCH))));
            scene = scene.add(group, null);
            for (int bay = 1; bay <= bays; bay++) {
                for (SceneObject part : bay(row + "-" + bay, (bay - 1) * BAY, random)) {
                    scene = scene.add(part, group.id());
                }
            }
        }
        return Scene.of(scene).withCamera(Camera.lookingAt(new Vec3(-14, 16, -10), new Vec3(14, 0, 18)));
    }

    private static List<SceneObject> bay(String place, double x, Random random) {
        List<SceneObject> parts = new ArrayList<>();
        parts.add(box(
                "Upright " + place, new Vec3(0.1, LEVELS * LEVEL, 1.1), new Vec3(x, LEVELS * LEVEL / 2, 0), UPRIGHT));
        for (int level = 1; level <= LEVELS; level++) {
            double top = (level - 1) * LEVEL + 0.1;
            parts.add(box(
                    "Shelf " + place + "-" + level,
                    new Vec3(BAY - 0.1, 0.1, 1.1),
                    new Vec3(x + BAY / 2, top - 0.05, 0),
                    SHELF));
            for (int slot = 0; slot < 2; slot++) {
                double height = 0.6 + random.nextInt(7) / 10.0;
                parts.add(box(
                        "Load " + place + "-" + level + (slot == 0 ? "a" : "b"),
                        new Vec3(1.1, height, 0.9),
                        new Vec3(x + 0.75 + 1.3 * slot, top + height / 2, 0),
                        CARTONS.get(random.nextInt(CARTONS.size()))));
            }
        }
        return parts;
    }

    private static SceneObject box(String name, Vec3 size, Vec3 position, Rgb color) {
        return SceneObject.of(name.toLowerCase(Locale.ROOT).replace(' ', '-'), SolidKind.BOX.sized(Rounding.tidy(size)))
                .withName(name)
                .withPlacement(Placement.at(Rounding.tidy(position)))
                .withColor(color);
    }
}

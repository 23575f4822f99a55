package dev.skewer.bench;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Component;
import dev.skewer.model.Components;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Layouts;
import dev.skewer.model.Placement;
import dev.skewer.model.SceneObject;
import dev.skewer.model.SolidKind;
import dev.skewer.model.document.Scene;
import dev.skewer.model.material.Rgb;
import java.util.ArrayList;
import java.util.List;

/** The component benchmark's scene: racks of 200 boxes, in rows. */
record Warehouse(int racks) {
    static final String FIRST = "rack-0";
    static final String PART = "load-0-6-1";

    private static final int BAYS = 4;
    private static final int LEVELS = 7;
    private static final int BRACES = 10;
    private static final double BAY = 2.8;
    private static final Vec3 SIZE = new Vec3(BAYS * BAY, 8.4, 1.1);
    private static final Vec3 PITCH = new Vec3(12, 0, -4.2);

    Scene scene() {
        return sceneOf(new Form.Instance("rack"), 0, Components.of(List.of(rack())));
    }

    /** A plain box in each rack's place. */
    Scene boxes() {
        return sceneOf(SolidKind.BOX.sized(SIZE), SIZE.y() / 2, Components.NONE);
    }

    /** All racks in view. */
    Camera whole() {
        Vec3 far = positionOf(racks - 1);
        return Camera.lookingAt(far.times(0.5).plus(new Vec3(0, 0.9, 0.8).times(far.length())), far.times(0.5));
    }

    /** Looks down on the first rack, and sees only racks that there are among 50 too. */
    static Camera corner() {
        return Camera.lookingAt(new Vec3(8, 38, 16), new Vec3(10, 4, -4));
    }

    private Scene sceneOf(Form form, double y, Components components) {
        Hierarchy objects = Hierarchy.EMPTY.withComponents(components);
        for (int index = 0; index < racks; index++) {
            objects = objects.add(
                    SceneObject.of("rack-" + index, form)
                            .withPlacement(new Placement.Trs(positionOf(index).with(Axis.Y, y), Vec3.ZERO, Vec3.ONE)),
                    null);
        }
        return Scene.of(objects).withCamera(whole());
    }

    private Vec3 positionOf(int index) {
        int inRow = (int) Math.round(Math.sqrt(racks / 2.0));
        return new Vec3(index % inRow, 0, Math.floorDiv(index, inRow)).times(PITCH);
    }

    private static Component rack() {
        List<SceneObject> parts = new ArrayList<>();
        for (int frame = 0; frame <= BAYS; frame++) {
            double x = (frame - BAYS / 2.0) * BAY;
            for (int side : List.of(-1, 1)) {
                parts.add(part(
                        "upright-" + frame + side,
                        new Vec3(0.1, SIZE.y(), 0.1),
                        new Vec3(x, SIZE.y() / 2, side * 0.5),
                        0x2f62b5));
            }
            for (int brace = 0; brace < BRACES; brace++) {
                parts.add(part(
                        "brace-" + frame + "-" + brace,
                        new Vec3(0.04, 0.04, 0.9),
                        new Vec3(x, 0.4 + 0.8 * brace, 0),
                        0x9aa3ad));
            }
        }
        for (int shelf = 0; shelf < BAYS * LEVELS; shelf++) {
            String name = shelf % BAYS + "-" + shelf / BAYS;
            Vec3 at = new Vec3((shelf % BAYS + 0.5 - BAYS / 2.0) * BAY, 0.2 + 1.2 * Math.floorDiv(shelf, BAYS), 0);
            for (int side : List.of(-1, 1)) {
                parts.add(part(
                        "beam-" + name + side, new Vec3(BAY - 0.1, 0.12, 0.05), at.with(Axis.Z, side * 0.5), 0xe8792b));
            }
            for (int load = 0; load < 3; load++) {
                parts.add(part(
                        "load-" + name + "-" + load,
                        new Vec3(0.8, 0.8, 1),
                        at.plus(new Vec3(0.88 * (load - 1), 0.46, 0)),
                        0xc9a56b));
            }
        }
        return Component.of("rack", "Rack", Layouts.flat(parts.toArray(SceneObject[]::new)));
    }

    private static SceneObject part(String id, Vec3 size, Vec3 position, int color) {
        return Layouts.box(id, size, position).withColor(new Rgb(color));
    }
}

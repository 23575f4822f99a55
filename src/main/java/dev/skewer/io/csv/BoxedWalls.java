package dev.skewer.io.csv;

import dev.skewer.building.WallBlocks;
import dev.skewer.building.WallPlan;
import dev.skewer.geometry.Vec3;
import dev.skewer.io.text.Warnings;
import dev.skewer.scene.Form;
import dev.skewer.scene.Hierarchy;
import dev.skewer.scene.Placed;
import dev.skewer.scene.Placement;
import dev.skewer.scene.Rounding;
import dev.skewer.scene.SceneObject;
import dev.skewer.scene.SolidKind;
import java.util.List;
import java.util.Optional;

/** Turns each wall into a group of boxes, since the one box that bounds it would fill its room. */
final class BoxedWalls {
    private BoxedWalls() {}

    static Hierarchy of(Hierarchy objects, Warnings warnings) {
        Hierarchy boxed = objects;
        for (Placed placed : objects.all()) {
            Optional<WallPlan> wall = placed.object().form().asWall();
            if (wall.isPresent()) {
                warnings.add("a box list cannot hold walls: each is written as a group of boxes");
                boxed = withBoxes(boxed, placed.object(), WallBlocks.of(wall.get()));
            }
        }
        return boxed;
    }

    private static Hierarchy withBoxes(Hierarchy objects, SceneObject wall, List<WallBlocks.Block> blocks) {
        Hierarchy boxed = objects.update(wall.id(), object -> object.withForm(Form.GROUP));
        int number = 0;
        for (WallBlocks.Block block : blocks) {
            do {
                number++;
            } while (boxed.contains(wall.id() + "-" + number));
            boxed = boxed.add(
                    SceneObject.of(wall.id() + "-" + number, SolidKind.BOX.sized(Rounding.tidy(block.size())))
                            .withName(wall.name() + " " + number)
                            .withColor(wall.color())
                            .withPlacement(new Placement.Parts(
                                    Rounding.tidy(block.center()), Rounding.tidy(Vec3.Y.times(block.yaw())), Vec3.ONE)),
                    wall.id());
        }
        return boxed;
    }
}

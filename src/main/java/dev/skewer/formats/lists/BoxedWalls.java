package dev.skewer.formats.lists;

import dev.skewer.base.units.Rounding;
import dev.skewer.formats.text.Warnings;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.Placement;
import dev.skewer.model.SceneObject;
import dev.skewer.model.SolidKind;
import dev.skewer.model.building.WallBlocks;
import dev.skewer.model.building.WallSpec;
import java.util.List;
import java.util.Optional;

/** Turns each wall into a group of boxes, since the one box that bounds it would fill its room. */
final class BoxedWalls {
    private BoxedWalls() {}

    static Hierarchy of(Hierarchy objects, Warnings warnings) {
        Hierarchy boxed = objects;
        for (Placed placed : objects.all()) {
            Optional<WallSpec> wall = placed.object().form().asWall();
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
                            .withPlacement(new Placement.Trs(
                                    Rounding.tidy(block.center()), Rounding.tidy(Vec3.Y.times(block.yaw())), Vec3.ONE)),
                    wall.id());
        }
        return boxed;
    }
}

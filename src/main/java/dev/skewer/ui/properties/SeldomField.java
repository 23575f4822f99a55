package dev.skewer.ui.properties;

import dev.skewer.geometry.Vec3;
import dev.skewer.model.FormKind;
import dev.skewer.model.Role;
import dev.skewer.model.SceneObject;
import dev.skewer.model.building.WallSpec;

/** Fields that most objects leave at their usual value. They show where one does not, or when all fields are asked for. */
enum SeldomField {
    SCALE,
    ROOF,
    OPACITY_AND_ROLE,
    FLAGS;

    boolean isSetOn(SceneObject object) {
        return switch (this) {
            case SCALE ->
                object.form().kind() == FormKind.MODEL
                        || !object.placement().trs().scale().equals(Vec3.ONE);
            case ROOF -> object.form().asWall().map(WallSpec::under).isPresent();
            case OPACITY_AND_ROLE -> object.shownOpacity() < 1 || object.role() != Role.SOLID;
            case FLAGS -> !object.visible() || object.locked();
        };
    }
}

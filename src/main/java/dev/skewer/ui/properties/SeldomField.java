package dev.skewer.ui.properties;

import dev.skewer.geometry.Vec3;
import dev.skewer.model.FormKind;
import dev.skewer.model.SceneObject;

/** Fields that most objects leave at their usual value. They show where one does not, or when all fields are asked for. */
enum SeldomField {
    SCALE,
    OPACITY_AND_ROLE,
    FLAGS;

    boolean isSetOn(SceneObject object) {
        return switch (this) {
            case SCALE ->
                object.form().kind() == FormKind.MODEL
                        || !object.placement().trs().scale().equals(Vec3.ONE);
            case OPACITY_AND_ROLE -> object.shownOpacity() < 1;
            case FLAGS -> !object.visible() || object.locked();
        };
    }
}

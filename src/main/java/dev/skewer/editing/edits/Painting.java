package dev.skewer.editing.edits;

import dev.skewer.editing.Edit;
import dev.skewer.editing.Snapshot;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Role;
import dev.skewer.model.SceneObject;
import dev.skewer.model.material.Rgb;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Colours, opacities and roles. A group has no surface, so its own are those of what it holds. */
public final class Painting {
    private Painting() {}

    /** The objects that a colour given to the selection goes to. */
    public static Stream<SceneObject> painted(Snapshot snapshot) {
        return snapshot.selected().stream()
                .mapMulti((placed, into) -> surfaces(snapshot.objects(), placed.object(), into));
    }

    /** Null stands for the default: neutral, or a model's own colours. */
    public static Edit paint(@Nullable Rgb color) {
        return change(object -> object.withColor(color));
    }

    public static Edit paint(Rgb color, double opacity) {
        return change(object ->
                object.withAppearance(object.appearance().withColor(color).withOpacity(opacity)));
    }

    /** Changes the opacity that each is drawn with, keeping it between 0 and 1. */
    public static Edit fade(DoubleUnaryOperator change) {
        return change(object -> object.withAppearance(object.appearance()
                .withOpacity(Math.max(0, Math.min(1, change.applyAsDouble(object.shownOpacity()))))));
    }

    public static Edit assign(Role role) {
        return change(object -> object.withRole(role));
    }

    private static Edit change(UnaryOperator<SceneObject> change) {
        return before -> {
            Hierarchy objects = before.objects();
            for (SceneObject painted : painted(before).toList()) {
                objects = objects.update(painted.id(), change);
            }
            return before.with(objects);
        };
    }

    private static void surfaces(Hierarchy objects, SceneObject object, Consumer<SceneObject> into) {
        switch (object.form().kind()) {
            case PRIMITIVE, MODEL, WALL, SLAB, ROOF, STAIR -> into.accept(object);
            case GROUP, STOREY, INSTANCE, CAMERA, SCANNER ->
                objects.childrenOf(object.id())
                        .forEach(child -> surfaces(objects, objects.get(child).object(), into));
        }
    }
}

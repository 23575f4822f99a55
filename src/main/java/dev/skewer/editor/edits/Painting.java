package dev.skewer.editor.edits;

import dev.skewer.editor.Edit;
import dev.skewer.editor.Snapshot;
import dev.skewer.scene.Hierarchy;
import dev.skewer.scene.Rgb;
import dev.skewer.scene.SceneObject;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Colours. A group has no surface, so its colour is that of what it holds. */
public final class Painting {
    private Painting() {}

    /** The objects that a colour given to the selection goes to. */
    public static Stream<SceneObject> painted(Snapshot snapshot) {
        return snapshot.selection().ids().stream().flatMap(id -> surfaces(snapshot.objects(), id));
    }

    /** Null stands for the default: neutral, or a model's own colours. */
    public static Edit paint(@Nullable Rgb color) {
        return before -> {
            Hierarchy objects = before.objects();
            for (SceneObject painted : painted(before).toList()) {
                objects = objects.update(painted.id(), object -> object.withColor(color));
            }
            return before.with(objects);
        };
    }

    private static Stream<SceneObject> surfaces(Hierarchy objects, String id) {
        SceneObject object = objects.get(id).object();
        return switch (object.form().kind()) {
            case PRIMITIVE, MODEL, WALL, SLAB -> Stream.of(object);
            case GROUP -> objects.childrenOf(id).stream().flatMap(child -> surfaces(objects, child));
        };
    }
}

package dev.skewer.viewport.chunks;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Shape;
import dev.skewer.geometry.Vec3;
import dev.skewer.scene.ModelMesh;
import dev.skewer.scene.Placed;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An object as it is drawn. Every object that has a surface is one, whatever its form, so what can be picked can be seen.
 *
 * @param model the materials that it brings, on a mesh that its copies share; null if it is drawn in the object's colour
 */
record Drawable(Placed placed, Shape shape, @Nullable ModelMesh model) {
    static Optional<Drawable> of(Placed placed) {
        ModelMesh model = placed.object().form().mesh();
        return Optional.ofNullable(placed.surface())
                .filter(shape -> !shape.bounds().isEmpty())
                .map(shape -> new Drawable(placed, shape, model));
    }

    Bounds bounds() {
        return placed.worldFromLocal().apply(shape.bounds());
    }

    Vec3 center() {
        return placed.worldFromLocal().point(shape.bounds().center());
    }
}

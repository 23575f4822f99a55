package dev.skewer.ui.viewport.meshing;

import dev.skewer.editing.tools.fade.Fading;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Shape;
import dev.skewer.geometry.Solid;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.Placed;
import dev.skewer.model.SceneObject;
import dev.skewer.model.material.ModelMesh;
import dev.skewer.model.material.Rgb;
import dev.skewer.picking.ClosedParts;
import java.util.Comparator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An object as it is drawn. Every object that has a surface is one, whatever its form, so what can be picked can be seen.
 *
 * @param model the materials that it brings, on a mesh that its copies share; null if it is drawn in the object's colour
 * @param faded the part of it that is drawn faintly, in one view
 */
public record Drawable(Placed placed, Shape shape, @Nullable ModelMesh model, Fading.@Nullable Faded faded) {
    private static final double FADED = 0.1;
    private static final Rgb GLASS = new Rgb(0x7cc4f0);
    private static final Rgb ZONE = new Rgb(0xffc21f);

    public Drawable(Placed placed, Shape shape, @Nullable ModelMesh model) {
        this(placed, shape, model, null);
    }

    public static Optional<Drawable> of(Placed placed) {
        ModelMesh model = placed.object().form().mesh();
        return Optional.ofNullable(placed.surface())
                .filter(shape -> !shape.bounds().isEmpty())
                .map(shape -> new Drawable(placed, shape, model));
    }

    public Drawable seen(Transform worldMotion, Fading.@Nullable Faded faint) {
        return new Drawable(placed.movedBy(worldMotion), shape, model, faint);
    }

    public Bounds bounds() {
        return placed.worldFromLocal().apply(shape.bounds());
    }

    public Vec3 center() {
        return placed.worldFromLocal().point(shape.bounds().center());
    }

    /** Whether it looks like {@code earlier} moved by {@code offset}, to within a distance. */
    public boolean isShifted(Drawable earlier, Vec3 offset, double tolerance) {
        Transform now = placed.worldFromLocal();
        Transform before = earlier.placed.worldFromLocal();
        SceneObject object = placed.object();
        SceneObject old = earlier.placed.object();
        return now.origin().distanceTo(before.origin().plus(offset)) <= tolerance
                && now.equals(before.withOrigin(now.origin()))
                && object.form().equals(old.form())
                && object.appearance().equals(old.appearance())
                && object.role() == old.role();
    }

    /** One colour for all of it. Glass and zones that were given none have one that tells them apart. */
    public Rgb color() {
        if (placed.object().color() != null) {
            return placed.object().colorOrNeutral();
        }
        return switch (placed.object().role()) {
            case GLASS, GLASS_DOOR -> GLASS;
            case ZONE -> ZONE;
            case SOLID, DOOR ->
                model == null
                        ? Rgb.NEUTRAL
                        : model.patches().stream()
                                .max(Comparator.comparingInt(ModelMesh.Patch::triangleCount))
                                .filter(patch -> patch.texture() == null && !model.hasVertexColors())
                                .map(ModelMesh.Patch::color)
                                .orElse(Rgb.NEUTRAL);
        };
    }

    public double opacity() {
        return placed.object().shownOpacity();
    }

    /** That of its {@link #faded} part. */
    public double fadedOpacity() {
        return Math.min(FADED, opacity());
    }

    /** Whether it bounds a solid. Slow for a dense mesh. */
    public boolean isClosed() {
        return isBuiltClosed() || ClosedParts.of(shape.triangles()).isWatertight();
    }

    /** Whether it is known to bound a solid, without a look at its triangles. */
    boolean isBuiltClosed() {
        Form form = placed.object().form();
        return shape instanceof Solid || form.kind().isBuilt();
    }
}

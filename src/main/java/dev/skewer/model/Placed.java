package dev.skewer.model;

import dev.skewer.base.UserError;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Shape;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.planar.PlanShapes;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Polygon;

/**
 * An object together with all that it inherits, so that drawing and picking never walk the hierarchy.
 *
 * @param parent the parent's id; null at the top level
 * @param rank orders siblings; ranks need not be consecutive
 * @param shown whether it and all its ancestors are visible
 * @param frozen whether it or an ancestor is locked
 */
public record Placed(
        SceneObject object,
        @Nullable String parent,
        long rank,
        Transform worldFromLocal,
        boolean shown,
        boolean frozen) {
    static Placed under(@Nullable Placed parent, SceneObject object, long rank) {
        Transform parentFromLocal = object.placement().parentFromLocal();
        return parent == null
                ? new Placed(object, null, rank, parentFromLocal, object.visible(), object.locked())
                : new Placed(
                        object,
                        parent.id(),
                        rank,
                        parent.worldFromLocal.times(parentFromLocal),
                        parent.shown && object.visible(),
                        parent.frozen || object.locked());
    }

    /** The id of a component's object in one instance. */
    public static String partId(String instance, String idInComponent) {
        return instance + '/' + idInComponent;
    }

    /** This object of a component, as {@code instance} has it. Parts rank before an instance's own children. */
    public Placed asPartOf(Placed instance) {
        return new Placed(
                object.withId(partId(instance.id(), id())),
                parent == null ? instance.id() : partId(instance.id(), parent),
                Long.MIN_VALUE + rank,
                instance.worldFromLocal.times(worldFromLocal),
                instance.shown && shown,
                instance.frozen || frozen);
    }

    /** The same object as it stands while a drag carries it. */
    public Placed movedBy(Transform worldMotion) {
        return new Placed(object, parent, rank, worldMotion.times(worldFromLocal), shown, frozen);
    }

    public String id() {
        return object.id();
    }

    public String name() {
        return object.name();
    }

    public Form form() {
        return object.form();
    }

    public boolean isInstance() {
        return object.form().component().isPresent();
    }

    /** The length in the world of a unit along each of its own axes. */
    public Vec3 worldScale() {
        return new Vec3(
                worldFromLocal.column(Axis.X).length(),
                worldFromLocal.column(Axis.Y).length(),
                worldFromLocal.column(Axis.Z).length());
    }

    /**
     * Its transform, as the space of something that is to go inside it.
     *
     * @throws UserError if that is singular
     */
    public Transform worldFromInside() {
        if (worldFromLocal.isSingular()) {
            throw new UserError("“" + name() + "” has a scale of 0, so nothing can be placed inside it");
        }
        return worldFromLocal;
    }

    /** Whether it is shown, and not flattened by a scale of 0. */
    public boolean isDrawn() {
        return shown && !worldFromLocal.isSingular();
    }

    /** Whether its own Y is the world's, so that its plan lies in the world's. */
    public boolean isUpright() {
        Vec3 up = worldFromLocal.column(Axis.Y);
        return up.y() > 0
                && !worldFromLocal.isSingular()
                && Math.hypot(up.x(), up.z()) < 1e-9 * up.y()
                && Math.abs(worldFromLocal.column(Axis.X).y())
                                + Math.abs(worldFromLocal.column(Axis.Z).y())
                        < 1e-9;
    }

    /** What a wall or a slab covers on the world's plan. */
    public List<Polygon> footprint() {
        return form().footprint().stream()
                .map(piece -> PlanShapes.moved(piece, worldFromLocal))
                .toList();
    }

    /** What it covers on the world's plan, whatever its form. A mesh of thousands of triangles is given its convex hull. */
    public List<Polygon> outlineFromAbove() {
        Shape shape = form().shape();
        if (shape == null || form().asSlab().isPresent()) {
            return footprint();
        }
        return PlanShapes.polygonsOf(PlanShapes.shadowOf(shape.triangles(), worldFromLocal));
    }

    /** Whether it has the shape of a floor: it is a slab, or another solid at least 3 m wide and at most 1 m thick. */
    public boolean isFloorLike() {
        Vec3 size = bounds().size();
        return form().asSlab().isPresent()
                || (Math.min(size.x(), size.z()) >= 3
                        && size.y() <= 1
                        && !form().kind().isBuilt());
    }

    /** Whether a box is drawn in its place, because its model is missing. */
    public boolean isStandIn() {
        return form().missingSource().isPresent() && isDrawn();
    }

    /** The shape to draw and hit; null for a group or an instance, and for a hidden or singular object. */
    public @Nullable Shape surface() {
        return isDrawn() ? object.form().shape() : null;
    }

    /** World bounds that hold the object's own shape, hidden or not; empty for a group or an instance. */
    public Bounds bounds() {
        Shape shape = object.form().shape();
        return shape == null ? Bounds.EMPTY : worldFromLocal.apply(shape.bounds());
    }
}

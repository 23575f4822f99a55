package dev.skewer.editing.tools;

import dev.skewer.editing.Extents;
import dev.skewer.editing.edits.Creation;
import dev.skewer.editing.edits.Moves;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;

/** One-key edits that depend on the view or the cursor. */
public final class ObjectCommands {
    private final ToolContext context;

    public ObjectCommands(ToolContext context) {
        this.context = context;
    }

    /** Moves one grid step along the world axis that runs most nearly to the right, or away, in the view. */
    public void nudge(int right, int away) {
        Camera camera = context.view.camera.get();
        Vec3 sideways = nearestAxis(camera.right());
        Vec3 level = Vec3.Y.cross(sideways);
        // Seen squarely from the side, "away" would show no movement, so there the keys go up and down.
        boolean sideOn = Math.abs(camera.forward().y()) < 1e-6 && camera.isOrthographic();
        Vec3 forward = sideOn || level.length() == 0 ? nearestAxis(camera.screenUp()) : level;
        nudge(sideways.times(right).plus(forward.times(away)));
    }

    public void nudge(Vec3 direction) {
        Transform step = Transform.translation(direction.times(context.snapping.gridStep.get()));
        context.editor.move("Nudge", step, Moves.by(step));
    }

    /** Copies an opening along its wall, or a label a metre to the right in the view. */
    public void duplicateBeside() {
        context.editor.edit(
                "Duplicate",
                Creation.duplicate(nearestAxis(context.view.camera.get().right())));
    }

    /** Turns the selection clockwise, seen from above, about its middle. */
    public void turn(double degrees) {
        context.editor.edit("Rotate", before -> {
            Vec3 middle = Extents.of(before.objects(), before.roots()).center();
            return Moves.by(Transform.rotation(Vec3.Y, -degrees).about(middle)).apply(before);
        });
    }

    private static Vec3 nearestAxis(Vec3 direction) {
        Axis axis = direction.dominantAxis();
        return axis.unit().times(Math.signum(direction.get(axis)));
    }
}

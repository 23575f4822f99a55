package dev.skewer.editing.tools.sensors;

import dev.skewer.base.units.Quantity;
import dev.skewer.base.units.Rounding;
import dev.skewer.editing.edits.SensorEdits;
import dev.skewer.editing.tools.Input;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.editing.tools.drag.EditingDrag;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Sensors;
import dev.skewer.model.sensor.NamedCamera;
import java.util.List;

/** Pans and tilts the camera that the view looks through. The picture follows the pointer's turn, as in flying. */
public final class AimDrag extends EditingDrag {
    private final NamedCamera named;
    private final Input from;

    public AimDrag(ToolContext context, NamedCamera named, Input from) {
        super(context, "Aim Camera");
        this.named = named;
        this.from = from;
    }

    @Override
    public Feedback follow(Input input, String typed) {
        Camera camera = named.camera();
        double degreesPerPixel =
                Math.toDegrees(2 * Math.atan(projection.camera().lens().heightAt(1) / 2))
                        / projection.viewport().height();
        Vec3 old = Sensors.placementOf(camera).trs().rotation();
        double pan = Rounding.toStep(old.y() - (input.x() - from.x()) * degreesPerPixel, 0.1);
        double tilt =
                Math.max(-90, Math.min(90, Rounding.toStep(old.x() - (input.y() - from.y()) * degreesPerPixel, 0.1)));
        preview(SensorEdits.place(
                named.object(),
                Transform.of(camera.eye(), new Vec3(tilt, pan, old.z()), Vec3.ONE),
                camera.eye().distanceTo(camera.target())));
        return new Feedback(
                List.of(),
                "Pan " + Quantity.ANGLE.format(pan) + "   Tilt " + Quantity.ANGLE.format(tilt),
                "Drag to aim the camera. Esc cancels.");
    }
}

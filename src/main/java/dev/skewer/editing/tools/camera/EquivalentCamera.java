package dev.skewer.editing.tools.camera;

import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Lens;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.RayMethod;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.View;
import dev.skewer.geometry.Viewport;
import dev.skewer.model.probes.AlongRay;
import java.util.Optional;

/** Finds the look-at camera that sees what an engine's matrices do, so that its ray can be pinned like one of ours. */
public final class EquivalentCamera {
    private static final double FARTHEST = 1e7;

    private EquivalentCamera() {}

    /** The same pixel through that camera; empty if there is none, as for an off-centre or mirrored view. */
    public static Optional<AlongRay.Pin> pin(View view, Pixel pixel) {
        Viewport area = view.viewport();
        double middleX = area.x() + area.width() / 2;
        Ray axis = view.ray(middleX, area.y() + area.height() / 2, RayMethod.CAMERA);
        Ray top = view.ray(middleX, area.y(), RayMethod.CAMERA);
        Vec3 up = top.at(1).minus(axis.at(1));
        try {
            Lens lens = view.isOrthographic()
                    ? new Lens.Orthographic(2 * up.length())
                    : new Lens.Perspective(2 * top.direction().degreesTo(axis.direction()));
            Vec3 target = axis.at(1 + axis.origin().length());
            Camera camera = new Camera(
                    axis.origin(), target, up.normalized(), lens, axis.near(), Math.min(FARTHEST, axis.far()));
            Viewport viewport = Viewport.of(area.width(), area.height());
            AlongRay.Pin pin = new AlongRay.Pin(camera, viewport, pixel.x() - area.x(), pixel.y() - area.y());
            Ray ours = View.of(camera, viewport).ray(pin.x(), pin.y(), RayMethod.CAMERA);
            return Optional.of(pin)
                    .filter(same -> ours.at(1)
                                    .distanceTo(view.ray(pixel.x(), pixel.y(), RayMethod.CAMERA)
                                            .at(1))
                            < 1e-6);
        } catch (IllegalArgumentException noSuchCamera) {
            return Optional.empty();
        }
    }
}

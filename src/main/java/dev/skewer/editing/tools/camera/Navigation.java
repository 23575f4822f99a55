package dev.skewer.editing.tools.camera;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Lens;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.query.contours.ScreenProjection;
import java.util.DoubleSummaryStatistics;

/** Camera moves, each from one camera to the next. */
public final class Navigation {
    private static final double DEGREES_PER_PIXEL = 0.35;
    private static final double CLOSEST = 1e-5;
    private static final double FARTHEST = 1e9;
    private static final double NEAR_PLANES_TO_TARGET = 20;

    private Navigation() {}

    /** Turns about {@code pivot} for a drag of so many pixels. A level camera stays level, and never flips over. */
    public static Camera orbit(Camera camera, Vec3 pivot, double right, double down) {
        double pitch = -down * DEGREES_PER_PIXEL;
        boolean level = Math.abs(camera.right().y()) < 1e-6 && camera.screenUp().y() > -1e-6;
        if (level) {
            double elevation = Math.toDegrees(
                    Math.atan2(camera.forward().y(), camera.screenUp().y()));
            pitch = Math.max(-90 - elevation, Math.min(90 - elevation, pitch));
        }
        Transform turn =
                Transform.rotation(Vec3.Y, -right * DEGREES_PER_PIXEL).times(Transform.rotation(camera.right(), pitch));
        Vec3 up = turn.direction(camera.screenUp());
        return new Camera(
                pivot.plus(turn.direction(camera.eye().minus(pivot))),
                pivot.plus(turn.direction(camera.target().minus(pivot))),
                level && up.y() > 1e-3 ? Vec3.Y : up,
                camera.lens(),
                camera.near(),
                camera.far());
    }

    /** Slides the camera so that {@code grabbed} moves so many pixels in the view. */
    public static Camera pan(ScreenProjection projection, Vec3 grabbed, double right, double down) {
        Camera camera = projection.camera();
        Vec3 shift = camera.right().times(-right).plus(camera.screenUp().times(down));
        return moved(camera, shift.times(projection.metresPerPixel(grabbed)));
    }

    /** Scales the view about {@code anchor}, which keeps its pixel. A factor under 1 zooms in. */
    public static Camera zoom(Camera camera, Vec3 anchor, double factor) {
        double depth = camera.depthOf(anchor);
        double extent = camera.lens().heightAt(depth) * factor;
        if (extent > FARTHEST || extent < Math.max(CLOSEST, 1e-10 * anchor.length())) {
            return camera;
        }
        if (camera.isOrthographic()) {
            Vec3 sideways = anchor.minus(camera.eye()).minus(camera.forward().times(depth));
            Camera zoomed = withLens(moved(camera, sideways.times(1 - factor)), new Lens.Orthographic(extent));
            // The eye goes back as the view widens, or it would cut off a tall thing in hand.
            double back = factor > 1 ? Math.max(0, extent - camera.eye().distanceTo(camera.target())) : 0;
            return movedBack(zoomed, back, camera.far() + back);
        }
        Vec3 eye = anchor.lerp(camera.eye(), factor);
        return placed(camera, eye, eye.plus(camera.forward().times(depth * factor)), camera.up(), camera.lens());
    }

    /** Moves by {@code step} in the camera's own terms: right, up and forward, in multiples of its distance to its target. */
    public static Camera fly(Camera camera, Vec3 step) {
        Vec3 direction = camera.right()
                .times(step.x())
                .plus(Vec3.Y.times(step.y()))
                .plus(camera.forward().times(step.z()));
        return moved(camera, direction.times(camera.eye().distanceTo(camera.target())));
    }

    /** Looks at the same target from the direction {@code side}. */
    public static Camera from(Camera camera, Vec3 side) {
        Vec3 up = side.y() == 0 ? Vec3.Y : Vec3.Z.times(-side.y());
        Vec3 eye = camera.target().plus(side.times(camera.eye().distanceTo(camera.target())));
        return placed(camera, eye, camera.target(), up, camera.lens());
    }

    /** Switches the lens, keeping the target's size in the view. */
    public static Camera toggleOrthographic(Camera camera) {
        double height = camera.lens().heightAt(camera.eye().distanceTo(camera.target()));
        if (!camera.isOrthographic()) {
            return withLens(camera, new Lens.Orthographic(height));
        }
        return inPerspective(camera, Camera.DEFAULT_LENS, camera.target());
    }

    /** An orthographic camera with a perspective lens, in which {@code anchor} keeps its pixel and its size. */
    public static Camera inPerspective(Camera camera, Lens lens, Vec3 anchor) {
        Vec3 target = camera.target()
                .plus(camera.forward().times(anchor.minus(camera.target()).dot(camera.forward())));
        Vec3 eye = target.minus(camera.forward().times(camera.lens().heightAt(1) / lens.heightAt(1)));
        return placed(camera, eye, target, camera.up(), lens);
    }

    /** Looks at the middle of {@code bounds} from the same direction, moved and zoomed so that they just fit the view. */
    public static Camera fitting(Camera camera, Bounds bounds, double aspect) {
        // That fits the sphere round them, which round a building would leave most of the view empty.
        Camera roomy = camera.framing(bounds, aspect);
        if (bounds.isEmpty()) {
            return roomy;
        }
        double height = 0;
        double distance = 0;
        for (Vec3 corner : bounds.corners()) {
            Vec3 offset = corner.minus(bounds.center());
            double needed = 2
                    * Math.max(Math.abs(offset.dot(camera.screenUp())), Math.abs(offset.dot(camera.right())) / aspect);
            height = Math.max(height, needed);
            distance = Math.max(distance, needed / camera.lens().heightAt(1) - offset.dot(camera.forward()));
        }
        if (height < CLOSEST) {
            return roomy;
        }
        return camera.isOrthographic()
                ? withLens(roomy, new Lens.Orthographic(height))
                : new Camera(
                        bounds.center().minus(camera.forward().times(distance)),
                        bounds.center(),
                        camera.up(),
                        camera.lens(),
                        Math.min(camera.near(), distance / 100),
                        roomy.far());
    }

    /** Moves the far plane out, and an orthographic eye back, until neither cuts {@code scene}. */
    public static Camera clearOf(Camera camera, Bounds scene) {
        if (scene.isEmpty()) {
            return camera;
        }
        DoubleSummaryStatistics depths =
                scene.corners().stream().mapToDouble(camera::depthOf).summaryStatistics();
        double cut = camera.isOrthographic() ? camera.near() - depths.getMin() : 0;
        double back = cut > 0 ? Math.ceil(cut + 0.1 * scene.size().length()) : 0;
        double far = depths.getMax() + back > camera.far() ? Math.ceil(2 * (depths.getMax() + back)) : camera.far();
        return movedBack(camera, back, far);
    }

    private static Camera movedBack(Camera camera, double distance, double far) {
        Vec3 eye = camera.eye().minus(camera.forward().times(distance));
        return new Camera(eye, camera.target(), camera.up(), camera.lens(), camera.near(), far);
    }

    private static Camera moved(Camera camera, Vec3 shift) {
        return new Camera(
                camera.eye().plus(shift),
                camera.target().plus(shift),
                camera.up(),
                camera.lens(),
                camera.near(),
                camera.far());
    }

    private static Camera withLens(Camera camera, Lens lens) {
        return new Camera(camera.eye(), camera.target(), camera.up(), lens, camera.near(), camera.far());
    }

    /** The near plane comes in with the eye, so that a small thing can be seen from close up, and goes out again. */
    private static Camera placed(Camera camera, Vec3 eye, Vec3 target, Vec3 up, Lens lens) {
        double distance = eye.distanceTo(target);
        double roomFor = Math.pow(10, Math.floor(Math.log10(distance / NEAR_PLANES_TO_TARGET)));
        double near = Math.min(Math.max(camera.near(), Camera.DEFAULT_NEAR), roomFor);
        return new Camera(eye, target, up, lens, near, Math.max(camera.far(), 2 * distance));
    }
}

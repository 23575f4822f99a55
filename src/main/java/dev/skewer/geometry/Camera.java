package dev.skewer.geometry;

/**
 * A look-at camera.
 *
 * @param near depth of the near clip plane; it may be negative for an orthographic lens
 * @param far depth of the far clip plane
 */
public record Camera(Vec3 eye, Vec3 target, Vec3 up, Lens lens, double near, double far) {
    public static final Lens DEFAULT_LENS = new Lens.Perspective(45);
    public static final double DEFAULT_NEAR = 0.1;
    public static final double DEFAULT_FAR = 10_000;

    /** Refuses, with an {@link IllegalArgumentException} that says why, a camera that defines no view. */
    public Camera {
        if (!eye.isFinite() || !target.isFinite() || !up.isFinite()) {
            throw new IllegalArgumentException("the camera's eye, target and up must be finite");
        }
        if (eye.distanceTo(target) == 0) {
            throw new IllegalArgumentException("the camera's eye and target are the same point");
        }
        if (target.minus(eye).normalized().cross(up.normalized()).length() < 1e-12) {
            throw new IllegalArgumentException(
                    "the camera's up is zero or lies along its view; choose an up across it");
        }
        if (lens instanceof Lens.Perspective && !(near > 0)) {
            throw new IllegalArgumentException("near must be greater than 0 in a perspective view, but is " + near);
        }
        if (!(far > near)) {
            throw new IllegalArgumentException("far (" + far + ") must be greater than near (" + near + ")");
        }
    }

    /** A camera with Y up and the default lens and clip planes. */
    public static Camera lookingAt(Vec3 eye, Vec3 target) {
        return new Camera(eye, target, Vec3.Y, DEFAULT_LENS, DEFAULT_NEAR, DEFAULT_FAR);
    }

    /** A view of the whole of {@code bounds} from above, right and in front. */
    public static Camera overviewOf(Bounds bounds, double aspect) {
        return lookingAt(new Vec3(5, 4.5, 8), Vec3.ZERO).framing(bounds, aspect);
    }

    /** The unit direction of view. */
    public Vec3 forward() {
        return target.minus(eye).normalized();
    }

    /** The unit direction that points right in the picture. */
    public Vec3 right() {
        return forward().cross(up).normalized();
    }

    /** The unit direction that points up in the picture. */
    public Vec3 screenUp() {
        return right().cross(forward());
    }

    /** How far {@code point} lies in front of the eye's plane. */
    public double depthOf(Vec3 point) {
        return point.minus(eye).dot(forward());
    }

    public boolean isOrthographic() {
        return lens instanceof Lens.Orthographic;
    }

    /** This camera moved, with its direction kept, so that {@code bounds} fills a view {@code aspect} times as wide as high. */
    public Camera framing(Bounds bounds, double aspect) {
        if (bounds.isEmpty()) {
            return this;
        }
        double diagonal = bounds.size().length();
        double radius = diagonal > 0 ? diagonal / 2 : 0.5;
        double height = 2 * radius / Math.min(1, aspect);
        double fov = lens instanceof Lens.Perspective perspective ? perspective.fov() : 45;
        double distance = height / 2 / Math.sin(Math.toRadians(fov / 2));
        Vec3 center = bounds.center();
        return new Camera(
                center.minus(forward().times(distance)),
                center,
                up,
                isOrthographic() ? new Lens.Orthographic(height) : lens,
                Math.min(near, distance / 100),
                Math.max(far, distance * 10));
    }
}

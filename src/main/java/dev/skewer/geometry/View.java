package dev.skewer.geometry;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector4d;

/**
 * A camera and the viewport that shows it: turns pixels into rays, and points into pixels.
 *
 * <p>The matrices work on offsets from the eye, which is added last. That keeps a view thousands of kilometres from the
 * origin as accurate as one at it.
 */
public final class View {
    /** An engine that works in floats leaves this much noise in a view matrix's last row. */
    private static final double AFFINE_NOISE = 1e-5;

    private final Transform worldFromView;
    private final Transform viewFromOffset;
    private final Projection projection;
    private final Viewport viewport;
    private final Matrix4d clipFromOffset;
    private final Matrix4d offsetFromClip;

    /** Where perspective rays start, as an offset from the view's origin: zero unless the projection also translates. */
    private final Vec3 apex;

    private View(Transform worldFromView, Projection projection, Viewport viewport) {
        this.worldFromView = worldFromView;
        this.viewFromOffset = worldFromView.withOrigin(Vec3.ZERO).inverse();
        this.projection = projection;
        this.viewport = viewport;
        this.clipFromOffset =
                projection.matrix().mul(new Matrix4d().set(viewFromOffset.toColumnMajor()), new Matrix4d());
        this.offsetFromClip = clipFromOffset.invert(new Matrix4d());
        this.apex = worldFromView.direction(projection.viewSpaceRay(0, 0).origin());
    }

    public static View of(Camera camera, Viewport viewport) {
        Transform worldFromView = Transform.ofColumns(
                camera.right(), camera.screenUp(), camera.forward().negated(), camera.eye());
        return new View(worldFromView, Projection.of(camera, viewport.aspect()), viewport);
    }

    /**
     * From an engine's own matrices, of either handedness: 16 numbers each, with the translation in the 13th to 15th.
     *
     * @throws IllegalArgumentException if they define no view; the message says why
     */
    public static View ofMatrices(double[] view, double[] projection, DepthRange depths, Viewport viewport) {
        requireMatrix("view", view);
        requireMatrix("projection", projection);
        Transform viewFromWorld = Transform.ofColumns(
                new Vec3(view[0], view[1], view[2]),
                new Vec3(view[4], view[5], view[6]),
                new Vec3(view[8], view[9], view[10]),
                new Vec3(view[12], view[13], view[14]));
        if (viewFromWorld.isSingular()) {
            throw new IllegalArgumentException("the view matrix is singular, so it places no camera");
        }
        if (Math.abs(view[3]) + Math.abs(view[7]) + Math.abs(view[11]) + Math.abs(view[15] - 1) > AFFINE_NOISE) {
            throw new IllegalArgumentException(
                    "the view matrix's 4th, 8th, 12th and 16th numbers must be 0, 0, 0 and 1,"
                            + " with the translation in the 13th to 15th; it may be transposed");
        }
        return new View(viewFromWorld.inverse(), new Projection(new Matrix4d().set(projection), depths), viewport);
    }

    private static void requireMatrix(String name, double[] numbers) {
        if (numbers.length != 16) {
            throw new IllegalArgumentException("the " + name + " matrix needs 16 numbers, not " + numbers.length);
        }
        if (!Arrays.stream(numbers).allMatch(Double::isFinite)) {
            throw new IllegalArgumentException("the " + name + " matrix holds a number that is not finite");
        }
    }

    public Viewport viewport() {
        return viewport;
    }

    /** A view with another viewport, in which each pixel coordinate keeps its ray. That may reach beyond this one. */
    public View cropped(Viewport part) {
        double across = viewport.width() / part.width();
        double down = viewport.height() / part.height();
        Matrix4d partFromWhole = new Matrix4d()
                .scaling(across, down, 1)
                .translate(
                        -viewport.ndcX(part.x() + part.width() / 2), -viewport.ndcY(part.y() + part.height() / 2), 0);
        return new View(worldFromView, new Projection(partFromWhole.mul(projection.matrix()), depths()), part);
    }

    /** The inverse of the view matrix. Its origin is the eye. */
    public Transform worldFromView() {
        return worldFromView;
    }

    /** A new array of the projection's 16 numbers, with the translation in the 13th to 15th. */
    public double[] projection() {
        return projection.matrix().get(new double[16]);
    }

    /** Where {@link #projection} puts the clip planes. */
    public DepthRange depths() {
        return projection.depths();
    }

    public boolean isOrthographic() {
        return !projection.isPerspective();
    }

    /**
     * The world ray through a pixel, with unit direction, limited to the part between the clip planes. It starts at the
     * eye or, in an orthographic view, on the eye's plane.
     */
    public Ray ray(double x, double y, RayMethod method) {
        if (!Double.isFinite(x + y)) {
            throw new IllegalArgumentException("the pixel's coordinates must be finite");
        }
        double ndcX = viewport.ndcX(x);
        double ndcY = viewport.ndcY(y);
        return switch (method) {
            case INVERSE -> through(ndcX, ndcY, z -> vec(offsetFromClip.transformProject(new Vector3d(ndcX, ndcY, z))));
            case UNPROJECT -> through(ndcX, ndcY, z -> unproject(x, y, z));
            case CAMERA -> normalized(worldFromView.apply(projection.viewSpaceRay(ndcX, ndcY)));
        };
    }

    /** The ray through a pixel in view space, scaled so that its parameter is view depth. */
    public Ray viewSpaceRay(double x, double y) {
        return projection.viewSpaceRay(viewport.ndcX(x), viewport.ndcY(y));
    }

    /** The pixel at which a world point shows, perhaps outside the viewport; none if it is behind a perspective eye. */
    public Optional<Pixel> pixelOf(Vec3 point) {
        Vec3 offset = point.minus(worldFromView.origin());
        Vector4d clip = clipFromOffset.transform(new Vector4d(offset.x(), offset.y(), offset.z(), 1));
        return clip.w > 0 ? Optional.of(viewport.pixelAt(clip.x / clip.w, clip.y / clip.w)) : Optional.empty();
    }

    /** The part of the frustum behind the rectangle with these opposite corners, between the clip planes. */
    public Region region(double x0, double y0, double x1, double y1) {
        List<Ray> edges = List.of(
                ray(x0, y0, RayMethod.CAMERA),
                ray(x1, y0, RayMethod.CAMERA),
                ray(x1, y1, RayMethod.CAMERA),
                ray(x0, y1, RayMethod.CAMERA));
        DepthRange depths = projection.depths();
        double deeper = Math.signum(depths.far() - depths.near());
        List<Plane> planes = new ArrayList<>(List.of(
                plane(0, viewport.ndcX(Math.min(x0, x1)), 1),
                plane(0, viewport.ndcX(Math.max(x0, x1)), -1),
                plane(1, viewport.ndcY(Math.min(y0, y1)), -1),
                plane(1, viewport.ndcY(Math.max(y0, y1)), 1),
                plane(2, depths.near(), deeper)));
        if (edges.stream().anyMatch(edge -> Double.isFinite(edge.far()))) {
            planes.add(plane(2, depths.far(), -deeper));
        }
        return new Region(planes, edges);
    }

    /** All that is in view. */
    public Region frustum() {
        return region(viewport.x(), viewport.y(), viewport.x() + viewport.width(), viewport.y() + viewport.height());
    }

    private Plane plane(int row, double value, double inward) {
        Vector4d inView = projection.side(row, value).mul(inward);
        Vec3 coefficients = new Vec3(inView.x, inView.y, inView.z);
        Vec3 gradient = viewFromOffset.transposed(coefficients);
        Vec3 normal = gradient.normalized();
        return new Plane(normal, normal.dot(worldFromView.origin()) - inView.w / gradient.length());
    }

    /** The ray through a pixel's points at two depths, which {@code offsetAt} gives as offsets from the eye. */
    private Ray through(double ndcX, double ndcY, DoubleFunction<Vec3> offsetAt) {
        DepthRange depths = projection.depths();
        boolean finite = projection.reachesFarPlane(ndcX, ndcY);
        Vec3 near = offsetAt.apply(depths.near());
        Vec3 far = offsetAt.apply(finite ? depths.far() : (depths.near() + depths.far()) / 2);
        Vec3 direction = far.minus(near).normalized();
        Vec3 start = apex;
        if (isOrthographic()) {
            double depth = viewFromOffset.direction(near).z();
            start = near.minus(
                    direction.times(depth / viewFromOffset.direction(direction).z()));
        }
        return new Ray(
                worldFromView.origin().plus(start),
                direction,
                near.minus(start).dot(direction),
                finite ? far.minus(start).dot(direction) : Double.POSITIVE_INFINITY);
    }

    /** JOML wants a viewport of whole pixels, Y up, and a window depth from 0 to 1. */
    private Vec3 unproject(double x, double y, double ndcZ) {
        int width = (int) Math.ceil(viewport.width());
        int height = (int) Math.ceil(viewport.height());
        return vec(clipFromOffset.unproject(
                (x - viewport.x()) * (width / viewport.width()),
                height - (y - viewport.y()) * (height / viewport.height()),
                (ndcZ + 1) / 2,
                new int[] {0, 0, width, height},
                new Vector3d()));
    }

    private static Ray normalized(Ray ray) {
        double length = ray.direction().length();
        return new Ray(ray.origin(), ray.direction().normalized(), ray.near() * length, ray.far() * length);
    }

    private static Vec3 vec(Vector3d vector) {
        return new Vec3(vector.x, vector.y, vector.z);
    }
}

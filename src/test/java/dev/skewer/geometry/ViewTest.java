package dev.skewer.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ViewTest {
    private static final Viewport SCREEN = Viewport.of(800, 600);
    private static final double INFINITE = Double.POSITIVE_INFINITY;
    private static final Camera CAMERA =
            new Camera(new Vec3(0, 5, 5), Vec3.ZERO, Vec3.Y, new Lens.Perspective(45), 1, 1000);
    private static final Matrix4d LOOK_AT = new Matrix4d().lookAt(0, 5, 5, 0, 0, 0, 0, 1, 0);
    private static final double FOV = Math.toRadians(45);

    @ParameterizedTest
    @EnumSource
    void givesTheKnownDirection(RayMethod method) {
        Ray ray = View.of(CAMERA, SCREEN).ray(200, 150, method);
        assertThat(ray.origin()).isEqualTo(CAMERA.eye());
        assertThat(ray.direction().distanceTo(new Vec3(-0.261029, -0.529976, -0.806839)))
                .isLessThan(1e-6);
        assertThat(CAMERA.depthOf(ray.at(ray.near()))).isCloseTo(1, within(1e-12));
        assertThat(CAMERA.depthOf(ray.at(ray.far()))).isCloseTo(1000, within(1e-9));
    }

    @ParameterizedTest
    @EnumSource
    void displayScaleAndViewportOffsetLeaveTheRayAlone(RayMethod method) {
        Ray expected = View.of(CAMERA, SCREEN).ray(200, 150, method);
        for (double scale : new double[] {1.5, 2, 1.2345}) {
            View view = View.of(CAMERA, new Viewport(210.5, 48, 800 * scale, 600 * scale));
            assertSame(view.ray(210.5 + 200 * scale, 48 + 150 * scale, method), expected, 1e-12);
        }
    }

    @ParameterizedTest
    @EnumSource
    void croppingLeavesEachPixelItsRay(RayMethod method) {
        for (Lens lens : new Lens[] {CAMERA.lens(), new Lens.Orthographic(6)}) {
            View whole =
                    View.of(new Camera(CAMERA.eye(), Vec3.ZERO, Vec3.Y, lens, 1, 1000), new Viewport(30, 20, 800, 600));
            assertSame(
                    whole.cropped(new Viewport(700.25, -8, 200, 64)).ray(710, 50, method),
                    whole.ray(710, 50, method),
                    1e-9);
        }
    }

    @ParameterizedTest
    @EnumSource
    void orthographicRaysAreParallelAndStartOnTheEyesPlane(RayMethod method) {
        Camera camera = new Camera(new Vec3(0, 0, 10), Vec3.ZERO, Vec3.Y, new Lens.Orthographic(6), -50, 100);
        assertSame(
                View.of(camera, SCREEN).ray(800, 0, method),
                new Ray(new Vec3(4, 3, 10), Vec3.Z.negated(), -50, 100),
                1e-12);
    }

    @ParameterizedTest
    @EnumSource
    void staysAccurateFarFromTheOriginAndWithExtremeClipPlanes(RayMethod method) {
        Random random = new Random(1);
        for (int i = 0; i < 400; i++) {
            Vec3 eye = new Vec3(5.4e6, 300, -5.4e6);
            Vec3 target = eye.plus(new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()));
            Lens lens = i % 2 == 0 ? new Lens.Perspective(random.nextDouble(1, 170)) : new Lens.Orthographic(20);
            double far = List.of(10.0, 1e4, 1e9, 1e12, INFINITE).get(i % 5);
            Camera camera = new Camera(eye, target, Vec3.Y, lens, Math.pow(10, -random.nextInt(6)), far);
            View view = View.of(camera, SCREEN);
            double x = random.nextDouble(800);
            double y = random.nextDouble(600);
            Ray ray = view.ray(x, y, method);
            Ray reference = view.ray(x, y, RayMethod.CAMERA);
            assertThat(ray.direction().distanceTo(reference.direction())).isLessThan(1e-12);
            assertThat(ray.origin().distanceTo(reference.origin())).isLessThan(1e-8);
            assertThat(1 / ray.far()).isCloseTo(1 / reference.far(), within(1e-9));
            Pixel back = view.pixelOf(ray.at(50)).orElseThrow();
            assertThat(Math.hypot(back.x() - x, back.y() - y)).isLessThan(1e-4);
        }
    }

    @ParameterizedTest
    @EnumSource
    void enginesOfEveryConventionGiveTheSameRay(RayMethod method) {
        Ray expected = View.of(CAMERA, SCREEN).ray(123, 456, method);
        Ray endless = expected.within(expected.near(), INFINITE);
        Matrix4d mirroredLookAt = new Matrix4d().scale(1, 1, -1).mul(LOOK_AT);
        Matrix4d reversedInfinite = perspective(1, 2, true).m22(0).m32(1);
        assertSame(ray(LOOK_AT, perspective(1, 1000, false), DepthRange.MINUS_ONE_TO_ONE, method), expected, 1e-9);
        assertSame(ray(LOOK_AT, perspective(1, 1000, true), DepthRange.ZERO_TO_ONE, method), expected, 1e-9);
        assertSame(ray(LOOK_AT, perspective(1000, 1, true), DepthRange.REVERSED, method), expected, 1e-9);
        assertSame(ray(LOOK_AT, reversedInfinite, DepthRange.REVERSED, method), endless, 1e-9);
        assertSame(
                ray(LOOK_AT, perspective(1, 2, false).m22(-1).m32(-2), DepthRange.MINUS_ONE_TO_ONE, method),
                endless,
                1e-9);
        assertSame(ray(LOOK_AT, perspective(1, INFINITE, false), DepthRange.MINUS_ONE_TO_ONE, method), endless, 1e-5);
        Matrix4d leftHanded = new Matrix4d().perspectiveLH(FOV, 4.0 / 3, 1, 1000, true);
        assertSame(ray(mirroredLookAt, leftHanded, DepthRange.ZERO_TO_ONE, method), expected, 1e-9);
    }

    @ParameterizedTest
    @EnumSource
    void followsOffCentreProjections(RayMethod method) {
        Matrix4d identity = new Matrix4d();
        View frustum = view(identity, new Matrix4d().frustum(1, 3, -1, 2, 2, 20), DepthRange.MINUS_ONE_TO_ONE);
        assertSame(frustum.ray(0, 0, method), new Ray(Vec3.ZERO, new Vec3(1, 2, -2).normalized(), 3, 30), 1e-12);
        View box = view(identity, new Matrix4d().orthoLH(1, 3, -1, 2, 20, -5, true), DepthRange.REVERSED);
        assertSame(box.ray(0, 0, method), new Ray(new Vec3(1, 2, 0), Vec3.Z, -5, 20), 1e-12);
    }

    @Test
    void refusesWhatDefinesNoViewAndSaysWhy() {
        Matrix4d projection = perspective(1, 1000, true);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> view(new Matrix4d().scale(1, 0, 1), projection, DepthRange.ZERO_TO_ONE))
                .withMessageContaining("view matrix is singular");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> view(LOOK_AT, new Matrix4d().zero(), DepthRange.ZERO_TO_ONE))
                .withMessageContaining("projection matrix is singular");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> view(LOOK_AT.transpose(new Matrix4d()), projection, DepthRange.ZERO_TO_ONE))
                .withMessageContaining("transposed");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> view(LOOK_AT, projection, DepthRange.REVERSED))
                .withMessageContaining("depth range");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Viewport.of(0, 600))
                .withMessageContaining("empty");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Ray.of(Vec3.ONE, Vec3.ZERO))
                .withMessageContaining("zero");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Camera.lookingAt(Vec3.Y, Vec3.ZERO))
                .withMessageContaining("along its view");
    }

    @Test
    void aRegionHoldsWhatShowsInItsRectangle() {
        View view = View.of(CAMERA, SCREEN);
        Region region = view.region(500, 400, 100, 200);
        Ray inside = view.ray(101, 399, RayMethod.CAMERA);
        assertThat(region.contains(inside.at(10))).isTrue();
        assertThat(List.of(
                        inside.at(-10),
                        inside.at(inside.near() - 0.01),
                        inside.at(inside.far() + 0.01),
                        view.ray(99, 300, RayMethod.CAMERA).at(10),
                        view.ray(501, 300, RayMethod.CAMERA).at(10),
                        view.ray(300, 199, RayMethod.CAMERA).at(10),
                        view.ray(300, 401, RayMethod.CAMERA).at(10)))
                .noneMatch(region::contains);
    }

    private static Matrix4d perspective(double near, double far, boolean zeroToOne) {
        return new Matrix4d().perspective(FOV, 4.0 / 3, near, far, zeroToOne);
    }

    private static View view(Matrix4d view, Matrix4d projection, DepthRange depths) {
        return View.ofMatrices(view.get(new double[16]), projection.get(new double[16]), depths, SCREEN);
    }

    private static Ray ray(Matrix4d view, Matrix4d projection, DepthRange depths, RayMethod method) {
        return view(view, projection, depths).ray(123, 456, method);
    }

    private static void assertSame(Ray actual, Ray expected, double tolerance) {
        assertThat(actual.origin().distanceTo(expected.origin())).isLessThan(tolerance);
        assertThat(actual.direction().distanceTo(expected.direction())).isLessThan(tolerance);
        assertThat(actual.near()).isCloseTo(expected.near(), within(tolerance));
        assertThat(1 / actual.far()).isCloseTo(1 / expected.far(), within(tolerance));
    }
}

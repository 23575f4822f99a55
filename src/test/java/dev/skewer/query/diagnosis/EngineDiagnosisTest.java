package dev.skewer.query.diagnosis;

import static dev.skewer.query.Scenes.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.geometry.Camera;
import dev.skewer.geometry.DepthRange;
import dev.skewer.geometry.Lens;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.View;
import dev.skewer.geometry.Viewport;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EngineDiagnosisTest {
    private static final Matrix4d VIEW = new Matrix4d().lookAt(3, 4, 9, 0, 1, 0, 0, 1, 0);
    private static final Matrix4d PROJECTION = new Matrix4d().perspective(Math.toRadians(60), 1.6, 0.1, 100);
    private static final Matrix4d CAMERA = VIEW.invert(new Matrix4d());
    private static final double TAN = Math.tan(Math.toRadians(30));

    /** The pixel (700, 180) of an 800 × 500 viewport at (120, 40). */
    private static final double X = 0.45;

    private static final double Y = 0.44;

    @Test
    void namesEachUsualMistake() {
        assertMistakes(world(X, -Y, -1), Mistake.Y_NOT_FLIPPED);
        assertMistakes(world(X / 1.6, Y, -1), Mistake.ASPECT_LEFT_OUT);
        assertMistakes(world(0.75, 0.28, -1), Mistake.VIEWPORT_OFFSET_IGNORED);
        assertMistakes(world((X + 1) / 2 - 1, 1 - (1 - Y) / 2, -1), Mistake.DISPLAY_SCALE_IGNORED);
        assertMistakes(world(X, Y, 1), Mistake.WRONG_HANDEDNESS);
        assertMistakes(VIEW.transformDirection(inView(X, Y, -1)), Mistake.MATRIX_TRANSPOSED);
        assertMistakes(CAMERA.transformPosition(inView(X, Y, -1)), Mistake.DIRECTION_AS_POINT);
        assertMistakes(world(X / 1.6, -Y, -1), Mistake.Y_NOT_FLIPPED, Mistake.ASPECT_LEFT_OUT);
    }

    @Test
    void blamesNothingForARightRayOrAStrangeOne() {
        assertThat(diagnose(world(X + 1.0 / 800, Y - 1.0 / 500, -1), null).agrees())
                .isTrue();
        EngineDiagnosis strange = diagnose(world(-0.8, 0.1, -1), null);
        assertThat(strange.mistakes()).isEmpty();
        assertThat(strange.verdict()).contains("None of the usual mistakes");
        assertThat(diagnose(world(X, Y, -1), Vec3.ZERO).verdict()).contains("beside the right one");
    }

    @Test
    void judgesAnOrthographicRayByItsOrigin() {
        View view = View.of(
                new Camera(v(0, 0, 9), Vec3.ZERO, Vec3.Y, new Lens.Orthographic(6), 0.1, 99), Viewport.of(800, 600));
        EngineDiagnosis diagnosis = EngineDiagnosis.of(view, 500, 100, v(1, -2, 8.9), v(0, 0, -1));
        assertThat(diagnosis.mistakes()).containsExactly(Mistake.Y_NOT_FLIPPED);
        assertThat(diagnosis.pixels()).isCloseTo(400, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1.5,0,0,0,0,1,0,0,0,0,1,0,-2,0.001,7,1",
                "{ {M11:1.5 M12:0 M13:0 M14:0} {M21:0 M22:1 M23:0 M24:0} {M31:0 M32:0 M33:1 M34:0} {M41:-2 M42:1E-03 M43:7 M44:1} }",
                "mat4x4((1.500000, 0.0, 0.0, 0.0), (0.0, 1.0, 0.0, 0.0), (0.0, 0.0, 1.0, 0.0), (-2.0, 0.001, 7.0, 1.0))",
                "Float32Array(16) [1.5, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, −2, 0.001, 7, 1]",
                "$1 = 0x7ffe10 {[0] = {1.5f, 0.f, 0.f, 0.f}, [1] = {0, 1, 0, 0}, [2] = {0, 0, 1, 0}, [3] = {-2.f, .001f, 7, 1}}",
                "1,5\t0\t0\t0\n0\t1\t0\t0\n0\t0\t1\t0\n-2\t0,001\t7\t1",
                "row 0: 1.5 0 0 0\nrow 1: 0 1 0 0\nrow 2: 0 0 1 0\nrow 3: -2 1.000E-3 7 1"
            })
    void readsAMatrixAsDebuggersPrintIt(String text) {
        assertThat(PastedNumbers.matrix(text)).containsExactly(1.5, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -2, 0.001, 7, 1);
    }

    @Test
    void readsVectorsAndRefusesWhatIsIncomplete() {
        assertThat(List.of("{X:0.5 Y:-1 Z:2}", "Vector3(0.5f, -1f, 2f)", "(0,5; -1; 2)", "x=0.5 y=-1 z=2 w=0"))
                .allMatch(text -> PastedNumbers.vector(text).equals(v(0.5, -1, 2)));
        assertThat(PastedNumbers.vector("1,2,3")).isEqualTo(v(1, 2, 3));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PastedNumbers.matrix("1 2 3"))
                .withMessageContaining("holds 3");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PastedNumbers.vector("1 NaN 3 4"))
                .withMessageContaining("finite");
    }

    @Test
    void noticesMatricesPrintedRowByRow() {
        for (Matrix4d camera : List.of(VIEW, new Matrix4d())) {
            double[] view = camera.get(new double[16]);
            double[] projection = PROJECTION.get(new double[16]);
            assertThat(PastedNumbers.looksTransposed(view, projection)).isFalse();
            assertThat(PastedNumbers.looksTransposed(
                            PastedNumbers.transposed(view), PastedNumbers.transposed(projection)))
                    .isTrue();
        }
    }

    private static Vector3d inView(double x, double y, double z) {
        return new Vector3d(x * 1.6 * TAN, y * TAN, z);
    }

    private static Vector3d world(double x, double y, double z) {
        return CAMERA.transformDirection(inView(x, y, z));
    }

    private static void assertMistakes(Vector3d direction, Mistake... expected) {
        assertThat(diagnose(direction, null).mistakes()).containsExactly(expected);
    }

    /** The direction is rounded as a debugger would print it. */
    private static EngineDiagnosis diagnose(Vector3d direction, Vec3 origin) {
        return EngineDiagnosis.of(
                VIEW.get(new double[16]),
                PROJECTION.get(new double[16]),
                DepthRange.MINUS_ONE_TO_ONE,
                new Viewport(120, 40, 800, 500),
                700,
                180,
                origin,
                v(direction.x, direction.y, direction.z).normalized().map(part -> Math.rint(part * 1e4) / 1e4));
    }
}

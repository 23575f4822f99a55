package dev.skewer.query.contours;

import static dev.skewer.model.Layouts.box;
import static dev.skewer.model.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Lens;
import dev.skewer.geometry.RayMethod;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.Viewport;
import dev.skewer.model.Layouts;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ContourTest {
    private static final ScreenProjection FRONT = new ScreenProjection(
            new Camera(v(0, 0, 10), Vec3.ZERO, Vec3.Y, new Lens.Orthographic(6), 0.1, 100),
            Viewport.of(800, 600),
            RayMethod.CAMERA);

    @Test
    void twoCrossingBoxesHaveTheOutlineOfACross() {
        List<Vec3> ends = Contour.of(
                Layouts.flat(box("wide", v(3, 1, 1), Vec3.ZERO), box("tall", v(1, 3, 1), v(0, 0, -2)))
                        .all(),
                FRONT);
        double length = IntStream.range(0, ends.size() / 2)
                .mapToDouble(edge -> ends.get(2 * edge).distanceTo(ends.get(2 * edge + 1)))
                .sum();
        assertThat(length).isCloseTo(12, within(0.3));
    }
}

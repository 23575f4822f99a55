package dev.skewer.query;

import static dev.skewer.query.Scenes.box;
import static dev.skewer.query.Scenes.object;
import static dev.skewer.query.Scenes.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.geometry.Box;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Lens;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.View;
import dev.skewer.geometry.Viewport;
import dev.skewer.model.Role;
import dev.skewer.model.SceneObject;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class VisibleObjectsTest {
    private static final View VIEW = View.of(
            new Camera(v(0, 0, 20), Vec3.ZERO, Vec3.Y, new Lens.Orthographic(10), 0.1, 100), Viewport.of(500, 500));

    @Test
    void findsWhatIsThinnerThanAPixelOrShowsThroughASlit() {
        ScenePicker picker = Scenes.picker(
                box("left", v(5, 10, 0.1), v(-2.515, 0, 0)),
                box("right", v(5, 10, 0.1), v(2.515, 0, 0)),
                box("through the slit", v(3, 1, 1), v(1, 0, -3)),
                box("covered", v(1, 1, 1), v(3, 3, -3)),
                box("speck", v(1e-4, 1e-4, 1e-4), v(1.2345, 1.111, 2)),
                box("covered speck", v(1e-4, 1e-4, 1e-4), v(2.2345, 1.111, -2)),
                box("wire", v(400, 1e-4, 1e-4), v(190, -2.0123, 2)),
                object("mesh wire", new Box(v(1e-4, 400, 1e-4)).triangles(), v(-2.0123, 190, 2)),
                box("behind the eye", Vec3.ONE, v(0, 0, 30)),
                box("outside", Vec3.ONE, v(4.9, 0, 5)));
        assertThat(VisibleObjects.within(picker, VIEW, 50, 50, 450, 450, id -> true))
                .containsExactlyInAnyOrder("left", "right", "through the slit", "speck", "wire", "mesh wire");
    }

    @Test
    void seesThroughAnyNumberOfPanesUpToTheFirstSolid() {
        SceneObject[] row = new SceneObject[14];
        Arrays.setAll(row, i -> box("o" + i, v(1, 1, 0.1), v(0, 0, -i)).withRole(i == 10 ? Role.SOLID : Role.GLASS));

        assertThat(VisibleObjects.within(Scenes.picker(row), VIEW, 200, 200, 300, 300, id -> true))
                .containsExactlyInAnyOrderElementsOf(
                        IntStream.rangeClosed(0, 10).mapToObj(i -> "o" + i).toList());
    }

    @Test
    void seesThroughWhatIsNotAccepted() {
        ScenePicker picker = Scenes.picker(box("locked", v(9, 9, 1), Vec3.ZERO), box("behind", Vec3.ONE, v(0, 0, -3)));
        assertThat(VisibleObjects.within(picker, VIEW, 250, 250, 250, 250, id -> !id.equals("locked")))
                .containsExactly("behind");
    }
}

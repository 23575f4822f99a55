package dev.skewer.query.probes;

import static dev.skewer.query.Scenes.box;
import static dev.skewer.query.Scenes.coverage;
import static dev.skewer.query.Scenes.object;
import static dev.skewer.query.Scenes.tree;
import static dev.skewer.query.Scenes.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.geometry.Box;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Cylinder;
import dev.skewer.geometry.Lens;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.RayMethod;
import dev.skewer.geometry.Shape;
import dev.skewer.geometry.Sphere;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.View;
import dev.skewer.geometry.Viewport;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placement;
import dev.skewer.model.SceneObject;
import dev.skewer.picking.Meshes;
import dev.skewer.picking.Samples;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.Scenes;
import java.util.List;
import org.junit.jupiter.api.Test;

class CoverageTest {
    private static final Camera AHEAD = new Camera(Vec3.ZERO, v(0, 0, -1), Vec3.Y, new Lens.Perspective(90), 0.1, 1e5);

    /** Covers all that lies left of the camera's axis. */
    private static final SceneObject BLIND = box("blind", v(10, 10, 0), v(-5, 0, -1));

    @Test
    void aTargetAroundTheEyeIsSeenInTheFrustumsShareOfTheSphere() {
        for (Shape shape :
                List.of(new Box(v(9, 4, 30)), new Sphere(v(9, 9, 9)), new Cylinder(v(9, 9, 9)).triangles())) {
            assertThat(coverage(tree(object("room", shape, v(1, 1, 1))), AHEAD, 1, "room")
                            .value())
                    .isCloseTo(1.0 / 6, within(0.002));
        }
    }

    @Test
    void aTinyOrThinTargetIsMeasuredAsWell() {
        assertThat(coverage(tree(BLIND, box("speck", v(1e-3, 1e-3, 0), v(2e-4, 0, -5000))), AHEAD, 1, "speck")
                        .value())
                .isCloseTo(0.7, within(0.002));
        assertThat(coverage(tree(BLIND, box("wire", v(1e-5, 15, 0), v(-2e-6, 0, -10))), AHEAD, 1, "wire")
                        .value())
                .isCloseTo(0.3, within(0.002));
    }

    @Test
    void aScatteredTargetCountsEachDirectionOnce() {
        List<SceneObject> beads = List.of(
                object("seen", new Sphere(Vec3.ONE.times(0.01)), v(30, 0, -40)),
                object("shaded", new Sphere(Vec3.ONE.times(0.01)), v(60, 0, -80)),
                object("blinded", new Sphere(Vec3.ONE.times(0.01)), v(-30, 0, -40)),
                object("behind", new Sphere(Vec3.ONE.times(0.02)), v(0, 0, 50)));
        assertThat(coverage(Scenes.withGroup(tree(BLIND), "beads", beads), AHEAD, 1, "beads")
                        .value())
                .isCloseTo(1.0 / 6, within(0.002));
    }

    @Test
    void aVastFloorCountsByAngleAndNotByArea() {
        assertThat(coverage(tree(box("floor", v(2e4, 0, 2e4), v(0, -1, 0))), AHEAD, 1, "floor")
                        .value())
                .isCloseTo(1.0 / 6, within(0.002));
    }

    @Test
    void aMirroredConcaveMeshAgreesWithAGridOfRays() {
        Samples samples = new Samples(23);
        SceneObject table = object("table", Meshes.table(), Vec3.ZERO)
                .withPlacement(new Placement.Trs(v(0.3, -0.4, -4), samples.between(0, 90), v(-1, 1, 1)));
        Hierarchy objects = tree(BLIND, table);
        ScenePicker picker = ScenePicker.of(objects);
        View view = View.of(AHEAD, Viewport.of(600, 600));
        double met = 0;
        double seen = 0;
        for (int y = 0; y < 600; y++) {
            for (int x = 0; x < 600; x++) {
                Ray ray = view.ray(x + 0.5, y + 0.5, RayMethod.CAMERA);
                double solidAngle = picker.nearest(ray, "table"::equals).isPresent()
                        ? Math.pow(-ray.direction().z(), 3)
                        : 0;
                met += solidAngle;
                seen += x >= 300 ? solidAngle : 0;
            }
        }
        assertThat(coverage(objects, AHEAD, 1, "table").value()).isCloseTo(seen / met, within(0.003));
    }

    @Test
    void clipPlanesAndOrthographicViewsLimitWhatIsSeen() {
        Hierarchy wall = tree(box("wall", v(8, 2, 1), v(0, 0, -10)));
        Camera shortSighted = new Camera(Vec3.ZERO, v(0, 0, -1), Vec3.Y, AHEAD.lens(), 0.1, 5);
        assertThat(coverage(wall, shortSighted, 1, "wall").value()).isZero();
        Camera parallel = new Camera(Vec3.ZERO, v(0, 0, -1), Vec3.Y, new Lens.Orthographic(3), 0.1, 50);
        assertThat(coverage(wall, parallel, 1, "wall").value()).isCloseTo(3.0 / 8, within(0.002));
    }
}

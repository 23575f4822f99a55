package dev.skewer.editing.tools;

import static dev.skewer.model.Layouts.assertNear;
import static dev.skewer.model.Layouts.box;
import static dev.skewer.model.Layouts.floor;
import static dev.skewer.model.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.editing.tools.camera.Navigation;
import dev.skewer.geometry.Box;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.Placement;
import dev.skewer.model.Role;
import dev.skewer.model.SceneObject;
import dev.skewer.model.SolidKind;
import dev.skewer.model.material.ModelMesh;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A drag on the object itself keeps it on the ground, whatever else lies under the cursor. */
class SlidingTest {
    private static final SceneObject COUCH = box("couch", v(2, 0.8, 1), v(0, 0.4, 0));
    private static final Vec3 GRIP = v(-0.9, 0.3, 0.5);
    private static final List<SceneObject> ROOM = List.of(
            box("floor", v(8, 0.2, 8), v(0, -0.1, 0)),
            box("ceiling", v(8, 0.2, 8), v(0, 2.6, 0)),
            box("south", v(8, 2.5, 0.2), v(0, 1.25, 3.9)),
            box("north", v(8, 2.5, 0.2), v(0, 1.25, -3.9)),
            box("east", v(0.2, 2.5, 8), v(3.9, 1.25, 0)),
            box("west", v(0.2, 2.5, 8), v(-3.9, 1.25, 0)));

    @Test
    void inTopViewNoDragNearTheGizmoChangesTheHeight() {
        for (Vec3 place : List.of(v(0, 0.5, 0), v(4, 0.5, 1), v(-7, 0.5, 4), v(10, 0.5, -7))) {
            for (int right = -24; right <= 24; right += 6) {
                for (int down = -24; down <= 24; down += 6) {
                    ToolHarness tools = new ToolHarness(
                            Navigation.from(Camera.lookingAt(v(0, 0, 20), Vec3.ZERO), Vec3.Y),
                            ToolKind.MOVE,
                            floor(),
                            box("crate", v(2, 1, 2), place));
                    tools.select("crate");
                    Pixel centre = tools.pixel(place);
                    tools.drag(new Pixel(centre.x() + right, centre.y() + down), new Pixel(440, 330));
                    assertThat(tools.at("crate").y())
                            .as("%s from %d, %d", place, right, down)
                            .isEqualTo(0.5);
                }
            }
        }
    }

    @Test
    void inASteepViewTheForeshortenedArrowLeavesTheCentreFree() {
        ToolHarness tools = holdingTheCouch(v(0, 20, 8), List.of(floor()));
        Pixel centre = tools.pixel(tools.at("couch"));
        tools.drag(new Pixel(centre.x(), centre.y() - 5), new Pixel(centre.x(), centre.y() + 100));
        assertThat(tools.at("couch").y()).isEqualTo(0.4);
        assertThat(tools.at("couch").z()).isGreaterThan(2);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void inAClosedRoomItStaysOnTheFloorSeenThroughAWallOrTheCeiling(boolean wireframe) {
        SceneObject shell = model(new Box(v(8, 2.5, 8)).triangles()).withPlacement(Placement.at(v(0, 1.25, 0)));
        for (List<SceneObject> room : List.of(ROOM, List.of(model(merged(ROOM))), List.of(shell))) {
            for (Vec3 eye : List.of(v(2, 4, 14), v(3, 14, 6))) {
                ToolHarness tools = holdingTheCouch(eye, room);
                tools.display.wireframe.set(wireframe);
                tools.drag(GRIP, GRIP.plus(v(-1.5, 0, 2)));
                assertThat(tools.at("couch").y()).isEqualTo(0.4);
                assertNear(tools.at("couch"), v(-1.5, 0.4, 2), 0.25);
            }
        }
    }

    @Test
    void behindALowWallItStaysOnTheFloorAndOnceInTheOpenItClimbs() {
        ToolHarness tools = holdingTheCouch(
                v(0, 4, 12),
                List.of(floor(), box("low", v(4, 0.3, 0.1), v(0, 0.15, 0.8)), box("table", v(3, 1, 3), v(-6, 0.5, 0))));
        tools.pull(tools.pixel(GRIP), tools.pixel(GRIP.plus(v(-0.5, 0, 0))));
        assertNear(tools.at("couch"), v(-0.5, 0.4, 0), 0.05);
        tools.pointer.move(tools.input(tools.pixel(GRIP.plus(v(-2, 0, 0)))));
        tools.pointer.move(tools.input(tools.pixel(v(-6, 1, 0))));
        assertThat(tools.at("couch").y()).isCloseTo(1.4, within(1e-9));
    }

    @Test
    void seenThroughItFollowsTheSlopeThatItStandsOn() {
        SceneObject ramp =
                SceneObject.of("ramp", SolidKind.RAMP.sized(v(10, 2, 20))).withPlacement(Placement.at(v(0, -0.05, 0)));
        ToolHarness tools = holdingTheCouch(v(2, 6, 14), List.of(ramp));
        tools.display.wireframe.set(true);
        tools.drag(GRIP, GRIP.plus(v(0, 0, -6)));
        Vec3 couch = tools.at("couch");
        assertThat(couch.z()).isLessThan(-5);
        assertThat(couch.y()).isCloseTo(0.4 - couch.z() / 10, within(1e-9));
    }

    private static ToolHarness holdingTheCouch(Vec3 eye, List<SceneObject> others) {
        ToolHarness tools = new ToolHarness(
                Camera.lookingAt(eye, Vec3.ZERO),
                ToolKind.MOVE,
                Stream.concat(Stream.of(COUCH), others.stream()).toArray(SceneObject[]::new));
        tools.select("couch");
        return tools;
    }

    private static SceneObject model(TriangleMesh mesh) {
        return SceneObject.of("room", new Form.Model("room.obj", null, ModelMesh.plain(mesh)));
    }

    static TriangleMesh merged(List<SceneObject> parts) {
        DoubleStream.Builder numbers = DoubleStream.builder();
        for (SceneObject part : parts) {
            TriangleMesh mesh = part.form().shape().triangles();
            for (int corner = 0; corner < 3 * mesh.triangleCount(); corner++) {
                Vec3 point = mesh.corner(corner / 3, corner % 3)
                        .plus(part.placement().position());
                numbers.add(point.x()).add(point.y()).add(point.z());
            }
        }
        double[] positions = numbers.build().toArray();
        return new TriangleMesh(
                positions, IntStream.range(0, positions.length / 3).toArray());
    }

    @Test
    void itSlidesIntoAZoneAndNeverOntoIt() {
        SceneObject zone = box("zone", v(3, 1, 3), v(-6, 0.5, 0)).withRole(Role.ZONE);
        ToolHarness tools = holdingTheCouch(v(0, 4, 12), List.of(floor(), zone));
        tools.drag(GRIP, v(-6, 1, 0));
        assertThat(tools.at("couch").y()).isEqualTo(0.4);
        assertThat(tools.at("couch").x()).isLessThan(-4);
    }

    @Test
    void aBoxDrawnInAZoneStandsOnTheFloor() {
        SceneObject zone = box("zone", v(8, 1, 8), v(0, 0.5, 0)).withRole(Role.ZONE);
        ToolHarness tools = new ToolHarness(Camera.lookingAt(v(2, 10, 10), Vec3.ZERO), ToolKind.DRAW, floor(), zone);
        tools.drag(v(-1, 0, -1), v(1, 0, 1));
        tools.click(v(1, 1.5, 1));
        assertThat(tools.get(tools.selected().get(0)).bounds().min().y()).isCloseTo(0, within(1e-9));
    }
}

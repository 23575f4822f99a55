package dev.skewer.query.probes;

import static dev.skewer.query.Scenes.ask;
import static dev.skewer.query.Scenes.object;
import static dev.skewer.query.Scenes.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.geometry.Box;
import dev.skewer.geometry.Cylinder;
import dev.skewer.geometry.Shape;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placement;
import dev.skewer.model.SceneObject;
import dev.skewer.model.probes.Sightline;
import dev.skewer.picking.Meshes;
import dev.skewer.query.Scenes;
import java.util.List;
import org.junit.jupiter.api.Test;

class SightlineTest {
    private static final Shape SLAB = new Box(new Vec3(10, 1, 10));
    private static final Shape WALL = new Box(new Vec3(0.2, 3, 8));
    private static final Shape SHEET = Meshes.of(-5, 0, -5, -5, 0, 5, 5, 0, 5, -5, 0, -5, 5, 0, 5, 5, 0, -5);
    private static final List<SceneObject> FLOORS = List.of(
            object("floor", SHEET, Vec3.ZERO),
            object("floor", new Box(new Vec3(10, 0, 10)), Vec3.ZERO),
            object("floor", SLAB, v(0, -0.5, 0)),
            object("floor", SLAB.triangles(), v(0, -0.5, 0)));

    /** Each scene is tried as written and at a slant, where rounding puts the line on either side of a face. */
    private static final List<Vec3> TURNS = List.of(Vec3.ZERO, v(0, 33, 0), v(17, -58, 12));

    @Test
    void aLineAlongAFloorOnlyTouchesIt() {
        for (SceneObject floor : FLOORS) {
            assertLine(v(-3, 0, 1), v(3, 0, 1), null, 6, floor);
            assertLine(v(-3, 5e-7, 1), v(3, -5e-7, 1), null, 6, floor);
            assertLine(v(-3, 0, -3), v(3, 0, 3), null, Math.sqrt(72), floor);
            assertLine(v(-3, 0, 5), v(3, 0, 5), null, 6, floor);
            assertLine(v(-3, 0, 1), v(8, 0, 1), null, 11, floor);
            assertLine(v(-3, 0, 1), v(3, 0.001, 1), null, Math.hypot(6, 0.001), floor);
            assertLine(
                    v(-3, 0, 1),
                    v(20, 0, 1),
                    null,
                    23,
                    floor,
                    object("next", SLAB, v(10, -0.5, 0)),
                    object("last", SHEET, v(20, 0, 0)));
        }
    }

    @Test
    void whatStandsOnTheFloorBlocksALineAlongIt() {
        for (SceneObject floor : FLOORS) {
            SceneObject wall = object("wall", WALL, v(2, 1.5, 0));
            assertLine(v(-3, 0, 1), v(3, 0, 1), "wall", 4.9, floor, wall);
            assertLine(v(-3, -5e-7, 1), v(3, -5e-7, 1), "wall", 4.9, floor, wall);
            assertLine(v(1.9, 0, 1), v(-3, 0, 1), null, 4.9, floor, wall);
            assertLine(v(-3, 0, 1), v(1.9, 0, 1), null, 4.9, floor, wall);
            assertLine(v(1.9, 0, -3), v(1.9, 0, 3), null, 6, floor, wall);
            assertLine(v(1.9, 0, 1), v(2.1, 0, 1), "wall", 0, floor, wall);
        }
    }

    @Test
    void aLineFromFaceToFaceRunsThroughTheWall() {
        for (Shape shape : List.of(WALL, WALL.triangles(), new Cylinder(v(0.2, 3, 8)))) {
            SceneObject wall = object("wall", shape, Vec3.ZERO);
            assertLine(v(-0.1, 1, 0), v(0.1, 1, 0), "wall", 0, wall);
            assertLine(v(-0.0999995, 1, 0), v(0.0999995, 1, 0), "wall", 0, wall);
            assertLine(v(-0.1, 1, 0), v(3, 1, 0), "wall", 0, wall);
            assertLine(v(-0.05, 1, 0), v(0.05, 1, 0), "wall", 0, wall);
            assertLine(v(-3, 1, 0), v(0.1, 1, 0), "wall", 2.9, wall);
            assertLine(v(-0.1, 1, 0), v(-3, 1, 0), null, 2.9, wall);
        }
    }

    @Test
    void theJointBetweenTwoBlocksIsNoWindow() {
        SceneObject lower = object("lower", WALL, v(0, -1.5, 0));
        SceneObject upper = object("upper", WALL, v(0, 1.5, 0));
        assertLine(v(-0.1, 0, 1), v(0.1, 0, 1), "upper", 0, lower, upper);
        assertLine(v(-3, 0, 1), v(3, 0, 1), "lower", 2.9, lower, upper);
    }

    @Test
    void aLineCrossesAnOpenRoomFromWallToWall() {
        Shape walls = Meshes.of(-2, -9, -9, -2, 0, 9, -2, 9, -9, 2, -9, -9, 2, 9, -9, 2, 0, 9);
        assertLine(v(-2, 0, 0), v(2, 0, 0), null, 4, object("room", walls, Vec3.ZERO));
    }

    private static void assertLine(Vec3 from, Vec3 to, String blocker, double clear, SceneObject... objects) {
        for (Vec3 turn : TURNS) {
            Placement placement = new Placement.Trs(turn, turn, Vec3.ONE);
            Hierarchy site = Scenes.withGroup(Hierarchy.EMPTY, "site", List.of(objects))
                    .update("site", group -> group.withPlacement(placement));
            Transform world = placement.parentFromLocal();
            Answer answer = ask(site, new Sightline(world.point(from), world.point(to)));
            String what = from + " to " + to + " turned by " + turn + " at " + objects[0].form();
            assertThat(answer.result().jsonFields().get("blocker")).as(what).isEqualTo(blocker);
            assertThat(answer.value()).as(what).isCloseTo(clear, within(1e-7));
        }
    }
}

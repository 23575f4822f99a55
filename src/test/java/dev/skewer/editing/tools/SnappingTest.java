package dev.skewer.editing.tools;

import static dev.skewer.model.Layouts.assertNear;
import static dev.skewer.model.Layouts.cube;
import static dev.skewer.model.Layouts.v;
import static dev.skewer.model.building.Plans.door;
import static dev.skewer.model.building.Plans.points;
import static dev.skewer.model.building.Plans.wall;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.gizmo.Gizmo;
import dev.skewer.editing.tools.gizmo.GizmoLayout;
import dev.skewer.editing.tools.snap.Guides;
import dev.skewer.editing.tools.snap.PointSnapper;
import dev.skewer.editing.tools.snap.SnapPoint;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.SceneObject;
import java.util.List;
import org.junit.jupiter.api.Test;

class SnappingTest {
    private static final SceneObject WALL =
            SceneObject.of("wall", Form.Wall.of(wall(false, points(-4.03, 2, -4.03, -2.03, 4, -2.03), door(1, 6))));

    private final ToolHarness harness =
            new ToolHarness(ToolHarness.ABOVE, ToolKind.DRAW, WALL, cube("crate", 1.013, 0.5, 1.027));

    private SnapPoint snapNear(Vec3 point, Guides guides) {
        return new PointSnapper(harness.context).at(harness.input(harness.near(point)), guides);
    }

    private void assertSnaps(Vec3 point, SnapPoint.Kind kind) {
        SnapPoint snap = snapNear(point, Guides.NONE);
        assertThat(snap.kind()).isEqualTo(kind);
        assertNear(snap.point(), point, 1e-9);
    }

    @Test
    void cornersMidpointsEdgesAndFacesAreToldApart() {
        assertSnaps(v(1.513, 1, 1.527), SnapPoint.Kind.CORNER);
        assertSnaps(v(1.013, 1, 1.527), SnapPoint.Kind.MIDPOINT);
        assertSnaps(v(-3.93, 0, -1.93), SnapPoint.Kind.CORNER);
        assertThat(snapNear(v(-1, 1.5, -1.93), Guides.NONE).kind()).isEqualTo(SnapPoint.Kind.FACE);
        assertThat(snapNear(v(2.47, 3, -1.93), Guides.NONE).kind())
                .as("where the mesh is split above a door")
                .isEqualTo(SnapPoint.Kind.EDGE);
        assertThat(snapNear(v(0.513, 0, 0.527), Guides.NONE).kind())
                .as("a hidden corner")
                .isEqualTo(SnapPoint.Kind.FACE);
    }

    @Test
    void anUnderlaysEndsAndCrossingsAttract() {
        harness.underlay(new double[] {2.11, 2.07, 5.11, 2.07}, new double[] {3.03, 1, 3.03, 4});

        assertSnaps(v(2.11, 0, 2.07), SnapPoint.Kind.END);
        assertSnaps(v(3.03, 0, 2.07), SnapPoint.Kind.CROSSING);
    }

    @Test
    void aChainRunsSquareOrParallelToItsLastSegmentAndLinesUpWithItsCorners() {
        harness.viewState.camera.set(ToolHarness.planOf(20, 0));
        Guides chain = Guides.level(0, List.of(v(20, 0, 0), v(23, 0, 4), v(27, 0, 1)));

        SnapPoint square = snapNear(v(25.2, 0, -1.4), chain);
        assertThat(square.kind()).isEqualTo(SnapPoint.Kind.SQUARE);
        assertThat(square.point().minus(v(27, 0, 1)).dot(v(4, 0, -3))).isCloseTo(0, within(1e-9));
        assertThat(snapNear(v(31, 0, -2), chain).kind()).isEqualTo(SnapPoint.Kind.PARALLEL);
        assertNear(snapNear(v(24, 0, -3), chain).point(), v(24, 0, -3), 1e-9);
    }

    @Test
    void aBoxDrawnBesideAWallLeavesNoGapAndTakesAHeightFromACorner() {
        harness.drag(harness.near(v(-3.93, 0, 0.8)), harness.near(v(-2, 0, -1.93)));
        harness.clickNear(v(1.513, 1, 1.527));

        Bounds box = harness.get("box-1").bounds();
        assertNear(box.min(), v(-3.93, 0, -1.93), 1e-9);
        assertThat(box.max().y()).isCloseTo(1, within(1e-9));
    }

    @Test
    void moveTakesAnObjectByACornerAndPutsItOnAnother() {
        harness.toolbox.tool.set(ToolKind.MOVE);
        harness.select("crate");
        harness.drag(harness.near(v(1.513, 0, 1.527)), harness.near(v(-3.93, 0, 2)));

        assertNear(harness.at("crate"), v(-4.43, 0.5, 1.5), 1e-9);
    }

    @Test
    void aCornerCanBeTakenWhereAHandleLiesOverIt() {
        harness.toolbox.tool.set(ToolKind.MOVE);
        harness.select("crate");
        Vec3 centre = harness.at("crate");
        Vec3 corner = v(1.513, 0, 1.527);
        // From here the corner is in line with the X arrow.
        Vec3 onArrow = centre.plus(v(1, 0, 0));
        harness.viewState.camera.set(
                Camera.lookingAt(corner.plus(corner.minus(onArrow).normalized().times(12)), centre));
        assertThat(new Gizmo(GizmoLayout.handles(
                                harness.context, harness.toolbox.tool.get(), harness.toolbox.transforming))
                        .isUnder(harness.viewState.pick(harness.pixel(corner))))
                .isTrue();

        harness.pointer.move(harness.input(harness.pixel(corner)));

        assertThat(harness.viewState.toolMarks.get()).contains(new Mark.Text(corner, "Corner", Cue.HOT));
    }

    @Test
    void ctrlSnapsAMoveFlushToTheInsideOfAWall() {
        harness.toolbox.tool.set(ToolKind.MOVE);
        harness.select("crate");
        harness.ctrl = true;
        Vec3 arrow = harness.handle(harness.at("crate"), Vec3.X, 70);
        harness.drag(arrow, arrow.plus(v(-4.4, 0, 0)));

        assertThat(harness.get("crate").bounds().min().x()).isCloseTo(-3.93, within(1e-9));
    }

    @Test
    void aWallThatIsAFewPixelsThickAttracts() {
        harness.viewState.camera.set(ToolHarness.planOf(0, 0));

        assertThat(snapNear(v(-2, 0, -1.8), Guides.NONE).point().z()).isCloseTo(-1.93, within(1e-9));
    }
}

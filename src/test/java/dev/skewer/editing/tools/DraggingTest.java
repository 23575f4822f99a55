package dev.skewer.editing.tools;

import static dev.skewer.model.Layouts.assertNear;
import static dev.skewer.model.Layouts.box;
import static dev.skewer.model.Layouts.cube;
import static dev.skewer.model.Layouts.floor;
import static dev.skewer.model.Layouts.sizeOf;
import static dev.skewer.model.Layouts.turned;
import static dev.skewer.model.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.editing.edits.TrsField;
import dev.skewer.editing.marks.Measurement;
import dev.skewer.editing.tools.drag.DragConstraint;
import dev.skewer.editing.tools.pointer.Pointer;
import dev.skewer.editing.tools.probes.LiveAnalysis;
import dev.skewer.editing.tools.probes.ProbeCommands;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.RayMethod;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.Viewport;
import dev.skewer.model.Placement;
import dev.skewer.picking.Hit;
import dev.skewer.query.contours.ScreenProjection;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DraggingTest {
    private static final Vec3 HOME = v(0, 0.5, 0);

    private final ToolHarness harness = new ToolHarness(
            ToolHarness.ABOVE,
            ToolKind.MOVE,
            floor(),
            cube("crate", 0, 0.5, 0),
            box("table", v(2, 1, 2), v(3.37, 0.5, 0)));

    @BeforeEach
    void selectTheCrate() {
        harness.select("crate");
    }

    private void dragArrow(Vec3 direction, double metres) {
        Vec3 grip = harness.handle(harness.at("crate"), direction, 70);
        harness.drag(grip, grip.plus(direction.times(metres)));
    }

    private void pullArrow() {
        Vec3 grip = harness.handle(HOME, Vec3.X, 70);
        harness.pull(harness.pixel(grip), harness.pixel(grip.plus(Vec3.X)));
    }

    @Test
    void anArrowMovesAlongItsAxisInOneStep() {
        dragArrow(Vec3.Y, 1.5);
        assertNear(harness.at("crate"), v(0, 2, 0), 1e-9);
        assertThat(harness.steps()).containsExactly("Move");
    }

    @Test
    void aPlaneHandleMovesInItsPlane() {
        Vec3 grip = harness.handle(HOME, v(1, 0, 1), 35);
        harness.drag(grip, grip.plus(v(-2, 0, 1)));
        assertNear(harness.at("crate"), v(-2, 0.5, 1), 1e-9);
    }

    @Test
    void localAxesTurnWithTheObject() {
        harness.editor.edit("Turn", TrsField.ROTATION.change(Axis.Y, old -> 30));
        harness.toolbox.transforming.localAxes.set(true);
        Vec3 ownX = harness.get("crate").worldFromLocal().column(Axis.X);
        dragArrow(ownX, 1);
        assertNear(harness.at("crate"), HOME.plus(ownX), 1e-9);
    }

    @Test
    void theGizmoKeepsItsSizeOnScreen() {
        harness.viewState.camera.set(Camera.lookingAt(v(500, 700, 1000), Vec3.ZERO));
        dragArrow(Vec3.Y, 100);
        assertNear(harness.at("crate"), v(0, 100.5, 0), 1e-9);
    }

    @Test
    void escapeCancels() {
        pullArrow();
        assertThat(harness.readout()).contains("X 1.000 m");
        harness.pointer.cancel();
        harness.pointer.release(Pointer.Button.LEFT, Input.at(0, 0));
        assertThat(harness.at("crate")).isEqualTo(HOME);
        assertThat(harness.selected()).containsExactly("crate");
        assertThat(harness.steps()).isEmpty();
    }

    @Test
    void aTypedAmountWinsAndABadOneChangesNothing() {
        pullArrow();
        harness.pointer.type("2 cats");
        harness.pointer.confirm();
        assertThat(harness.readout()).contains("Unknown unit");
        harness.pointer.release(Pointer.Button.LEFT, Input.at(0, 0));
        assertThat(harness.steps()).isEmpty();
        pullArrow();
        harness.pointer.type("-35cmm");
        harness.pointer.backspace();
        harness.pointer.confirm();
        assertThat(harness.at("crate")).isEqualTo(v(-0.35, 0.5, 0));
    }

    @Test
    void ctrlSnapsToTheGridOrFlushToANeighbour() {
        harness.ctrl = true;
        dragArrow(Vec3.X, 0.7);
        assertThat(harness.at("crate").x()).isEqualTo(0.75);
        Vec3 grip = harness.handle(harness.at("crate"), Vec3.X, 70);
        harness.pull(harness.pixel(grip), harness.pixel(grip.plus(v(1.05, 0, 0))));
        assertThat(harness.readout()).contains("Flush with table");
        harness.pointer.confirm();
        assertThat(harness.at("crate").x()).isEqualTo(1.87);
    }

    @Test
    void anAxisThatPointsAlmostAtTheEyeSendsNothingToInfinity() {
        for (double degrees : new double[] {0, 0.5, 3, 12}) {
            Vec3 eye = Transform.rotation(Vec3.Y, degrees).direction(v(0, 0, 10));
            ScreenProjection projection =
                    new ScreenProjection(Camera.lookingAt(eye, Vec3.ZERO), Viewport.of(800, 600), RayMethod.CAMERA);
            DragConstraint constraint = new DragConstraint(projection, new Pixel(400, 300), Vec3.ZERO);
            for (int x = 0; x < 800; x++) {
                double step =
                        constraint.along(Vec3.Z, new Pixel(x + 1, 310)) - constraint.along(Vec3.Z, new Pixel(x, 310));
                assertThat(Math.abs(step))
                        .as("one pixel at %d, %s°", x, degrees)
                        .isLessThan(1.5);
            }
        }
    }

    @Test
    void theSelectionSlidesOverTheFloorAndClimbsOntoWhatIsUnderTheCursor() {
        Vec3 grip = v(-0.3, 0.8, 0.5);
        harness.drag(grip, grip.plus(v(-2, 0, 0)));
        assertThat(harness.at("crate").y()).isEqualTo(0.5);
        assertNear(harness.at("crate"), v(-2, 0.5, 0), 0.25);
        harness.drag(harness.at("crate").plus(v(-0.3, 0.3, 0.5)), v(3.4, 1, 0));
        assertThat(harness.at("crate").y()).isEqualTo(1.5);
        assertNear(harness.at("crate"), v(3.6, 1.5, 0), 1);
    }

    @Test
    void withNothingBelowTheSelectionStaysLevelEvenFromBehindAnotherObject() {
        ToolHarness bare = new ToolHarness(
                ToolHarness.ABOVE, ToolKind.MOVE, box("crate", v(3, 3, 3), Vec3.ZERO), cube("cover", 1.9, 3, 5.75));
        bare.select("crate");
        Pixel grip = bare.pixel(v(1.9, 3, 5.75));
        assertThat(bare.viewState.pick(grip).hits()).extracting(Hit::key).containsExactly("cover", "crate");
        bare.drag(grip, new Pixel(grip.x() - 200, grip.y()));
        assertThat(bare.at("crate").y()).isZero();
        assertThat(bare.at("crate").x()).isLessThan(-2);
    }

    @Test
    void aDragOnSomethingUnselectedIsAMarquee() {
        harness.drag(v(3.4, 1, 0.5), v(4, 1, -0.5));
        assertThat(harness.selected()).containsExactly("table");
        assertThat(harness.steps()).isEmpty();
    }

    @Test
    void aRingTurnsAndSnapsToAngleSteps() {
        harness.toolbox.tool.set(ToolKind.ROTATE);
        harness.ctrl = true;
        Vec3 spoke = v(1, 0, 1).normalized();
        harness.drag(
                harness.handle(HOME, spoke, 76),
                harness.handle(HOME, Transform.rotation(Vec3.Y, 33).direction(spoke), 120));
        assertThat(harness.get("crate").object().placement()).isEqualTo(new Placement.Trs(HOME, v(0, 30, 0), Vec3.ONE));
    }

    @Test
    void pullingAFaceLeavesTheOppositeOneWhereItWas() {
        ToolHarness one = new ToolHarness(
                ToolHarness.ABOVE,
                ToolKind.RESIZE,
                turned(box("wall", v(2, 2, 2), Vec3.ZERO), v(0, 20, 0), v(2, 1, 1)));
        one.select("wall");
        Transform before = one.get("wall").worldFromLocal();
        Vec3 outward = before.column(Axis.X).normalized();
        Vec3 grip = one.handle(before.point(Vec3.X), outward, 16);
        one.drag(grip, grip.plus(outward));
        assertNear(sizeOf(one.get("wall")), v(2.5, 2, 2), 1e-9);
        assertNear(one.get("wall").worldFromLocal().point(v(-1.25, 0, 0)), before.point(v(-1, 0, 0)), 1e-9);
    }

    @Test
    void drawsAFootprintThenAHeightOnAnySurface() {
        harness.toolbox.tool.set(ToolKind.DRAW);
        harness.ctrl = true;
        harness.drag(v(3.02, 1, -0.48), v(4.01, 1, 0.26));
        assertThat(harness.steps()).isEmpty();
        harness.click(v(4, 2.52, 0.25));
        assertThat(harness.get("box-1").bounds()).isEqualTo(new Bounds(v(3, 1, -0.5), v(4, 2.5, 0.25)));
        assertThat(harness.steps()).containsExactly("Draw Box");

        harness.pull(harness.pixel(v(2.75, 0.25, 1)), harness.pixel(v(3.5, 0.75, 1)));
        for (String typed : List.of("1 x 50cm", "0.25")) {
            harness.pointer.type(typed);
            harness.pointer.confirm();
        }
        assertThat(harness.get("box-2").bounds()).isEqualTo(new Bounds(v(2.75, 0.25, 1), v(3.75, 0.75, 1.25)));
    }

    @Test
    void aStraightDragDrawsAWallOneGridStepThick() {
        harness.toolbox.tool.set(ToolKind.DRAW);
        harness.ctrl = true;
        harness.drag(v(-2, 0, 2), v(1, 0, 2.05));
        harness.pointer.type("2");
        harness.pointer.confirm();
        assertThat(sizeOf(harness.get("box-1"))).isEqualTo(v(3, 2, 0.25));
    }

    @Test
    void measuringSnapsToCornersAndEdgesAndCanBeKept() {
        harness.toolbox.tool.set(ToolKind.MEASURE);
        harness.drag(v(0.55, 1.04, 0.5), v(2.42, 1, 0.2));
        Measurement line = harness.inspection.measurement.get().orElseThrow();
        assertNear(line.from(), v(0.5, 1, 0.5), 1e-9);
        assertNear(line.to().with(Axis.Z, 0), v(2.37, 1, 0), 1e-9);
        assertThat(harness.readout()).contains("X 1.870 m");
        new ProbeCommands(harness.context, harness.inspection).keepAsSightLine();
        assertThat(harness.editor.state().scene().probes())
                .singleElement()
                .extracting(probe -> probe.question().kind().word())
                .isEqualTo("sightline");
    }

    @Test
    void gapsToNeighboursShowOnlyWhileDragging() {
        LiveAnalysis analysis = new LiveAnalysis(harness.editor, harness.display);
        pullArrow();
        assertThat(analysis.gaps.get()).singleElement().satisfies(gap -> assertThat(gap.distance())
                .isCloseTo(0.87, within(1e-9)));
        harness.pointer.confirm();
        assertThat(analysis.gaps.get()).isEmpty();
    }
}

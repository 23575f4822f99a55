package dev.skewer.editing.tools;

import static dev.skewer.model.Layouts.v;
import static dev.skewer.model.building.Plans.door;
import static dev.skewer.model.building.Plans.p;
import static dev.skewer.model.building.Plans.points;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.editing.Element;
import dev.skewer.editing.Selection;
import dev.skewer.editing.edits.Grouping;
import dev.skewer.editing.edits.OpeningEdits;
import dev.skewer.editing.edits.PathEdits;
import dev.skewer.editing.tools.building.BuildingCommands;
import dev.skewer.editing.tools.pointer.Pointer;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import dev.skewer.model.Role;
import dev.skewer.model.building.Opening;
import dev.skewer.model.building.PathChange;
import dev.skewer.model.building.PlanPath;
import dev.skewer.model.building.Plans;
import dev.skewer.model.building.WallSpec;
import dev.skewer.model.planar.PlanPoint;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Drawing walls, and changing them afterwards. */
class WallToolTest {
    private static final List<PlanPoint> ROOM = points(0, 0, 8, 0, 8, -6, 0, -6);
    private static final Opening WINDOW = new Opening(Opening.Kind.WINDOW, 1, 4, 1, 1, 1).named("W1");

    private final ToolHarness plan = new ToolHarness(ToolHarness.planOf(4, -3), ToolKind.WALL);

    private WallSpec planOf(String id) {
        return plan.get(id).object().form().asWall().orElseThrow();
    }

    private void addRoom() {
        plan.editor.edit(
                "Add",
                Plans.drawn(new PlanPath(ROOM, true), 0.2, 3)
                        .then(OpeningEdits.add("wall-1", door(0, 2)))
                        .then(OpeningEdits.add("wall-1", WINDOW)));
        plan.select("wall-1");
    }

    private void select(Element.Kind kind, int number) {
        plan.editor.select(Selection.of(new Element(kind, "wall-1", number)));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void tracingTheOuterFaceEitherWayRoundGivesTheCentreLine(boolean backwards) {
        plan.underlay(new double[] {-0.1, 0.1, 8.1, 0.1, 8.1, -6.1, -0.1, -6.1, -0.1, 0.1});
        List<PlanPoint> outer = new ArrayList<>(points(-0.1, 0.1, 8.1, 0.1, 8.1, -6.1, -0.1, -6.1, -0.1, 0.1));
        if (backwards) {
            Collections.reverse(outer);
        }
        plan.clickNear(outer.get(0).at(0));
        plan.pointer.nextVariant();
        outer.stream().skip(1).forEach(corner -> plan.clickNear(corner.at(0)));

        assertThat(planOf("wall-1").path().closed()).isTrue();
        assertThat(planOf("wall-1").path().corners()).containsExactlyInAnyOrderElementsOf(ROOM);
        assertThat(plan.steps()).containsExactly("Draw Wall");
    }

    @Test
    void tracingAThinWallStaysOnTheFaceThatItBeganOn() {
        plan.underlay(new double[] {0, 0, 0, -4, 5, -4}, new double[] {0.05, 0, 0.05, -3.95, 5, -3.95});
        plan.click(v(0, 0, 0));
        plan.click(v(0.04, 0, -3.96));
        plan.click(v(5, 0, -3.95));
        plan.pointer.confirm();

        assertThat(planOf("wall-1").path().corners()).isEqualTo(points(0, 0, 0, -4, 5, -4));
    }

    @Test
    void typedLengthsRunSquareAndCloseTheLoop() {
        plan.click(Vec3.ZERO);
        List<Vec3> roughly = List.of(v(3, 0, 0.1), v(8.1, 0, -3), v(2, 0, -6.1), v(0.1, 0, -2));
        for (int side = 0; side < 4; side++) {
            plan.pointer.move(plan.input(plan.pixel(roughly.get(side))));
            plan.enter(side % 2 == 0 ? "8" : "600cm");
        }

        assertThat(planOf("wall-1").path()).isEqualTo(new PlanPath(ROOM, true));
    }

    @Test
    void aTypedLengthDoesNotRunBackAlongTheWall() {
        plan.click(Vec3.ZERO);
        plan.pointer.move(plan.input(plan.pixel(v(3, 0, 0))));
        plan.enter("8");
        plan.enter("6");
        plan.pointer.move(plan.input(plan.pixel(v(8, 0, -3))));
        plan.pointer.confirm();
        plan.pointer.confirm();

        assertThat(planOf("wall-1").path().corners()).isEqualTo(points(0, 0, 8, 0, 8, -6));
    }

    @Test
    void backspaceGoesBackTheViewCanMoveAndEscKeepsWhatWasPlaced() {
        Stream.of(v(0, 0, 0), v(4, 0, 0), v(4, 0, -5)).forEach(plan::click);
        plan.pointer.backspace();
        plan.shift = true;
        plan.pointer.press(Pointer.Button.MIDDLE, plan.input(new Pixel(400, 300)));
        plan.pointer.move(plan.input(new Pixel(450, 300)));
        plan.pointer.release(Pointer.Button.MIDDLE, plan.input(new Pixel(450, 300)));
        plan.shift = false;
        plan.click(v(4, 0, -2));
        plan.pointer.move(plan.input(new Pixel(10, 10)));
        plan.pointer.cancel();

        assertThat(plan.viewState.camera.get().eye().x()).isCloseTo(2, within(1e-9));
        assertThat(planOf("wall-1").path()).isEqualTo(new PlanPath(points(0, 0, 4, 0, 4, -2), false));
    }

    @Test
    void aWallThatEndsInAnotherStopsAtItsFace() {
        addRoom();
        plan.editor.edit(
                "Add",
                Plans.drawn(new PlanPath(points(5, 0, 5, -6.05), false), 0.1, 3)
                        .then(Plans.drawn(new PlanPath(points(1, -3, 4, -6), false), 0.2, 3)));

        assertThat(plan.get("wall-2").bounds().min().z()).isCloseTo(-5.9, within(1e-9));
        assertThat(plan.get("wall-2").bounds().max().z()).isCloseTo(-0.1, within(1e-9));
        assertThat(plan.get("wall-3").bounds().min().z()).isCloseTo(-5.9, within(1e-5));
    }

    @Test
    void draggingACornerOrASegmentKeepsTheOpeningsAndTheirGlass() {
        addRoom();
        plan.toolbox.tool.set(ToolKind.SELECT);
        plan.drag(v(8, 3, -3), v(10, 3, -2));
        assertThat(planOf("wall-1").path().corners()).isEqualTo(points(0, 0, 10, 0, 10, -6, 0, -6));
        assertThat(plan.at("glass-1")).isEqualTo(v(10, 1.5, -4));

        plan.drag(v(0, 3, 0), v(-2, 3, 0));
        assertThat(planOf("wall-1").path().corner(0)).isEqualTo(p(-2, 0));
        assertThat(planOf("wall-1").openings()).containsExactly(door(0, 4).named("D1"), WINDOW);
    }

    @Test
    void aTypedLengthMovesTheNextSegmentAndPushesAnOpeningOnlyAsFarAsItMust() {
        addRoom();
        plan.editor.edit("Length", PathEdits.change("wall-1", path -> PathChange.setLength(path, 1, 4)));

        assertThat(planOf("wall-1").path().corners()).isEqualTo(points(0, 0, 8, 0, 8, -4, 0, -4));
        assertThat(plan.at("glass-1")).isEqualTo(v(8, 1.5, -3.4));
    }

    @Test
    void aCornerThatIsAddedAndRemovedLeavesTheWallAsItWas() {
        addRoom();
        WallSpec before = planOf("wall-1");
        plan.pointer.move(plan.input(plan.pixel(v(8, 3, -2))));
        new BuildingCommands(plan.context).addCorner();
        assertThat(planOf("wall-1").openings().get(1)).isEqualTo(WINDOW.placed(2, 2));

        plan.editor.edit("Delete", Grouping.delete());
        assertThat(planOf("wall-1")).isEqualTo(before);
    }

    @Test
    void removingSegmentsOpensAWallAndThenPartsIt() {
        addRoom();
        select(Element.Kind.SEGMENT, 2);
        plan.editor.edit("Delete", Grouping.delete());
        assertThat(planOf("wall-1").path()).isEqualTo(new PlanPath(points(0, -6, 0, 0, 8, 0, 8, -6), false));

        select(Element.Kind.SEGMENT, 1);
        plan.editor.edit("Delete", Grouping.delete());
        assertThat(planOf("wall-1").openings()).isEmpty();
        assertThat(planOf("wall-2").openings()).containsExactly(WINDOW.placed(0, 4));
        assertThat(plan.editor.state().objects().all())
                .filteredOn(placed -> placed.object().role() == Role.GLASS)
                .extracting(Placed::parent)
                .containsExactly("wall-2");
    }
}

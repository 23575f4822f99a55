package dev.skewer.editing.tools;

import static dev.skewer.model.Layouts.assertNear;
import static dev.skewer.model.Layouts.box;
import static dev.skewer.model.Layouts.cube;
import static dev.skewer.model.Layouts.flat;
import static dev.skewer.model.Layouts.floor;
import static dev.skewer.model.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.editing.edits.Creation;
import dev.skewer.editing.tools.place.PlaceCommands;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Component;
import dev.skewer.model.Components;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.Role;
import dev.skewer.model.SceneObject;
import dev.skewer.model.building.PlanPath;
import dev.skewer.model.building.Plans;
import dev.skewer.model.building.WallSpec;
import dev.skewer.picking.Hit;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The thing in hand, and Ctrl+D. The plan has 25 pixels a metre, and the room's inner faces are at ±7.9. */
class PlacingTest {
    /** Not centred on its origin, as any objects may be taken in hand. */
    private static final Hierarchy RACK = flat(SceneObject.of("rack", Form.GROUP)
                    .withName("Rack"))
            .add(box("frame", v(2.7, 4, 1.1), v(5, 2, 5)).withName("Frame"), "rack");

    private final ToolHarness tools = new ToolHarness(ToolHarness.planOf(0, 0), ToolKind.MOVE, floor(), room());
    private final PlaceCommands commands = new PlaceCommands(tools.context, tools.toolbox.placing);

    static SceneObject room() {
        return SceneObject.of(
                "walls",
                Form.Wall.of(
                        new WallSpec(new PlanPath(Plans.points(-8, 8, 8, 8, 8, -8, -8, -8), true), 0.2, 6, List.of())));
    }

    private Hierarchy objects() {
        return tools.editor.state().committed().objects();
    }

    private Bounds placed() {
        return tools.editor.state().committedSelected().bounds();
    }

    private Vec3 front() {
        return objects().get(tools.selected().get(0)).worldFromLocal().column(Axis.Z);
    }

    private void hover(Vec3 point) {
        tools.pointer.move(tools.input(tools.pixel(point)));
    }

    @Test
    void itFollowsTheCursorStaysInHandAndEachPlacingIsOneStep() {
        commands.take(RACK);
        hover(v(1, 0, 2));
        assertNear(tools.get("frame").bounds().center(), v(1, 2, 2), 1e-9);
        assertThat(tools.editor.state().hasUnsavedChanges()).isFalse();
        assertThat(tools.inspection.listed.get().orElseThrow().hits())
                .extracting(Hit::key)
                .containsExactly("floor");
        assertThat(tools.viewState.hint.get()).contains("Rack in hand");

        Stream.of(-4, 0, 4).forEach(z -> tools.click(v(0, 0, z)));
        assertThat(tools.steps()).containsExactly("Place Rack", "Place Rack", "Place Rack");
        assertThat(objects().all().stream().skip(2).map(Placed::name))
                .containsExactly("Rack", "Frame", "Rack 2", "Frame", "Rack 3", "Frame");
        hover(v(4, 0, 4));
        assertThat(tools.editor.state().isPreviewing()).isTrue();

        tools.pointer.leave();
        assertThat(tools.editor.state().isPreviewing()).isFalse();
        hover(v(4, 0, 2));
        tools.toolbox.placing.putDown();
        assertThat(tools.editor.state().isPreviewing()).isFalse();
        assertThat(tools.toolbox.tool.get()).isEqualTo(ToolKind.MOVE);
    }

    @ParameterizedTest
    @CsvSource({"7.3, 1, -1, 0", "7.95, 1, -1, 0", "-7.6, 1, 1, 0", "1, 7.2, 0, -1", "1, -7.8, 0, 1", "8.3, 1, 1, 0"})
    void itTurnsItsBackToAWallAndStandsFlush(double x, double z, double frontX, double frontZ) {
        commands.take(RACK);
        tools.click(v(x, 0, z));
        Vec3 normal = v(frontX, 0, frontZ);
        assertNear(front(), normal, 1e-9);
        assertThat(placed().support(normal.negated()).dot(normal)).isCloseTo(x > 8 ? 8.1 : -7.9, within(1e-9));
        assertThat(placed().min().y()).isCloseTo(0, within(1e-9));
    }

    @Test
    void pointingAtAWallInPerspectiveStandsItOnTheFloorAndShiftHangsIt() {
        tools.viewState.camera.set(Camera.lookingAt(v(0, 3, 3), v(0, 2, -8)));
        commands.take(flat(box("sign", v(1, 0.5, 0.1), Vec3.ZERO)));
        tools.click(v(1, 2, -7.9));
        assertNear(placed().min(), v(0.5, 0, -7.9), 1e-9);
        tools.shift = true;
        tools.click(v(1, 2, -7.9));
        assertNear(placed().min(), v(0.5, 2, -7.9), 1e-6);
    }

    @Test
    void inACornerItIsFlushWithBothWalls() {
        commands.take(RACK);
        tools.click(v(-7, 0, -7.5));
        assertNear(placed().min(), v(-7.9, 0, -7.9), 1e-9);
        assertNear(front(), Vec3.Z, 1e-9);
    }

    @Test
    void itTurnsInTheOpenAndAtAWall() {
        commands.take(RACK);
        hover(Vec3.ZERO);
        commands.turn(90);
        tools.click(Vec3.ZERO);
        assertNear(front(), v(-1, 0, 0), 1e-9);

        hover(v(4, 0, -7.6));
        commands.turn(90);
        tools.click(v(4, 0, -7.6));
        assertNear(placed().size(), v(1.1, 4, 2.7), 1e-9);
        assertThat(placed().min().z()).isCloseTo(-7.9, within(1e-9));
    }

    @Test
    void itComesFlushAndInLineWithANeighbourAndLeavesTheAisleExactly() {
        commands.take(RACK);
        tools.click(v(0, 0, -3));
        tools.click(v(2.5, 0, -2.8));
        assertNear(placed().center(), v(2.7, 2, -3), 1e-9);
        hover(v(0.2, 0, 1.33));
        assertThat(tools.readout()).contains("3.000 m");
        tools.click(v(0.2, 0, 1.33));
        assertNear(placed().center(), v(0, 2, 1.1), 1e-9);
    }

    @Test
    void aFreeGapIsARoundNumberCtrlUsesTheGridAndWhatItMeetsIsNamed() {
        commands.take(RACK);
        tools.click(v(0.013, 0, -5.512));
        assertThat(placed().min().z() + 7.9).isCloseTo(1.85, within(1e-9));
        tools.ctrl = true;
        tools.click(v(4.79, 0, 2.21));
        assertThat(placed().center().z()).isCloseTo(2.25, within(1e-9));

        tools.editor.edit(
                "Add", Creation.insert(flat(box("door", v(1, 2, 1), v(-3, 1, 3)).withRole(Role.ZONE))));
        hover(v(-3, 0, 3));
        assertThat(tools.readout()).contains("Meets door");
    }

    @Test
    void itStandsOnAShelfOnlyIfItFitsUnderTheNext() {
        tools.editor.edit(
                "Add",
                Creation.insert(
                        flat(box("low", v(2, 0.1, 1), v(0, 0.45, 0)), box("high", v(2, 0.1, 1), v(0, 1.55, 0)))));
        tools.cutaway.cut.set(true);
        commands.take(flat(box("crate", v(0.4, 0.6, 0.4), Vec3.ZERO)));
        tools.click(v(0.6, 0, 0));
        assertThat(placed().min().y()).isCloseTo(0.5, within(1e-9));
        commands.take(RACK);
        tools.click(v(-0.6, 0, 0));
        assertThat(placed().min().y()).isCloseTo(0, within(1e-9));
    }

    @Test
    void aDuplicateIsInHandAndThenRepeatsItsOffsetUntilAWallIsInTheWay() {
        tools.editor.edit("Add", Creation.insert(flat(cube("crate", 0, 0.5, 0).withName("Crate"))));
        commands.duplicate();
        assertThat(tools.steps()).containsExactly("Add");
        tools.click(v(2.5, 0, 0.1));
        assertThat(tools.toolbox.tool.get()).isEqualTo(ToolKind.MOVE);
        commands.duplicate();
        assertThat(tools.at("crate-3")).isEqualTo(v(5, 0.5, 0));

        // The next would be at 7.5, and so in the wall.
        commands.duplicate();
        assertThat(objects().contains("crate-4")).isFalse();
        assertThat(tools.toolbox.tool.get()).isEqualTo(ToolKind.PLACE);
        assertThat(tools.editor.notices().get().text()).contains("walls is in the way");

        tools.editor.undo();
        assertThat(tools.toolbox.tool.get()).isEqualTo(ToolKind.MOVE);
    }

    @ParameterizedTest
    @CsvSource({"0, 0, 5, 0", "-13, 10, -2, 10"})
    void aDuplicateNeverJumpsThroughAWallOrFarAway(double x, double z, double toX, double toZ) {
        tools.editor.edit("Add", Creation.insert(flat(cube("crate", x, 0.5, z))));
        commands.duplicate();
        tools.click(v(toX, 0, toZ));
        commands.duplicate();
        assertThat(tools.steps()).containsExactly("Duplicate", "Add");
        assertThat(tools.toolbox.tool.get()).isEqualTo(ToolKind.PLACE);
    }

    @Test
    void copiesOfAnInstanceAreInstancesOfOneComponentAndTheirPartsCountTowardsTheLimit() {
        Hierarchy shelf = flat(SceneObject.of("shelf", new Form.Instance("shelf"))
                        .withName("Shelf 900"))
                .withComponents(Components.of(List.of(Component.of(
                        "shelf",
                        "Shelf 900",
                        flat(IntStream.range(0, 400)
                                .mapToObj(level ->
                                        box("board-" + level, v(0.9, 0.002, 0.4), v(0, 0.001 + level * 0.004, 0)))
                                .toArray(SceneObject[]::new))))));
        commands.take(shelf);
        tools.click(v(0, 0, 0));
        tools.click(v(1, 0, 0.1));
        tools.toolbox.placing.putDown();
        commands.duplicate();
        assertThat(objects().instancesOf("shelf").stream()
                        .map(id -> objects().get(id).name()))
                .containsExactlyInAnyOrder("Shelf 900", "Shelf 900 2", "Shelf 900 3");
        assertThat(objects().components().all()).hasSize(1);
        assertThat(placed().center().x()).isCloseTo(1.8, within(1e-9));

        tools.editor.edit("Array", Creation.array(new Creation.Run(300, Vec3.X), new Creation.Run(300, Vec3.Z)));
        assertThat(tools.editor.notices().get().text()).contains("holds at most");
    }

    @Test
    void aColumnInTheAisleDoesNotKeepTheRowFromItsPlace() {
        tools.editor.edit("Add", Creation.insert(flat(box("column", v(0.4, 6, 0.4), v(0.5, 3, 0.25)))));
        commands.take(RACK);
        tools.click(v(0, 0, -3));
        hover(v(0.3, 0, 1));
        assertThat(tools.readout()).contains("3.000 m", "0.100 m");
        tools.click(v(0.3, 0, 1));
        assertNear(placed().center(), v(0, 2, 1.1), 1e-9);
    }

    @Test
    void aPartIsDuplicatedInsideItsComponentAndEveryInstanceFollows() {
        commands.take(flat(SceneObject.of("bench", new Form.Instance("bench")))
                .withComponents(Components.of(List.of(Component.of(
                        "bench", "Bench", flat(cube("seat", 0, 0.5, 0).withName("Seat")))))));
        tools.click(v(0, 0, -3));
        tools.click(v(0, 0, 3));
        tools.toolbox.placing.putDown();
        tools.select("bench/seat");
        commands.duplicate();
        tools.click(v(2, 0, -3));
        commands.duplicate();

        assertThat(objects().components().get("bench").objects().all())
                .extracting(part -> part.worldFromLocal().origin().x())
                .containsExactly(0.0, 2.0, 4.0);
        assertThat(objects().partsOf("bench-2")).hasSize(3);
    }

    @Test
    void theNextCopyWaitsForTheCursorToLeaveTheLast() {
        commands.take(RACK);
        tools.click(v(1, 0, 2));
        assertThat(tools.editor.state().isPreviewing()).isFalse();
        assertThat(tools.viewState.toolMarks.get()).isEmpty();

        hover(v(1, 0, 4));
        assertThat(tools.editor.state().isPreviewing()).isTrue();
    }

    @Test
    void anotherThingComesInHandUnturned() {
        commands.take(RACK);
        commands.turn(90);
        commands.take(flat(box("crate", v(2, 1, 1), Vec3.ZERO)));
        tools.click(v(1, 0, 2));

        assertNear(placed().size(), v(2, 1, 1), 1e-9);
    }
}

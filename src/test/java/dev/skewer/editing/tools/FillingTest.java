package dev.skewer.editing.tools;

import static dev.skewer.model.Layouts.assertNear;
import static dev.skewer.model.Layouts.box;
import static dev.skewer.model.Layouts.flat;
import static dev.skewer.model.Layouts.floor;
import static dev.skewer.model.Layouts.turned;
import static dev.skewer.model.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.editing.edits.Creation;
import dev.skewer.editing.tools.fill.AreaFill;
import dev.skewer.editing.tools.place.PlaceCommands;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.Placement;
import dev.skewer.model.Role;
import dev.skewer.model.SceneObject;
import dev.skewer.model.SolidKind;
import dev.skewer.model.building.Plans;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.picking.Item;
import dev.skewer.picking.Proximity;
import dev.skewer.query.ScenePicker;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Polygon;

/** Filling an area, on the plan of a room whose inner faces are at ±7.9. */
class FillingTest {
    private static final Hierarchy RACK =
            flat(box("rack", v(2.7, 4, 1.1), Vec3.ZERO).withName("Rack"));

    private final ToolHarness tools =
            new ToolHarness(ToolHarness.planOf(0, 0), ToolKind.SELECT, floor(), PlacingTest.room());
    private final AreaFill fill = new AreaFill(tools.editor, tools.toolbox.tool, tools.toolbox.placing);
    private final PlacingOptions placing = tools.toolbox.placing;

    @BeforeEach
    void takeARack() {
        new PlaceCommands(tools.context, tools.toolbox.placing).take(RACK);
        tools.toolbox.tool.set(ToolKind.FILL);
    }

    private List<Placed> placed() {
        return tools.selected().stream().map(tools::get).toList();
    }

    @Test
    void aRectangleIsFilledFromItsEdgeInOneStep() {
        tools.drag(v(-5, 0, -5), v(6, 0, 4.5));
        // Three rows of four. The walls are too near for a way round, so two rows give up a place for a way through.
        assertThat(fill.summary.get()).isEqualTo("10 fit");
        assertThat(tools.editor.state().objects().size()).isEqualTo(12);
        assertThat(tools.steps()).isEmpty();

        fill.apply();
        assertThat(tools.steps()).containsExactly("Fill with Rack");
        assertThat(placed())
                .extracting(Placed::name)
                .startsWith("Rack", "Rack 2", "Rack 3")
                .endsWith("Rack 10");
        assertNear(placed().get(0).bounds().min(), v(-5, 0, -5), 1e-9);
        assertThat(placed().get(4).bounds().min().z()
                        - placed().get(0).bounds().max().z())
                .isCloseTo(3, within(1e-9));
        assertThat(tools.toolbox.tool.get()).isEqualTo(ToolKind.SELECT);
        assertThat(tools.editor.state().isPreviewing()).isFalse();
    }

    @Test
    void aRoomIsTakenByAClickAndAColumnAndAZoneAreLeftOut() {
        tools.click(v(1, 0, 1));
        assertThat(placing.area.get().orElseThrow().outline().getArea()).isCloseTo(15.8 * 15.8, within(1e-6));
        // A fourth row of five would have no aisle.
        assertThat(fill.summary.get()).startsWith("13 fit; 5 left out");
        tools.editor.edit(
                "Add",
                Creation.insert(flat(
                        box("column", v(0.4, 6, 0.4), v(-6, 3, -7.4)),
                        box("keep", v(1, 2, 1), v(-4, 1, -2.9)).withRole(Role.ZONE))));
        assertThat(fill.summary.get()).startsWith("12 fit; 6 left out");

        fill.search();
        assertThat(fill.summary.get()).startsWith("13 fit");
    }

    @Test
    void rowsBackToBackFaceTheirAislesAndNeverAWall() {
        tools.click(v(1, 0, 1));
        fill.backToBack.set(true);
        assertThat(fill.summary.get()).isEqualTo("21 fit");
        fill.across.set(1.3);
        assertThat(fill.summary.get()).startsWith("18 fit; 10 left out");
        fill.across.set(0.0);
        fill.apply();
        assertThat(Stream.of(0, 5, 9)
                        .map(placed()::get)
                        .map(rack ->
                                Math.round(rack.worldFromLocal().column(Axis.Z).z())))
                .containsExactly(1L, -1L, 1L);
        assertThat(placed().get(9).bounds().min().z() - 0.2)
                .isCloseTo(placed().get(5).bounds().max().z(), within(1e-9));
    }

    @Test
    void theSearchTurnsTheRowsToSuitANarrowArea() {
        tools.drag(v(-1, 0, -6), v(1, 0, 6));
        assertThat(fill.summary.get()).isEqualTo("None fits");
        fill.apply();
        assertThat(tools.steps()).isEmpty();
        fill.search();
        assertThat(fill.summary.get()).isEqualTo("4 fit");
    }

    @Test
    void aPolygonIsClickedCornerByCornerAndOneThatCrossesItselfIsRefused() {
        tools.shift = true;
        Stream.of(v(-5, 0, -5), v(5, 0, 5), v(5, 0, -5), v(-5, 0, 5), v(-5, 0, -5))
                .forEach(tools::click);
        assertThat(tools.editor.notices().get().text()).contains("crosses itself");
        Stream.of(v(-5, 0, -5), v(5, 0, -5), v(-5, 0, 5)).forEach(tools::click);
        tools.pointer.confirm();
        assertThat(placing.area.get().orElseThrow().outline().getArea()).isCloseTo(50, within(1e-6));
    }

    @Test
    void tooManyPlacesAreRefused() {
        new PlaceCommands(tools.context, tools.toolbox.placing).take(flat(box("bolt", v(0.01, 0.01, 0.01), Vec3.ZERO)));
        placing.aisle.set(0.0);
        tools.click(v(1, 0, 1));
        assertThat(fill.summary.get()).contains("more than 20,000");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12})
    void nothingPlacedMeetsAnythingOrLeavesTheOutline(int seed) {
        Random random = new Random(seed);
        tools.editor.edit(
                "Add",
                Creation.insert(flat(IntStream.range(0, 14)
                        .mapToObj(index -> turned(
                                        SceneObject.of(
                                                        "thing-" + index,
                                                        List.of(SolidKind.values())
                                                                .get(index % 4)
                                                                .sized(Vec3.ONE.map(
                                                                        one -> random.nextDouble(0.2, 2.5))))
                                                .withPlacement(Placement.at(v(
                                                        random.nextDouble(-10, 10),
                                                        random.nextDouble(0, 3),
                                                        random.nextDouble(-10, 10)))),
                                        v(0, random.nextDouble(360), 10 * random.nextInt(3)),
                                        Vec3.ONE)
                                .withRole(List.of(Role.values()).get(index % 3)))
                        .toArray(SceneObject[]::new))));
        Polygon outline = PlanShapes.polygon(
                IntStream.range(0, 7)
                        .mapToObj(corner -> PlanPoint.of(Transform.rotation(Vec3.Y, corner * 360.0 / 7)
                                .direction(Vec3.X.times(random.nextDouble(7, 14)))))
                        .toList(),
                List.of(Plans.points(-1, -1, 1, -1, 0, 2)));
        new PlaceCommands(tools.context, tools.toolbox.placing)
                .take(flat(box("unit", Vec3.ONE.map(one -> random.nextDouble(0.6, 2)), Vec3.ZERO)));
        placing.area.set(Optional.of(new PlacingOptions.Area(outline, 0)));
        placing.aisle.set(random.nextDouble(2));
        placing.gap.set(0.1 * random.nextInt(2));
        placing.turn.set(random.nextDouble(360));
        fill.backToBack.set(random.nextBoolean());
        fill.along.set(random.nextDouble(-5, 5));
        fill.across.set(random.nextDouble(-5, 5));
        int unsearched = tools.editor.state().objects().size() - 16;
        if (seed == 1) {
            fill.search();
        }
        String promised = fill.summary.get();
        fill.apply();

        assertThat(promised).startsWith(placed().size() + " fit").contains("left out");
        assertThat(placed().size()).isGreaterThanOrEqualTo(Math.max(5, unsearched + (seed == 1 ? 1 : 0)));
        List<Item<String>> all = new ArrayList<>();
        tools.editor.state().objects().forEach(each -> ScenePicker.addTo(all, each));
        for (Item<String> copy : tools.editor.state().picker().items(tools.selected())) {
            assertThat(all).noneMatch(other -> !other.key().equals(copy.key()) && Proximity.overlap(copy, other));
            Coordinate[] corners = copy.shape().bounds().corners().stream()
                    .map(corner -> PlanShapes.coordinate(
                            PlanPoint.of(copy.worldFromLocal().point(corner))))
                    .toArray(Coordinate[]::new);
            assertThat(PlanShapes.FACTORY
                            .createMultiPointFromCoords(corners)
                            .convexHull()
                            .difference(outline)
                            .getArea())
                    .isLessThan(1e-6);
        }
    }
}

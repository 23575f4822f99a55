package dev.skewer.editing.tools;

import static dev.skewer.model.Layouts.box;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.editing.EditorState;
import dev.skewer.editing.Selection;
import dev.skewer.editing.Snapshot;
import dev.skewer.editing.catalogue.ParameterEdits;
import dev.skewer.editing.catalogue.RackRows;
import dev.skewer.editing.catalogue.Recipe;
import dev.skewer.editing.catalogue.Things;
import dev.skewer.editing.edits.Creation;
import dev.skewer.editing.tools.fill.AreaFill;
import dev.skewer.editing.tools.place.PlaceCommands;
import dev.skewer.formats.SceneText;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.Racking;
import dev.skewer.model.SceneObject;
import dev.skewer.model.building.Plans;
import dev.skewer.model.document.PriceList;
import dev.skewer.model.document.Scene;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.output.parts.PartRow;
import dev.skewer.output.parts.PartsList;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.probes.Answer;
import dev.skewer.query.probes.Probes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

class RackingTest {
    private static final Recipe RECIPE = Recipe.all().get(0);
    private static final Hierarchy RACK = Things.of(RECIPE);

    private static Snapshot placed(Snapshot before, double x, double z) {
        return RackRows.joining(Creation.place(RACK, List.of(Transform.translation(new Vec3(x, 0, z)))))
                .apply(before);
    }

    private static Scene scene(String fields) {
        return SceneText.read("{\"format\": \"skewer-scene\", \"version\": 3, " + fields + "}")
                .scene();
    }

    @Test
    void aRackAtTheEndOfAnotherSharesItsFrameAndThePartsListCountsThePlaces() {
        Snapshot one = placed(new Snapshot(Scene.EMPTY, Selection.NONE), 0, 0);
        Snapshot two = placed(placed(one, 11.3, 0), 11.3, 4.1);
        Placed row = two.objects().get(one.selection().ids().get(0));

        assertThat(two.objects().size()).isEqualTo(2);
        assertThat(two.objects().boundsOf(row).min().x()).isCloseTo(-5.65, within(1e-9));
        assertThat(two.objects().boundsOf(row).size().x()).isCloseTo(8 * 2.8 + 0.1, within(1e-9));
        assertThat(PartsList.of(two.objects(), PriceList.NONE, false, Progress.NONE).stream()
                        .collect(Collectors.toMap(PartRow::name, PartRow::quantity)))
                .containsEntry("Rack bay", 12L)
                .containsEntry("Rack frame", 14L)
                .containsEntry("Pallet places", 12 * 4 * 3L);
    }

    @Test
    void loadsHideWhatIsBehindThemAndARacksInsideIsNoFloor() {
        String asked = """
            "cameras": [{"id": "c", "eye": [0.5, 1, 30], "target": [0.5, 1, 0], "fov": 60}],
            "probes": [{"id": "through", "kind": "sightline", "from": [1.4, 1, 3], "to": [1.4, 1, -3]},
                       {"id": "front", "kind": "area", "outline": [[-5.6, -0.5], [5.6, -0.5], [5.6, 1.5], [-5.6, 1.5]], "y": 1.25}]
            """;
        Snapshot loaded = placed(new Snapshot(scene(asked), Selection.NONE), 0, 0);
        Snapshot empty = ParameterEdits.change(RECIPE, RECIPE.parameters().get(5), on -> 0, LengthUnit.METRES)
                .apply(loaded);

        List<Boolean> clear = List.of(loaded, empty).stream()
                .map(one -> Probes.answers(
                        one.scene(), ScenePicker.of(one.objects()), one.scene().probes(), Progress.NONE))
                .peek(answers -> assertThat(answers.get(1).result().value()).isCloseTo(1, within(1e-3)))
                .map(answers -> answers.get(0).ok())
                .toList();
        assertThat(clear).containsExactly(false, true);
        assertThat(Racking.emptyBays(loaded.objects())).isZero();
        assertThat(Probes.answers(
                                empty.scene(),
                                ScenePicker.of(empty.objects()),
                                empty.scene().probes(),
                                Progress.NONE)
                        .get(1)
                        .result()
                        .forCommand()
                        .remark())
                .endsWith("through 4 empty rack bays");
        assertThat(Racking.places(empty.objects())).isEqualTo(48);
    }

    @ParameterizedTest
    @CsvSource({"0.2, 1", "0.5, 1", "0.95, 0.5"})
    void aFlueBetweenTwoRacksIsNoFloorButAWalkwayIs(double gap, double seen) {
        String asked = """
            "cameras": [{"id": "c", "eye": [0.5, 1, 30], "target": [0.5, 1, 0], "fov": 60}],
            "probes": [{"id": "both", "kind": "area", "outline": [[-2, -1.8], [2, -1.8], [2, 1.5], [-2, 1.5]], "y": 0.7}]
            """;
        Snapshot two = placed(placed(new Snapshot(scene(asked), Selection.NONE), 0, 0), 0, -1.1 - gap);

        assertThat(Probes.answers(
                                two.scene(),
                                ScenePicker.of(two.objects()),
                                two.scene().probes(),
                                Progress.NONE)
                        .get(0)
                        .value())
                .isCloseTo(seen, within(seen == 1 ? 1e-3 : 0.1));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1.6, 1.8, 2.2, 2.6, 3})
    void aFilledHallLeavesTheStairFreeAndNoPocketBetweenBacks(double aisle) {
        String columns = IntStream.range(0, 8)
                .mapToObj(number -> "{\"id\": \"c%d\", \"size\": [0.4, 9, 0.4], \"position\": [%d, 4.5, %s]}"
                        .formatted(number, 9 + number % 4 * 10, number < 4 ? "-6.9" : "5.1"))
                .collect(Collectors.joining(","));
        ToolHarness tools = new ToolHarness(ToolHarness.planOf(0, 0), ToolKind.SELECT);
        tools.editor.open(EditorState.opening(scene("""
            "probes": [{"id": "out", "kind": "escape", "heights": [0.1, 1.9], "width": 0.6},
              {"id": "truck", "kind": "access", "from": [20, 16], "heights": [0.05, 2.2], "width": %s}],
            "objects": [{"id": "shell", "shape": "wall", "closed": true, "height": 9,
              "path": [[-10, -20], [50, -20], [50, 20], [-10, 20]],
              "openings": [{"segment": 2, "at": 30, "width": 3, "height": 3.5, "exit": true}]},
              {"id": "floor", "size": [60, 0.2, 40], "position": [20, -0.1, 0]},
              {"id": "deck", "size": [12, 0.2, 8], "position": [-4, 2.9, -16]},
              {"id": "stair", "shape": "stair", "height": 3, "position": [6, 0, -16.55], "rotation": [0, 90, 0]}, %s]
            """.formatted(aisle - 0.01, columns)), true));
        AreaFill fill = new AreaFill(tools.editor, tools.toolbox.tool, tools.toolbox.placing);
        new PlaceCommands(tools.context, tools.toolbox.placing).take(RACK);
        tools.toolbox.tool.set(ToolKind.FILL);
        tools.toolbox.placing.area.set(Optional.of(new PlacingOptions.Area(
                PlanShapes.polygon(Plans.points(5.7, -19.9, 49.9, -19.9, 49.9, 11.4, 5.7, 11.4), List.of()), 0)));
        tools.toolbox.placing.aisle.set(aisle);
        fill.backToBack.set(true);
        fill.search();
        fill.apply();

        Scene filled = tools.editor.state().scene();
        List<String> rows = filled.objects().all().stream()
                .filter(Placed::isInstance)
                .map(Placed::name)
                .toList();
        assertThat(rows).hasSizeGreaterThan(10).contains("Pallet racking", "Pallet racking " + rows.size());
        assertThat(Probes.answers(filled, tools.editor.state().picker(), filled.probes(), Progress.NONE))
                .hasSize(2)
                .allMatch(Answer::ok);
    }

    /** An L-shaped hall with a grid of columns and a gate, checked by shrinking its free floor by half a truck. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void everyBayOfAFilledHallIsReachedFromItsGateAndNoColumnStandsInAnAisle(int seed) {
        Random random = new Random(seed);
        Scene hall = scene("""
            "objects": [{"id": "shell", "shape": "wall", "closed": true, "height": 9,
              "path": [[-20, -15], [20, -15], [20, 3], [6, 3], [6, 15], [-20, 15]],
              "openings": [{"segment": %d, "at": 7, "width": 3.2, "height": 3.5}]}]
            """.formatted(seed % 6));
        List<SceneObject> things =
                new ArrayList<>(List.of(hall.objects().get("shell").object()));
        double pitch = random.nextDouble(8, 12);
        for (int column = 0; column < 6; column++) {
            things.add(box(
                    "column-" + column,
                    new Vec3(0.4, 9, 0.4),
                    new Vec3(-12 + column % 3 * 7.5, 4.5, -7 + Math.floorDiv(column, 3) * pitch)));
        }
        ToolHarness tools =
                new ToolHarness(ToolHarness.planOf(0, 0), ToolKind.SELECT, things.toArray(SceneObject[]::new));
        AreaFill fill = new AreaFill(tools.editor, tools.toolbox.tool, tools.toolbox.placing);
        new PlaceCommands(tools.context, tools.toolbox.placing).take(RACK);
        tools.toolbox.tool.set(ToolKind.FILL);
        Polygon floor = (Polygon) PlanShapes.polygon(
                        hall.objects().get("shell").form().path().orElseThrow().corners(), List.of())
                .buffer(-0.1, 0);
        tools.toolbox.placing.area.set(Optional.of(new PlacingOptions.Area(floor, 0)));
        double aisle = seed % 2 == 0 ? 3 : 1.8;
        tools.toolbox.placing.aisle.set(aisle);
        fill.backToBack.set(seed != 5);
        if (seed > 2) {
            fill.search();
        }
        fill.apply();

        Hierarchy objects = tools.editor.state().objects();
        List<Geometry> taken = new ArrayList<>();
        List<Vec3> fronts = new ArrayList<>();
        for (Placed thing : objects.all().subList(1, objects.size())) {
            taken.add(PlanShapes.hullOf(objects.boundsOf(thing).corners().stream()));
            objects.partsOf(thing.id()).stream()
                    .filter(part -> part.contains("/bay"))
                    .forEach(
                            bay -> fronts.add(objects.get(bay).worldFromLocal().point(Vec3.Z.times(0.55 + aisle / 2))));
        }
        Geometry free = floor.difference(OverlayNGRobust.union(taken)).buffer(0.005 - aisle / 2);
        Placed shell = objects.get("shell");
        Vec3 gate = shell.form()
                .asWall()
                .map(wall -> wall.wallFromOpening(wall.openings().get(0)).origin())
                .orElseThrow();
        Geometry reached = PlanShapes.polygonsOf(free).stream()
                .filter(part -> part.distance(PlanShapes.pointAt(PlanPoint.of(gate))) < aisle / 2 + 0.2)
                .findFirst()
                .orElseThrow();

        assertThat(fronts).hasSizeGreaterThan(aisle == 3 ? 60 : 70);
        assertThat(fronts).allMatch(front -> reached.intersects(PlanShapes.pointAt(PlanPoint.of(front))));
        assertThat(objects.instanceCounts().get("rack-frame"))
                .isEqualTo(fronts.size() + tools.selected().size());
        for (SceneObject column : things.subList(1, things.size())) {
            Vec3 at = column.placement().position().with(Axis.Y, 0);
            Vec3 along = objects.get(tools.selected().get(0)).worldFromLocal().column(Axis.X);
            assertThat(fronts)
                    .noneMatch(front ->
                            front.minus(at).cross(along).length() < aisle / 2 + 0.19 && front.distanceTo(at) < 6);
        }
    }
}

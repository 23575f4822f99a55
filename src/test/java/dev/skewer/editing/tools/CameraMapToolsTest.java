package dev.skewer.editing.tools;

import static dev.skewer.model.Layouts.box;
import static dev.skewer.model.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.base.jobs.Progress;
import dev.skewer.base.jobs.Signal;
import dev.skewer.base.jobs.Threads;
import dev.skewer.editing.Editor;
import dev.skewer.editing.EditorState;
import dev.skewer.editing.edits.Creation;
import dev.skewer.editing.edits.ProbeEdits;
import dev.skewer.editing.edits.SensorEdits;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.map.LiveMap;
import dev.skewer.editing.tools.map.MapCommands;
import dev.skewer.editing.tools.map.SpotMarks;
import dev.skewer.editing.tools.map.Suggesting;
import dev.skewer.editing.tools.probes.AnswerMarks;
import dev.skewer.editing.tools.probes.LiveAnalysis;
import dev.skewer.formats.SceneText;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Buildings;
import dev.skewer.model.Layouts;
import dev.skewer.model.Placement;
import dev.skewer.model.SceneObject;
import dev.skewer.model.Sensors;
import dev.skewer.model.SolidKind;
import dev.skewer.model.building.Plans;
import dev.skewer.model.document.Scene;
import dev.skewer.model.fields.Extras;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.model.probes.Area;
import dev.skewer.model.probes.Density;
import dev.skewer.model.probes.Probe;
import dev.skewer.model.probes.Sightline;
import dev.skewer.model.sensor.Beams;
import dev.skewer.model.sensor.CameraType;
import dev.skewer.model.sensor.NamedCamera;
import dev.skewer.model.sensor.Optics;
import dev.skewer.query.probes.Answer;
import dev.skewer.query.probes.Probes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CameraMapToolsTest {
    private static final List<PlanPoint> ROOM = Plans.points(-3.9, -3.9, 3.9, -3.9, 3.9, 3.9, -3.9, 3.9);
    private static final SceneObject PILLAR =
            box("pillar", v(1, 3, 1), v(0, 1.5, 0)).withName("Pillar");

    private static SceneObject camera(String id, Vec3 eye) {
        return Sensors.objectOf(
                id,
                Camera.lookingAt(eye, v(0, 1.6, 0)),
                1,
                new Optics(new Optics.Resolution(1920, 1080), new Optics.Horizontal(90)));
    }

    private static ToolHarness room(SceneObject... more) {
        return new ToolHarness(
                ToolHarness.planOf(0, 0),
                ToolKind.SELECT,
                Stream.concat(Stream.of(Buildings.room(), Layouts.floor(), PILLAR), Stream.of(more))
                        .toArray(SceneObject[]::new));
    }

    private static Answer answer(ToolHarness tools) {
        EditorState state = tools.editor.state();
        Scene scene = state.committed().scene();
        return Probes.answer(scene, state.committedPicker(), scene.probes().get(0), Progress.NONE);
    }

    @Test
    void aClickInARoomAddsARuleAndItsSpotsSayWhoSeesThem() {
        ToolHarness tools =
                room(camera("west", v(-3.5, 1.6, 0)), camera("south", v(0, 1.6, 3.5)), camera("east", v(1, 1.6, 0)));
        new LiveMap(tools.editor, tools.toolbox.map);
        SpotMarks.follow(tools.viewState, tools.units, tools.toolbox.tool, tools.toolbox.map);
        tools.toolbox.tool.set(ToolKind.AREA);

        tools.click(v(2, 0, 2));
        tools.pointer.move(tools.input(tools.pixel(v(2, 0, 0))));

        Area area = tools.editor.state().scene().probes().get(0).area().orElseThrow();
        assertThat(PlanShapes.polygon(area.outline(), List.of()).getArea()).isCloseTo(7.8 * 7.8, within(1e-6));
        assertThat(area.y()).isEqualTo(1.6);
        assertThat(tools.viewState.mapMarks.get().stream()
                        .filter(Mark.Readout.class::isInstance)
                        .map(mark -> ((Mark.Readout) mark).text()))
                .containsExactly(
                        "south: 4.031 m, 238.1 px/m, recognise", "west: hidden by Pillar", "Out of view for 1 camera");

        MapCommands.addDensity(tools.context, tools.toolbox.map);

        assertThat(tools.editor.state().scene().probes().get(1).question())
                .isEqualTo(new Density("south", v(2, 1.6, 0), null));
        assertThat(tools.toolbox.map.picture.get())
                .as("the map went with the area's selection")
                .isEmpty();
    }

    @Test
    void anAreasRowFollowsRoughlyAndAnEarlierScenesAnswerNeverCountsAsCurrent() {
        Deque<Runnable> background = new ArrayDeque<>();
        Deque<Runnable> delivered = new ArrayDeque<>();
        Editor editor = new Editor(new Threads(delivered::add, Runnable::run, background::add));
        LiveAnalysis analysis = new LiveAnalysis(editor, new Display());
        Consumer<Deque<Runnable>> drain = queue -> {
            while (!queue.isEmpty()) {
                queue.remove().run();
            }
        };
        Probe rule = new Probe(
                "rule",
                "rule",
                new Area(Plans.points(0, -1, 1, -1, 1, 1, 0, 1), 1.6, List.of(), null, 0.9, null),
                Extras.NONE);
        Scene seen = Scene.of(Layouts.flat(camera("west", v(-3.5, 1.6, 0)))).withProbes(List.of(rule));
        editor.open(EditorState.opening(seen, true));
        drain.accept(background);

        // The pass is worked out, but arrives only after the camera is gone.
        editor.open(EditorState.opening(Scene.EMPTY.withProbes(List.of(rule)), true));
        drain.accept(delivered);
        assertThat(analysis.provisional.get()).containsExactly("rule");

        List<String> shown = new ArrayList<>();
        Signal.onAny(
                () -> shown.add(analysis.answers.get().get("rule").value() + " " + analysis.provisional.get()),
                analysis.answers,
                analysis.provisional);
        drain.accept(background);
        drain.accept(delivered);
        assertThat(shown).containsSubsequence("0.0 [rule]", "0.0 []").doesNotContain("1.0 []");
    }

    @Test
    void suggestedCamerasArePreviewedThenAddedInOneStepAndTheRulePasses() {
        ToolHarness tools = room(camera("west", v(-3.5, 1.6, 0)));
        tools.editor.edit("Add", ProbeEdits.ask("Area", new Area(ROOM, 1.6, List.of("west"), 125.0, 0.97, null)));
        Suggesting suggesting = new Suggesting(tools.editor, tools.toolbox.tool, tools.toolbox.map);

        suggesting.open();

        assertThat(tools.editor.state().committed().scene().cameras()).hasSize(1);
        List<NamedCamera> previewed = tools.editor.state().scene().cameras();
        assertThat(previewed).hasSizeBetween(2, 4);
        assertThat(previewed.subList(1, previewed.size()))
                .extracting(named -> named.camera().eye())
                .allSatisfy(eye -> {
                    assertThat(Math.max(Math.abs(eye.x()), Math.abs(eye.z()))).isEqualTo(3.8);
                    assertThat(eye.y()).isEqualTo(2.9);
                });

        suggesting.apply();

        assertThat(tools.steps()).containsExactly("Add Suggested Cameras", "Add");
        assertThat(tools.editor.state().isPreviewing()).isFalse();
        assertThat(tools.editor.state().scene().cameras()).isEqualTo(previewed);
        assertThat(answer(tools).value()).isGreaterThanOrEqualTo(0.97);
    }

    @Test
    void whatNoWallIsNearEnoughToIsShownAndAnotherSelectionEndsThePreview() {
        ToolHarness tools = room();
        // The first typical kind has this density for 2.8 m, which leaves the middle of the room.
        tools.editor.edit(
                "Add",
                ProbeEdits.ask(
                        "Area", new Area(Plans.points(0, 1, 3.9, 1, 3.9, 2, 0, 2), 1.6, List.of(), 400.0, 0.9, null)));
        Suggesting suggesting = new Suggesting(tools.editor, tools.toolbox.tool, tools.toolbox.map);

        suggesting.open();

        assertThat(suggesting.summary.get()).contains("short of 90%");
        assertThat(tools.toolbox.map.suggestionMarks.get())
                .anyMatch(mark -> mark instanceof Mark.Point point
                        && point.cue() == Cue.FAIL
                        && point.at().z() < 1.5
                        && point.at().x() < 1);

        tools.select("pillar");

        assertThat(tools.editor.state().scene().cameras()).isEmpty();
        assertThat(tools.toolbox.map.suggestionMarks.get()).isEmpty();
    }

    @Test
    void aSlowAnswerStandsUntilItsProbeOrAnObjectChanges() {
        Editor editor = new Editor(new Threads(Runnable::run, Runnable::run, Runnable::run));
        LiveAnalysis analysis = new LiveAnalysis(editor, new Display());
        Area area = new Area(Plans.points(0, -1, 1, -1, 1, 1, 0, 1), 1.6, List.of(), null, 0.9, null);
        Probe rule = new Probe("rule", "rule", area, Extras.NONE);
        editor.open(EditorState.opening(
                Scene.of(Layouts.flat(camera("west", v(-3.5, 1.6, 0)))).withProbes(List.of(rule)), true));
        List<String> askedAgain = new ArrayList<>();
        analysis.provisional.listen(askedAgain::addAll);

        editor.edit("Add", ProbeEdits.ask("Sight line", new Sightline(Vec3.ZERO, Vec3.Y)));
        assertThat(askedAgain).isEmpty();
        editor.edit(
                "Change",
                ProbeEdits.replace(rule.withQuestion(new Area(area.outline(), 1, List.of(), null, 0.9, null))));
        editor.edit("Add", Creation.add(SolidKind.BOX, Vec3.ONE, Placement.at(v(-2, 1.6, 0))));
        assertThat(askedAgain).containsExactly("rule", "rule");
    }

    @Test
    void aScannersFanLeavesTheMapItsColours() {
        ToolHarness tools = room(camera("west", v(-3.5, 1.6, 0)));
        AnswerMarks.follow(
                tools.editor,
                tools.viewState,
                tools.units,
                tools.display,
                tools.inspection.distanceMode,
                new LiveAnalysis(tools.editor, tools.display),
                tools.toolbox.annotating.dimensionEnd,
                tools.toolbox.map.picture);
        LiveMap map = new LiveMap(tools.editor, tools.toolbox.map);
        tools.editor.edit(
                "Add", SensorEdits.add(Beams.SAFETY_SCANNER, "Scanner", Transform.translation(v(2, 0.2, 2)), null));
        assertThat(tools.viewState.answerMarks.get()).hasAtLeastOneElementOfType(Mark.Fan.class);

        tools.toolbox.map.shown.set(true);
        assertThat(map.isIdle()).isTrue();
        assertThat(tools.viewState.answerMarks.get())
                .doesNotHaveAnyElementsOfTypes(Mark.Fan.class)
                .hasAtLeastOneElementOfType(Mark.Cloud.class);
    }

    @Test
    void cancellingStopsASearchThatIsUnderWay() {
        Deque<Runnable> worker = new ArrayDeque<>();
        Editor editor = new Editor(new Threads(Runnable::run, worker::add, Runnable::run));
        Probe rule = new Probe("rule", "rule", new Area(ROOM, 1.6, List.of(), null, 0.9, null), Extras.NONE);
        editor.open(EditorState.opening(Scene.of(Layouts.flat(Buildings.room())).withProbes(List.of(rule)), true));
        Suggesting suggesting = new Suggesting(editor, new Signal<>(ToolKind.SELECT), new MapOptions());
        List<String> said = new ArrayList<>();
        suggesting.summary.listen(said::add);
        suggesting.open();
        // The first step selects the rule; the second is the search.
        worker.remove().run();

        suggesting.cancel();
        worker.remove().run();

        assertThat(said).containsExactly("Searching…", "The search was stopped.");
        assertThat(suggesting.rule.get()).isEmpty();
    }

    @Test
    void suggestedCamerasAreOnSolidFacesAtTheHeightAsked() {
        ToolHarness tools = room();
        tools.editor.open(EditorState.opening(SceneText.read("""
                {"format": "skewer-scene", "version": 3,
                 "objects": [{"id": "hall", "shape": "wall", "path": [[0,0],[20,0],[20,-12],[0,-12]], "closed": true, "thickness": 0.3, "height": 8, "openings": [
                   {"segment": 0, "at": 4, "width": 3, "height": 4}, {"segment": 0, "at": 10, "width": 1.2, "height": 2.1},
                   {"segment": 1, "at": 6, "width": 8, "height": 3, "sill": 1}]},
                  {"id": "leaf", "size": [6, 4, 0.1], "position": [10, 2, -6], "role": "door"},
                  {"id": "screen", "size": [0.1, 2.2, 3], "position": [14, 1.1, -3]}],
                 "probes": [{"id": "all", "kind": "area", "outline": [[0,0],[20,0],[20,-12],[0,-12]], "y": 1.6, "density": 125, "atLeast": 0.9, "steepest": 30}]}""").scene(), true));
        Suggesting suggesting = new Suggesting(tools.editor, tools.toolbox.tool, tools.toolbox.map);

        suggesting.open();
        suggesting.apply();

        assertThat(answer(tools).ok()).isTrue();
        assertThat(tools.editor.state().scene().cameras()).hasSizeGreaterThan(3).allSatisfy(named -> {
            Vec3 eye = named.camera().eye();
            assertThat(named.spec().asType()).contains(CameraType.TYPICAL.get(0));
            assertThat(eye.y()).isEqualTo(3);
            assertThat(eye.x() == 0.25
                            || eye.z() == -11.75
                            || (eye.z() == -0.25 && Math.abs(eye.x() - 4) > 1.5)
                            || (eye.x() == 19.75 && Math.abs(eye.z() + 6) > 4))
                    .as("%s is on a wall", eye)
                    .isTrue();
        });
    }

    @ParameterizedTest
    @CsvSource({"ground, 5", "deck, 2"})
    void suggestedCamerasBelongToTheStoreyOfTheirRule(String storey, double height) {
        ToolHarness tools = room();
        tools.editor.open(EditorState.opening(
                SceneText.read("""
                {"format": "skewer-scene", "version": 3,
                 "objects": [{"id": "ground", "shape": "storey", "children": [
                   {"id": "hall", "shape": "wall", "path": [[0,0],[20,0],[20,-12],[0,-12]], "closed": true, "height": 8}]},
                  {"id": "deck", "shape": "storey", "position": [0, 3, 0]}],
                 "probes": [{"id": "all", "kind": "area", "storey": "STOREY", "outline": [[0,0],[20,0],[20,-12],[0,-12]], "y": 1.6, "atLeast": 0.9}]}""".replace("STOREY", storey)).scene(), true));
        Suggesting suggesting = new Suggesting(tools.editor, tools.toolbox.tool, tools.toolbox.map);
        suggesting.height.set(height);

        suggesting.open();
        suggesting.apply();

        Scene scene = tools.editor.state().scene();
        assertThat(scene.cameras()).isNotEmpty().allSatisfy(named -> {
            assertThat(named.camera().eye().y()).isEqualTo(5);
            assertThat(scene.storeys().of(tools.get(named.object())).id()).isEqualTo(storey);
        });
    }
}

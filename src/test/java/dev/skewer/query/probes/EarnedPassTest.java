package dev.skewer.query.probes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.base.jobs.Progress;
import dev.skewer.editing.Selection;
import dev.skewer.editing.Snapshot;
import dev.skewer.editing.edits.SensorEdits;
import dev.skewer.formats.SceneText;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.document.Scene;
import dev.skewer.model.sensor.Beams;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.Scenes;
import dev.skewer.query.sensors.Scan;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Scenes in which a rule would pass, or a sensor would see, on something that was never tested. */
class EarnedPassTest {
    private static final String PARTITION =
            "{id: 'wall', shape: 'wall', path: [[0, -15], [0, 15]], thickness: 0.08, height: 5}";
    private static final String YARD =
            "{id: 'yard', shape: 'wall', path: [[-8, -8], [8, -8], [8, 8], [-8, 8]], closed: true}";
    private static final String ON_THE_FAR_SIDE = """
            probes: [{id: 'area', kind: 'area', outline: [[0.1, -9], [7, -9], [7, -1], [0.1, -1]], y: 1, atLeast: 0},
                     {id: 'face', kind: 'density', camera: 'dome', at: [4, 1, -5], atLeast: 0},
                     {id: 'till', kind: 'coverage', camera: 'dome', target: 'till', atLeast: 0}]""";
    private static final String TILL = "{id: 'till', position: [5, 0.5, -5]}";

    private static Scene scene(String fields) {
        return SceneText.read("{format: 'skewer-scene', version: 3, " + fields + "}")
                .scene();
    }

    private static List<Answer> answers(String fields) {
        Scene scene = scene(fields);
        return Probes.answers(scene, ScenePicker.of(scene.objects()), scene.probes(), Progress.NONE);
    }

    private static String dome(double x, String more) {
        return "cameras: [{id: 'dome', eye: [" + x + ", 2.5, 0], target: [" + x
                + ", 0, -7], hfov: 110, resolution: [1280, 720]" + more + "}], ";
    }

    @ParameterizedTest
    @ValueSource(doubles = {-0.04, -0.05, 0})
    void aCameraOnOrInAWallSeesNothingBehindIt(double x) {
        assertThat(answers(dome(x, ", near: 0.5") + ON_THE_FAR_SIDE + ", objects: [" + PARTITION + ", " + TILL + "]"))
                .extracting(Answer::value)
                .containsExactly(0.0, 0.0, 0.0);
    }

    @Test
    void aCameraFlushWithAWallSeesItsOwnSide() {
        assertThat(answers(dome(0.04, "") + ON_THE_FAR_SIDE + ", objects: [" + PARTITION + ", " + TILL + "]"))
                .allMatch(answer -> answer.ok() && answer.value() > 0.5);
    }

    @ParameterizedTest
    @ValueSource(strings = {", visible: false", ", parent: 'spares'"})
    void aHiddenCameraSeesNothingAndPassesNoRule(String hidden) {
        assertThat(answers(dome(1, hidden) + ON_THE_FAR_SIDE
                        + ", objects: [{id: 'spares', shape: 'group', visible: false}, " + TILL + "]"))
                .hasSize(3)
                .allMatch(answer -> !answer.ok() && answer.value() == 0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a: 'bay/zone'                       | 1
            a: 'bay/pallet', b: 'bay/zone'      | 1
            a: 'bay/pallet', b: 'bay'           | 1
            a: 'bay', b: 'bay'                  | 0
            a: 'bay'                            | 0
            a: 'crate', b: 'exit'               | 1
            a: 'crate', b: 'zones'              | 2
            a: 'zones', b: 'crate'              | 2
            a: 'zones'                          | 2
            a: 'crate'                          | 0
            """)
    void aClashTestsWhatItNames(String sets, int pairs) {
        assertThat(clash(sets).value()).isEqualTo(pairs);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a: 'old-exit'",
                "a: ['bay', 'old-exit']",
                "a: 'bay', b: 'old-exit'",
                "a: 'nothing'",
                "a: 'bay', b: 'nothing'"
            })
    void aClashOfSomethingHiddenOrEmptyIsNoPass(String sets) {
        assertThat(clash(sets).result()).isInstanceOfSatisfying(Unanswered.class, result -> assertThat(result.sound())
                .isTrue());
    }

    private static Answer clash(String sets) {
        return answers("probes: [{id: 'clear', kind: 'clash', " + sets + "}]," + """
                        components: [{id: 'bay', objects: [{id: 'zone', role: 'zone'}, {id: 'pallet', position: [0.4, 0, 0]}]}],
                        objects: [{id: 'bay', shape: 'instance', of: 'bay'}, {id: 'crate', position: [5, 0, 0]}, {id: 'nothing', shape: 'group'},
                          {id: 'zones', shape: 'group', position: [5, 0, 0], children: [
                            {id: 'exit', role: 'zone', position: [0.7, 0, 0]},
                            {id: 'old-exit', role: 'zone', position: [-0.7, 0, 0], visible: false}]}]""")
                .get(0);
    }

    private static Scan scan(Scene scene) {
        return Scan.of(scene.scanners().get(0), ScenePicker.of(scene.objects()), Progress.NONE);
    }

    private static Scan scan(String scanner, String object) {
        return scan(scene("scanners: [{id: 's', position: [0, 1, 0], range: [0.5, 30], " + scanner + "}], objects: ["
                + YARD + ", " + object + "]"));
    }

    @Test
    void whatIsNearerThanAScannersRangeStopsItsBeam() {
        Scan scan = scan(
                "azimuth: {from: 0, to: 90, step: 90}", "{id: 'cover', size: [0.2, 3, 0.02], position: [0, 1, -0.31]}");

        assertThat(scan.returns()).containsExactly(1);
        assertThat(scan.distance(0)).isNaN();
        assertThat(scan.point(0).z()).as("where the fan ends").isCloseTo(-0.3, within(1e-9));
    }

    @Test
    void aScannerOnAHiddenParentReturnsNothing() {
        assertThat(scan(
                                "azimuth: {from: 0, to: 90, step: 10}, parent: 'cart'",
                                "{id: 'cart', shape: 'group', visible: false}")
                        .returns())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "azimuth: {from: 45, to: 45, step: 1}",
                "azimuth: {from: 15, to: 15, step: 1}, rotation: [0, 30, 0]"
            })
    void aParentsScaleBendsNoBeam(String aim) {
        Scan scan = scan(aim + ", parent: 'cart'", "{id: 'cart', shape: 'group', scale: [4, 1, 0.5]}");

        assertThat(scan.distance(0)).isCloseTo(7.9 * Math.sqrt(2), within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(strings = {"[4, 1, 0.5]", "[-2, 1, 1]"})
    void aScannerThatWasMountedOnAScaledParentCastsTheSameBeamsOnceSaved(String scale) {
        Scene bare = scene(
                "objects: [" + YARD + ", {id: 'cart', shape: 'group', rotation: [0, 20, 0], scale: " + scale + "}]");
        Beams beams = new Beams(-10, 50, 30, List.of(0.0), 0.1, 30);
        Scene mounted = SensorEdits.add(
                        beams, "Scanner", SensorEdits.aimed(Scenes.v(1, 1, 2), Scenes.v(4, 1, -3)), "cart")
                .apply(new Snapshot(bare, Selection.NONE))
                .scene();

        Scan before = scan(mounted);
        Scan after = scan(SceneText.read(SceneText.write(mounted, null)).scene());

        List<Vec3> points = after.returns().mapToObj(after::point).toList();
        assertThat(before.returns().mapToObj(before::point)).hasSize(3).allMatch(point -> points.stream()
                .anyMatch(other -> other.distanceTo(point) < 1e-6));
    }
}

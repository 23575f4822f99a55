package dev.skewer.query;

import static dev.skewer.query.Scenes.ask;
import static dev.skewer.query.Scenes.box;
import static dev.skewer.query.Scenes.coverage;
import static dev.skewer.query.Scenes.tree;
import static dev.skewer.query.Scenes.turned;
import static dev.skewer.query.Scenes.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.base.jobs.Progress;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Lens;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.RayMethod;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.View;
import dev.skewer.geometry.Viewport;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.SceneObject;
import dev.skewer.model.probes.Clearance;
import dev.skewer.model.probes.Question;
import dev.skewer.model.probes.Sightline;
import dev.skewer.picking.Hit;
import dev.skewer.query.diagnosis.EngineDiagnosis;
import dev.skewer.query.diagnosis.Explanation;
import dev.skewer.query.diagnosis.Mistake;
import dev.skewer.query.diagnosis.WhyNotPicked;
import dev.skewer.query.probes.Answer;
import dev.skewer.query.probes.CoverageResult;
import dev.skewer.query.probes.Overlap;
import dev.skewer.query.probes.Overlaps;
import dev.skewer.query.probes.SightlineResult;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A warehouse aisle, a camera on a door, and an engine that picks the wrong thing. */
class ThreeJobsTest {
    private static final Hierarchy RACKS = Scenes.withGroup(
            Hierarchy.EMPTY,
            "racks",
            IntStream.range(0, 10)
                    .mapToObj(i -> box("rack" + i, v(2.7, 4, 1.1), v(2.8 * (i % 5), 2, i < 5 ? 0 : 4.1)))
                    .toList());
    private static final Hierarchy WAREHOUSE = RACKS.add(box("floor", v(30, 0.2, 20), v(5, -0.1, 2)), null);

    @Test
    void aMarqueeFromTheFrontTakesFiveRacksOrTen() {
        ScenePicker picker = ScenePicker.of(RACKS);
        Camera front = new Camera(v(5.6, 2, 30), v(5.6, 2, 0), Vec3.Y, new Lens.Orthographic(14), 0.1, 100);
        View view = View.of(front, Viewport.of(800, 600));
        assertThat(VisibleObjects.within(picker, view, 790, 590, 10, 10, id -> true))
                .containsExactlyInAnyOrder("rack5", "rack6", "rack7", "rack8", "rack9");
        assertThat(picker.touching(view.region(10, 10, 790, 590))).hasSize(10);
        assertThat(picker.enclosed(view.region(10, 10, 790, 590))).hasSize(10);
    }

    @Test
    void aPalletDropsIntoTheAisleAndIsMeasured() {
        ScenePicker above = ScenePicker.of(WAREHOUSE.add(pallet(3, 2.05), null));
        assertThat(Sweep.freeDistance(above, Set.of("pallet"), v(0, -1, 0)).orElseThrow())
                .isCloseTo(2.5, within(1e-12));

        Question toRacks = new Clearance("pallet", "racks", 1.1);
        Answer square = ask(WAREHOUSE.add(pallet(0.5, 2.05), null), toRacks);
        assertThat(square.value()).isCloseTo(1.1, within(1e-12));
        assertThat(square.ok()).isTrue();
        Answer askew = ask(WAREHOUSE.add(turned(pallet(0.5, 2.05), 30), null), toRacks);
        assertThat(askew.value()).isCloseTo(0.854, within(5e-4));
        assertThat(askew.ok()).isFalse();

        List<Overlap> overlaps = Overlaps.find(
                        ScenePicker.of(WAREHOUSE.add(turned(pallet(0.5, 1), 30), null)), Progress.NONE)
                .toList();
        assertThat(overlaps).singleElement().satisfies(overlap -> {
            assertThat(List.of(overlap.a(), overlap.b())).containsExactly("rack2", "pallet");
            assertThat(overlap.depth()).isCloseTo(0.196, within(5e-4));
            assertThat(overlap.accuracy()).isEqualTo(Overlap.Accuracy.EXACT);
        });
    }

    @Test
    void aPillarHidesPartOfADoor() {
        Hierarchy hall =
                tree(box("door", v(2, 2, 0.1), v(0, 1, -10.05)), box("pillar", v(0.5, 4, 0.5), v(0.45, 2, -5.25)));
        Answer clear = ask(hall, new Sightline(v(0, 3, 0), v(0, 1, -10)));
        assertThat(clear.ok()).isTrue();
        assertThat(clear.value()).isCloseTo(10.198, within(5e-4));
        Answer blocked = ask(hall, new Sightline(v(0, 3, 0), v(0.8, 1, -10)));
        assertThat(((SightlineResult) blocked.result()).blocker()).isEqualTo("pillar");
        assertThat(blocked.value()).isCloseTo(5.115, within(5e-4));
        assertThat(((SightlineResult) blocked.result()).reached().distanceTo(v(0.4, 2, -5)))
                .isLessThan(1e-9);

        Answer centre = coverage(hall, doorCamera(0), 16.0 / 9, "door");
        assertThat(centre.value()).isCloseTo(0.6825, within(1e-3));
        assertThat(((CoverageResult) centre.result()).samples())
                .hasSizeGreaterThan(1000)
                .allMatch(sample -> sample.seen() || sample.point().x() > 0.3);
        assertThat(coverage(hall, doorCamera(-1), 16.0 / 9, "door").value()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 2})
    void anEngineLeavesOutTheAspectRatio(double scale) {
        ScenePicker picker = Scenes.picker(
                box("A", v(2, 2, 2), v(1, 0, 4)),
                turned(box("B", v(2, 2, 2), v(3, 0, -2)), 45),
                turned(box("C", v(0.2, 2, 4), v(5.6, 0, -6)), -45));
        Camera camera = new Camera(v(0, 0, 10), Vec3.ZERO, Vec3.Y, new Lens.Perspective(90), 1, 100);
        View view = View.of(camera, Viewport.of(800 * scale, 600 * scale));
        Explanation explanation = Explanation.ofPixel(picker, view, 475 * scale, 300 * scale, RayMethod.INVERSE);
        Ray ray = explanation.ray();
        assertThat(ray.direction().distanceTo(v(0.242536, 0, -0.970143))).isLessThan(1e-6);
        List<Hit<String>> hits = picker.all(ray);
        assertThat(hits).extracting(Hit::key).containsExactly("A", "B");
        assertThat(hits.get(0).face()).isEqualTo("+Z");
        assertNumbers(explanation, "View space", "direction", 0.25, 0, -1);
        assertNumbers(explanation, "of A", "enters and leaves", 5.1539, 7.2154);
        assertNumbers(explanation, "of A", "Z slab", 5.1539, 7.2154);
        assertNumbers(explanation, "of A", "point", 1.25, 0, 5);
        assertNumbers(explanation, "of A", "view depth", 5);
        assertNumbers(explanation, "of A", "from the near plane", 4.1231);
        assertNumbers(explanation, "of B", "enters and leaves", 11.2031, 13.5355);
        assertNumbers(explanation, "of C", "world bounds entered at", 16.9669);
        assertThat(WhyNotPicked.of(picker, ray, "C").message()).contains("misses C by", "bounds at 16.97 m");

        EngineDiagnosis diagnosis = EngineDiagnosis.of(view, 475 * scale, 300 * scale, null, v(0.1875, 0, -1));
        assertThat(diagnosis.degrees()).isCloseTo(3.417, within(5e-4));
        assertThat(diagnosis.pixels()).isCloseTo(18.75 * scale, within(1e-9));
        assertThat(diagnosis.mistakes()).containsExactly(Mistake.ASPECT_LEFT_OUT);
        assertThat(diagnosis.verdict()).contains("3.417°", "aspect ratio");
    }

    private static void assertNumbers(Explanation explanation, String title, String label, double... expected) {
        double[] actual = explanation.steps().stream()
                .filter(step -> step.title().endsWith(title))
                .flatMap(step -> step.values().stream())
                .filter(value -> value.label().equals(label))
                .flatMap(value -> value.numbers().stream())
                .mapToDouble(Double::doubleValue)
                .toArray();
        assertThat(actual).containsExactly(expected, within(5e-5));
    }

    private static SceneObject pallet(double y, double z) {
        return box("pallet", v(1.2, 1, 0.8), v(5.6, y, z));
    }

    private static Camera doorCamera(double x) {
        return new Camera(v(x, 3, 0), v(0, 1, -10), Vec3.Y, new Lens.Perspective(60), 0.1, 10_000);
    }
}

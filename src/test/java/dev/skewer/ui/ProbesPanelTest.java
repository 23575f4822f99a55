package dev.skewer.ui;

import static dev.skewer.model.Layouts.box;
import static dev.skewer.model.Layouts.flat;
import static dev.skewer.model.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.editing.Element;
import dev.skewer.editing.Selection;
import dev.skewer.editing.edits.SensorEdits;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.SceneObject;
import dev.skewer.model.document.Scene;
import dev.skewer.model.fields.Extras;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.probes.Clearance;
import dev.skewer.model.probes.Escape;
import dev.skewer.model.probes.Probe;
import dev.skewer.model.probes.Route;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.TableView;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@NeedsWindow
class ProbesPanelTest {
    @TempDir
    Path home;

    @Test
    void eachSelectedCameraHasItsRowMarked() {
        try (Driver driver = new Driver(home)) {
            driver.open(Scene.EMPTY);
            for (double x : new double[] {-3, 3}) {
                Camera view = Camera.lookingAt(v(x, 3, 5), Vec3.ZERO);
                driver.run(() -> driver.window.editor().edit("Add", SensorEdits.addCamera(view, 1.5)));
            }
            driver.command("Show Probes");
            driver.command("Select All");

            TableView<?> table = (TableView<?>) driver.find("#probes");
            assertThat(Driver.get(
                            () -> table.getSelectionModel().getSelectedIndices().size()))
                    .isEqualTo(2);
        }
    }

    @Test
    void aRuleAsksForNoStoreyInASceneWithNone() {
        List<PlanPoint> floor = List.of(new PlanPoint(0, 0), new PlanPoint(4, 0), new PlanPoint(0, 4));
        Probe way = new Probe(
                "way",
                "way",
                new Escape(floor, List.of(floor.get(0)), new Route.Heights(0.1, 2), 0.5, null, null),
                Extras.NONE);
        try (Driver driver = new Driver(home)) {
            driver.open(Scene.EMPTY.withProbes(List.of(way)));
            driver.run(() -> driver.window.editor().select(Selection.of(Element.of(way))));

            assertThat(driver.texts(".property-sheet .label")).contains("Top").doesNotContain("Storey");
        }
    }

    @Test
    void aMissingModelIsNoPassAndAPileOfBoxesIsNotCountedToTheEnd() {
        SceneObject[] objects = Stream.concat(
                        Stream.of(SceneObject.of("press", new Form.Model("press.glb", null, null))),
                        IntStream.range(0, 200).mapToObj(i -> box("b" + i, Vec3.ONE, v(5, 0, 0))))
                .toArray(SceneObject[]::new);
        Probe gap = new Probe("gap", "gap", new Clearance("press", "b0", 1.0), Extras.NONE);
        try (Driver driver = new Driver(home)) {
            driver.open(Scene.of(flat(objects)).withProbes(List.of(gap)));

            driver.command("Find Overlaps");

            String error = "the model \"press.glb\" of \"press\" is missing";
            assertThat(driver.texts("#probes .table-cell"))
                    .containsSubsequence("Error", "gap", error, "Error", "press", error);
            assertThat(driver.texts(".label"))
                    .anyMatch(text ->
                            text.contains("more than 10,000 overlaps") && text.endsWith("1 missing model not checked"));
        }
    }
}

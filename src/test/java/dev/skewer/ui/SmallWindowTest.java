package dev.skewer.ui;

import static dev.skewer.query.Scenes.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.editing.Selection;
import dev.skewer.editing.edits.Creation;
import dev.skewer.editing.edits.ProbeEdits;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.Placement;
import dev.skewer.model.SceneObject;
import dev.skewer.model.SolidKind;
import dev.skewer.model.Underlays;
import dev.skewer.model.building.PlanPath;
import dev.skewer.model.building.Plans;
import dev.skewer.model.building.WallSpec;
import dev.skewer.model.document.Scene;
import dev.skewer.model.probes.Sightline;
import dev.skewer.picking.Hit;
import dev.skewer.query.Scenes;
import dev.skewer.ui.kit.Lists;
import java.nio.file.Path;
import java.util.List;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.Labeled;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the panels say on a laptop's screen. */
@NeedsWindow
class SmallWindowTest {
    private Driver driver;

    @BeforeEach
    void openAHall(@TempDir Path home) {
        driver = new Driver(home, 1280, 690);
        WallSpec shell =
                new WallSpec(new PlanPath(Plans.points(0, 0, 24, 0, 24, -16, 0, -16), true), 0.2, 6, List.of());
        driver.open(Scene.of(Scenes.rackRows().add(SceneObject.of("shell", Form.Wall.of(shell)), null)));
    }

    @AfterEach
    void closeWindow() {
        driver.close();
    }

    private List<String> drawn(String selector) {
        return Driver.get(() -> driver.stage.getScene().getRoot().lookupAll(selector).stream()
                .map(label -> CutOff.drawnText((Labeled) label))
                .toList());
    }

    @Test
    void thePartsShowTheirNumbersInFull() {
        driver.press(KeyCode.ALT, KeyCode.DIGIT4);

        assertThat(drawn("#parts .column-header .label")).contains("Quantity");
        assertThat(drawn("#parts .table-cell"))
                .contains("component", "80.000 × 6.000 × 0.200 m", "80.000 m", "480.00 m²");
    }

    @Test
    void overADrawingTheEmptyOutlinerSaysHowToTraceIt() {
        driver.press(KeyCode.CONTROL, KeyCode.N);
        assertThat(driver.texts(".outliner .empty-state"))
                .singleElement()
                .asString()
                .contains("Press B");

        driver.open(driver.state()
                .scene()
                .withUnderlays(List.of(Underlays.ofLines(
                        "drawing", List.of(new PlanPath(Plans.points(0, 0, 5, 0), false).segment(0))))));
        assertThat(driver.texts(".outliner .empty-state"))
                .singleElement()
                .asString()
                .contains("Press A");
    }

    @Test
    void theProbesShowTheirKindInFull() {
        driver.run(() -> driver.window.editor().select(Selection.of(List.of("row-1", "row-2"))));
        driver.press(KeyCode.C);

        assertThat(drawn("#probes .table-cell")).contains("Clearance");
    }

    @Test
    void theHitsSayThatTheRayMeetsNothingWhileTheUserPoints() {
        driver.look(v(12, 3, 20), v(12, 3, 0));
        driver.moveTo(driver.onScreen(v(10, 3, 0)));
        driver.moveTo(driver.onScreen(v(12, 3, 0)));
        assertThat(driver.texts("#no-hits")).isEmpty();

        driver.moveTo(driver.onScreen(v(12, 8, 0)));
        assertThat(driver.texts("#no-hits")).containsExactly("The ray meets nothing.");
    }

    @Test
    void cardsAndTheLegendCoverTheViewOnlyWhileThePropertiesAreFoldedAway() {
        driver.run(() -> driver.window.editor().select(Selection.of("row-1")));
        driver.press(KeyCode.DIGIT9);
        driver.press(KeyCode.SHIFT, KeyCode.F);
        for (String part : List.of(".card", ".map-legend")) {
            assertThat(overlap(driver.find(part), driver.window.view()))
                    .as(part)
                    .isFalse();
            assertThat(CutOff.in(driver.find(part))).isEmpty();
        }
        assertThat(overlap(driver.find(".card"), driver.find(".map-legend"))).isFalse();

        driver.press(KeyCode.F7);
        assertThat(overlap(driver.find(".card"), driver.window.view())).isTrue();
        assertThat(overlap(driver.find(".card"), driver.find(".map-legend"))).isFalse();

        driver.press(KeyCode.F7);
        driver.press(KeyCode.ESCAPE);
        assertThat(driver.texts("#field-name")).hasSize(1);
    }

    @Test
    void theInsetLeavesItsCameraInSight() {
        driver.look(v(12, 3, 20), v(12, 3, 0));
        driver.press(KeyCode.SHIFT, KeyCode.V);
        driver.look(v(22, 7, 36), v(22, 7, 0));

        Point2D camera = driver.onScreen(v(12, 3, 20));
        Node inset = driver.find(".camera-inset");
        assertThat(camera.getX())
                .isLessThan(driver.onScreen(driver.window.view()).getX() - 180);
        assertThat(driver.onScreen(inset).getX())
                .isGreaterThan(driver.onScreen(driver.window.view()).getX());
    }

    @Test
    void aNewProbeScrollsTheTableNoFurtherThanItMust() {
        for (int count = 1; count <= 9; count++) {
            driver.run(
                    () -> driver.window.editor().edit("Add", ProbeEdits.ask("Line", new Sightline(Vec3.ZERO, Vec3.Y))));
            int last = count - 1;
            VirtualFlow<?> rows = Driver.get(
                    () -> Lists.flowOf((Control) driver.stage.getScene().lookup("#probes"))
                            .orElseThrow());
            IndexedCell<?> newest = Driver.get(() -> rows.getVisibleCell(last));
            double below = Driver.get(
                    () -> rows.getHeight() - newest.getBoundsInParent().getMaxY());
            assertThat(below).isNotNegative();
            if (Driver.get(() -> rows.getFirstVisibleCell().getIndex()) > 0) {
                assertThat(below).isLessThan(1);
            }
        }
    }

    @Test
    void aNumberTypedAfterAClickOnAToolsLabelGoesToItsField() {
        driver.type("a");
        driver.click(driver.labelled(".tool-options .label", "Height"));
        driver.type("6");
        assertThat(Driver.get(driver.window.toolbox.building.wallHeight::get)).isEqualTo(6);
    }

    @Test
    void theThingInHandIsNotCounted() {
        driver.run(() -> driver.window.editor().select(Selection.of("row-1")));
        List<String> counted = driver.texts("#counts");
        driver.moveTo(driver.onScreen(driver.window.view()));
        driver.press(KeyCode.CONTROL, KeyCode.D);

        assertThat(driver.state().isPreviewing()).isTrue();
        assertThat(driver.texts("#counts")).hasSize(1).isEqualTo(counted);
    }

    private static boolean overlap(Node one, Node other) {
        return Driver.get(() -> {
            Bounds inner = one.localToScene(one.getLayoutBounds());
            return other.localToScene(other.getLayoutBounds())
                    .intersects(inner.getMinX() + 1, inner.getMinY() + 1, inner.getWidth() - 2, inner.getHeight() - 2);
        });
    }

    @Test
    void aTopViewKeepsItsEyeAboveWhatIsBuilt() {
        driver.press(KeyCode.DIGIT7);
        driver.run(() -> driver.window
                .editor()
                .edit("Add", Creation.add(SolidKind.BOX, v(2, 500, 2), Placement.at(v(12, 250, -8)))));

        Hit<String> roof = Driver.get(() -> driver.viewState
                .pick(driver.viewState.projection().project(v(12, 0, -8)))
                .hits()
                .get(0));
        assertThat(roof.point().y()).isCloseTo(500, within(1e-9));
    }

    @Test
    void aSceneThatWasAllInViewStaysSoBesideThePlan() {
        driver.press(KeyCode.DIGIT7);
        driver.press(KeyCode.HOME);
        driver.press(KeyCode.Y);

        assertThat(Driver.get(() ->
                        driver.viewState.projection().project(v(-0.1, 0, 0)).x()))
                .isPositive();
    }
}

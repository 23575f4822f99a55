package dev.skewer.editing.tools;

import static dev.skewer.query.Scenes.box;
import static dev.skewer.query.Scenes.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.base.units.Rounding;
import dev.skewer.editing.Edit;
import dev.skewer.editing.Element;
import dev.skewer.editing.edits.DimensionEdits;
import dev.skewer.editing.edits.Grouping;
import dev.skewer.editing.edits.Moves;
import dev.skewer.editing.edits.OpeningEdits;
import dev.skewer.editing.edits.OutsideDimensions;
import dev.skewer.editing.edits.PathEdits;
import dev.skewer.editing.edits.Sizing;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.annotate.AnnotationMarks;
import dev.skewer.editing.tools.probes.LiveAnalysis;
import dev.skewer.editing.tools.probes.ProbeCommands;
import dev.skewer.formats.SceneText;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Lens;
import dev.skewer.model.Form;
import dev.skewer.model.SceneObject;
import dev.skewer.model.building.Opening;
import dev.skewer.model.building.PathChange;
import dev.skewer.model.building.PlanPath;
import dev.skewer.model.building.Plans;
import dev.skewer.model.building.WallSpec;
import dev.skewer.model.document.Scene;
import dev.skewer.model.probes.Dimension;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DimensionsTest {
    private static final WallSpec HALL = new WallSpec(
            new PlanPath(Plans.points(0, 0, 12, 0, 12, -8, 0, -8), true),
            0.2,
            1,
            List.of(new Opening(Opening.Kind.DOOR, 0, 4, 2, 0.9, 0)));

    private final ToolHarness harness = new ToolHarness(
            ToolHarness.planOf(6, -4),
            ToolKind.DIMENSION,
            SceneObject.of("hall", Form.Wall.of(HALL)),
            box("floor", v(14, 0.2, 10), v(6, -0.1, -4)),
            box("crate", v(2, 1, 2), v(4, 0.5, -4)),
            box("bin", v(1, 1, 1), v(8.5, 0.5, -5.5)));

    private Scene scene() {
        return harness.editor.state().scene();
    }

    private List<Dimension.Line> lines() {
        return scene().probes().stream()
                .map(probe -> probe.dimension().orElseThrow().lineIn(scene().objects()))
                .toList();
    }

    private List<Double> lengths() {
        return lines().stream().map(line -> Rounding.tidy(line.length())).toList();
    }

    private void edit(Edit edit) {
        harness.editor.edit("Edit", edit, () -> {}, Assertions::fail);
    }

    private void setLength(int probe, DimensionEdits.End end, double length) {
        edit(DimensionEdits.setLength(Element.of(scene().probes().get(probe)), end, old -> length));
    }

    private void fromCrateToBinAlongX() {
        harness.clickNear(v(5, 0, -3));
        harness.clickNear(v(8, 0, -5));
        harness.pointer.nextVariant();
        harness.pointer.move(harness.input(harness.pixel(v(7, 0, -2))));
        harness.enter("1.5");
    }

    @Test
    void threeClicksMakeADimensionThatFollowsItsObjects() {
        fromCrateToBinAlongX();
        assertThat(lines())
                .containsExactly(new Dimension.Line(v(5, 0, -3), v(8, 0, -5), v(5, 0, -1.5), v(8, 0, -1.5), 3));
        assertThat(scene().probes().get(0).question().references()).containsExactly("crate", "bin");

        harness.select("bin");
        edit(Moves.by(v(0.5, 0, 1)));
        harness.select("crate");
        edit(Sizing.resize(Axis.X, -1, width -> 2.25));
        assertThat(lengths()).containsExactly(3.25);
        edit(Grouping.delete());
        assertThat(scene().probes()).isEmpty();
    }

    @Test
    void aTypedLengthMovesTheObjectAtTheChosenEnd() {
        fromCrateToBinAlongX();
        setLength(0, DimensionEdits.End.SECOND, 4);
        assertThat(harness.at("bin")).isEqualTo(v(9.5, 0.5, -5.5));
        setLength(0, DimensionEdits.End.FIRST, 5);

        assertThat(harness.at("crate")).isEqualTo(v(3, 0.5, -4));
        assertThat(lengths()).containsExactly(5.0);
    }

    @Test
    void shiftGoesOnInAChain() {
        fromCrateToBinAlongX();
        harness.shift = true;
        harness.clickNear(v(9, 0, -6));

        assertThat(lines().get(1))
                .isEqualTo(new Dimension.Line(v(8, 0, -5), v(9, 0, -6), v(8, 0, -1.5), v(9, 0, -1.5), 1));
    }

    @Test
    void aClickSelectsADimensionAndItsNearerEndAndADragMovesItsLine() {
        fromCrateToBinAlongX();
        harness.toolbox.tool.set(ToolKind.SELECT);
        harness.select();
        harness.click(v(5.3, 0, -1.5));
        assertThat(harness.editor.state().selection().elements())
                .containsExactly(Element.of(scene().probes().get(0)));
        assertThat(harness.toolbox.annotating.dimensionEnd.get()).isEqualTo(DimensionEdits.End.FIRST);

        harness.drag(v(5.3, 0, -1.5), v(5.3, 0, 1));
        assertThat(lines().get(0).start()).isEqualTo(v(5, 0, 1));
    }

    @Test
    void enterKeepsAMeasurementThroughAWallAsItsWholeLength() {
        harness.toolbox.tool.set(ToolKind.MEASURE);
        harness.drag(harness.near(v(-0.15, 0, 0.3)), harness.near(v(12.1, 0, 0.3)));
        new ProbeCommands(harness.context, harness.inspection).keepAsDimension();

        assertThat(lengths()).containsExactly(12.2);
    }

    @Test
    void theOutsideIsDimensionedOnceAndFollowsTheWallsAndOpenings() {
        edit(OutsideDimensions.add());
        assertThat(lengths()).containsExactlyInAnyOrder(3.1, 2.0, 7.1, 12.2, 8.2, 12.2, 8.2);
        assertThat(lines())
                .noneMatch(line ->
                        harness.get("hall").bounds().grown(0.2).intersects(Bounds.EMPTY.including(line.middle())));
        harness.editor.edit("Again", OutsideDimensions.add());
        assertThat(lengths()).hasSize(7);

        edit(PathEdits.change("hall", path -> PathChange.setLength(path, 0, 15)));
        edit(OpeningEdits.replace(
                new Element(Element.Kind.OPENING, "hall", 0),
                HALL.openings().get(0).placed(0, 5)));
        assertThat(lengths()).containsExactlyInAnyOrder(4.1, 2.0, 9.1, 15.2, 8.2, 15.2, 8.2);
    }

    @ParameterizedTest
    @EnumSource(DimensionEdits.End.class)
    void aTypedLengthOnOneWallStretchesItOrItsOpening(DimensionEdits.End end) {
        edit(OutsideDimensions.add());
        setLength(lengths().indexOf(2.0), end, 3);
        setLength(lengths().indexOf(8.2), end, 10);

        assertThat(harness.get("hall")
                        .object()
                        .form()
                        .asWall()
                        .orElseThrow()
                        .openings()
                        .get(0)
                        .width())
                .isEqualTo(3);
        assertThat(Rounding.tidy(harness.get("hall").bounds().size())).isEqualTo(v(12.2, 1, 10));
        assertThat(lengths()).contains(3.0, 10.0).doesNotContain(8.2);
    }

    @Test
    void aLabelInARoomShowsItsAreaAndOneOnAThingFollowsIt() {
        LiveAnalysis analysis = new LiveAnalysis(harness.editor, harness.display);
        harness.toolbox.tool.set(ToolKind.LABEL);
        harness.click(v(10, 0, -2));
        harness.click(v(4, 1, -4));
        harness.select("crate");
        edit(Moves.by(v(1, 0, 0)));

        assertThat(AnnotationMarks.of(
                        harness.viewState, harness.units.get(), DimensionEdits.End.SECOND, analysis.namedRooms.get()))
                .contains(
                        new Mark.Text(v(10, 0, -2), "Room   92.04 m²", Cue.PLAIN),
                        new Mark.Text(v(5, 1, -4), "crate", Cue.PLAIN));
        harness.viewState.camera.set(
                new Camera(v(0, 50, 0), v(0, 0, 0), v(0, 0, -1), new Lens.Orthographic(120), 0.1, 200));
        assertThat(AnnotationMarks.of(
                        harness.viewState, harness.units.get(), DimensionEdits.End.SECOND, analysis.namedRooms.get()))
                .contains(new Mark.Text(v(10, 0, -2), "Room", Cue.PLAIN));
        edit(OutsideDimensions.add());
        assertThat(SceneText.read(SceneText.write(scene(), null)).scene()).isEqualTo(scene());
    }
}

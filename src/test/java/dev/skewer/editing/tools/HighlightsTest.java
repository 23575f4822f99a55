package dev.skewer.editing.tools;

import static dev.skewer.model.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.editing.EditorState;
import dev.skewer.editing.Selection;
import dev.skewer.editing.marks.Mark;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Component;
import dev.skewer.model.Components;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Layouts;
import dev.skewer.model.Placed;
import dev.skewer.model.SceneObject;
import dev.skewer.model.document.Scene;
import dev.skewer.ui.viewport.paint.Highlights;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is outlined among wholes. Each is a row of unit cubes along X, two metres apart, that starts at its origin. */
class HighlightsTest {
    private final ToolHarness tools = new ToolHarness(Camera.lookingAt(v(4, 6, 30), v(4, 0, 0)), ToolKind.SELECT);
    private final Highlights highlights =
            new Highlights(tools.editor, tools.viewState, tools.inspection, tools.toolbox.tool, () -> {});

    @ParameterizedTest
    @ValueSource(ints = {3, 200})
    void hoverOutlinesTheInstanceAndHintsThePartAndInsideOnlyThePart(int parts) {
        open(instances(1, parts));
        tools.pointer.move(tools.input(tools.pixel(v(2, 0, 0.5))));

        assertOutlined(Mark.Stroke.DASHED, -0.5, 2 * parts - 1.5);
        assertOutlined(Mark.Stroke.THIN, 1.5, 2.5);

        tools.select("i0");
        assertOutlined(Mark.Stroke.BOLD, -0.5, 2 * parts - 1.5);
        assertThat(ends(Mark.Stroke.DASHED)).isEmpty();

        tools.select("i0/p0");
        assertOutlined(Mark.Stroke.BOLD, -0.5, 0.5);
        assertOutlined(Mark.Stroke.DASHED, 1.5, 2.5);
        assertThat(ends(Mark.Stroke.THIN)).isEmpty();
    }

    @Test
    void aGroupOfTooManyObjectsForAContourGetsABox() {
        Hierarchy group = Layouts.flat(SceneObject.of("model", Form.GROUP).withWhole(true));
        for (Placed placed : row(400).all()) {
            group = group.add(placed.object(), "model");
        }
        open(group);
        tools.pointer.move(tools.input(tools.pixel(v(2, 0, 0.5))));

        assertOutlined(Mark.Stroke.DASHED, -0.5, 798.5);
    }

    @Test
    void thousandsOfSelectedInstancesGetOneBox() {
        open(instances(2000, 200));
        tools.editor.select(
                Selection.of(List.copyOf(tools.editor.state().objects().childrenOf(null))));

        assertThat(ends(Mark.Stroke.MEDIUM)).hasSize(2 * 12);
        assertOutlined(Mark.Stroke.MEDIUM, -0.5, 398.5);
    }

    private void open(Hierarchy objects) {
        Camera camera = tools.viewState.camera.get();
        tools.editor.open(EditorState.opening(Scene.of(objects), true));
        tools.viewState.camera.set(camera);
    }

    private static Hierarchy row(int cubes) {
        return Layouts.flat(IntStream.range(0, cubes)
                .mapToObj(index -> Layouts.cube("p" + index, 2 * index, 0, 0))
                .toArray(SceneObject[]::new));
    }

    private static Hierarchy instances(int count, int parts) {
        return Layouts.flat(IntStream.range(0, count)
                        .mapToObj(index ->
                                Layouts.cube("i" + index, 0, 0, -3 * index).withForm(new Form.Instance("row")))
                        .toArray(SceneObject[]::new))
                .withComponents(Components.of(List.of(Component.of("row", "Row", row(parts)))));
    }

    private List<Vec3> ends(Mark.Stroke stroke) {
        // What is found in the background shows when the marks are asked for again.
        highlights.marks();
        return highlights.marks().stream()
                .flatMap(mark -> mark instanceof Mark.Lines lines && lines.stroke() == stroke
                        ? lines.ends().stream()
                        : Stream.empty())
                .toList();
    }

    private void assertOutlined(Mark.Stroke stroke, double fromX, double toX) {
        DoubleSummaryStatistics along =
                ends(stroke).stream().mapToDouble(Vec3::x).summaryStatistics();
        assertThat(List.of(along.getMin(), along.getMax()))
                .as("%s outline", stroke)
                .containsExactly(fromX, toX);
    }
}

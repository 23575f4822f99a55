package dev.skewer.editing.tools;

import static dev.skewer.query.Scenes.box;
import static dev.skewer.query.Scenes.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.geometry.Vec3;
import dev.skewer.model.document.SectionLine;
import dev.skewer.picking.Hit;
import java.util.List;
import org.junit.jupiter.api.Test;

class SectionToolTest {
    private final ToolHarness harness = new ToolHarness(
            ToolHarness.planOf(0, 0),
            ToolKind.SECTION,
            box("block", v(4, 2, 4), v(0, 1, 0)),
            box("before", v(4, 2, 1), v(0, 1, 4)));

    private List<SectionLine> lines() {
        return harness.editor.state().scene().drawings().stream()
                .flatMap(drawing -> drawing.line().stream())
                .toList();
    }

    private List<Hit<String>> hitsAt(Vec3 point) {
        return harness.viewState.pick(harness.pixel(point)).hits();
    }

    @Test
    void aDrawnLineCutsTheViewAndItsPicksUntilItIsLeftOrUndone() {
        harness.click(v(-5, 0, 1));
        harness.click(v(5, 0, 1.2));

        double z = lines().get(0).from().z();
        assertThat(z).isCloseTo(1, within(0.05)).isEqualTo(lines().get(0).to().z());
        assertThat(hitsAt(v(0, 1, z))).map(hit -> hit.key() + " " + hit.face()).containsExactly("block cut");
        assertThat(hitsAt(v(0, 1, z)).get(0).point().z()).isCloseTo(z, within(1e-9));

        harness.views.showNextSection();
        assertThat(hitsAt(v(0, 1, z))).map(Hit::key).containsExactly("before", "block");

        harness.views.showNextSection();
        harness.editor.undo();
        assertThat(lines()).isEmpty();
        assertThat(hitsAt(v(0, 1, z))).map(Hit::key).containsExactly("before", "block");
    }

    @Test
    void aLineThatIsTakenByAnEndMovesWhole() {
        harness.click(v(-5, 0, 1));
        harness.click(v(5, 0, 1));
        harness.viewState.camera.set(ToolHarness.planOf(0, 0));
        harness.drag(v(5, 0, 1), v(6, 0, -1));

        assertThat(lines()).hasSize(1);
        assertThat(lines().get(0).from().z()).isCloseTo(-1, within(0.05));
        assertThat(lines().get(0).to().x()).isCloseTo(5, within(0.05));
    }
}

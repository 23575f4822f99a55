package dev.skewer.editing.tools;

import static dev.skewer.model.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.editing.edits.Grouping;
import dev.skewer.editing.edits.UnderlayEdits;
import dev.skewer.geometry.Pixel;
import dev.skewer.model.Underlays;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanSegment;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Envelope;

class UnderlayScaleTest {
    private final ToolHarness tools = new ToolHarness(ToolHarness.planOf(3, 0), ToolKind.SCALE_UNDERLAY);

    @BeforeEach
    void layASlantedLine() {
        tools.editor.edit(
                "Import",
                UnderlayEdits.add(List.of(Underlays.ofLines(
                        "plan", List.of(new PlanSegment(new PlanPoint(1, 1), new PlanPoint(5, -2)))))));
    }

    private void clickBothEnds() {
        tools.clickNear(v(1, 0, 1));
        tools.clickNear(v(5, 0, -2));
    }

    private void assertEndsAt(double x, double z) {
        PlanSegment line = tools.editor
                .state()
                .scene()
                .underlays()
                .get(0)
                .linesIn(new Envelope(-99, 99, -99, 99))
                .get(0);
        assertThat(line.from().distanceTo(new PlanPoint(1, 1)) + line.to().distanceTo(new PlanPoint(x, z)))
                .isLessThan(1e-9);
    }

    @Test
    void twoPointsAndADistanceScaleItAboutTheFirstWhichUndoTakesBack() {
        Pixel end = tools.pixel(v(5, 0, -2));
        clickBothEnds();
        tools.enter("1000cm");
        assertEndsAt(9, -5);
        assertThat(tools.pixel(v(9, 0, -5)).distanceTo(end)).isLessThan(1e-6);
        tools.editor.undo();
        assertEndsAt(5, -2);
    }

    @Test
    void tabStraightensTheLineWithOrWithoutADistance() {
        clickBothEnds();
        tools.pointer.nextVariant();
        tools.pointer.confirm();
        assertEndsAt(6, 1);
        tools.editor.undo();
        clickBothEnds();
        tools.enter("10");
        assertEndsAt(11, 1);
    }

    @Test
    void aBadDistanceOrALockChangesNothing() {
        clickBothEnds();
        tools.enter("0");
        assertThat(tools.readout()).contains("greater than 0");
        tools.pointer.cancel();
        tools.editor.edit("Lock", UnderlayEdits.change("plan", old -> old.withLocked(true)));
        clickBothEnds();
        assertThat(tools.editor.notices().get().text()).contains("locked");
        tools.editor.edit("Delete", Grouping.delete());
        assertEndsAt(5, -2);
    }
}

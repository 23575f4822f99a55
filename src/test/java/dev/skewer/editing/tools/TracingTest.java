package dev.skewer.editing.tools;

import static dev.skewer.model.Layouts.v;
import static dev.skewer.model.building.Plans.points;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.base.jobs.Progress;
import dev.skewer.editing.Element;
import dev.skewer.editing.Selection;
import dev.skewer.editing.edits.RoomEdits;
import dev.skewer.editing.edits.StoreyEdits;
import dev.skewer.editing.edits.UnderlayEdits;
import dev.skewer.formats.UnderlayFiles;
import dev.skewer.geometry.Bounds;
import dev.skewer.model.building.Opening;
import dev.skewer.model.building.PlanPath;
import dev.skewer.model.building.Plans;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanSegment;
import dev.skewer.query.rooms.Room;
import dev.skewer.query.rooms.Rooms;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A drawing in millimetres: a room with a door in its south wall, and a round cupboard in a corner. */
class TracingTest {
    private static final String ENTITIES = String.join(
            "",
            line(0, 0, 3000, 0),
            line(4000, 0, 8000, 0),
            line(200, 200, 3000, 200),
            line(4000, 200, 7800, 200),
            line(3000, 0, 3000, 200),
            line(4000, 0, 4000, 200),
            line(4000, 200, 4000, 1200),
            arc(4000, 200, 1000, 90, 180),
            arc(7800, 5800, 2400, 180, 270),
            arc(7800, 5800, 2500, 180, 270),
            text(1000, 3000, 200, "Studio"),
            text(1000, 2000, 300, "41.2 m2"),
            text(1000, 4000, 100, "oak floor"));

    private final ToolHarness plan = new ToolHarness(ToolHarness.planOf(4, -3), ToolKind.DOOR);

    private static String line(int x0, int y0, int x1, int y1) {
        return "0\nLINE\n8\n0\n10\n" + x0 + "\n20\n" + y0 + "\n11\n" + x1 + "\n21\n" + y1 + "\n";
    }

    private static String arc(int x, int y, int radius, int from, int to) {
        return "0\nARC\n8\n0\n10\n" + x + "\n20\n" + y + "\n40\n" + radius + "\n50\n" + from + "\n51\n" + to + "\n";
    }

    private static String text(int x, int y, int height, String text) {
        return "0\nTEXT\n8\n0\n10\n" + x + "\n20\n" + y + "\n40\n" + height + "\n1\n" + text + "\n";
    }

    @BeforeEach
    void trace(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("plan.dxf"),
                "0\nSECTION\n2\nHEADER\n9\n$INSUNITS\n70\n4\n0\nENDSEC\n0\nSECTION\n2\nENTITIES\n" + ENTITIES
                        + "0\nENDSEC\n0\nEOF\n");
        plan.editor.edit(
                "Import",
                UnderlayEdits.add(
                        List.of(UnderlayFiles.open(file, 1, Progress.NONE).underlay())));
        plan.editor.edit(
                "Wall", Plans.drawn(new PlanPath(points(0.1, -0.1, 7.9, -0.1, 7.9, -5.9, 0.1, -5.9), true), 0.2, 2.5));
    }

    @Test
    void aDoorTakesTheExactWidthOfItsBreakAndHangsAsDrawn() {
        plan.click(v(3.4, 2.5, -0.1));

        assertThat(plan.get("wall-1").form().asWall().orElseThrow().openings())
                .containsExactly(new Opening(Opening.Kind.DOOR, 0, 3.4, 1, 2.1, 0)
                        .named("D1")
                        .hung(Opening.Hinge.END, Opening.Swing.LEFT));
    }

    @Test
    void aSegmentIsBentOntoTheDrawingsArcsAndTheRoomsTakeItsWords() {
        plan.editor.edit("Wall", Plans.drawn(new PlanPath(points(5.3, -5.8, 7.8, -3.3), false), 0.1, 2.5));
        plan.toolbox.tool.set(ToolKind.SELECT);
        plan.editor.select(Selection.of(new Element(Element.Kind.SEGMENT, "wall-2", 0)));

        plan.drag(plan.handle(v(6.55, 2.5, -4.55), v(-1, 0, 1).normalized(), 28), v(5.7, 2.5, -4.5));
        plan.editor.edit("Name", RoomEdits.nameAll(0.2, plan.editor.state().picker()));

        PlanSegment arc = plan.get("wall-2").form().path().orElseThrow().segment(0);
        assertThat(arc.radius()).isCloseTo(2.45, within(1e-6));
        assertThat(arc.centre().distanceTo(new PlanPoint(7.8, -5.8))).isLessThan(1e-6);
        List<Room> rooms =
                Rooms.of(plan.editor.state().scene(), plan.editor.state().picker());
        assertThat(rooms).extracting(room -> room.label().text()).containsExactly("Room 1", "Studio");
        assertThat(rooms.get(0).area().orElseThrow()).isCloseTo(Math.PI * 2.4 * 2.4 / 4, within(0.005));
    }

    @Test
    void upstairsAWallStandsOnItsOwnStoreyThoughItSnapsToTheOneBelow() {
        plan.editor.edit("Storey", StoreyEdits.addAbove());
        plan.toolbox.tool.set(ToolKind.WALL);

        plan.clickNear(v(0, 3, 0));
        plan.clickNear(v(8, 3, 0));
        plan.pointer.confirm();

        assertThat(plan.get("wall-2").parent()).isEqualTo("first-floor");
        assertThat(plan.get("wall-2").bounds()).isEqualTo(new Bounds(v(0, 3, -0.1), v(8, 6, 0.1)));
    }

    @Test
    void aDrawingIsMovedByTwoPoints() {
        plan.toolbox.tool.set(ToolKind.MOVE_UNDERLAY);

        plan.clickNear(v(4, 0, -1.2));
        plan.clickNear(v(8, 0, -6));

        assertThat(plan.editor.state().scene().underlays().get(0).placement().position())
                .isEqualTo(v(4, 0, -4.8));
    }
}

package dev.skewer.editing.tools;

import static dev.skewer.model.Layouts.assertNear;
import static dev.skewer.model.Layouts.cube;
import static dev.skewer.model.Layouts.flat;
import static dev.skewer.model.Layouts.sizeOf;
import static dev.skewer.model.Layouts.v;
import static dev.skewer.model.building.Plans.door;
import static dev.skewer.model.building.Plans.points;
import static dev.skewer.model.building.Plans.wall;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.editing.Element;
import dev.skewer.editing.Selection;
import dev.skewer.editing.edits.Creation;
import dev.skewer.editing.edits.Grouping;
import dev.skewer.editing.edits.OpeningEdits;
import dev.skewer.editing.edits.SlabEdits;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.Role;
import dev.skewer.model.SceneObject;
import dev.skewer.model.building.Opening;
import dev.skewer.model.building.PlanPath;
import dev.skewer.model.building.SlabSpec;
import dev.skewer.model.building.WallSpec;
import dev.skewer.model.document.Scene;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.query.ScenePicker;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OpeningsAndSlabsTest {
    private static final Element FIRST = new Element(Element.Kind.OPENING, "hall", 0);
    private static final SceneObject HALL =
            SceneObject.of("hall", Form.Wall.of(wall(true, points(0, 0, 12, 0, 12, -8, 0, -8))));
    private static final SceneObject OFFICE = SceneObject.of(
            "office",
            Form.Wall.of(new WallSpec(
                    new PlanPath(points(8, -0.1, 8, -4, 11.9, -4), false), 0.1, 2.5, List.of(door(0, 2)))));

    private final ToolHarness plan = new ToolHarness(ToolHarness.planOf(6, -4), ToolKind.DOOR, HALL, OFFICE);
    private final ToolHarness front = new ToolHarness(
            Camera.lookingAt(v(6, 1.5, 14), v(6, 1.5, 0)), ToolKind.WINDOW, HALL, cube("crate", 3, 1.5, -2));

    private static List<Opening> openings(ToolHarness harness) {
        return harness.get("hall").object().form().asWall().orElseThrow().openings();
    }

    private SlabSpec slab(String id) {
        return plan.get(id).object().form().asSlab().orElseThrow();
    }

    @Test
    void aDoorShowsItsDistancesAndTakesTheWidthOfADrawnDoorway() {
        plan.underlay(new double[] {0, 0.1, 3.5, 0.1}, new double[] {6.5, 0.1, 12, 0.1});
        plan.pointer.move(plan.input(plan.pixel(v(4, 3, 0))));
        assertThat(plan.readout()).contains("3.500 m", "5.500 m", "3.000 m × 2.100 m");

        plan.click(v(4, 3, 0));
        plan.click(v(2.05, 3, 0));
        assertThat(openings(plan))
                .containsExactly(
                        new Opening(Opening.Kind.DOOR, 0, 5, 3, 2.1, 0).named("D1"),
                        new Opening(Opening.Kind.DOOR, 0, 2.05, 0.9, 2.1, 0).named("D2"));
    }

    @Test
    void whereLinesRunOnAcrossADoorwayItsLeafTellsItFromThePierBesideIt() {
        plan.underlay(
                new double[] {0, 0.1, 12, 0.1},
                new double[] {3, -0.1, 3, 0.1},
                new double[] {5, -0.1, 5, 0.1},
                new double[] {5.762, -0.1, 5.762, 0.1},
                new double[] {5, 0.1, 5, 0.862});
        plan.click(v(5.2, 3, 0));
        plan.click(v(4, 3, 0));

        assertThat(openings(plan))
                .containsExactly(
                        new Opening(Opening.Kind.DOOR, 0, 5.381, 0.762, 2.1, 0)
                                .named("D1")
                                .hung(Opening.Hinge.START, Opening.Swing.RIGHT),
                        new Opening(Opening.Kind.DOOR, 0, 4, 0.9, 2.1, 0).named("D2"));
    }

    @Test
    void aWindowHasGlassThatFollowsItsSlideAndResizeAndGoesWithIt() {
        front.click(v(9, 1, 0.1));
        assertThat(front.get("glass-1").object().role()).isEqualTo(Role.GLASS);
        front.toolbox.tool.set(ToolKind.SELECT);

        front.pull(front.pixel(v(9, 1.5, 0)), front.pixel(v(10, 1.5, 0)));
        front.enter("1");
        assertThat(front.at("glass-1")).isEqualTo(v(10.4, 1.5, 0));
        front.pull(front.pixel(v(9.8, 1.5, 0)), front.pixel(v(9, 1.5, 0)));
        front.enter("2");
        assertThat(openings(front)).containsExactly(new Opening(Opening.Kind.WINDOW, 0, 10, 2, 1.2, 0.9).named("W1"));
        assertThat(sizeOf(front.get("glass-1"))).isEqualTo(v(1.9, 1.1, 0.02));
        assertNear(front.get("frame-1").bounds().size(), v(2, 1.2, 0.08), 1e-9);

        front.editor.edit("Duplicate", Creation.duplicate(Vec3.X));
        assertThat(front.at("glass-2")).isEqualTo(v(7.75, 1.5, 0));
        front.editor.select(Selection.of(FIRST));
        front.editor.edit("Delete", Grouping.delete());
        assertThat(front.editor.state().objects().childrenOf("hall")).containsExactly("glass-2");
        assertThat(openings(front)).extracting(Opening::at).containsExactly(7.75);
    }

    @Test
    void anOpeningGoesBesideOrAboveAnotherButNotOnIt() {
        Opening door = new Opening(Opening.Kind.DOOR, 0, 2, 1, 2, 0);
        Opening fanlight = new Opening(Opening.Kind.GAP, 0, 2, 1, 0.3, 2);
        front.editor.edit("Add", OpeningEdits.add("hall", door));
        front.editor.edit("Add", OpeningEdits.add("hall", door.placed(0, 2.9)));
        front.editor.edit("Add", OpeningEdits.add("hall", door.placed(0, 3)));
        front.editor.edit("Add", OpeningEdits.add("hall", fanlight));
        front.editor.edit("Move", OpeningEdits.replace(FIRST, door.placed(0, 3)));

        assertThat(openings(front))
                .containsExactly(door.named("D1"), door.placed(0, 3).named("D2"), fanlight);
    }

    @Test
    void aClickTakesAnOpeningUnlessFurnitureShowsThroughIt() {
        front.editor.edit("Add", OpeningEdits.add("hall", new Opening(Opening.Kind.GAP, 0, 4, 4, 2.5, 0)));
        front.toolbox.tool.set(ToolKind.SELECT);
        front.select();

        front.click(v(5.5, 2, 0));
        assertThat(front.editor.state().selection().soleElement()).contains(FIRST);
        front.select();
        front.click(v(3, 1.7, -1.5));
        assertThat(front.selected()).containsExactly("crate");
        front.click(v(3, 1.7, -1.5));
        assertThat(front.editor.state().selection().soleElement()).contains(FIRST);
    }

    @Test
    void floorsMeetInTheMiddleOfTheirWalls() {
        plan.toolbox.tool.set(ToolKind.FLOOR);
        plan.click(v(3, 0, -3));
        plan.click(v(10, 0, -2));
        plan.click(v(3, 0, -6));
        plan.click(v(-3, 0, -6));

        assertThat(slab("floor-2").outline()).containsExactlyInAnyOrderElementsOf(points(8, 0, 12, 0, 12, -4, 8, -4));
        assertThat(slab("floor-1").polygon().getArea()).isCloseTo(12 * 8 - 16, within(1e-9));
        assertThat(plan.get("floor-1").bounds().max().y()).isZero();
        assertThat(plan.steps()).hasSize(2);
        assertThat(plan.editor.notices().get().text()).contains("No closed outline");
    }

    @Test
    void aCeilingRestsOnTheLowWallsAndStopsAtTheHighOnes() {
        plan.toolbox.tool.set(ToolKind.CEILING);
        plan.click(v(10, 0, -2));

        assertThat(slab("ceiling-1").outline())
                .containsExactlyInAnyOrderElementsOf(points(7.95, -0.1, 11.9, -0.1, 11.9, -4.05, 7.95, -4.05));
        assertThat(plan.at("ceiling-1").y()).isEqualTo(2.5);
    }

    @Test
    void aDrawnOutlineWithSmallGapsAndStrayLinesIsRaised() {
        plan.underlay(new double[] {2, -2, 3, -2, 3, -3.5}, new double[] {4, -3, 2, -3, 2, -2.001});
        plan.toolbox.tool.set(ToolKind.RAISE);
        plan.click(v(2.5, 0, -2.5));

        assertThat(slab("solid-1").polygon().getArea()).isCloseTo(1, within(2e-3));
        assertThat(slab("solid-1").height()).isEqualTo(2.5);
    }

    @Test
    void theFloorOfARandomRoomHasTheAreaOfItsCentreLine() {
        Random random = new Random(1);
        for (int trial = 0; trial < 60; trial++) {
            int count = 4 + random.nextInt(6);
            PlanPath path = new PlanPath(
                    IntStream.range(0, count)
                            .mapToObj(corner -> {
                                double angle = 2 * Math.PI * (corner + 0.3 * random.nextDouble()) / count;
                                return new PlanPoint(Math.cos(angle), Math.sin(angle))
                                        .times(4 + 3 * random.nextDouble());
                            })
                            .toList(),
                    true);
            Scene scene = Scene.of(flat(SceneObject.of("wall", Form.Wall.of(new WallSpec(path, 0.3, 3, List.of())))));

            SlabSpec floor = SlabEdits.fill(
                            new SlabEdits.Request(SlabEdits.Kind.FLOOR, Vec3.ZERO, 0.2, 3),
                            scene,
                            ScenePicker.of(scene.objects()))
                    .plan();

            assertThat(floor.polygon().getArea()).isCloseTo(path.signedArea() * -1, within(1e-3));
            assertThat(floor.outline()).hasSize(count);
        }
    }

    @Test
    void aLowPartitionThatEnclosesNothingDoesNotLowerTheCeiling() {
        ToolHarness hall = new ToolHarness(
                ToolHarness.planOf(6, -4),
                ToolKind.CEILING,
                HALL,
                SceneObject.of(
                        "screen",
                        Form.Wall.of(new WallSpec(new PlanPath(points(4, -0.1, 4, -3), false), 0.1, 1.5, List.of()))));
        hall.click(v(8, 0, -5));

        assertNear(hall.get("ceiling-1").bounds().min(), v(-0.1, 3, -8.1), 1e-9);
        assertNear(hall.get("ceiling-1").bounds().max(), v(12.1, 3.1, 0.1), 1e-9);
    }

    @Test
    void aWindowTakesTheWidthOfItsDrawnGlass() {
        plan.underlay(new double[] {0, 0.1, 12, 0.1}, new double[] {-1, 0, 13, 0}, new double[] {2, 0.01, 4.5, 0.01});
        plan.toolbox.tool.set(ToolKind.WINDOW);
        plan.click(v(4, 3, 0));

        assertThat(openings(plan))
                .containsExactly(new Opening(Opening.Kind.WINDOW, 0, 3.25, 2.5, 1.2, 0.9).named("W1"));
    }
}

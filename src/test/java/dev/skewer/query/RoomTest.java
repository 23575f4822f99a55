package dev.skewer.query;

import static dev.skewer.model.Layouts.box;
import static dev.skewer.model.Layouts.v;
import static dev.skewer.model.building.Plans.door;
import static dev.skewer.model.building.Plans.points;
import static dev.skewer.model.building.Plans.wall;
import static dev.skewer.query.Scenes.picker;
import static org.assertj.core.api.Assertions.as;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.base.jobs.Progress;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Lens;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.View;
import dev.skewer.geometry.Viewport;
import dev.skewer.model.Form;
import dev.skewer.model.Placement;
import dev.skewer.model.Role;
import dev.skewer.model.SceneObject;
import dev.skewer.model.building.Opening;
import dev.skewer.model.building.SlabSpec;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.picking.Hit;
import dev.skewer.query.probes.NarrowestGap;
import dev.skewer.query.probes.Overlap;
import dev.skewer.query.probes.Overlaps;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.Test;

/** Questions about things in a room of 10 by 6 m, whose one wall is 0.2 m thick and 3 m high. */
class RoomTest {
    private static final Vec3 DOWN = v(0, -1, 0);
    private static final List<PlanPoint> CORNERS = points(0, 0, 10, 0, 10, -6, 0, -6);
    private static final SceneObject HALL = SceneObject.of(
            "hall", Form.Wall.of(wall(true, CORNERS, door(0, 2), new Opening(Opening.Kind.WINDOW, 0, 8, 2, 1.5, 1))));
    private static final SceneObject FLOOR = SceneObject.of(
                    "floor", Form.Slab.of(new SlabSpec(CORNERS, List.of(points(1, -4, 3, -4, 3, -5.5, 1, -5.5)), 0.2)))
            .withPlacement(Placement.at(v(0, -0.2, 0)));
    private static final SceneObject ZONE = box("zone", v(3, 2, 3), v(6, 1, -3)).withRole(Role.ZONE);

    private static ScenePicker with(Vec3 crate) {
        return picker(HALL, FLOOR, ZONE, box("crate", Vec3.ONE, crate));
    }

    private static OptionalDouble fall(Vec3 crate) {
        return Sweep.freeDistance(with(crate), Set.of("crate"), DOWN);
    }

    @Test
    void aCrateFallsThroughZonesAndHolesOntoFloorsSillsAndTops() {
        assertThat(fall(v(6, 4, -3))).hasValueCloseTo(3.5, within(1e-9));
        assertThat(fall(v(0.6, 2, -3))).as("along the wall").hasValueCloseTo(1.5, within(1e-9));
        assertThat(fall(v(8, 1.8, 0))).hasValueCloseTo(0.3, within(1e-9));
        assertThat(fall(v(5, 5, 0))).hasValueCloseTo(1.5, within(1e-9));
        assertThat(fall(v(2, 2, -4.75))).isEmpty();
    }

    @Test
    void onlyWhatEntersTheWallOverlapsIt() {
        for (Vec3 free : List.of(v(6, 0.5, -3), v(0.6, 0.5, -0.6), v(2, 0.5, 0), v(8, 1.5, 0))) {
            assertThat(Overlaps.find(with(free), Progress.NONE))
                    .as("at %s", free)
                    .isEmpty();
        }
        assertThat(Overlaps.find(with(v(0.55, 0.5, -3)), Progress.NONE).map(Overlap::depth))
                .singleElement(as(InstanceOfAssertFactories.DOUBLE))
                .isCloseTo(0.05, within(1e-5));
    }

    @Test
    void theGapsOfAMoveSkipZones() {
        assertThat(NarrowestGap.toNeighbours(with(v(3.5, 0.5, -3)), List.of("crate"), 3, id -> id))
                .singleElement()
                .satisfies(gap -> {
                    assertThat(gap.b()).isEqualTo("hall");
                    assertThat(gap.distance()).isCloseTo(2.4, within(1e-9));
                });
    }

    @Test
    void aMarqueeInsideTheRoomTakesWhatIsInAZoneAndNotTheWall() {
        Camera above = new Camera(v(6, 20, -3), v(6, 0, -3), v(0, 0, -1), new Lens.Orthographic(10), 0.1, 100);
        View view = View.of(above, Viewport.of(100, 100));
        ScenePicker picker = with(v(6, 0.5, -3));
        for (ScenePicker seen : List.of(picker, picker.cutAt(0.8))) {
            assertThat(seen.touching(view.region(30, 30, 70, 70))).containsExactlyInAnyOrder("floor", "zone", "crate");
            assertThat(VisibleObjects.within(seen, view, 46, 46, 54, 54, id -> true))
                    .containsExactlyInAnyOrder("zone", "crate");
        }
        assertThat(VisibleObjects.within(picker.cutAt(0), view, 0, 0, 100, 100, id -> true))
                .containsExactly("floor");
    }

    @Test
    void aClickTakesAZoneLast() {
        ScenePicker picker = with(v(6, 0.5, -3));
        assertThat(picker.inClickOrder(picker.all(Ray.of(v(6, 9, -3), DOWN))))
                .map(Hit::key)
                .containsExactly("crate", "floor", "zone");
    }
}

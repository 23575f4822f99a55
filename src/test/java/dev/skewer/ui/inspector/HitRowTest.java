package dev.skewer.ui.inspector;

import static dev.skewer.model.Layouts.box;
import static dev.skewer.model.Layouts.v;
import static dev.skewer.model.building.Plans.points;
import static dev.skewer.model.building.Plans.wall;
import static dev.skewer.query.Scenes.picker;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.skewer.base.units.Rounding;
import dev.skewer.editing.tools.DistanceMode;
import dev.skewer.editing.tools.Pick;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Lens;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.RayMethod;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.Viewport;
import dev.skewer.model.Form;
import dev.skewer.model.Role;
import dev.skewer.model.SceneObject;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.contours.ScreenProjection;
import java.util.List;
import org.junit.jupiter.api.Test;

class HitRowTest {
    @Test
    void aWallHasALineOnEachSideOfItsRoomAndGapsSkipZones() {
        ScenePicker picker = picker(
                SceneObject.of("hall", Form.Wall.of(wall(true, points(0, 0, 10, 0, 10, -6, 0, -6)))),
                box("zone", v(3, 2, 3), v(6, 1, -3)).withRole(Role.ZONE),
                box("crate", Vec3.ONE, v(6, 0.5, -3)));
        Camera camera = new Camera(v(-1, 0.5, -3), v(6, 0.5, -3), Vec3.Y, new Lens.Perspective(45), 0.1, 100);
        Pick pick = Pick.of(
                new ScreenProjection(camera, Viewport.of(100, 100), RayMethod.CAMERA), new Pixel(50, 50), picker);

        List<HitRow> rows = HitRow.of(pick, picker.objects(), DistanceMode.EYE);

        assertThat(rows)
                .extracting(HitRow::title, row -> Rounding.tidy(row.exit()), row -> row.cells()
                        .get(6))
                .containsExactly(
                        tuple("hall", 1.1, ""),
                        tuple("zone (zone)", 8.5, ""),
                        tuple("crate", 7.5, 5.4),
                        tuple("hall", 11.1, 3.4));
    }
}

package dev.skewer.output.page;

import dev.skewer.base.units.LengthUnit;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Lens;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.document.Scene;
import dev.skewer.model.document.StoreyFilter;
import dev.skewer.model.document.TextLabel;
import dev.skewer.model.storeys.Storeys;
import dev.skewer.output.page.PageData.Label;
import dev.skewer.output.page.PageData.Layout;
import dev.skewer.output.page.PageData.Level;
import dev.skewer.output.page.PageData.SavedView;
import dev.skewer.output.render.Overview;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.rooms.Room;
import dev.skewer.query.rooms.Rooms;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The storeys, views and labels of one option. */
final class Layouts {
    private Layouts() {}

    static Layout of(String name, Scene scene, List<Integer> things, LengthUnit unit) {
        Overview overview = new Overview(scene.objects());
        Storeys storeys = scene.storeys();
        List<Level> levels = storeys.all().stream()
                .map(storey -> new Level(
                        storeys.areStored() ? storey.name() : "Inside",
                        storey.elevation(),
                        overview.cutThrough(storey)))
                .toList();
        int first = storeys.all().indexOf(overview.first());
        Bounds bounds = overview.bounds().isEmpty() ? Bounds.around(Vec3.ZERO, Vec3.ONE) : overview.bounds();
        return new Layout(
                name,
                things,
                bounds.min(),
                bounds.max(),
                levels,
                levels.size() == 1 && levels.get(0).cut() == null ? null : first,
                viewsOf(scene),
                labelsOf(scene, unit));
    }

    private static List<SavedView> viewsOf(Scene scene) {
        List<SavedView> views = new ArrayList<>();
        if (scene.camera() != null) {
            views.add(viewOf("As saved", scene.camera(), 1));
        }
        // The page draws flat views, so of a curved lens it has only the middle.
        scene.activeCameras()
                .forEach(named -> views.add(viewOf(
                        named.name() + (named.spec().curve().isPresent() ? " (middle of its picture)" : ""),
                        named.unclipped(),
                        named.aspect())));
        return views;
    }

    private static SavedView viewOf(String name, Camera camera, double aspect) {
        return new SavedView(
                name,
                camera.eye(),
                camera.target(),
                camera.screenUp(),
                camera.lens() instanceof Lens.Perspective lens ? lens.fov() : null,
                camera.lens() instanceof Lens.Orthographic lens ? lens.height() : null,
                camera.near(),
                aspect);
    }

    private static List<Label> labelsOf(Scene scene, LengthUnit unit) {
        Hierarchy objects = scene.objects();
        Storeys storeys = scene.storeys();
        Map<String, String> areas = new HashMap<>();
        if (scene.labels().stream().anyMatch(TextLabel::showsArea)) {
            for (Room room : Rooms.of(scene, ScenePicker.of(objects))) {
                room.area().ifPresent(area -> areas.put(room.label().id(), unit.formatArea(area)));
            }
        }
        return scene.labels().stream()
                .filter(label -> label.at().isShown(objects) && !label.text().isBlank())
                .map(label -> new Label(
                        label.text(),
                        areas.getOrDefault(label.id(), ""),
                        label.at().inWorld(objects),
                        storeys.all().indexOf(StoreyFilter.storeyOf(label.at(), storeys, objects))))
                .toList();
    }
}

package dev.skewer.cli;

import dev.skewer.base.units.Decimals;
import dev.skewer.formats.scene.JsonLine;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Shape;
import dev.skewer.geometry.Solid;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.Role;
import dev.skewer.model.Sensors;
import dev.skewer.model.document.Scene;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What {@code skewer info} says of a scene. */
final class SceneInfo {
    private final Scene scene;
    private final long objects;
    private final Map<String, Integer> shapes = new TreeMap<>();
    private final Map<String, Integer> roles = new TreeMap<>();
    private final Map<String, Integer> trianglesOfSolids = new HashMap<>();
    private long triangles;
    private Bounds bounds = Bounds.EMPTY;

    SceneInfo(Scene scene) {
        Hierarchy withoutSensors = Sensors.leftOutOf(scene.objects());
        this.scene = scene;
        this.objects = withoutSensors.sizeWithParts();
        withoutSensors.forEachWithParts(this::count);
    }

    private void count(Placed placed) {
        String word = placed.object().form().word();
        shapes.merge(word, 1, Integer::sum);
        if (placed.object().role() != Role.SOLID) {
            roles.merge(placed.object().role().word(), 1, Integer::sum);
        }
        Shape surface = placed.surface();
        if (surface instanceof Solid solid) {
            triangles += trianglesOfSolids.computeIfAbsent(
                    word, unused -> solid.triangles().triangleCount());
            if (reachesOut(placed.bounds())) {
                include(solid, placed.worldFromLocal());
            }
        } else if (surface instanceof TriangleMesh mesh) {
            triangles += mesh.triangleCount();
            if (reachesOut(placed.bounds())) {
                include(mesh, placed.worldFromLocal());
            }
        }
    }

    /** Whether an object within {@code box} may widen the bounds so far. Few do. */
    private boolean reachesOut(Bounds box) {
        Vec3 below = box.min().minus(bounds.min());
        Vec3 above = bounds.max().minus(box.max());
        return !(below.x() > 0 && below.y() > 0 && below.z() > 0 && above.x() > 0 && above.y() > 0 && above.z() > 0);
    }

    /** The shape's own extremes, since the corners of its turned bounds reach further. */
    private void include(Solid solid, Transform worldFromLocal) {
        for (Axis axis : Axis.values()) {
            Vec3 along = new Vec3(
                    worldFromLocal.column(Axis.X).get(axis),
                    worldFromLocal.column(Axis.Y).get(axis),
                    worldFromLocal.column(Axis.Z).get(axis));
            bounds = bounds.including(worldFromLocal.point(solid.support(along)))
                    .including(worldFromLocal.point(solid.support(along.negated())));
        }
    }

    private void include(TriangleMesh mesh, Transform worldFromLocal) {
        for (int i = 0; i < 3 * mesh.triangleCount(); i++) {
            bounds = bounds.including(worldFromLocal.point(mesh.corner(i / 3, i % 3)));
        }
    }

    JsonLine json() {
        JsonLine line = JsonLine.compact().number("objects", (double) objects).number("triangles", (double) triangles);
        if (bounds.isEmpty()) {
            line.raw("bounds", "null");
        } else {
            line.object("bounds", JsonLine.compact().vector("min", bounds.min()).vector("max", bounds.max()));
        }
        JsonLine counts = JsonLine.compact();
        shapes.forEach((word, count) -> counts.number(word, count));
        line.object("shapes", counts);
        if (!roles.isEmpty()) {
            JsonLine byRole = JsonLine.compact();
            roles.forEach((word, count) -> byRole.number(word, count));
            line.object("roles", byRole);
        }
        if (!scene.objects().components().isEmpty()) {
            line.number("components", scene.objects().components().all().size());
        }
        line.objects(
                "storeys",
                scene.storeys().all().stream()
                        .map(storey -> JsonLine.compact()
                                .textOrNull("id", storey.id())
                                .text("name", storey.name())
                                .number("elevation", storey.elevation()))
                        .toList());
        if (!scene.options().isEmpty()) {
            line.objects(
                            "options",
                            scene.options().stream()
                                    .map(option -> JsonLine.compact()
                                            .text("id", option.id())
                                            .text("name", option.name()))
                                    .toList())
                    .text("option", scene.option());
        }
        return line.number("cameras", scene.cameras().size())
                .number("probes", scene.probes().size());
    }

    void print(Console console) throws IOException {
        ConsoleTable table = new ConsoleTable(List.of("", ""));
        table.add(List.of("objects", Decimals.count(objects)));
        shapes.forEach((word, count) -> table.add(List.of("  " + word, Decimals.count(count))));
        roles.forEach((word, count) -> table.add(List.of("role " + word, Decimals.count(count))));
        table.add(List.of("triangles", Decimals.count(triangles)));
        table.add(List.of("cameras", Decimals.count(scene.cameras().size())));
        table.add(List.of("probes", Decimals.count(scene.probes().size())));
        if (!scene.objects().components().isEmpty()) {
            table.add(List.of(
                    "components",
                    Decimals.count(scene.objects().components().all().size())));
        }
        if (!scene.scanners().isEmpty()) {
            table.add(List.of("scanners", Decimals.count(scene.scanners().size())));
        }
        if (!scene.underlays().isEmpty()) {
            table.add(List.of("underlays", Decimals.count(scene.underlays().size())));
        }
        scene.storeys().all().stream()
                .filter(storey -> storey.id() != null)
                .forEach(storey -> table.add(List.of(
                        "storey " + storey.id(),
                        storey.name() + ", at " + Decimals.metres(storey.elevation()) + " m")));
        scene.options()
                .forEach(option -> table.add(List.of(
                        "option " + option.id(),
                        option.name() + (option.id().equals(scene.option()) ? ", current" : ""))));
        if (!bounds.isEmpty()) {
            table.add(List.of("min", VectorText.point(bounds.min())));
            table.add(List.of("max", VectorText.point(bounds.max())));
            table.add(List.of("size", VectorText.point(bounds.size())));
        }
        table.print(console);
    }
}

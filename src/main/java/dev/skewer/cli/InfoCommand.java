package dev.skewer.cli;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Shape;
import dev.skewer.geometry.Solid;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.io.UnderlayFiles;
import dev.skewer.io.json.JsonLine;
import dev.skewer.io.text.ReadOptions;
import dev.skewer.scene.Placed;
import dev.skewer.scene.Role;
import dev.skewer.scene.Sensors;
import dev.skewer.scene.document.Scene;
import dev.skewer.units.Decimals;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "info",
        description = "Counts a file's objects and triangles, and gives its bounds; or lists a DXF's layers.")
final class InfoCommand implements Callable<Integer> {
    private final Console console;
    private final Map<String, Integer> shapes = new TreeMap<>();
    private final Map<String, Integer> roles = new TreeMap<>();
    private final Map<String, Integer> trianglesOfSolids = new HashMap<>();
    private long triangles;
    private Bounds bounds = Bounds.EMPTY;

    @Parameters(paramLabel = "FILE", description = Skewer.FILE_HELP)
    private Path file;

    @Mixin
    private InputOptions input;

    @Option(names = "--json", description = "One JSON object.")
    private boolean json;

    InfoCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        if (UnderlayFiles.isDxf(file)) {
            if (!input.chosen().equals(ReadOptions.NONE)) {
                console.warn(
                        file,
                        List.of(
                                "--unit, --up, --anchor and --sheet are ignored: a drawing is listed in its own units"));
            }
            DrawingInfo drawing = new DrawingInfo(file, console);
            if (json) {
                console.line(drawing.json());
            } else {
                drawing.print(console);
            }
            return 0;
        }
        Scene scene = console.open(file, input);
        Sensors.leftOutOf(scene.objects()).forEachWithParts(this::count);
        if (json) {
            console.line(jsonOf(scene));
        } else {
            tableOf(scene).print(console);
        }
        return 0;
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
            include(solid, placed.worldFromLocal());
        } else if (surface instanceof TriangleMesh mesh) {
            triangles += mesh.triangleCount();
            include(mesh, placed.worldFromLocal());
        }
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

    private JsonLine jsonOf(Scene scene) {
        JsonLine line = JsonLine.compact()
                .number("objects", (double) Sensors.leftOutOf(scene.objects()).sizeWithParts())
                .number("triangles", (double) triangles);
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
        return line.number("cameras", scene.cameras().size())
                .number("probes", scene.probes().size());
    }

    private ConsoleTable tableOf(Scene scene) {
        ConsoleTable table = new ConsoleTable(List.of("", ""));
        table.add(List.of(
                "objects", Decimals.count(Sensors.leftOutOf(scene.objects()).sizeWithParts())));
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
        if (!bounds.isEmpty()) {
            table.add(List.of("min", ConsoleTable.point(bounds.min())));
            table.add(List.of("max", ConsoleTable.point(bounds.max())));
            table.add(List.of("size", ConsoleTable.point(bounds.size())));
        }
        return table;
    }
}

package dev.skewer.cli;

import dev.skewer.analysis.FaceNames;
import dev.skewer.analysis.ScenePicker;
import dev.skewer.analysis.Stretches;
import dev.skewer.geometry.Ray;
import dev.skewer.io.json.JsonLine;
import dev.skewer.picking.Hit;
import dev.skewer.scene.Placed;
import dev.skewer.scene.Role;
import dev.skewer.units.Decimals;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Casts rays into a scene and prints their hits, as a table or as one JSON object a ray. */
final class HitPrinter {
    private static final List<String> COLUMNS =
            List.of("id", "name", ">distance", ">exit", ">thickness", ">x", ">y", ">z", "face", "");

    private final ScenePicker picker;
    private final Console console;
    private final boolean json;
    private final boolean nearestOnly;
    private final Table batches = new Table(prefixed(">ray", COLUMNS));
    private long printed;

    HitPrinter(ScenePicker picker, Console console, boolean json, boolean nearestOnly) {
        this.picker = picker;
        this.console = console;
        this.json = json;
        this.nearestOnly = nearestOnly;
    }

    /** Prints one ray, its hits, and then {@code reports} on it. */
    void printOne(Ray ray, List<RayReport> reports) throws IOException {
        if (json) {
            JsonLine line = jsonOf(ray);
            reports.forEach(report -> report.addTo(line));
            console.line(line);
            return;
        }
        console.line("Ray " + Table.ray(ray));
        List<Hit<String>> hits = stretchesOf(ray);
        if (hits.isEmpty()) {
            console.line("No hits.");
        } else {
            Table table = new Table(COLUMNS);
            hits.forEach(hit -> table.add(rowOf(hit)));
            table.print(console);
        }
        for (RayReport report : reports) {
            console.line("");
            report.print(console);
        }
    }

    /** Casts on all cores and prints in order. Rays are numbered on from the batch before. */
    void printBatch(List<Query> queries) throws IOException {
        if (json) {
            for (String line : queries.parallelStream()
                    .map(query -> jsonOf(query.ray()).toString())
                    .toList()) {
                console.line(line);
            }
            return;
        }
        IntStream.range(0, queries.size())
                .parallel()
                .mapToObj(i -> rowsOf(queries.get(i).ray(), Long.toString(printed + i + 1)))
                .toList()
                .forEach(rows -> rows.forEach(batches::add));
        printed += queries.size();
        batches.print(console);
    }

    ScenePicker picker() {
        return picker;
    }

    private List<Hit<String>> hitsOf(Ray ray) {
        return nearestOnly ? picker.nearest(ray).stream().toList() : picker.all(ray);
    }

    private List<Hit<String>> stretchesOf(Ray ray) {
        List<Hit<String>> stretches = Stretches.of(picker, ray, hitsOf(ray));
        return nearestOnly ? stretches.stream().limit(1).toList() : stretches;
    }

    private List<List<String>> rowsOf(Ray ray, String number) {
        List<List<String>> rows = stretchesOf(ray).stream()
                .map(hit -> prefixed(number, rowOf(hit)))
                .toList();
        return rows.isEmpty() ? List.of(List.of(number, "-", "no hits")) : rows;
    }

    private List<String> rowOf(Hit<String> hit) {
        Placed placed = picker.objects().get(hit.key());
        return List.of(
                placed.id(),
                placed.name(),
                Decimals.metres(hit.distance()),
                Decimals.metres(hit.exit()),
                Decimals.metres(hit.thickness()),
                Decimals.metres(hit.point().x()),
                Decimals.metres(hit.point().y()),
                Decimals.metres(hit.point().z()),
                FaceNames.of(placed, hit) + (hit.backFace() ? ", from inside" : ""),
                (Objects.requireNonNullElse(roleOf(placed), "") + (placed.frozen() ? " locked" : "")).strip());
    }

    private JsonLine jsonOf(Ray ray) {
        return JsonLine.compact()
                .object("ray", describe(ray))
                .objects("hits", hitsOf(ray).stream().map(this::jsonOf).toList());
    }

    private static JsonLine describe(Ray ray) {
        return JsonLine.compact()
                .vector("origin", ray.origin())
                .vector("direction", ray.direction())
                .number("near", ray.near())
                .number("far", ray.far());
    }

    private JsonLine jsonOf(Hit<String> hit) {
        Placed placed = picker.objects().get(hit.key());
        return JsonLine.compact()
                .text("id", placed.id())
                .text("name", placed.name())
                .number("distance", hit.distance())
                .number("exit", hit.exit())
                .vector("point", hit.point())
                .vector("normal", hit.normal())
                .flag("backFace", hit.backFace())
                .number("thickness", hit.thickness())
                .numbers("crossings", hit.crossings())
                .text("face", FaceNames.of(placed, hit))
                .flag("locked", placed.frozen())
                .text("role", roleOf(placed));
    }

    /** Null for the usual one. */
    private static @Nullable String roleOf(Placed placed) {
        return placed.object().role() == Role.SOLID
                ? null
                : placed.object().role().word();
    }

    private static List<String> prefixed(String first, List<String> rest) {
        List<String> cells = new ArrayList<>(List.of(first));
        cells.addAll(rest);
        return cells;
    }
}

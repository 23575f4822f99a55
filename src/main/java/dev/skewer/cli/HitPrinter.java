package dev.skewer.cli;

import dev.skewer.base.units.Decimals;
import dev.skewer.formats.scene.JsonLine;
import dev.skewer.geometry.Ray;
import dev.skewer.model.Placed;
import dev.skewer.model.Role;
import dev.skewer.picking.Hit;
import dev.skewer.query.FaceNames;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.Stretches;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;

/** Casts rays into a scene and prints their hits, as a table or as one JSON object a ray. */
final class HitPrinter {
    private static final List<String> COLUMNS =
            List.of("id", "name", ">distance", ">exit", ">thickness", ">x", ">y", ">z", "face", "");

    /** How many rays of a batch one core answers together. */
    private static final int GROUP = 128;

    private final ScenePicker picker;
    private final Console console;
    private final boolean json;
    private final boolean nearestOnly;
    private final ConsoleTable batches = new ConsoleTable(prefixed(">ray", COLUMNS));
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
            JsonLine more = JsonLine.compact();
            reports.forEach(report -> report.addTo(more));
            console.print(jsonOf(List.of(ray), more.fields()));
            return;
        }
        console.line("Ray " + VectorText.ray(ray));
        List<Hit<String>> hits = stretchesOf(ray);
        if (hits.isEmpty()) {
            console.line("No hits.");
        } else {
            ConsoleTable table = new ConsoleTable(COLUMNS);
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
            for (String lines : IntStream.range(0, (queries.size() + GROUP - 1) / GROUP)
                    .parallel()
                    .mapToObj(group -> jsonOf(raysOf(queries, GROUP * group), ""))
                    .toList()) {
                console.print(lines);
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

    private static List<Ray> raysOf(List<Query> queries, int first) {
        return queries.subList(first, Math.min(first + GROUP, queries.size())).stream()
                .map(Query::ray)
                .toList();
    }

    ScenePicker picker() {
        return picker;
    }

    private List<Hit<String>> hitsOf(Ray ray) {
        return nearestOnly ? picker.nearest(ray).map(List::of).orElse(List.of()) : picker.all(ray);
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
                remarkOn(placed));
    }

    /** Each step is taken for all the rays before the next, so that their waits for memory overlap. */
    private String jsonOf(List<Ray> rays, String moreFields) {
        List<List<Hit<String>>> hits = new ArrayList<>(rays.size());
        for (Ray ray : rays) {
            hits.add(hitsOf(ray));
        }
        List<Placed> objects = new ArrayList<>(rays.size());
        for (List<Hit<String>> ofRay : hits) {
            for (Hit<String> hit : ofRay) {
                objects.add(picker.objects().get(hit.key()));
            }
        }
        HitJson writer = new HitJson(rays.size());
        Iterator<Placed> next = objects.iterator();
        for (int i = 0; i < rays.size(); i++) {
            writer.addLine(rays.get(i), hits.get(i), next, moreFields);
        }
        return writer.text();
    }

    private static String remarkOn(Placed placed) {
        Role role = placed.object().role();
        return ((role == Role.SOLID ? "" : role.word())
                        + (placed.frozen() ? " locked" : "")
                        + (placed.isStandIn() ? " missing" : ""))
                .strip();
    }

    private static List<String> prefixed(String first, List<String> rest) {
        List<String> cells = new ArrayList<>(List.of(first));
        cells.addAll(rest);
        return cells;
    }
}

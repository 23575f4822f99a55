package dev.skewer.bench.commands;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A file that a command reads. Scenes are in version 2 of the format, which the release reads too. */
record Input(String name, Supplier<Stream<String>> lines) {
    private static final int HALL_ROWS = 10;
    private static final int RACKS_IN_A_ROW = 5;

    /** Writes the file into {@code folder}, unless it is there already. */
    Path in(Path folder) throws IOException {
        Path file = folder.resolve(name);
        if (Files.notExists(file)) {
            Path unfinished = folder.resolve(name + ".new");
            try (Writer out = Files.newBufferedWriter(unfinished)) {
                for (String line : (Iterable<String>) lines.get()::iterator) {
                    // JSON is easier to write with single quotes, but those are STEP's own.
                    out.append(name.endsWith(".ifc") ? line : line.replace('\'', '"'))
                            .append('\n');
                }
            }
            Files.move(unfinished, file);
        }
        return file;
    }

    /** Boxes of 0.5 to 2 m, turned at random, in a cube of side 4·∛N m. */
    static Input boxes(int count) {
        return scene("boxes-" + count, "", () -> {
            Random random = new Random(1);
            double half = 2 * Math.cbrt(count);
            return each(
                    count,
                    i -> text(
                            "{'id': 'box-%d', 'size': %s, 'position': %s, 'rotation': %s, 'color': '#%06x'}",
                            i,
                            triple(random, 0.5, 2),
                            triple(random, -half, half),
                            triple(random, -180, 180),
                            0x406080 + 0x0c0804 * random.nextInt(12)));
        });
    }

    /** From one eye through the front face of the cube of so many {@link #boxes}. */
    static Input rays(int count, int boxes) {
        return new Input("rays-" + count + ".csv", () -> {
            Random random = new Random(1);
            double eye = 7 * Math.cbrt(boxes);
            return each(
                    count,
                    i -> "0,0," + eye + "," + random.nextDouble(-0.4, 0.4) + "," + random.nextDouble(-0.4, 0.4)
                            + ",-1");
        });
    }

    /** Turned solids on a floor, one to 4 m². A plan cuts half of them, and many overlap. */
    static Input yard(int count) {
        List<String> shapes = List.of("box", "box", "box", "box", "box", "box", "box", "ramp", "cylinder", "sphere");
        return scene("yard-" + count, "", () -> {
            Random random = new Random(1);
            double side = 2 * Math.sqrt(count);
            String floor = text("{'id': 'floor', 'size': [%f, 0.2, %f], 'position': [0, -0.1, 0]}", side, side);
            return Stream.concat(Stream.of(floor), each(count, i -> {
                double height = random.nextDouble(0.2, 2.2);
                return text(
                        "{'id': 'o%d', 'shape': '%s', 'size': [%f, %f, %f], 'position': [%f, %f, %f], 'rotation': [0, %f, 0]}",
                        i,
                        shapes.get(i % shapes.size()),
                        random.nextDouble(0.3, 1.3),
                        height,
                        random.nextDouble(0.3, 1.3),
                        side * (random.nextDouble() - 0.5),
                        height / 2,
                        side * (random.nextDouble() - 0.5),
                        random.nextDouble(360));
            }));
        });
    }

    /** Posts and crates at random, one to 4 m², and a route from a corner to the middle. */
    static Input crowd(int count) {
        double side = 2 * Math.sqrt(count);
        String route = text(
                "'probes': [{'id': 'way', 'kind': 'route', 'from': [-2, -2], 'to': [%f, %f], 'heights': [0.05, 2]}],",
                side / 2, side / 2);
        return scene("crowd-" + count, route, () -> {
            Random random = new Random(1);
            return each(
                    count,
                    i -> text(
                            "{'id': 'o%d', 'shape': '%s', 'size': [0.5, 1, 0.5], 'position': [%f, 0.5, %f]}",
                            i,
                            List.of("box", "box", "cylinder", "sphere").get(i % 4),
                            random.nextDouble(side),
                            random.nextDouble(side)));
        });
    }

    /** Cartons of 500 kinds, with a note on each. */
    static Input boxList(int count) {
        return new Input(
                "list-" + count + ".csv",
                () -> Stream.concat(
                        Stream.of("name,x,y,z,width,height,depth,SKU"),
                        each(count, i -> text("Carton %d,%d,0.4,%d,0.6,0.8,0.5,A%d", i % 500, i % 300, i / 300, i))));
    }

    /** So many racks of 200 parts, in rows of 70. */
    static Input racks(int count) {
        return scene(
                "racks-" + count,
                "'components': [" + rack() + "],",
                () -> each(count, i -> instance(i, i % 70 * 12, i / 70 * 4)));
    }

    /** 72 × 50 m, with 50 racks of 200 parts, six cameras, an area rule and a route rule. */
    static Input hall() {
        String fields = """
                'camera': {'eye': [3, 9, 47], 'target': [34, 1, 24], 'fov': 55},
                'cameras': [%s],
                'probes': [
                 {'id': 'watched', 'kind': 'area', 'outline': [[0.2, 0.2], [71.8, 0.2], [71.8, 49.8], [0.2, 49.8]], 'y': 1.6, 'atLeast': 0.2},
                 {'id': 'way', 'kind': 'route', 'from': [3, 3], 'to': [36, 41.3], 'heights': [0.05, 2.2], 'atLeast': 2.5}],
                'components': [%s],""".formatted(each(6, Input::camera).collect(Collectors.joining(",\n")), rack());
        String outline = "[[0, 0], [72, 0], [72, 50], [0, 50]]";
        return scene(
                "hall",
                fields,
                () -> Stream.concat(
                        Stream.of(
                                "{'id': 'floor', 'shape': 'slab', 'outline': " + outline
                                        + ", 'height': 0.2, 'position': [0, -0.2, 0], 'color': '#b8bcc0'}",
                                "{'id': 'walls', 'shape': 'wall', 'path': " + outline
                                        + ", 'closed': true, 'height': 10,"
                                        + " 'openings': [{'segment': 0, 'at': 6, 'width': 3, 'height': 3.2}]}"),
                        each(
                                HALL_ROWS * RACKS_IN_A_ROW,
                                i -> instance(
                                        i,
                                        12 + 12 * (i % RACKS_IN_A_ROW),
                                        5.6 + 4.2 * Math.floorDiv(i, RACKS_IN_A_ROW)))));
    }

    /** High on one of the end walls, looking down an aisle. */
    private static String camera(int index) {
        double z = 7.7 + 4.2 * new int[] {0, 1, 3, 5, 7, 8}[index];
        return text(
                "{'id': 'camera-%d', 'eye': [%f, 7, %f], 'target': [36, 0, %f], 'hfov': 90, 'resolution': [2560, 1440]}",
                index, index % 2 == 0 ? 0.5 : 71.5, z, z);
    }

    private static String instance(int index, double x, double z) {
        return text("{'id': 'rack-%d', 'shape': 'instance', 'of': 'rack', 'position': [%f, 0, %f]}", index, x, z);
    }

    /** Four bays of seven shelves, with three loads on each. */
    private static String rack() {
        List<String> parts = new ArrayList<>();
        for (int frame = 0; frame < 5; frame++) {
            double x = 2.8 * (frame - 2);
            for (double z : new double[] {-0.5, 0.5}) {
                parts.add(part(parts.size(), "[0.1, 8.4, 0.1]", x, 4.2, z, "#2f62b5"));
            }
            for (int brace = 0; brace < 10; brace++) {
                parts.add(part(parts.size(), "[0.04, 0.04, 0.9]", x, 0.4 + 0.8 * brace, 0, "#9aa3ad"));
            }
        }
        for (int shelf = 0; shelf < 4 * 7; shelf++) {
            double x = 2.8 * (shelf % 4 - 1.5);
            double y = 0.2 + 1.2 * Math.floorDiv(shelf, 4);
            for (double z : new double[] {-0.5, 0.5}) {
                parts.add(part(parts.size(), "[2.7, 0.12, 0.05]", x, y, z, "#e8792b"));
            }
            for (int load = -1; load <= 1; load++) {
                parts.add(part(parts.size(), "[0.8, 0.8, 1]", x + 0.88 * load, y + 0.46, 0, "#c9a56b"));
            }
        }
        return "{'id': 'rack', 'name': 'Rack', 'objects': [\n" + String.join(",\n", parts) + "]}";
    }

    static String part(int index, String size, double x, double y, double z, String color) {
        return text("{'id': 'p%d', 'size': %s, 'position': [%f, %f, %f], 'color': '%s'}", index, size, x, y, z, color);
    }

    /** 40 m square, with 100 named rooms and 400 things on each storey, under a roof. Only this checkout reads it. */
    static Input tower(int storeys) {
        String outline = "[[0, 0], [40, 0], [40, -40], [0, -40]]";
        return new Input(
                "tower-" + storeys + ".skewer.json",
                () -> Stream.of(
                        "{'format': 'skewer-scene', 'version': 3, 'labels': [",
                        joined(
                                100 * storeys,
                                i -> text(
                                        "{'id': 'l%d', 'text': 'Room %d', 'area': true, 'at': [%d, %d, %d]}",
                                        i, i, i % 10 * 4 + 2, i / 100 * 3, i / 10 % 10 * -4 - 2)),
                        "], 'objects': [",
                        joined(storeys, level -> storey(level, outline)),
                        text(
                                ", {'id': 'roof', 'shape': 'roof', 'outline': %s, 'pitch': 15, 'position': [0, %d, 0]}]}",
                                outline, 3 * storeys)));
    }

    private static String storey(int level, String outline) {
        String windows = joined(
                40,
                i -> text(
                        "{'segment': %d, 'at': %d, 'width': 1.5, 'height': 1.3, 'sill': 0.9, 'kind': 'window'}",
                        i / 10, i % 10 * 4 + 2));
        String doors = joined(
                10, i -> text("{'segment': 0, 'at': %d, 'width': 0.9, 'height': 2.1, 'kind': 'door'}", 4 * i + 1));
        String partitions = joined(
                9,
                i -> text(
                        "{'shape': 'wall', 'path': [[0, %1$d], [40, %1$d]], 'thickness': 0.1, 'height': 2.8, 'openings': [%3$s]},"
                                + " {'shape': 'wall', 'path': [[%2$d, 0], [%2$d, -40]], 'thickness': 0.1, 'height': 2.8}",
                        -4 * i - 4, 4 * i + 4, doors));
        String things = joined(
                400,
                i -> text(
                        "{'size': [0.8, 0.7, 0.6], 'position': [%d, 0.35, %d], 'rotation': [0, %d, 0]}",
                        i % 20 * 2 + 1, i / 20 * -2 - 1, 7 * i));
        return text(
                "{'id': 's%d', 'shape': 'storey', 'position': [0, %d, 0], 'children': ["
                        + "{'shape': 'slab', 'outline': %s, 'height': 0.2, 'position': [0, -0.2, 0]},"
                        + " {'shape': 'wall', 'path': %s, 'closed': true, 'height': 3, 'openings': [%s]}, %s, %s]}",
                level, 3 * level, outline, outline, windows, partitions, things);
    }

    static String joined(int count, IntFunction<String> line) {
        return each(count, line).collect(Collectors.joining(",\n"));
    }

    private static Input scene(String name, String fields, Supplier<Stream<String>> objects) {
        return new Input(
                name + ".skewer.json",
                () -> Stream.of(
                        "{'format': 'skewer-scene', 'version': 2, " + fields + " 'objects': [",
                        objects.get().collect(Collectors.joining(",\n")),
                        "]}"));
    }

    private static String triple(Random random, double low, double high) {
        return text(
                "[%.3f, %.3f, %.3f]",
                random.nextDouble(low, high), random.nextDouble(low, high), random.nextDouble(low, high));
    }

    private static Stream<String> each(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line);
    }

    static String text(String format, Object... values) {
        return String.format(Locale.ROOT, format, values);
    }
}

package dev.skewer.bench.commands;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Halls of loaded bays that stand back to back between aisles of 3 m, each with one rule. */
final class Warehouses {
    private Warehouses() {}

    /** With {@code pairs} double rows of {@code length} bays. The kind of rule is area, access or escape; the release reads only the first. */
    static Input with(String rule, int pairs, int length) {
        double width = 5.4 * pairs + 3.4;
        double depth = 2.8 * length + 12;
        String outline = Input.text("[[0, 0], [%1$f, 0], [%1$f, %2$f], [0, %2$f]]", width, depth);
        boolean escape = rule.equals("escape");
        String fields = Map.of(
                        "area", "'outline': " + outline + ", 'y': 1.6, 'atLeast': 0.01",
                        "access", "'from': [5, 3], 'of': 'bay', 'heights': [0.05, 2.2], 'width': 2.8",
                        "escape", "'heights': [0.1, 1.9], 'width': 0.6")
                .get(rule);
        String door = "{'segment': %d, 'at': 4, 'width': 1.2, 'height': 2.1" + (escape ? ", 'exit': true}" : "}");
        return new Input(
                rule + "-" + 2 * pairs * length + ".skewer.json",
                () -> Stream.of(
                        "{'format': 'skewer-scene', 'version': " + (escape ? 3 : 2) + ", 'cameras': [",
                        Input.joined(
                                6,
                                i -> Input.text(
                                        "{'id': 'c%d', 'eye': [%2$f, 7, 0.5], 'target': [%2$f, 0, %3$f], 'hfov': 90, 'resolution': [2560, 1440]}",
                                        i, 1.7 + 5.4 * (i * pairs / 5), depth / 2)),
                        "], 'probes': [{'id': 'rule', 'kind': '" + rule + "', " + fields + "}],",
                        "'components': [" + bay() + "], 'objects': [",
                        "{'id': 'floor', 'shape': 'slab', 'outline': " + outline
                                + ", 'height': 0.2, 'position': [0, -0.2, 0]},",
                        "{'id': 'walls', 'shape': 'wall', 'path': " + outline
                                + ", 'closed': true, 'height': 9, 'openings': ["
                                + Input.joined(4, segment -> Input.text(door, segment)) + "]},",
                        Input.joined(
                                2 * pairs * length,
                                i -> Input.text(
                                        "{'id': 'b%d', 'shape': 'instance', 'of': 'bay', 'position': [%f, 0, %f], 'rotation': [0, 90, 0]}",
                                        i,
                                        3.8 + 5.4 * (i / length / 2) + 1.2 * (i / length % 2),
                                        9 + 2.8 * (i % length))),
                        "]}"));
    }

    /** A frame, and four levels of three pallets, of which the lowest stand on the floor: 25 parts. */
    private static String bay() {
        List<String> parts = new ArrayList<>();
        for (double z : new double[] {-0.5, 0.5}) {
            parts.add(Input.part(parts.size(), "[0.1, 7, 0.1]", -1.4, 3.5, z, "#2f62b5"));
            for (int level = 1; level < 4; level++) {
                parts.add(Input.part(parts.size(), "[2.7, 0.12, 0.05]", 0, 1.7 * level - 0.06, z, "#e8792b"));
            }
        }
        for (int brace = 0; brace < 5; brace++) {
            parts.add(Input.part(parts.size(), "[0.04, 0.04, 0.9]", -1.4, 0.2 + 1.5 * brace, 0, "#9aa3ad"));
        }
        for (int load = 0; load < 12; load++) {
            parts.add(Input.part(
                    parts.size(), "[0.8, 1.4, 1.2]", 0.88 * (load % 3 - 1), 0.7 + 1.7 * (load / 3), 0, "#c9a56b"));
        }
        return "{'id': 'bay', 'objects': [" + String.join(",\n", parts) + "]}";
    }
}

package dev.skewer.io.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.io.model.Companions;
import dev.skewer.io.model.Model;
import dev.skewer.io.text.BadInput;
import dev.skewer.io.text.Source;
import dev.skewer.io.text.UniqueNames;
import dev.skewer.scene.ModelMesh;
import dev.skewer.scene.Placement;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.jspecify.annotations.Nullable;

/** Reads the default scene of a glTF 2 or GLB file, unposed. */
public final class GltfReader {
    private static final String INSTANCING = "EXT_mesh_gpu_instancing";
    private static final Set<String> HONOURED = Set.of(
            Draco.EXTENSION,
            INSTANCING,
            "KHR_mesh_quantization",
            "KHR_texture_transform",
            "KHR_materials_unlit",
            "KHR_materials_pbrSpecularGlossiness",
            "KHR_lights_punctual");

    private final GltfFile file;
    private final Meshes meshes;
    private final UniqueNames partNames = new UniqueNames();
    private final Map<String, ModelMesh> parts = new LinkedHashMap<>();
    private final Map<String, ModelMesh> byMeshName = new HashMap<>();

    private long objects;

    private GltfReader(GltfFile file) {
        this.file = file;
        this.meshes = new Meshes(file);
    }

    public static Model read(Source source, Companions companions) throws IOException {
        GltfReader reader = new GltfReader(GltfFile.open(source, companions));
        reader.requireReadable();
        reader.placeLooseMeshes();
        List<Model.Node> nodes = new ArrayList<>();
        for (int root : NodeTree.rootsOf(reader.file)) {
            reader.node(root, 1).ifPresent(nodes::add);
        }
        reader.byMeshName.forEach(reader.parts::putIfAbsent);
        return new Model(nodes, reader.parts);
    }

    private void requireReadable() {
        JsonNode root = file.root();
        String version = root.path("asset").path("version").asText();
        if (version.isEmpty()) {
            throw new BadInput("", "not a glTF 2 file: it has no asset.version, as in glTF 1 or other JSON");
        }
        if (!version.matches("2(\\..*)?")) {
            throw new BadInput(
                    "asset.version",
                    "this is glTF version " + version.replaceAll("[^\\w.]", "?") + ", and Skewer reads only glTF 2");
        }
        for (JsonNode extension : root.path("extensionsRequired")) {
            if (!HONOURED.contains(extension.asText())) {
                throw new BadInput(
                        "extensionsRequired",
                        "the file needs the extension " + BadInput.quote(extension.asText())
                                + ", which Skewer cannot read; export it without");
            }
        }
        if (!root.path("animations").isEmpty() || !root.path("skins").isEmpty()) {
            file.source().warnings().add("animations and skins are skipped: the model is shown unposed");
        }
        if (root.path("scenes").size() > 1) {
            file.source()
                    .warnings()
                    .add("the file has " + root.path("scenes").size() + " scenes; only its default one is read");
        }
    }

    /** A file may be a library of meshes with no nodes at all; then each mesh stands at the origin. */
    private void placeLooseMeshes() {
        if (file.root().path("nodes").isEmpty() && file.root() instanceof ObjectNode root) {
            root.remove("scenes");
            ArrayNode nodes = root.putArray("nodes");
            for (int i = 0; i < root.path("meshes").size(); i++) {
                nodes.addObject().put("mesh", i);
            }
        }
    }

    /** Empty for a node with no triangles in or below it, such as a light or a bone. */
    private Optional<Model.Node> node(int index, int level) {
        try {

            BadInput.requireNesting(level);
            BadInput.requireObjects(++objects);
            JsonNode node = file.entry("nodes", index);
            String name = nameOf(node, index);
            String part = partOf(node, name);
            List<Model.Node> children = new ArrayList<>();
            JsonNode instances = node.path("extensions").path(INSTANCING).path("attributes");
            if (part != null && !instances.isEmpty()) {
                addInstances(instances, name, part, children);
                part = null;
            }

            for (JsonNode child : node.path("children")) {
                node(child.intValue(), level + 1).ifPresent(children::add);
            }

            return part == null && children.isEmpty()
                    ? Optional.empty()
                    : Optional.of(new Model.Node(name, placementOf(node), part, children));
        } catch (IllegalArgumentException e) {
            throw BadInput.at("nodes[" + index + "]", e);
        }
    }

    private String nameOf(JsonNode node, int index) {
        String own = node.path("name").asText("");
        String name = own.isEmpty() ? meshName(node) : own;
        return name.isEmpty() ? "node " + index : name;
    }

    private String meshName(JsonNode node) {
        return node.has("mesh")
                ? file.entry("meshes", node.path("mesh")).path("name").asText("")
                : "";
    }

    private @Nullable String partOf(JsonNode node, String name) {
        ModelMesh mesh = node.has("mesh")
                ? meshes.get(file.index("meshes", node.path("mesh"))).orElse(null)
                : null;
        if (mesh == null) {
            return null;
        }
        String part = partNames.like(name);
        parts.put(part, mesh);
        byMeshName.putIfAbsent(meshName(node), mesh);
        return part;
    }

    private void addInstances(JsonNode attributes, String name, String part, List<Model.Node> into) {
        int count = Values.of(
                        file, file.index("accessors", attributes.elements().next()), 1)
                .count();
        objects += count;
        BadInput.requireObjects(objects);
        double[][] moves = perInstance(attributes.get("TRANSLATION"), count, 0, 0, 0);
        double[][] turns = perInstance(attributes.get("ROTATION"), count, 0, 0, 0, 1);
        double[][] scales = perInstance(attributes.get("SCALE"), count, 1, 1, 1);
        for (int i = 0; i < count; i++) {
            into.add(new Model.Node(name + " " + (i + 1), placement(moves[i], turns[i], scales[i]), part, List.of()));
        }
    }

    private double[][] perInstance(@Nullable JsonNode accessor, int count, double... fallback) {
        Values values = accessor == null ? null : Values.of(file, file.index("accessors", accessor), fallback.length);
        if (values != null && values.count() != count) {
            throw new IllegalArgumentException("its instance attributes differ in length");
        }
        double[][] all = new double[count][];
        for (int i = 0; i < count; i++) {
            all[i] = values == null ? fallback : new double[fallback.length];
            for (int component = 0; values != null && component < fallback.length; component++) {
                all[i][component] = BadInput.requireCoordinate(values.get(i, component));
            }
        }
        return all;
    }

    /** Read from the JSON itself, since JglTF's floats would move a node that lies far from the origin. */
    private static Placement placementOf(JsonNode node) {
        double[] matrix = numbers(node, "matrix", Transform.IDENTITY.toColumnMajor());
        Transform given =
                Transform.ofColumns(vector(matrix, 0), vector(matrix, 4), vector(matrix, 8), vector(matrix, 12));
        return given.equals(Transform.IDENTITY)
                ? placement(
                        numbers(node, "translation", 0, 0, 0),
                        numbers(node, "rotation", 0, 0, 0, 1),
                        numbers(node, "scale", 1, 1, 1))
                : Placement.of(given);
    }

    private static Placement placement(double[] move, double[] turn, double[] scale) {
        Quaterniond quaternion = new Quaterniond(turn[0], turn[1], turn[2], turn[3]);
        double[] turned = new Matrix4d()
                .rotation(quaternion.lengthSquared() < 1e-20 ? quaternion.identity() : quaternion.normalize())
                .get(new double[16]);
        Vec3 angles = Placement.of(Transform.ofColumnMajor(turned)).parts().rotation();
        return new Placement.Parts(vector(move, 0), angles, vector(scale, 0));
    }

    private static Vec3 vector(double[] numbers, int from) {
        return new Vec3(numbers[from], numbers[from + 1], numbers[from + 2]);
    }

    private static double[] numbers(JsonNode node, String field, double... fallback) {
        JsonNode list = node.get(field);
        if (list == null) {
            return fallback;
        }
        double[] numbers = new double[fallback.length];
        for (int i = 0; i < numbers.length; i++) {
            if (list.size() != numbers.length || !list.path(i).isNumber()) {
                throw new IllegalArgumentException(field + " must be a list of " + numbers.length + " numbers");
            }
            numbers[i] = BadInput.requireCoordinate(list.path(i).doubleValue());
        }
        return numbers;
    }
}

package dev.skewer.formats.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.formats.mesh.Companions;
import dev.skewer.formats.mesh.NamedParts;
import dev.skewer.formats.mesh.ParsedModel;
import dev.skewer.formats.text.Source;
import dev.skewer.model.Limits;
import dev.skewer.model.material.ModelMesh;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the default scene of a glTF 2 or GLB file, as it stands before any animation. */
public final class GltfReader {
    private static final String INSTANCING = "EXT_mesh_gpu_instancing";
    private static final String VISIBILITY = "KHR_node_visibility";
    private static final Set<String> HONOURED = Set.of(
            Draco.EXTENSION,
            INSTANCING,
            VISIBILITY,
            Meshopt.EXTENSION,
            Meshopt.EARLIER_EXTENSION,
            "KHR_mesh_quantization",
            "KHR_texture_transform",
            GltfMaterials.WEBP,
            "KHR_materials_unlit",
            "KHR_materials_pbrSpecularGlossiness",
            "KHR_lights_punctual");

    private final GltfFile file;
    private final Meshes meshes;
    private final NodePlacements placements;
    private final NamedParts parts = new NamedParts();
    private final Map<String, ModelMesh> byMeshName = new HashMap<>();

    private long objects;

    private GltfReader(GltfFile file) {
        this.file = file;
        this.meshes = new Meshes(file);
        this.placements = new NodePlacements(file);
    }

    public static ParsedModel read(Source source, Companions companions) throws IOException {
        GltfReader reader = new GltfReader(GltfFile.open(source, companions));
        reader.requireReadable();
        reader.placeLooseMeshes();
        List<ParsedModel.Node> nodes = new ArrayList<>();
        for (int root : NodeTree.rootsOf(reader.file)) {
            reader.node(root, 1).ifPresent(nodes::add);
        }
        Map<String, ModelMesh> parts = reader.parts.byName();
        reader.byMeshName.forEach(parts::putIfAbsent);
        return new ParsedModel(nodes, parts);
    }

    private void requireReadable() {
        JsonNode root = file.root();
        String version = root.path("asset").path("version").asText();
        if (version.isEmpty()) {
            throw new UserError("", "not a glTF 2 file: it has no asset.version, as in glTF 1 or other JSON");
        }
        if (!version.matches("2(\\..*)?")) {
            throw new UserError(
                    "asset.version",
                    "this is glTF version " + version.replaceAll("[^\\w.]", "?") + ", and Skewer reads only glTF 2");
        }
        for (JsonNode extension : root.path("extensionsRequired")) {
            if (!HONOURED.contains(extension.asText())) {
                throw new UserError(
                        "extensionsRequired",
                        "the file needs the extension " + Messages.quote(extension.asText())
                                + ", which Skewer cannot read; export it without");
            }
        }
        if (!root.path("animations").isEmpty()) {
            file.source().warnings().add("animations are skipped: the model is shown at rest");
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
    private Optional<ParsedModel.Node> node(int index, int level) {
        try {

            Limits.requireNesting(level);
            Limits.requireObjects(++objects);
            JsonNode node = file.entry("nodes", index);
            String name = nameOf(node, index);
            String part = partOf(node, index, name);
            List<ParsedModel.Node> children = new ArrayList<>();
            JsonNode instances = node.path("extensions").path(INSTANCING).path("attributes");
            if (part != null && !instances.isEmpty()) {
                addInstances(instances, name, part, children);
                part = null;
            }

            for (JsonNode child : node.path("children")) {
                node(child.intValue(), level + 1).ifPresent(children::add);
            }

            boolean visible =
                    node.path("extensions").path(VISIBILITY).path("visible").asBoolean(true);
            return part == null && children.isEmpty()
                    ? Optional.empty()
                    : Optional.of(new ParsedModel.Node(name, NodePlacements.of(node), part, children, visible));
        } catch (IllegalArgumentException e) {
            throw UserError.at("nodes[" + index + "]", e);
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

    private @Nullable String partOf(JsonNode node, int index, String name) {
        if (!node.has("mesh")) {
            return null;
        }
        int number = file.index("meshes", node.path("mesh"));
        List<Double> weights = morphWeights(node.has("weights") ? node : file.entry("meshes", number));
        ModelMesh mesh = meshes.get(number, new Pose(weights, List.of())).orElse(null);
        if (mesh == null) {
            return null;
        }
        String part = parts.add(name, mesh);
        byMeshName.putIfAbsent(meshName(node), mesh);
        return node.has("skin")
                ? parts.addPosed(
                        part,
                        meshes.get(number, new Pose(weights, placements.joints(index)))
                                .orElseThrow())
                : part;
    }

    /** Empty if all are 0, so that such nodes share their mesh. */
    private static List<Double> morphWeights(JsonNode owner) {
        List<Double> weights = new ArrayList<>();
        for (JsonNode weight : owner.path("weights")) {
            if (!weight.isNumber()) {
                throw new UserError("morph weights must be numbers");
            }
            weights.add(weight.doubleValue());
        }
        return weights.stream().allMatch(weight -> weight == 0) ? List.of() : weights;
    }

    private void addInstances(JsonNode attributes, String name, String part, List<ParsedModel.Node> into) {
        int count = Values.of(
                        file, file.index("accessors", attributes.elements().next()), 1)
                .count();
        objects += count;
        Limits.requireObjects(objects);
        double[][] moves = perInstance(attributes.get("TRANSLATION"), count, 0, 0, 0);
        double[][] turns = perInstance(attributes.get("ROTATION"), count, 0, 0, 0, 1);
        double[][] scales = perInstance(attributes.get("SCALE"), count, 1, 1, 1);
        for (int i = 0; i < count; i++) {
            into.add(new ParsedModel.Node(
                    name + " " + (i + 1), NodePlacements.of(moves[i], turns[i], scales[i]), part, List.of()));
        }
    }

    private double[][] perInstance(@Nullable JsonNode accessor, int count, double... fallback) {
        Values values = accessor == null ? null : Values.of(file, file.index("accessors", accessor), fallback.length);
        if (values != null && values.count() != count) {
            throw new UserError("its instance attributes differ in length");
        }
        double[][] all = new double[count][];
        for (int i = 0; i < count; i++) {
            all[i] = values == null ? fallback : new double[fallback.length];
            for (int component = 0; values != null && component < fallback.length; component++) {
                all[i][component] = Limits.requireNumber(values.get(i, component));
            }
        }
        return all;
    }
}

package dev.skewer.formats.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.skewer.base.UserError;
import dev.skewer.formats.assimp.AssimpProcess;
import dev.skewer.formats.assimp.ImportedMesh;
import dev.skewer.formats.assimp.ImportedNode;
import dev.skewer.formats.text.LocalPaths;
import dev.skewer.model.Limits;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Decodes Draco-compressed primitives. Assimp is given a GLB that holds only those, one to a node, so that names,
 * materials and checks stay the same as for any other glTF.
 */
final class Draco {
    static final String EXTENSION = "KHR_draco_mesh_compression";

    private final GltfFile file;
    private final IdentityHashMap<JsonNode, ImportedMesh> decoded = new IdentityHashMap<>();
    private final ObjectNode bare = GltfFile.JSON.createObjectNode();
    private final List<byte[]> blocks = new ArrayList<>();
    private int length;

    Draco(GltfFile file) {
        this.file = file;
    }

    /** A file may hold a plain copy beside the compressed one. */
    boolean isNeededFor(JsonNode primitive) {
        return primitive.path("extensions").has(EXTENSION)
                && primitive.path("attributes").has("POSITION")
                && !file.entry("accessors", primitive.path("attributes").path("POSITION"))
                        .has("bufferView");
    }

    /** The first call decodes all of the file's primitives, since starting a process takes a while. */
    ImportedMesh decode(JsonNode primitive, GltfMaterials materials) {
        if (decoded.isEmpty()) {
            try {
                decodeAll(materials);
            } catch (IOException e) {
                throw new UserError("decoding Draco", LocalPaths.causeOf(e));
            }
        }
        return GltfFile.required(decoded.get(primitive), "its Draco data");
    }

    int vertexCount(JsonNode primitive) {
        return Values.of(
                        file,
                        file.index("accessors", primitive.path("attributes").path("POSITION")),
                        3)
                .count();
    }

    /**
     * The colours, joints and weights of a decoded primitive, and through {@code plain} what is not compressed, such as
     * morph targets. Assimp reorders vertices, so each carries its first number along as a last colour.
     */
    Pose.Attributes attributes(JsonNode primitive, ImportedMesh mesh, Pose.Attributes plain) {
        List<String> carried = carriedAsColors(primitive);
        return (among, name, width) -> {
            int set = carried.indexOf(name);
            if (set < 0) {
                Attribute values = primitive.has("targets") ? plain.find(among, name, width) : null;
                return values == null
                        ? null
                        : (vertex, component) -> values.get((int) mesh.color(carried.size(), vertex, 0), component);
            }
            if (!name.startsWith("JOINTS_")) {
                return (vertex, component) -> mesh.color(set, vertex, component);
            }
            // As a colour, a whole number was divided by the greatest of its type.
            int type = file.entry("accessors", among.path(name))
                    .path("componentType")
                    .asInt();
            int greatest = type == Values.FLOAT ? 1 : type == Values.UNSIGNED_BYTE ? 255 : 65_535;
            return (vertex, component) -> Math.rint(greatest * mesh.color(set, vertex, component));
        };
    }

    /** Assimp hands colour sets back as they are, so joints and weights travel as further ones. */
    private static List<String> carriedAsColors(JsonNode primitive) {
        return Stream.of("COLOR_0", "JOINTS_0", "WEIGHTS_0", "JOINTS_1", "WEIGHTS_1", "JOINTS_2", "WEIGHTS_2")
                .filter(primitive.path("extensions").path(EXTENSION).path("attributes")::has)
                .toList();
    }

    private void decodeAll(GltfMaterials materials) throws IOException {
        List<JsonNode> primitives = new ArrayList<>();
        long corners = 0;
        for (JsonNode mesh : file.root().path("meshes")) {
            for (JsonNode primitive : mesh.path("primitives")) {
                if (isNeededFor(primitive) && primitive.has("indices")) {
                    corners += file.entry("accessors", primitive.path("indices"))
                            .path("count")
                            .asLong();
                    Limits.requireTriangles(corners / 3);
                    addNode(primitive, primitives.size(), materials);
                    primitives.add(primitive);
                }
            }
        }
        bare.putObject("asset").put("version", "2.0");
        bare.putArray("extensionsUsed").add(EXTENSION);
        bare.putArray("extensionsRequired").add(EXTENSION);
        bare.putArray("buffers").addObject().put("byteLength", length);
        ArrayNode roots = bare.put("scene", 0).putArray("scenes").addObject().putArray("nodes");
        for (int i = 0; i < primitives.size(); i++) {
            roots.add(i);
        }
        ByteArrayOutputStream glb = new ByteArrayOutputStream();
        Glb.write(GltfFile.JSON.writeValueAsBytes(bare), blocks, glb);
        ImportedNode root =
                AssimpProcess.read(glb.toByteArray(), "Draco", file.source().progress());
        for (ImportedNode node : root.children().isEmpty() ? List.of(root) : root.children()) {
            node.meshes().forEach(mesh -> decoded.put(primitives.get(Integer.parseInt(node.name())), mesh));
        }
    }

    private void addNode(JsonNode primitive, int number, GltfMaterials materials) {
        JsonNode compressed = primitive.path("extensions").path(EXTENSION);
        bare.withArrayProperty("nodes")
                .addObject()
                .put("name", Integer.toString(number))
                .put("mesh", number);
        ObjectNode copy = bare.withArrayProperty("meshes")
                .addObject()
                .putArray("primitives")
                .addObject();
        copy.put("indices", addAccessor(primitive.path("indices")));
        ObjectNode extension = copy.putObject("extensions").putObject(EXTENSION);
        Integer material = primitive.has("material") ? file.index("materials", primitive.path("material")) : null;
        Map<String, String> roles = new HashMap<>(Map.of(
                "POSITION",
                "POSITION",
                "NORMAL",
                "NORMAL",
                "TEXCOORD_0",
                materials.of(material, false).uvAttribute()));
        List<String> carried = carriedAsColors(primitive);
        for (int set = 0; set < carried.size(); set++) {
            roles.put("COLOR_" + set, carried.get(set));
        }
        roles.forEach((role, name) -> {
            if (compressed.path("attributes").has(name)) {
                copy.withObjectProperty("attributes")
                        .put(role, addAccessor(primitive.path("attributes").path(name)));
                extension
                        .withObjectProperty("attributes")
                        .set(role, compressed.path("attributes").get(name));
            }
        });
        ByteBuffer view = file.view(file.index("bufferViews", compressed.path("bufferView")));
        byte[] block = new byte[view.limit()];
        view.get(0, block);
        extension.put("bufferView", addView(block));
        if (primitive.has("targets")) {
            copy.withObjectProperty("attributes")
                    .put("COLOR_" + carried.size(), addVertexNumbers(vertexCount(primitive)));
        }
    }

    private int addVertexNumbers(int count) {
        if (count > 1 << 24) {
            throw new UserError("it has too many vertices for Draco with morph targets");
        }
        ByteBuffer numbers = ByteBuffer.allocate(4 * Float.BYTES * count).order(ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; i < count; i++) {
            numbers.putFloat(4 * Float.BYTES * i, (float) i);
        }
        ArrayNode accessors = bare.withArrayProperty("accessors");
        accessors
                .addObject()
                .put("bufferView", addView(numbers.array()))
                .put("componentType", Values.FLOAT)
                .put("count", count)
                .put("type", "VEC4");
        return accessors.size() - 1;
    }

    private int addView(byte[] block) {
        bare.withArrayProperty("bufferViews")
                .addObject()
                .put("buffer", 0)
                .put("byteOffset", length)
                .put("byteLength", block.length);
        blocks.add(block);
        length += Glb.padded(block.length);
        return blocks.size() - 1;
    }

    private int addAccessor(JsonNode index) {
        ObjectNode accessor = file.entry("accessors", index).deepCopy();
        return bare.withArrayProperty("accessors")
                        .add(accessor.retain("componentType", "normalized", "count", "type"))
                        .size()
                - 1;
    }
}
